"""Running a league: its settings, its people and its results."""
