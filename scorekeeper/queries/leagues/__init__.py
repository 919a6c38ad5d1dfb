"""A league as it stands: its people, its results and its tables."""
