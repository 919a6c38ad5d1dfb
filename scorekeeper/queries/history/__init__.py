"""Reading past games: lists, searches, and the games behind the statistics."""
