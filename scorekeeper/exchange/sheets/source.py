"""One table as it is being read, and which of its cells have been used."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.days import Calendar
from scorekeeper.exchange.sheets.headings import owner_key, place_of
from scorekeeper.exchange.sheets.names import Names
from scorekeeper.exchange.sheets.table import Table, is_caption

_LABELED = re.compile(r"(\w+(?: \w)?)(?:(?: -|:| =) (.+)| \((.+)\))")
"""As in "We: Ana & Cy" or "Us (Ana & Cy)"."""
_INITIALS = re.compile(r"(\w) ?[&+/] ?(\w)")
_PAIR = re.compile(r"(\w{2,})(?: and | ?[&+/] ?)(\w{2,})")
_WHEN = ("date", "time", "year")


@dataclass
class Source:
    """A row or a column counts as left out until a reader says that it used it."""

    table: Table
    columns: Columns
    names: Names
    reading: Reading
    usual_order: str = ""
    """Of day and month, in the file as a whole."""
    used_columns: set[int] = field(default_factory=set)
    _used_rows: set[int] = field(default_factory=set)
    _reasons: dict[int, str] = field(default_factory=dict)

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.table, self.columns, self.reading, self.usual_order)

    def use_columns(self, fields: Collection[str], *, several: Collection[str] = ()) -> None:
        """Of two columns in one role only the first is read, unless it is among `several`."""
        when = _WHEN if self.calendar.has_days else _WHEN[:1]
        for column in self.columns.all:
            is_first = self.columns.of(column.field, column.side)[0] is column
            if column.field in several or (is_first and column.field in (*fields, *when)):
                self.used_columns.add(column.index)

    def use(self, row: Row) -> None:
        self._used_rows.add(id(row))

    def is_used(self, row: Row) -> bool:
        return id(row) in self._used_rows

    def leave(self, row: Row, why: str) -> None:
        """For a row that the reader understands, and that holds no game."""
        self._used_rows.discard(id(row))
        self._reasons[id(row)] = why

    def why_left(self, row: Row) -> str:
        return self._reasons.get(id(row), "")

    def true_name(self, name: str) -> str:
        """The name that a line above the table gives to Team 1, Us or J&R, if one does."""
        if self.table.is_our_export:
            return name
        if (labeled := _LABELED.fullmatch(name)) and place_of(owner_key(labeled[1])) is not None:
            return labeled[2] or labeled[3]
        if initials := _INITIALS.fullmatch(name):
            return self._pair_with(initials[1] + initials[2]) or name
        return self._legend.get(owner_key(name), name) if self._legend else name

    def _pair_with(self, initials: str) -> str:
        pairs = {
            f"{first} & {second}"
            for line in (*self.table.captions, *(row.text for row in self.table.rows[-10:]))
            for first, second in _PAIR.findall(line[:500])
            if (first[0] + second[0]).casefold() == initials.casefold()
        }
        return pairs.pop() if len(pairs) == 1 else ""

    @cached_property
    def _legend(self) -> dict[str, str]:
        legend = {}
        for row in (*self.table.above, *filter(is_caption, self.table.rows[-10:])):
            parts = [
                part.strip()
                for cell in row.filled
                for entry in cell.replace(";", ",").split(",")
                for part in entry.replace("=", ":").split(":")
                if part.strip()
            ]
            is_list = len(parts) > len(row.filled) or row.filled[0].endswith(":")
            for label, name in zip(parts[::2], parts[1::2], strict=False):
                key = owner_key(label).removeprefix("team ")
                if is_list and (place_of(key) is not None or (len(key) < 4 and _PAIR.search(name))):
                    legend[key] = name
        return legend
