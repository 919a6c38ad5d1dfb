"""Games as spreadsheets."""
