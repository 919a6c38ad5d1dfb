"""Standings, tournament formats, ratings and statistics."""
