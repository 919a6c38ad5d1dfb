"""The rule options, each declared once, in a file for each topic.

"Adding an option" in docs/house-rules.md lists the steps for a new one.
"""
