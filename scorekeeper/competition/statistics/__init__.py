"""Figures about games and the people who played them. Each keeps the games that it is based on."""
