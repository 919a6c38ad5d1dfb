"""Our own whole copy of games, leagues and rule sets."""
