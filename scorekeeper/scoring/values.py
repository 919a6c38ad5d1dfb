"""Checked reading of the plain values inside untrusted JSON."""

import difflib
import json
import re
from collections.abc import Collection
from typing import Any

from scorekeeper.scoring.errors import SpadesError

Json = dict[str, Any]

MAX_POINTS = 1_000_000
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_ID = re.compile(r"[A-Za-z0-9_.:-]{1,64}")
# Control characters other than tab and line ends, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def shown(value: object) -> str:
    """A short, printable quotation of what was given."""
    quoted = json.dumps(value, ensure_ascii=False, default=str)
    quoted = _UNPRINTABLE.sub("?", quoted)
    return quoted if len(quoted) <= 40 else quoted[:39] + "…"


def whole(value: object, what: str, low: int = -MAX_POINTS, high: int = MAX_POINTS) -> int:
    if isinstance(value, str) and _WHOLE.fullmatch(digits := value.strip().replace("−", "-")):
        value = int(digits)
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise SpadesError(f"{what} must be a whole number, not {shown(value)}")
    if not low <= value <= high:
        raise SpadesError(f"{what} must be from {low:,} to {high:,}, not {shown(value)}")
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise SpadesError(f"{what} must be true or false, not {shown(value)}")
    return value


def text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str):
        raise SpadesError(f"{what} must be text, not {shown(value)}")
    value = value.strip().replace("\r\n", "\n")
    if len(value) > longest:
        raise SpadesError(f"{what} is too long: at most {longest:,} characters")
    if _UNPRINTABLE.search(value):
        raise SpadesError(f"{what} holds a character that cannot be shown")
    return value


def identifier(value: object, what: str) -> str:
    if isinstance(value, int) and not isinstance(value, bool):
        value = str(value)
    if not isinstance(value, str) or not _ID.fullmatch(value):
        raise SpadesError(f"{what} must be 1 to 64 letters, digits or dashes, not {shown(value)}")
    return value


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    if isinstance(value, str) and (word := value.strip().lower()) in choices:
        return word
    raise SpadesError(f"{what} must be one of {', '.join(choices)}, not {shown(value)}")


def items(value: object, what: str, *, exactly: int | None = None, most: int = 100) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise SpadesError(f"{what} must be a list, not {shown(value)}")
    if exactly is not None and len(value) != exactly:
        raise SpadesError(f"{what} must have {exactly} entries, not {len(value)}")
    if len(value) > most:
        raise SpadesError(f"{what} may have at most {most:,} entries, not {len(value):,}")
    return list(value)


def fields(value: object, what: str, known: Collection[str], *, strict: bool = False) -> Json:
    """An object's known keys, in any letter case.

    A stranger's extra keys are passed over unless `strict`, but never one that looks like a
    misspelling: dropping "renage" would score the hand wrongly without a word.
    """
    if not isinstance(value, dict):
        raise SpadesError(f"{what} must be an object in braces, not {shown(value)}")
    found: Json = {}
    for spelling, item in value.items():
        key = spelling if spelling in known else str(spelling).strip().lower()
        if key in found:
            raise SpadesError(f"{shown(key)} is given twice in {what}")
        if key in known:
            found[key] = item
        elif close := difflib.get_close_matches(key[:60], known, n=1, cutoff=0.8):
            if close != ["misdeals"]:  # it changes no score, and 1.0.0 passed over "misdeal"
                raise SpadesError(
                    f'unknown {shown(spelling)} in {what}; did you mean "{close[0]}"?'
                )
        elif strict:
            raise SpadesError(f"unknown {shown(spelling)} in {what}")
    return found
