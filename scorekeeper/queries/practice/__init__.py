"""Practice games, replayed from their moves."""
