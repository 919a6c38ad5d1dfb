"""A tournament as it stands, and what a correction would upset."""
