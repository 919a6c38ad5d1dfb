"""A league's tournaments: drawing them, following them, and running them."""
