"""Cells that say two things, such as "Aces vs Kings" or "Aces (506)", become a column for each."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.sheets.contents import Kind, kind_of_cell
from scorekeeper.exchange.sheets.headings import hint_of, is_aside, read_heading
from scorekeeper.exchange.sheets.table import Table, is_caption, is_summary
from scorekeeper.text import folded

Halves = tuple[str, str]

_COUNTERS = ("game", "hand", "round")
_VERSUS = re.compile(r" (?:vs?\.?|versus|against|(?:@|at)) ", re.IGNORECASE)
_NAME_AND_SCORE = re.compile(r"(.*[^\W\d]\.?)[ :=]+(?:[-–] )?\(?([-−]?[0-9]{1,4})\)?")
_BID_AND_SCORE = re.compile(r"(?:\(([^()]{1,12})\) *|(\S{1,12}) +)([-−+]?[0-9]{1,4})")
_POINTS_AND_TOTAL = re.compile(
    r"([-−+]?(?:[2-9][0-9]|[0-9]{3})) *(?:\(|= ?|→ ?)([-−]?[0-9]{1,4})\)?"
)
_STARRED = re.compile(r"\*+ ?(.*?) ?\**|(.*?) ?(?:\*+|\([Ww]\)|🏆|👑|✓)")


def with_plain_cells(table: Table) -> Table:
    if table.is_our_export:
        return table
    table = _with_one_date(_without_stars(table))
    for index in reversed(range(len(table.samples))):
        sample, heading = table.samples[index], table.header[index]
        if not sample or read_heading(heading).field in ("notes", "date"):
            continue
        if _is_matchups(table, sample) and not is_aside(heading):
            table = _without_stars(_split(table, index, ("Home", "Away"), _matchup))
        elif _is_names_and_scores(sample) and read_heading(heading).field not in _COUNTERS:
            table = _split(table, index, (heading, f"{heading} score".strip()), _name_and_score)
        elif 2 * sum(all(_points_and_total(cell)) for cell in sample) > len(sample):
            table = _split(
                table, index, (f"{heading} hand points", f"{heading} total"), _points_and_total
            )
        elif 3 * sum(bool(_bid_and_score(cell)[0]) for cell in sample) > len(sample):
            table = _split(table, index, (f"{heading} bid", f"{heading} score"), _bid_and_score)
    return table


def _is_matchups(table: Table, sample: list[str]) -> bool:
    named = (table.headings[at] for at in table.holding(Kind.NAMES))
    has_teams = sum(each.field == "name" or each.place is not None for each in named) > 1
    are_names = Kind.SCORE_PAIRS not in map(kind_of_cell, sample)
    # One cell of scores could be in either order beside "Aces at Kings".
    is_clear = not (
        table.holding(Kind.SCORE_PAIRS) and any(re.search(" (@|at) ", cell) for cell in sample)
    )
    return (
        not has_teams
        and is_clear
        and are_names
        and 4 * sum(len(_VERSUS.split(cell)) == 2 for cell in sample) >= 3 * len(sample)
    )


def _matchup(text: str) -> Halves:
    first, second = [*_VERSUS.split(text, 1), ""][:2]
    return (second, first) if text[len(first) :].startswith((" @ ", " at ")) else (first, second)


def _is_names_and_scores(sample: list[str]) -> bool:
    """Team 12 and Room 214 keep their numbers; a score changes from game to game."""
    found = [each for cell in sample if (each := _NAME_AND_SCORE.fullmatch(cell))]
    names = [each[1] for each in found if kind_of_cell(each[0]) is Kind.NAMES]
    large = sum(abs(cells.number(each[2]) or 0) > 99 for each in found)
    is_label = any(read_heading(name).field or re.search(r"[0-9]{2}", name) for name in names)
    is_varied = 4 * len({each[0] for each in found}) > 3 * len(found)
    return (
        4 * len(names) > 3 * len(sample) and 2 * large > len(found) and is_varied and not is_label
    )


def _name_and_score(text: str) -> Halves:
    found = _NAME_AND_SCORE.fullmatch(text[:100])
    return (found[1], found[2]) if found else (text, "")


def _bid_and_score(text: str) -> Halves:
    found = _BID_AND_SCORE.fullmatch(text)
    bid = (found[1] or found[2]) if found and cells.number(text) is None else ""
    is_bid = found and bid and kind_of_cell(bid) in (Kind.SMALL, Kind.SMALL_PAIRS)
    return (bid, found[3]) if found and is_bid else ("", text)


def _points_and_total(text: str) -> Halves:
    found = _POINTS_AND_TOTAL.fullmatch(text)
    return (found[1], found[2]) if found else ("", text)


def _split(table: Table, index: int, headings: Halves, halves: Callable[[str], Halves]) -> Table:
    def with_two(written: Sequence[str], parts: Halves) -> tuple[str, ...]:
        return (*written[:index], *parts, *written[index + 1 :])

    def split(row: Row) -> Row:
        if len(row.cells) <= index:
            return row
        is_whole = is_caption(row) or (is_summary(row) and not cells.number(row[index]))
        parts = (row[index], "") if is_whole else halves(row[index])
        return replace(row, cells=with_two(row.cells, parts))

    places = [table.grid.column_place(each) for each in range(len(table.samples))]
    header = [table.header[each] for each in range(len(table.samples))]
    return replace(
        table,
        grid=replace(table.grid, origins=with_two(places, (places[index], places[index]))),
        above=[replace(row, cells=with_two(row.cells, (row[index], ""))) for row in table.above],
        header=replace(table.header, cells=with_two(header, headings)),
        rows=list(map(split, table.rows)),
    )


def _with_one_date(table: Table) -> Table:
    """Month and Day, in columns of their own."""
    said = [folded(cell) for cell in table.header.cells]
    if "month" not in said or "day" not in said or "date" in said:
        return table
    month, day = said.index("month"), said.index("day")

    def joined(row: Row) -> Row:
        if not (row[month] and row[day].isdigit()) and row is not table.header:
            return row
        text = f"{row[month]}{'/' if row[month].isdigit() else ' '}{row[day]}"
        new = {month: "Date" if row is table.header else text, day: ""}
        return replace(row, cells=tuple(new.get(at, cell) for at, cell in enumerate(row.cells)))

    return replace(table, header=joined(table.header), rows=list(map(joined, table.rows)))


def _without_stars(table: Table) -> Table:
    """A star or bold type on one name in most rows marks the winner."""
    written = {cell for row in (*table.above, table.header, *table.rows) for cell in row.cells}
    starred = {cell: found[1] or found[2] for cell in written if (found := _star_in(cell))}
    if not starred:
        return table

    def plain(row: Row) -> Row:
        return replace(row, cells=tuple(starred.get(cell, cell) for cell in row.cells))

    def marked(row: Row) -> str:
        names = (starred[cell] for cell in row.cells if cell in starred)
        return " & ".join(name for name in names if kind_of_cell(name) is Kind.NAMES)

    rows, header, grid = list(map(plain, table.rows)), plain(table.header), table.grid
    has_winner = any(hint_of(cell) == "winner" for cell in header.cells)
    if not has_winner and 5 * sum(map(bool, map(marked, table.sampled_rows))) > 3 * len(
        table.sampled_rows
    ):
        width = max(len(row.cells) for row in [header, *rows])
        header = _with_cell(header, width, "Winner")
        rows = [
            row if is_caption(row) else _with_cell(row, width, marked(old))
            for row, old in zip(rows, table.rows, strict=True)
        ]
        grid = replace(grid, origins=(*map(grid.column_place, range(width)), "the marked names"))
    return replace(table, grid=grid, above=list(map(plain, table.above)), header=header, rows=rows)


def _star_in(cell: str) -> re.Match[str] | None:
    found = _STARRED.fullmatch(cell) if len(cell) < 80 and not _VERSUS.search(cell) else None
    return found if found and (found[1] or found[2]) else None


def _with_cell(row: Row, index: int, text: str) -> Row:
    return replace(row, cells=(*(row[each] for each in range(index)), text))
