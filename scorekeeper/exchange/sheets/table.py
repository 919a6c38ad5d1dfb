"""A table in a sheet: its header, what stands above that, and its rows."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Grid, Row
from scorekeeper.exchange.sheets.contents import Kind, has_figures, kind_of, kind_of_cell
from scorekeeper.exchange.sheets.headings import Heading, hint_of, owner_key, read_heading
from scorekeeper.text import folded

HAND_FIGURES = ("bid", "tricks", "bags", "nil", "total", "score", "points", "hand points")
NO_HEADER = Row(0, ())
_TOTAL = re.compile(r"(grand |sub-?|final |game |running )?(totals?|sum)( .*|:)?|sub|so far")
_SUMMARY = re.compile(
    rf"{_TOTAL.pattern}|(average|avg\.?|mean|"
    r"(high(est)?|low(est)?|best|worst|biggest|closest) (score|game|win|hand|margin)s?)( .*|:)?"
    r"|((games?|season|overall|series|cup) )?(wins|losses|record|tally|standings|"
    r"best|worst|high|low|win %)[:?]?"
    r"|games? (won|lost|played):?"
)
_CLOSING = re.compile(r"(final( scores?)?|result|game over)(:.*|!*)|(winners?|champs)\b.*|w:.*")
_MARKS = ("w", "l", "ff", "forfeit")
FIRST_ROWS, _SAMPLED_ROWS, _FEW = 60, 300, 3


@dataclass(frozen=True)
class Table:
    grid: Grid
    above: list[Row]
    header: Row
    rows: list[Row]
    name: str = ""
    """What tells it from the file's other tables."""
    earlier: tuple[str, ...] = ()
    """Titles and captions from higher up, which may give its date."""
    repeats: list[Row] = field(default_factory=list)
    """Its header, wherever that comes again."""
    is_prose: bool = False
    """Whether the header is ours, for lines that had none."""

    @property
    def captions(self) -> tuple[str, ...]:
        """The nearest is last."""
        in_header = self.header.filled[:1] if kind_of_cell(self.header[0]) is Kind.DATES else []
        return (self.grid.tab, *self.earlier, *(row.text for row in self.above), *in_header)

    @property
    def all_rows(self) -> list[Row]:
        rows = [*self.above, self.header, *self.rows, *self.repeats]
        return sorted((row for row in rows if row.cells), key=lambda row: row.number)

    @cached_property
    def is_our_export(self) -> bool:
        return {"Date", "Rules", "Game ID"} <= set(self.header.cells)

    @cached_property
    def late_rows(self) -> list[Row]:
        """A few of those that first fill a column, where the first rows leave it empty."""
        counts = Counter(
            at for row in self.rows[:FIRST_ROWS] for at, c in enumerate(row.cells) if c
        )
        late = []
        for row in self.rows[FIRST_ROWS:]:
            if new := [at for at, cell in enumerate(row.cells) if cell and counts[at] < _FEW]:
                counts.update(new)
                late.append(row)
        return late

    @cached_property
    def sampled_rows(self) -> list[Row]:
        last = self.rows[:_SAMPLED_ROWS][-1].number if self.rows else 0
        late = (row for row in self.late_rows if row.number > last)
        rows = [row for row in (*self.rows[:_SAMPLED_ROWS], *late) if len(row.filled) > 1]
        return [row for row in rows if not (is_summary(row) or is_caption(row))] or rows

    @cached_property
    def samples(self) -> list[list[str]]:
        """For each column, what its first rows hold."""
        rows = self.sampled_rows
        width = max(len(row.cells) for row in [self.header, *rows])
        return [[row[at] for row in rows if _says_something(row[at])] for at in range(width)]

    @cached_property
    def kinds(self) -> list[Kind]:
        return [kind_of(sample) for sample in self.samples]

    def holding(self, *kinds: Kind) -> list[int]:
        return [index for index, kind in enumerate(self.kinds) if kind in kinds]

    def holds_numbers(self, column: int) -> bool:
        sample = self.samples[column]
        figures = sum(cells.number(cell) is not None or _is_mark(cell) for cell in sample)
        return figures > 0 and 2 * figures >= len(sample)

    @cached_property
    def headings(self) -> list[Heading]:
        """With the names from a row above, as on a paper sheet: WE over Bid, Tricks and Score."""
        plain = [read_heading(self.header[column]) for column in range(len(self.samples))]
        if not any(
            plain[at].field == "bid"
            for at in self.holding(Kind.SMALL, Kind.SMALL_PAIRS, Kind.COUNTER)
        ):
            for at in self.holding(Kind.SCORES, Kind.MARKS):  # Bag Ladies is a team
                if (
                    plain[at].field in ("bags", "nil", "tricks", "bid")
                    and plain[at].owner
                    and not hint_of(self.header[at])
                ):
                    plain[at] = Heading("", owner_key(self.header[at]), self.header[at])
        readings = [
            found
            for names in reversed(self.above[-3:])
            if not names.filled[0].endswith(":")
            for leftward in (False, True)
            if (found := _under_names(plain, names, leftward))
        ]
        return min(readings, key=lambda each: each[0], default=(0, plain))[1]

    def full_heading(self, column: int) -> str:
        heading, owner = self.header[column], self.headings[column].name
        is_from_above = owner and not read_heading(heading).name
        return f"{owner} {heading}" if is_from_above else heading


def _says_something(cell: str) -> bool:
    return not cells.is_blank(cell) and folded(cell) not in cells.DITTOS | cells.SAT_OUT - {"away"}


def _is_mark(cell: str) -> bool:
    """Whether it is a word written in place of a score, such as W or FF."""
    return folded(cell) in _MARKS or folded(cell) in cells.NOT_PLAYED - {"bye"}


def is_summary(row: Row) -> bool:
    """Totals, averages, or a count of wins."""
    first, second = (*map(folded, row.filled[:2]), "", "")[:2]
    return bool(_SUMMARY.fullmatch(first) or _TOTAL.fullmatch(second))


def is_total(row: Row) -> bool:
    return any(_TOTAL.fullmatch(folded(cell)) for cell in row.filled[:2])


def is_closing(row: Row) -> bool:
    """Whether it says that a game is over."""
    return bool(row.filled) and bool(_CLOSING.fullmatch(folded(row.filled[0])))


def is_caption(row: Row) -> bool:
    """A line between the games, such as "Week 2", or "Date:" and a date."""
    filled = row.filled
    if len(filled) == 1:
        return not has_figures(filled) or kind_of([filled[0]]) in (Kind.OTHER, Kind.SMALL_PAIRS)
    return len(filled) == 2 and folded(filled[0]) in ("date", "date:")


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
        is_another = (
            len(names.cells) > 2
            and names[column]
            and any(names[c] not in ("", names[column]) for c in run)
        )
        if not run or repeats or is_another:
            runs.append([])
        runs[-1].append(column)
    owners = [next((names[c] for c in run if names[c]), "") for run in runs]
    if not all(owners) and len(names.cells) == len(names.filled) == len(runs):
        owners = names.filled[:: -1 if leftward else 1]  # lined up with spaces, and not in cells
    shapes = {frozenset(plain[column].field for column in run) for run in runs}
    are_names = all(owners) and not any(
        kind_of_cell(name) in (Kind.DATES, Kind.OTHER) for name in owners
    )
    if len(runs) < 2 or not are_names or (len(runs) == 2 and len(runs[0]) != len(runs[1])):
        return None
    owned = list(plain)
    for run, name in zip(runs, owners, strict=True):
        for column in run:
            owned[column] = Heading(plain[column].field, owner_key(name), name)
    return (len(shapes), len(runs)), owned
