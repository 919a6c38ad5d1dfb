"""Keeping text in a CSV file from being run as a formula, by an apostrophe in front of it.

Where the decimal mark is a comma, Excel splits our rows on semicolons and ignores our quotation
marks. So a cell may begin after any semicolon, tab or line break in the text.
"""

import re

FORMULA_SIGNS = "=+-@＝＋－＠"
_CELL_START = r"(?<![^;\t\r\n])"
_FORMULA = rf"""(?=['" ]*+[{re.escape(FORMULA_SIGNS)}])"""
_UNGUARDED, _GUARDED = re.compile(_CELL_START + _FORMULA), re.compile(f"{_CELL_START}'{_FORMULA}")


def guarded(text: str) -> str:
    return _UNGUARDED.sub("'", text)


def unguarded(cell: str) -> str:
    return _GUARDED.sub("", cell) if "'" in cell else cell
