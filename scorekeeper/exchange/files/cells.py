"""What one cell says, as people type it and spreadsheets save it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.bids import BLIND_NIL, NIL, Bid
from scorekeeper.scoring.values import MAX_POINTS, shown
from scorekeeper.text import folded

_NOISE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_BLANKS = frozenset(
    ("", "-", "--", "---", "?", "n/a", "na", "null", "none", "tbd", "idk", "??", "???", "unknown")
)
NOT_PLAYED = frozenset(("ppd", "postponed", "cancelled", "canceled", "not played", "dnp", "bye"))
_BESIDE_A_SCORE = re.compile(
    r"^(?:= ?|\*+|set:? )|(?:\*+| ?\(?set\)?| ?pts\.?"
    r"|(?<=[0-9]{3}) \([^()0-9]{3,}\))$"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[,.' ]\d{3})+(?:[.,]0{1,2})?", re.ASCII)
_DECIMAL = re.compile(r"\d{1,18}(?:[.,]\d{1,18})?(?:e[+-]?\d{1,2})?", re.ASCII)
_NILS = {
    **dict.fromkeys(("n", "nil", "nill", "null", "nello", "zero", "zip", "nada"), NIL),
    **dict.fromkeys(("bn", "bnil", "blindnil", "blindnill", "blind0", "00"), BLIND_NIL),
    **dict.fromkeys(("dn", "doublenil", "dblnil", "blind"), BLIND_NIL),
}
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_SPOKEN_BIDS = {
    **{word: count for count, word in enumerate(_NUMBER_WORDS.split(), 1)},
    **dict.fromkeys(("wheels", "bigwheels", "bubble", "10for200", "10for2", "tenfor200"), 10),
    **dict.fromkeys(("boston", "moon"), 13),
}
WON = frozenset(("w", "win", "wins", "won", "winner", "winners"))
LOST = frozenset(("l", "loss", "lost", "lose", "loser", "losers"))
CHECKS = frozenset(("x", "y", "yes", "true", "✓", "✔", "✔️", "✅", "√", "🏆", "|"))
CROSSES = frozenset(("n", "no", "false", "❌"))
SAT_OUT = frozenset(("out", "sat", "sat out", "absent", "away", "off", "sick", "dnp"))
DITTOS = frozenset(('"', '""', "''", "“", "”", "〃", "^", "↑", "same", "ditto", "same again"))
_SCORE = r"(\(?-? ?(?:0|[1-9][0-9]{0,3})\)?)"
_SCORE_PAIR = re.compile(
    rf"(?:([a-z]+)[ ,:]*)??{_SCORE} ?(?:-|:|/|to|v|vs\.?|,) ?{_SCORE}(?:[ ,]*\(?([a-z]+)\)?)?"
)
_MARKED_SCORE = re.compile(r"([wl]) *(-?[0-9]+)|(-?[0-9]+) *\(?([wl])\)?")
_BID_AND_BOOKS = re.compile(
    r"(.+?) ?(?:/|-|\(|\\|->|→|\bof\b) ?([0-9]{1,2}(?: ?\+ ?[0-9]{1,2})?)\)?"
)
_REMARK = re.compile(r"([^(]*[0-9]) \(?([a-z][a-z !]*)\)?")
"""As in "6/5 set" or "4/4 (Mom made nil)"."""
_EXCEL_FRACTION = re.compile(r"[0-9]{4}-([0-9]{2})-([0-9]{2})")
_BLIND_BID = re.compile(r"(?:blind|b)([1-9]\d?)|([1-9]\d?)(?:blind|b)", re.ASCII)
_PARTNERS = re.compile(r"[+/&,]| and ")
_BESIDE_NIL = re.compile(r"(\d+)([a-z]+)|([a-z]+)(\d+)", re.ASCII)


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    return unicodedata.normalize("NFC", _NOISE.sub("", text)).strip()


def is_blank(text: str) -> bool:
    return folded(text) in _BLANKS


@lru_cache(maxsize=4096)
def number(text: str) -> int | None:
    """The whole number in "12", "+12", "−38", "(38)", "38-", "1,020" or "12.0"; else `None`."""
    digits, sign = _BESIDE_A_SCORE.sub("", folded(text)).removeprefix("'").removeprefix("+"), 1
    if digits[:1] == "(" and digits[-1:] == ")":
        digits, sign = digits[1:-1], -1
    elif digits[:1] == "-":
        digits, sign = digits[1:], -1
    elif digits[-1:] == "-":
        digits, sign = digits[:-1], -1
    digits = digits.strip()
    if _GROUPED.fullmatch(digits):
        digits = re.sub(r"[.,]0{1,2}$|\D", "", digits)
    if not _DECIMAL.fullmatch(digits):
        return None
    value = float(digits.replace(",", "."))
    return sign * int(value) if value.is_integer() else None


def whole(text: str, what: str) -> int | None:
    """`None` for a blank cell."""
    if is_blank(text):
        return None
    value = number(text)
    if value is None or abs(value) > MAX_POINTS:
        raise SheetError(f"{shown(text)} is not {what}")
    return value


class ScorePair(NamedTuple):
    first: int
    second: int
    mark: str = ""
    """W or L for the first side, as in "L 288-503"."""


@lru_cache(maxsize=4096)
def score_pair(text: str) -> ScorePair | None:
    # In "505 -40" the dash is a minus.
    found = _SCORE_PAIR.fullmatch(re.sub(r"^([0-9]+) (-[0-9])", r"\1 to \2", folded(text[:60])))
    if not found or number(text) is not None:
        return None
    first, second, mark = number(found[2]), number(found[3]), found[1] or found[4] or ""
    if first is None or second is None or (mark and mark not in WON | LOST):
        return None
    return ScorePair(first, second, mark)


def marked_score(text: str) -> tuple[str, str]:
    """The W or L, if any, and the score, of a cell such as "512 W"."""
    found = _MARKED_SCORE.fullmatch(folded(text))
    return (found[1] or found[4], found[2] or found[3]) if found else ("", text)


def bid_and_books(text: str) -> tuple[str, str]:
    """The halves of "6/7", even if a spreadsheet has made it June 7. "6" alone is only a bid."""
    word = folded(text[:60])
    if (remark := _REMARK.fullmatch(word)) and bid_and_books(remark[1])[1]:
        bid, books = bid_and_books(remark[1])
        has_nil = "nil" in remark[2] and "nil" not in bid and books
        return (f"{bid}+{'blind ' * ('blind' in remark[2])}nil" if has_nil else bid), books
    found = _EXCEL_FRACTION.fullmatch(word) or _BID_AND_BOOKS.fullmatch(word)
    return (found[1], found[2]) if found else (text, "")


def is_bid(text: str) -> bool:
    try:
        return bool(read := bids(text)) and all(isinstance(b, str) or b <= 17 for b in read)
    except SheetError:
        return False


@lru_cache(maxsize=256)
def bids(text: str) -> tuple[Bid, ...]:
    """One bid, or two partners' as in "5+Nil"."""
    word = folded(text)
    if is_blank(text) and word not in _NILS:
        return ()
    parts = _PARTNERS.split(word) if number(word) is None else [word]
    squeezed = re.sub(r"[ ()-]", "", word)
    if _bid(word) is None and (pair := _BESIDE_NIL.fullmatch(squeezed)):
        parts = [part for part in pair.groups() if part]
    read = tuple(bid for part in parts if (bid := _bid(part.strip())) is not None)
    if len(read) != len(parts) or len(read) > 2:
        raise SheetError(f"{shown(text)} is not a bid: write a number, nil, blind nil or 4+nil")
    return read


def _bid(word: str) -> Bid | None:
    squeezed = re.sub(r"[ ._-]", "", word)
    if squeezed in _NILS and word != "0.0":
        return _NILS[squeezed]
    if squeezed in _SPOKEN_BIDS:
        return _SPOKEN_BIDS[squeezed]
    if blind := _BLIND_BID.fullmatch(squeezed):
        return f"blind {blind[1] or blind[2]}"
    value = number(word)
    return value if value is not None and value >= 0 else None


@lru_cache(maxsize=256)
def tricks(text: str) -> tuple[int, ...]:
    """One count, or two partners' as in "6+0"."""
    if is_blank(text):
        return ()
    parts = _PARTNERS.split(text) if number(text) is None else [text]
    counts = tuple(count for part in parts if (count := number(part)) is not None and count >= 0)
    if len(counts) != len(parts) or len(counts) > 2:
        raise SheetError(f"{shown(text)} is not a number of tricks")
    return counts
