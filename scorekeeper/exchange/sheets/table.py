"""Finding the table in a sheet: its header, under any title, and its rows."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from scorekeeper.exchange.files.cells import NOT_PLAYED, is_blank, number
from scorekeeper.exchange.files.grid import Grid, Row
from scorekeeper.exchange.sheets.headings import Heading, owner_key, read_heading
from scorekeeper.text import folded

HAND_FIGURES = ("bid", "tricks", "bags", "nil", "total", "score", "points", "hand points")
_SUMMARY = re.compile(r"(grand |sub-?|final |game )?(totals?|sum|average|avg)( .*|:)?")
_MARKS = ("w", "l", "ff", "forfeit")
_VERSUS = re.compile(r" (?:vs?\.?|versus) ", re.IGNORECASE)
_SEARCHED_ROWS, _ROWS_OF_DETAILS, _SAMPLED_ROWS = 50, 8, 300
_NO_HEADER = Row(0, ())


@dataclass(frozen=True)
class Table:
    grid: Grid
    above: list[Row]
    header: Row
    rows: list[Row]

    @property
    def title(self) -> str:
        return " ".join([self.grid.name, *(cell for row in self.above for cell in row.filled)])

    @cached_property
    def samples(self) -> list[list[str]]:
        """For each column, what its first rows hold."""
        rows = [row for row in self.rows[:_SAMPLED_ROWS] if len(row.filled) > 1]
        rows = [row for row in rows if not is_summary(row)] or rows
        width = max(len(row.cells) for row in [self.header, *rows])
        return [[row[at] for row in rows if not is_blank(row[at])] for at in range(width)]

    def holds_numbers(self, column: int) -> bool:
        cells = self.samples[column]
        figures = sum(number(cell) is not None or _is_mark(cell) for cell in cells)
        return figures > 0 and 2 * figures >= len(cells)

    def headings(self) -> list[Heading]:
        """With the names from a row above, as on a paper sheet: WE over Bid, Tricks and Score."""
        plain = [read_heading(self.header[column]) for column in range(len(self.samples))]
        readings = [
            found
            for names in reversed(self.above[-3:])
            for leftward in (False, True)
            if (found := _under_names(plain, names, leftward))
        ]
        return min(readings, key=lambda each: each[0], default=(0, plain))[1]


def _is_mark(cell: str) -> bool:
    """Whether it is a word written in place of a score, such as W or FF."""
    return folded(cell) in _MARKS or folded(cell) in NOT_PLAYED - {"bye"}


def is_summary(row: Row) -> bool:
    return any(_SUMMARY.fullmatch(folded(cell)) for cell in row.filled[:2])


def find_tables(grid: Grid) -> list[Table]:
    """One table, or several where the header comes again under other names."""
    at = _header_position(grid.rows)
    if at is None:
        return [Table(grid, [], _NO_HEADER, grid.rows)]
    header = grid.rows[at]
    spelling = [folded(cell) for cell in header.filled]
    tables = [Table(grid, grid.rows[:at], header, [])]
    for row in grid.rows[at + 1 :]:
        rows = tables[-1].rows
        if folded(row[0]) != folded(header[0]) or list(map(folded, row.filled)) != spelling:
            rows.append(row)
        elif at and rows and _numbers(rows[-1]) == 0 and len(rows[-1].filled) > 1:
            names = rows.pop()
            if names.filled != [cell for above in tables[-1].above[-1:] for cell in above.filled]:
                tables.append(Table(grid, [names], row, []))
    tables = [_with_both_header_rows(table) for table in tables]
    has_teams = sum(h.field == "name" or h.place is not None for h in tables[0].headings()) > 1
    return tables if has_teams else [_with_matchups_split(table) for table in tables]


def _numbers(row: Row) -> int:
    return sum(number(cell) is not None for cell in row.cells if cell)


def _header_position(rows: list[Row]) -> int | None:
    """Of the rows before the figures begin, the one with the most headings that we know."""
    best, best_fit, after_figures = None, (0, 0, 1), False
    for position, row in enumerate(rows[:_SEARCHED_ROWS]):
        if _numbers(row) > 1:
            if best_fit[0] > 1 or position > _ROWS_OF_DETAILS:
                break
            after_figures = True  # perhaps only details above the table, as in "Teams, 30"
            continue
        headings = [read_heading(cell) for cell in row.filled]
        known = sum(heading.is_known for heading in headings)
        fit = (known, sum(bool(heading.field) for heading in headings), len(headings))
        if len(headings) > 1 and fit > best_fit and (known > 2 or not after_figures):
            best, best_fit = position, fit
    return best


def _with_matchups_split(table: Table) -> Table:
    """A column of "Aces vs Kings" becomes one for each team."""
    for column, cells in enumerate(table.samples):
        if cells and all(len(_VERSUS.split(cell)) == 2 for cell in cells):
            rows = [_split(row, column, _VERSUS.split(row[column], 1)) for row in table.rows]
            return replace(table, header=_split(table.header, column, ["Home", "Away"]), rows=rows)
    return table


def _split(row: Row, column: int, parts: list[str]) -> Row:
    cells = [row[each] for each in range(max(len(row.cells), column + 1))]
    cells[column : column + 1] = [*parts, ""][:2]
    return Row(row.number, tuple(cells))


def _with_both_header_rows(table: Table) -> Table:
    """Joins Score over Home and Away, and takes from above a heading whose cells were merged."""
    above, header, rows = table.above, table.header, table.rows
    has_figures = any(read_heading(cell).field in HAND_FIGURES for cell in header.filled)
    if above and not has_figures and _spans_owners(above[-1], header):
        return replace(table, above=above[:-1], header=_joined(above[-1], header))
    if rows and not _numbers(rows[0]) and _spans_owners(header, rows[0]):
        return replace(table, header=_joined(header, rows[0]), rows=rows[1:])
    if above and len(above[-1].filled) > 1:
        cells = tuple(cell or above[-1][column] for column, cell in enumerate(header.cells))
        return replace(table, header=Row(header.number, cells))
    return table


def _spans_owners(upper: Row, lower: Row) -> bool:
    return any(
        read_heading(cell).field in HAND_FIGURES
        and not upper[at + 1]
        and lower[at]
        and lower[at + 1]
        for at, cell in enumerate(upper.cells)
    )


def _joined(upper: Row, lower: Row) -> Row:
    cells, over = [], ""
    for column in range(max(len(upper.cells), len(lower.cells))):
        over = upper[column] or (over if lower[column] else "")
        cells.append(f"{lower[column]} {over}".strip())
    return Row(lower.number, tuple(cells))


def _under_names(
    plain: list[Heading], names: Row, leftward: bool
) -> tuple[tuple[int, int], list[Heading]] | None:
    """How uneven the runs of figures under `names` are, and the headings with their owners."""
    runs: list[list[int]] = []
    for column, heading in sorted(enumerate(plain), key=lambda each: each[0], reverse=leftward):
        if heading.owner or heading.field not in (*HAND_FIGURES, "player", "name"):
            continue
        run = runs[-1] if runs else []
        repeats = heading.field != "player" and any(plain[c].field == heading.field for c in run)
        is_another = names[column] and any(names[c] not in ("", names[column]) for c in run)
        if not run or repeats or is_another:
            runs.append([])
        runs[-1].append(column)
    owners = [next((names[c] for c in run if names[c]), "") for run in runs]
    shapes = {frozenset(plain[column].field for column in run) for run in runs}
    if len(runs) < 2 or not all(owners) or (len(runs) == 2 and len(runs[0]) != len(runs[1])):
        return None
    owned = list(plain)
    for run, name in zip(runs, owners, strict=True):
        for column in run:
            owned[column] = Heading(plain[column].field, owner_key(name), name)
    return (len(shapes), len(runs)), owned
