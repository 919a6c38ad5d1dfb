"""Tables that must be rearranged before each row is a game or a hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Row, letters
from scorekeeper.exchange.sheets.blocks import find_tables
from scorekeeper.exchange.sheets.contents import FIGURES, Kind, kind_of_cell
from scorekeeper.exchange.sheets.headings import read_heading
from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.exchange.sheets.readers import is_standings
from scorekeeper.exchange.sheets.table import Table, is_caption
from scorekeeper.exchange.sizes import MAX_COLUMNS
from scorekeeper.text import folded

_MOST_CUTS_TRIED = 4


@dataclass(frozen=True)
class Shape:
    key: str
    label: str
    tables: list[Table]
    oddness: float
    """How much evidence it takes to prefer it to the table as it stands."""


def other_shapes(table: Table) -> Iterator[Shape]:
    yield from _cross_table(table)
    yield from _side_by_side(table)
    if not is_standings(table):
        yield from _turned(table)


def _named(table: Table, part: str) -> str:
    return f"{table.name}, {part}" if table.name else part


def _side_by_side(table: Table) -> Iterator[Shape]:
    rows = [row for row in (table.header, *table.rows[:300]) if not is_caption(row)]
    width = max((len(row.cells) for row in rows), default=0)
    is_filled = [any(row[index] for row in rows) for index in range(width)]
    runs = [list(run) for filled, run in groupby(range(width), is_filled.__getitem__) if filled]
    ways = [_joined(runs, size) for size in (1, 2) if len(runs) > size and len(runs) % size == 0]
    for cut in range(1, min(len(runs), _MOST_CUTS_TRIED)) if len(runs) > 2 else ():
        ways.append([*_joined(runs[:cut], cut), *_joined(runs[cut:], len(runs))])
    if repeating := _repeating(table, [index for run in runs for index in run]):
        ways.append(repeating)
    for number, parts in enumerate(ways, 1):
        # Nothing may be lost in a gap, or past the last heading.
        edges = [0, *(part[-1] + 1 for part in parts[:-1]), MAX_COLUMNS]
        whole = [sorted({*part, *range(*edge)}) for part, edge in zip(parts, pairwise(edges))]  # noqa: B905
        tables = [
            each for part, own in zip(whole, parts, strict=True) for each in _part(table, part, own)
        ]
        tables.sort(key=lambda each: each.all_rows[0].number > table.header.number + 2)
        yield Shape(f"beside-{number}", f"{len(parts)} tables side by side", tables, 0.5)


def _joined(runs: list[list[int]], size: int) -> list[list[int]]:
    return [
        list(range(runs[at][0], runs[at : at + size][-1][-1] + 1))
        for at in range(0, len(runs), size)
    ]


def _repeating(table: Table, filled: list[int]) -> list[list[int]]:
    """Us, Them, Us, Them, perhaps after a column of hand numbers that serves them all."""
    for shared in (0, 1, 2):
        rest = [
            (folded(table.header[index]), Kind.NAMES in table.kinds[index : index + 1])
            for index in filled[shared:]
        ]
        for size in range(2, len(rest) // 2 + 1):
            if len(set(rest[:size])) > 1 and rest == rest[:size] * (len(rest) // size):
                starts = range(shared, len(filled), size)
                return [filled[:shared] + filled[at : at + size] for at in starts]
    return []


def _part(table: Table, columns: list[int], own: list[int]) -> list[Table]:
    grid, rows = table.grid, table.all_rows
    columns = [index for index in columns if any(row[index] for row in rows) or index in own]
    first = next(index for index in reversed(own) if index - 1 not in own)
    place = f"columns {letters(first)}–{letters(own[-1])}"
    cut = (
        Row(row.number, tuple(row[index] for index in columns), f"row {row.number}, {place}")
        for row in rows
    )
    origins = tuple(map(grid.column_place, columns))
    part = replace(grid, rows=[row for row in cut if row.filled], origins=origins, is_text=False)
    titles = [row.text for row in table.above if len(row.filled) == 1]
    return find_tables(part, _named(table, place), (*table.earlier, *titles))


def _turned(table: Table) -> Iterator[Shape]:
    """Hands or games across the page."""
    rows = list(map(_with_label_apart, table.all_rows[: MAX_COLUMNS + 1]))
    kinds = (list(map(kind_of_cell, row.filled)) for row in rows)
    if len(rows) > MAX_COLUMNS or not any(
        each[0] is Kind.NAMES and {*each[1:]} & {*FIGURES[1:], Kind.MARKS} for each in kinds
    ):
        return
    whole = [rows]
    for number, runs in enumerate([whole] if (apart := _runs(rows)) == whole else [apart, whole]):
        tables, titles = [], list(table.earlier)
        for run in runs:
            name = "read across" + f" from row {run[0].number}" * (len(runs) > 1)
            tables += _turn(table, run, _named(table, name), titles)
        yield Shape(
            f"across-{number + 1}", "Each column is a hand or a game", tables, 1 + number / 2
        )


def _with_label_apart(row: Row) -> Row:
    """As in "Kids: 51, 112, 193"."""
    label, _, first = row[0].partition(": ")
    is_list = cells.number(first) is not None and cells.number(row[1]) is not None
    return replace(row, cells=(label, first, *row.cells[1:])) if is_list else row


def _runs(rows: list[Row]) -> list[list[Row]]:
    """Split at gaps and captions, once there are two rows of figures."""
    runs: list[list[Row]] = [[]]
    for row in rows:
        run = runs[-1]
        is_break = run and (is_caption(row) or row.number > run[-1].number + 1)
        if is_break and sum(kind_of_cell(each.filled[-1]) is not Kind.NAMES for each in run) > 1:
            runs.append([])
        runs[-1].append(row)
    if len(runs) > 1 and all(map(is_caption, runs[-1])):
        runs[-2:] = [runs[-2] + runs[-1]]
    return runs


def _turn(table: Table, rows: list[Row], name: str, titles: list[str]) -> list[Table]:
    """A name on a line of its own, over Bid and Books, belongs to the lines under it."""
    lines, captions, owner = [], [], ""
    for row, after in pairwise([*rows, None]):
        assert row is not None
        label = read_heading(row.filled[0])
        if len(row.filled) > 1:
            is_owned = owner and label.field and not label.owner
            text = f"{owner} {row.filled[0]}" if is_owned else row.filled[0]
            at = row.cells.index(row.filled[0])
            lines.append(replace(row, cells=(*row.cells[:at], text, *row.cells[at + 1 :])))
        elif after and read_heading(after.filled[0]).field in ("bid", "tricks", "score", "points"):
            owner = row.text
        else:
            captions.append(row)
    width = max((len(row.cells) for row in lines), default=0)
    turned = (
        Row(
            index + 1,
            tuple(row[index] for row in lines),
            f"{table.grid.column_place(index)}, row {rows[0].number}",
        )
        for index in range(width)
    )
    origins = tuple(f"row {row.number}" for row in lines)
    grid = replace(table.grid, rows=[r for r in turned if r.filled], origins=origins, is_text=False)
    tables = find_tables(grid, name, tuple(titles))
    titles += [row.text for row in captions]
    if not tables:
        return [replace(table, name=name, above=captions, rows=[], repeats=[])]
    return [replace(tables[0], above=[*captions, *tables[0].above]), *tables[1:]]


def _cross_table(table: Table) -> Iterator[Shape]:
    """The same teams down the side and across the top."""
    across = {people_in(cell): at for at, cell in enumerate(table.header.cells) if cell}
    for side in table.holding(Kind.NAMES)[:1] if len(table.rows) <= MAX_COLUMNS else ():
        teams = [(row, across.get(people_in(row[side]), -1)) for row in table.rows if row[side]]
        teams = [(row, at) for row, at in teams if at > side]
        if (
            len(teams) > 1
            and len({at for _, at in teams}) == len(teams) > len(table.sampled_rows) / 2
        ):
            yield Shape("cross", "Each cell is a game", [_unfolded(table, side, teams)], -2)


def _unfolded(table: Table, side: int, teams: Sequence[tuple[Row, int]]) -> Table:
    row_of = {at: row for row, at in teams}
    sampled = [row[at] for row, own in teams for at in row_of if at != own and row[at]]
    is_halved = Kind.SCORE_PAIRS not in map(kind_of_cell, sampled)
    opponents = [
        at
        for at in range(side + 1, len(table.kinds))
        if at in row_of or table.kinds[at] is Kind.SCORE_PAIRS
    ]
    games = []
    for row, own in teams:
        for at in (at for at in opponents if at != own):
            mirror = row_of[at][own] if at in row_of else ""
            is_second = at in row_of and row_of[at].number < row.number
            for count, text in enumerate(_games_in(row[at], mirror, is_halved, is_second)):
                place = f"cell {letters(at)}{row.number}" + f", game {count + 1}" * bool(count)
                games.append(Row(row.number, (row[side], table.header[at], text), place))
    rest = [row for row in table.rows if all(row is not each for each, _ in teams)]
    for at in range(len(table.kinds)):
        if at != side and at not in opponents and table.samples[at]:
            tally = " ".join([table.header[at], *table.samples[at]])
            rest.append(Row(table.header.number, (f"Total: {tally}",), table.grid.column_place(at)))
    return replace(
        table,
        grid=replace(table.grid, origins=("the side", "the top", "the cells"), is_text=False),
        name=_named(table, "the cross-table"),
        above=[*table.above, *rest],
        header=Row(table.header.number, ("Team", "Opponent", "Result")),
        rows=games,
    )


def _games_in(text: str, mirror: str, is_halved: bool, is_second: bool) -> list[str]:
    """Most cross-tables show a game twice, once in each team's row."""
    if cells.is_blank(text) or (folded(text) == "x" and not cells.number(mirror)):
        return []
    if is_halved:
        is_score = cells.number(text) is not None
        if is_second and not cells.is_blank(mirror):
            return []
        return [f"{text} to {mirror}" if is_score else text]
    seen = [
        set(pair[:2]) for each in _listed(mirror) if is_second and (pair := cells.score_pair(each))
    ]
    return [each for each in _listed(text) if set((cells.score_pair(each) or ())[:2]) not in seen]


def _listed(text: str) -> list[str]:
    parts = (
        [text] if cells.score_pair(text) else text.replace("\n", ",").replace(";", ",").split(",")
    )
    return [part.strip() for part in parts if part.strip()]
