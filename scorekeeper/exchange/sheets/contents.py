"""What a column holds, whatever its heading says."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from statistics import median

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.sheets.dates import date_in
from scorekeeper.text import folded

MOST_BOOKS = 17
_MARKS = cells.WON | cells.LOST | cells.CHECKS | cells.CROSSES | {"ff", "forfeit", "t", "tie"}
_LABEL = re.compile(
    r"(?:game|gm|g|hand|h|round|rd|r|deal|match|week|wk|table|no)?[ .#]*(\d+)[.):]?"
)
_JOINTS = frozenset(("vs", "vs.", "v", "v.", "versus", "to", "@", "at", "and", "&", "+"))
_LONGEST_NAME, _MOST_WORDS = 60, 7


class Kind(Enum):
    EMPTY = auto()
    DATES = auto()
    COUNTER = auto()
    """1, 2, 3, perhaps starting again."""
    SMALL = auto()
    """Bids, books or bags."""
    SMALL_PAIRS = auto()
    SCORES = auto()
    SCORE_PAIRS = auto()
    MARKS = auto()
    NAMES = auto()
    OTHER = auto()


FIGURES = (Kind.COUNTER, Kind.SMALL, Kind.SMALL_PAIRS, Kind.SCORES, Kind.SCORE_PAIRS)


@lru_cache(maxsize=4096)
def kind_of_cell(text: str) -> Kind:
    word = folded(text)
    if len(word) > _LONGEST_NAME or word in _JOINTS or "@" in word:
        return Kind.OTHER
    if (value := cells.number(cells.marked_score(word)[1])) is not None:
        return Kind.SMALL if 0 <= value <= MOST_BOOKS else Kind.SCORES
    if word in _MARKS or word in cells.NOT_PLAYED - {"bye"}:
        return Kind.MARKS
    if (pair := cells.score_pair(word)) and max(map(abs, pair[:2])) > 31:
        return Kind.SCORE_PAIRS
    bid, books = cells.bid_and_books(word)
    if books and len(word) < 10 + 5 * ("nil" in word) and cells.is_bid(bid) and cells.is_bid(books):
        return Kind.SMALL_PAIRS
    if date_in(word):
        return Kind.DATES
    if cells.is_bid(word) or word == "board":
        return Kind.SMALL
    if _LABEL.fullmatch(word):
        return Kind.COUNTER
    has_letters = any(sign.isalpha() for sign in word)
    return Kind.NAMES if has_letters and len(word.split()) <= _MOST_WORDS else Kind.OTHER


def kind_of(column: Sequence[str]) -> Kind:
    """`column` has no blanks."""
    if not column:
        return Kind.EMPTY
    counts = Counter(map(kind_of_cell, column))
    if counts[Kind.SMALL] + counts[Kind.COUNTER] == len(column) and _counts_up(column):
        return Kind.COUNTER
    if counts[Kind.DATES] and counts[Kind.DATES] + counts[Kind.SMALL_PAIRS] > len(column) / 2:
        return Kind.DATES  # 6/7 beside 6/21
    numbers = counts[Kind.SMALL] + counts[Kind.SCORES]
    if counts[Kind.SCORES] and 2 * (numbers + counts[Kind.MARKS]) >= len(column):
        return _kind_of_numbers(column)
    kind, count = counts.most_common(1)[0]
    return kind if 2 * count >= len(column) else Kind.OTHER


def _kind_of_numbers(column: Sequence[str]) -> Kind:
    read = (cells.number(cells.marked_score(cell)[1]) for cell in column)
    sizes = [abs(value) for value in read if value]
    if _counts_up(column) and len(column) > 2:
        return Kind.COUNTER
    if median(sizes) >= 1900:  # years, days or ids
        return Kind.OTHER
    return Kind.SCORES if median(sizes) > 20 else Kind.SMALL


def _counts_up(column: Sequence[str]) -> bool:
    values = [int(found[1]) for cell in column if (found := _LABEL.fullmatch(folded(cell[:20])))]
    steps = [after in (before + 1, 1) for before, after in pairwise(values)]
    is_labeled = not column[0][0].isdigit()
    is_run = all(steps) and len(set(values)) > 1 and (values[0] == 1 or len(values) > 4)
    return len(values) == len(column) and (is_run or is_labeled)


def has_figures(row_cells: Sequence[str]) -> bool:
    return any(kind_of_cell(cell) in FIGURES[1:] for cell in row_cells if cell)
