"""Finding the tables in a sheet, one under another, each with its header and any title."""

import re
from dataclasses import replace

from scorekeeper.exchange.files.cells import number
from scorekeeper.exchange.files.grid import Grid, Row
from scorekeeper.exchange.sheets.contents import FIGURES, Kind, has_figures, kind_of_cell
from scorekeeper.exchange.sheets.headings import hint_of, read_heading
from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.exchange.sheets.table import (
    HAND_FIGURES,
    NO_HEADER,
    Table,
    is_caption,
    is_closing,
    is_summary,
)
from scorekeeper.text import folded

_ENDS_IN_A_SCORE = re.compile(r" \(?-?([4-9][0-9]|[0-9]{3})\)?$")
_SEARCHED_ROWS, _ROWS_OF_DETAILS, _CAPTIONS_KEPT = 50, 8, 12


def find_tables(grid: Grid, name: str = "", earlier: tuple[str, ...] = ()) -> list[Table]:
    """`earlier` is what stands above the grid, if it is only a part of a sheet."""
    tables: list[Table] = []
    start = 0
    while start < len(grid.rows):
        at = _header_position(grid.rows[start : start + _SEARCHED_ROWS])
        above, header = [], NO_HEADER
        if at is not None:
            above, header, start = (
                grid.rows[start : start + at],
                grid.rows[start + at],
                start + at + 1,
            )
        table = _with_both_header_rows(Table(grid, above, header, grid.rows[start : start + 1]))
        start += not table.rows
        end = _end(table, start)
        table = replace(table, rows=grid.rows[start:end])
        if tables and _continues(tables[-1], table):
            _join(tables[-1], table)
        else:
            own_name = f"{name} from row {table.all_rows[0].number}".strip() if tables else name
            tables.append(replace(table, name=own_name, earlier=earlier))
        lines = (row.text for row in (*table.above, *filter(is_caption, table.rows[-200:])))
        earlier, start = (*earlier[:2], *(*earlier[2:], *lines)[-_CAPTIONS_KEPT:]), end
    return [replace(table) for table in tables]  # afresh, since joining has added rows


def _numbers(row: Row) -> int:
    return sum(number(cell) is not None for cell in row.cells if cell)


def _header_position(rows: list[Row]) -> int | None:
    """Of the rows before the figures begin, the one with the most headings that we know."""
    best, best_fit, after_figures = None, (0, 0, 1), False
    for position, row in enumerate(rows):
        if _is_figures(row):
            is_settled = best_fit[0] > 1 or (best is not None and after_figures)
            if is_settled or position > _ROWS_OF_DETAILS:
                break
            after_figures = True  # perhaps only details above the table, as in "Teams, 30"
            continue
        fit = _fit_as_header(row)
        is_detail = row.filled[0].endswith(":") and not row.filled[-1].endswith(":")
        could_be = len(row.filled) > 1 and not (is_detail or _is_entry(row, best is not None))
        if could_be and fit > best_fit and (fit[0] > 2 or not after_figures):
            best, best_fit = position, fit
    return best


def _is_figures(row: Row) -> bool:
    kinds = list(map(kind_of_cell, row.filled))
    has_bids = kinds.count(Kind.SMALL_PAIRS) > 1 and kinds[0] is not Kind.NAMES
    return _numbers(row) > 1 or Kind.SCORE_PAIRS in kinds or has_bids


def _fit_as_header(row: Row) -> tuple[int, int, int]:
    headings = [read_heading(cell) for cell in row.filled]
    known = sum(
        heading.is_known or (len(cell) > 1 and hint_of(cell) in ("winner", "loser"))
        for heading, cell in zip(headings, row.filled, strict=True)
    )
    return known, sum(bool(each.field) and not each.owner for each in headings), len(headings)


def _is_entry(row: Row, under_a_header: bool) -> bool:
    """Whether it tells of a game, though with few figures or none."""
    marks = [cell for cell in row.filled if len(cell) == 1 and kind_of_cell(cell) is Kind.MARKS]
    is_marked = len(set(marks)) < len(marks) or (marks and _fit_as_header(row)[0] < 3)
    is_marked = is_marked and _fit_as_header(row)[1] < 2
    has_scores = sum(bool(_ENDS_IN_A_SCORE.search(cell)) for cell in row.filled) > 1
    has_a_score = Kind.SCORES in map(kind_of_cell, row.filled)
    return has_scores or has_a_score or bool(under_a_header and is_marked)


