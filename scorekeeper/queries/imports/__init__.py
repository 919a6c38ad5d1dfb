"""What importing a file would add."""
