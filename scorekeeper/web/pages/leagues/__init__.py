"""A league's pages."""
