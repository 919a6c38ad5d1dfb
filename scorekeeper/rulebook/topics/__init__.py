"""The words for each option: its sentence in How we play, and its worked example.

The files match those in `scoring/options`. Every figure in an example comes from the scorer.
"""
