"""A game as a hand-by-hand sheet has it, before the rules are applied."""

from dataclasses import dataclass, field

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.bids import Bid
from scorekeeper.scoring.game import Side
from scorekeeper.scoring.rules import Rules
from scorekeeper.text import folded

START = 0
"""The number of a row that carries scores over from another sheet."""
RENEGE, TIME_UP, MISDEAL = "reneged", "time up", "misdeal"
_START_WORDS = (
    "start",
    "starting",
    "carried",
    "carried over",
    "brought forward",
    "b/f",
    "previous",
)


@dataclass(frozen=True, slots=True)
class WrittenSide:
    bids: tuple[Bid, ...]
    tricks: tuple[int, ...]
    points: int | None
    total: int | None
    score: int | None
    """The points or the total: the heading does not say which."""
    bags: int | None
    adjustment: int = 0
    events: str = ""

    @property
    def figures(self) -> list[int]:
        return [each for each in (self.points, self.total, self.score) if each is not None]


@dataclass(frozen=True, slots=True)
class WrittenHand:
    place: str
    number: int | None
    sides: tuple[WrittenSide, ...]
    note: str = ""
    after_gap: bool = False
    """Under a blank row or a caption, which may begin another game."""

    @property
    def was_played(self) -> bool:
        return any(side.bids or side.tricks for side in self.sides)


@dataclass
class WrittenGame:
    sides: tuple[Side, ...]
    rules: Rules | None = None
    date: str | None = None
    label: str = ""
    hands: list[WrittenHand] = field(default_factory=list)


def hand_number(text: str) -> int | None:
    """From "3", "3." or "Hand 3"."""
    if folded(text) in _START_WORDS:
        return START
    return cells.number(text.lower().strip("abcdefghijklmnopqrstuvwxyz#.: "))


def read_side(columns: Columns, rows: list[Row], side: int | None) -> WrittenSide:
    """From one row with columns for each side, or from a row for each of its players."""

    def texts(role: str) -> list[str]:
        return [row[column.index] for column in columns.of(role, side) for row in rows]

    def figure(role: str, what: str) -> int | None:
        if role not in columns.fields:
            return None
        given = [value for text in texts(role) if (value := cells.whole(text, what)) is not None]
        return given[0] if given else None

    bids = tuple(bid for text in texts("bid") for bid in cells.bids(text))
    counts = [cells.tricks(text) for text in texts("tricks")]
    tricks = tuple(count for each in counts for count in each)
    if len(bids) > 2 or len(tricks) > 2:
        raise SheetError("a side has more than two bids, or more than two counts of tricks")
    # Our own export, which has a column of rules, writes a team's bid beside its first player.
    if len(bids) == 1 < len(texts("bid")) and tricks and not columns.of("rules"):
        raise SheetError("a bid is missing")
    if len(counts) == 2 and len(tricks) == 1 and any(t in ("-", "–") for t in texts("tricks")):
        tricks = tuple(each[0] if each else 0 for each in counts)
    return WrittenSide(
        bids,
        tricks,
        figure("points", "a score"),
        figure("total", "a score"),
        figure("score", "a score"),
        figure("bags", "a number of bags"),
        figure("adjustment", "a number of points") or 0,
        folded(" ".join(texts("events"))),
    )
