"""Bringing a file of games in: keep it, add all of it, undo."""
