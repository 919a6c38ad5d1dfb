"""Fitting text into a picture. SVG wraps nothing, and the font is the reader's own."""

import re
import unicodedata

LINE_HEIGHT = 1.15
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


def fitted(text: str, size: int, width: int, height: int) -> tuple[list[str], int]:
    """All of the text, as lines in the largest type up to `size` that fits the box."""
    longest_word = max(map(_ems, text.split()), default=1)
    # Smaller type reads better than a broken word, down to half the size.
    size = max(size // 2, min(size, int(width / longest_word)))
    while len(lines := wrapped(text, size, width)) * size * LINE_HEIGHT > height and size > 1:
        size -= 1
    return lines, size


def wrapped(text: str, size: int, width: int) -> list[str]:
    """Lines of at most `width`. Only a word longer than that is broken."""
    lines: list[str] = []
    for word in _NOT_IN_XML.sub("", text).split():
        if lines and _ems(f"{lines[-1]} {word}") * size <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if _ems(lines[-1] + letter) * size > width:
                lines.append("")
            lines[-1] += letter
    return lines


def _ems(text: str) -> float:
    """A generous guess at the width."""

    def width(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw…":
            return 1.1
        return 0.36 if letter in " ,.:·ijl" else 0.78 if letter.isupper() else 0.66

    return sum(map(width, text))
