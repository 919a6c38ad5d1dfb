"""The evidence against one reading of a table: odd figures, odd names, faults, and cells unused."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.accounting import UNPLAYED, Unused, unused_in
from scorekeeper.exchange.sheets.contents import Kind, kind_of_cell
from scorekeeper.exchange.sheets.evidence import surprise_of_games
from scorekeeper.exchange.sheets.headings import read_heading
from scorekeeper.exchange.sheets.layouts import BY_HEADINGS, Layout
from scorekeeper.exchange.sheets.readers import is_standings, may_hold_games
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import Table
from scorekeeper.scoring.game import Game
from scorekeeper.text import folded

_FAULT, _QUESTION, _LOST_ROW, _LOST_COLUMN, _ODD_NAME, _EXTRA_SIDES = 3.0, 0.3, 2.0, 2.0, 3.0, 1.0
_LOST_CELL = 0.15
_TYPO = 0.3
"""A few faults are the sheet's own, and a reading must not win by leaving them out."""
_MOST_SURPRISE_IN_A_ROW, _MOST_ROWS_COUNTED = 1.4, 60
_NEVER_NAMES = ("yes", "no", "true", "false", "nil", "won", "lost")


class Weighed(NamedTuple):
    cost: float
    doubt: str = ""
    """Why it may be wrong, even if no other reading is better."""
    is_headed: bool = False
    """Whether plain headings call for it, and its cells agree."""


def weigh(source: Source, games: Sequence[Found], layout: Layout) -> Weighed:
    table, reading, unused = source.table, source.reading, unused_in(source, games)
    rows, surprise = len(table.sampled_rows), surprise_of_games(games)
    odd_names = [] if table.is_our_export else _odd_names(games)
    crowded = sum(len(found.game.sides) > reading.choices.rules.seating.sides for found in games)
    by_contents = layout.key != BY_HEADINGS
    if odd_names and by_contents and len(games) < 2:
        return Weighed(inf)
    cost = (
        layout.oddness
        + surprise
        + _cost_of_faults(len(reading.faults), rows, games)
        + _cost_of_unused(source, unused)
        + _QUESTION * len(reading.unanswered)
        + _ODD_NAME * min(len(odd_names), 4)
        + _EXTRA_SIDES * crowded * by_contents
    )
    if odd_names:
        return Weighed(cost, f"“{odd_names[0]}” does not look like the name of one side")
    if crowded and by_contents:
        return Weighed(cost, "it seems to have more than two sides")
    if surprise > _MOST_SURPRISE_IN_A_ROW * rows + 1 and not layout.is_headed:
        return Weighed(cost, "the figures do not look like Spades scores")
    return Weighed(cost, "", layout.is_headed and surprise <= rows and not unused.doubtful_columns)


def cost_of_leaving_out(table: Table) -> float:
    if is_standings(table):
        return 0
    rows = table.rows[:_MOST_ROWS_COUNTED]
    cells = _LOST_CELL * sum(len(row.filled) for row in rows)
    return _LOST_COLUMN + (_FAULT * len(rows) if may_hold_games(table) else cells)


def _cost_of_faults(faults: int, rows: int, games: Sequence[Found]) -> float:
    if faults and not games:
        return _FAULT * max(faults, rows)
    return faults * (_TYPO if faults <= max(1, rows // 4) else _FAULT)


def _cost_of_unused(source: Source, unused: Unused) -> float:
    table = source.table
    # Beside each partner's own figure, the team's is only their sum.
    needed = [field for field in ("bid", "tricks") if len(source.columns.of(field, 0)) < 2]
    bids_and_books = (
        index
        for index in table.holding(Kind.SMALL, Kind.SMALL_PAIRS)
        if index in unused.columns and table.headings[index].field in needed
    )
    columns = len({*unused.doubtful_columns, *bids_and_books})
    rows = len(unused.doubtful_rows) + len(unused.rows[UNPLAYED]) / 2
    return _LOST_ROW * rows + (_LOST_COLUMN + len(table.sampled_rows)) * columns


def _odd_names(games: Sequence[Found]) -> list[str]:
    """Teams may be numbered, but scores, dates and headings are not names."""
    counts = Counter(name for found in games for side in _names(found.game) for name in side)
    one_lineup = len({found.game.sides for found in games}) < 2

    def is_odd(name: str) -> bool:
        kind, heading = kind_of_cell(name), read_heading(name)
        return (
            (kind is Kind.SCORES and (one_lineup or 2 * len(counts) > 3 * len(games)))
            or (kind is Kind.COUNTER and one_lineup and len(name) > 4)
            or (kind is Kind.DATES and not name[0].isalpha())
            or kind is Kind.SCORE_PAIRS
            or folded(name) in _NEVER_NAMES
            or (heading.field in ("date", "total", "score", "bid", "hand") and not heading.owner)
        )

    # Two people may share a name, but a pad's headings do not repeat within a game.
    twice = [
        name
        for found in games
        if found.game.hands and len(found.game.sides) > 2
        for name, count in Counter(n for side in _names(found.game) for n in side).items()
        if count > 1
    ]
    return [*filter(is_odd, counts), *twice]


def _names(game: Game) -> list[set[str]]:
    return [{side.name, *(player.name for player in side.players)} - {""} for side in game.sides]
