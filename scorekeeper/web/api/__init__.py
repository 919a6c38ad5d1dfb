"""The JSON API: games for simple programs, and the change log beneath them."""
