"""Cells to games: results sheets and hand-by-hand sheets, in any layout."""
