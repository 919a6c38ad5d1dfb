"""Gathering games, leagues and rule sets into files, a few hundred games at a time."""
