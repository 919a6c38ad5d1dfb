"""Each column's role. The layout of a sheet follows from these alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from scorekeeper.exchange.files.cells import is_blank
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.contents import has_figures
from scorekeeper.exchange.sheets.table import Table
from scorekeeper.exchange.sizes import SheetError

IGNORE = "ignore"
BID_FIELDS = ("bid", "bid_made", "made_bid")
OF_A_HAND = (*BID_FIELDS, "tricks", "points", "total", "score")
_OF_THE_ROW = {
    IGNORE: "Not used",
    "date": "Date",
    "year": "Year",
    "time": "Time of day",
    "game": "Game number",
    "hand": "Hand number",
    "winner": "Winner",
    "scores": "Both scores, as 506–361",
    "high": "The winning score",
    "low": "The losing score",
    "ended": "How it ended",
    "season": "Season",
    "rules": "Rules",
    "notes": "Notes",
}
_OF_A_SIDE = {
    "name": "team",
    "player": "player",
    "final": "final score, or W or L",
    "bid": "bid",
    "tricks": "books",
    "bid_made": "bid and books, as 6/7",
    "made_bid": "books and bid, as 7/6",
    "points": "points for the hand",
    "total": "running total",
    "score": "points or total",
    "bags": "bags",
    "nil": "nil",
}
_OF_A_PLAYERS_ROW = {
    "seat": "seat",
    "adjustment": "adjustment",
    "events": "renege, misdeal or time up",
}

ROLES = {
    "The game": _OF_THE_ROW,
    **{
        f"Side {side + 1}": {
            f"{field}:{side}": f"Side {side + 1}: {label}" for field, label in _OF_A_SIDE.items()
        }
        for side in range(4)
    },
    "A row or a column for each player": {
        field: f"This player’s {label}" for field, label in (_OF_A_SIDE | _OF_A_PLAYERS_ROW).items()
    },
}
"""Every role with its label, in groups for a menu."""
_KNOWN_ROLES = {role for group in ROLES.values() for role in group}


@dataclass(frozen=True, slots=True)
class Column:
    index: int
    field: str
    side: int | None = None
    owner: str = ""
    """The player or team that the heading names."""

    @property
    def role(self) -> str:
        return self.field if self.side is None else f"{self.field}:{self.side}"


class Columns:
    def __init__(self, columns: Iterable[Column]) -> None:
        self.all = list(columns)
        self._by_role: dict[tuple[str, int | None], list[Column]] = {}
        for column in self.all:
            self._by_role.setdefault((column.field, column.side), []).append(column)
        self.fields = {field for field, _ in self._by_role}
        self.sides = sorted({side for _, side in self._by_role if side is not None})
        if self.sides == [1] and self.of("name", 1):  # one's own record names only the opponents
            self.sides = [0, 1]

    def of(self, field: str, side: int | None = None) -> list[Column]:
        return self._by_role.get((field, side), [])

    def cells(self, row: Row, field: str, side: int | None = None) -> list[str]:
        return [row[column.index] for column in self.of(field, side)]

    def cell(self, row: Row, field: str, side: int | None = None) -> str:
        """The first that is not blank, where several columns have the role."""
        if field not in self.fields:
            return ""
        cells = self.cells(row, field, side)
        if len(cells) == 1:
            return cells[0]
        return next((cell for cell in cells if not is_blank(cell)), "")

    def first_index(self, side: int) -> int:
        return min((column.index for column in self.all if column.side == side), default=-1)

    @property
    def has_row_for_each_player(self) -> bool:
        return bool(self.of("name") or self.of("player"))

    @property
    def has_hands(self) -> bool:
        return not self.fields.isdisjoint(OF_A_HAND)


def column_key(table: Table, index: int) -> str:
    return f"column:{table.name}:{index}"


def with_answers(table: Table, guessed: Sequence[Column], reading: Reading) -> list[Column]:
    """Our guess for each column, unless the user has said otherwise."""
    columns = []
    for column in guessed:
        role = reading.choices.answers.get(column_key(table, column.index), "")
        if role in _KNOWN_ROLES and role != column.role:
            field, _, side = role.partition(":")
            owner = column.owner or table.headings[column.index].name
            column = Column(column.index, field, int(side) if side else None, owner)
        columns.append(column)
    return columns


def check_width(table: Table, row: Row) -> None:
    """An unquoted comma, as in 1,020, pushes every later cell under the wrong heading."""
    width = len(table.header.cells)
    if not (table.grid.is_text and width and any(row.cells[width:])):
        return
    # Words after a last column of figures are a remark, and have pushed nothing along.
    if has_figures(row.cells[width:]) or not has_figures([row[width - 1]]):
        raise SheetError("it has more cells than the header: put quotes around a cell with a comma")