def _end(table: Table, start: int) -> int:
    """The position in the grid where the next table, with its title, begins."""
    rows = table.grid.rows
    spelling, figures = _spelling(table.header), set[int]()
    for at in range(start, len(rows)):
        row = rows[at]
        if has_figures(row.cells) and _spelling(row) != spelling:
            if at < start + _SEARCHED_ROWS:
                figures |= {n for n, c in enumerate(row.cells) if kind_of_cell(c) in FIGURES[1:]}
        elif at > start and (_spelling(row) == spelling or _is_header(rows, at, figures)):
            while at > start + 1 and _is_title(rows[at - 1], bool(figures)):
                at -= 1
            return at
    return len(rows)


def _spelling(row: Row) -> list[str]:
    return [folded(cell) for cell in row.filled]


def _is_header(rows: list[Row], at: int, figures: set[int]) -> bool:
    """Words where there were figures, or headings after a gap, with more rows under them."""
    row, under = rows[at], rows[at + 1 : at + 3]
    if len(row.filled) < 2 or not under or is_closing(row) or is_caption(row):
        return False
    kinds = [kind_of_cell(cell) if cell else Kind.EMPTY for cell in row.cells]
    after_gap = row.number > rows[at - 1].number + 1 or is_caption(rows[at - 1])
    known = sum(bool(read_heading(cell).field) or cell in ("W", "L") for cell in row.filled)
    known *= (
        any(read_heading(cell).field for cell in row.filled)
        and len({*row.filled} & {"W", "L"}) != 1
    )
    if after_gap and 2 * known >= len(row.filled) and known > 1 and Kind.DATES not in kinds:
        return True
    in_place = {folded(row[n]) for n in figures if n < len(kinds) and kinds[n] is Kind.NAMES}
    # With no gap, it must say something that a header would: Us and Them, or two pairs.
    are_names = all(read_heading(name).is_known or len(people_in(name)) == 2 for name in in_place)
    is_entry = any(cell and cell == rows[at - 1][n] for n, cell in enumerate(row.cells))
    is_entry |= not are_names
    is_followed = any(_numbers(each) > 1 for each in under)
    return len(in_place) > 1 and is_followed and (after_gap or not is_entry)


def _is_title(row: Row, under_figures: bool) -> bool:
    if is_closing(row) or is_summary(row):
        return False
    kinds = set(map(kind_of_cell, row.filled))
    is_words = (
        under_figures and len(row.filled) < 5 and kinds.isdisjoint((*FIGURES[1:], Kind.MARKS))
    )
    return is_caption(row) or is_words


def _continues(first: Table, second: Table) -> bool:
    """Whether it is the same table again, as at the top of a new page."""
    if _spelling(first.header) != _spelling(second.header) or first.header is NO_HEADER:
        return False
    names = [row for row in second.above if not is_caption(row)]
    known = [_spelling(row) for row in first.above]
    same_columns = folded(first.header[0]) == folded(second.header[0])
    return same_columns and all(_spelling(row) in known for row in names)


def _join(first: Table, second: Table) -> None:
    first.rows.extend([*filter(is_caption, second.above), *second.rows])
    first.repeats.extend([*(row for row in second.above if not is_caption(row)), second.header])


def _with_both_header_rows(table: Table) -> Table:
    """Joins Score over Home and Away, and takes from above a heading whose cells were merged."""
    above, header, rows = table.above, table.header, table.rows
    has_figures = any(read_heading(cell).field in HAND_FIGURES for cell in header.filled)
    if above and not has_figures and _spans_owners(above[-1], header):
        return replace(table, above=above[:-1], header=_joined(above[-1], header))
    if rows and not _numbers(rows[0]) and _spans_owners(header, rows[0]):
        return replace(table, header=_joined(header, rows[0]), rows=rows[1:])
    if above and len(above[-1].filled) > 1:
        width = max(len(header.cells), len(above[-1].cells))
        cells = tuple(header[column] or above[-1][column] for column in range(width))
        return replace(table, header=Row(header.number, cells))
    return table


def _spans_owners(upper: Row, lower: Row) -> bool:
    return any(
        read_heading(cell).field in HAND_FIGURES
        and len(cell.split()) < 4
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
