"""Practice: the start page, the card table, the review of a hand, and counting a real hand."""
