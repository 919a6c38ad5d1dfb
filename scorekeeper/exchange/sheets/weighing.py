"""The evidence against one reading of a table: odd figures, odd names, faults, and cells unused."""

import re
from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.accounting import UNPLAYED, Unused, unused_in
from scorekeeper.exchange.sheets.contents import Kind, kind_of_cell
from scorekeeper.exchange.sheets.evidence import surprise_of_games
from scorekeeper.exchange.sheets.headings import hint_of, is_aside, read_heading
from scorekeeper.exchange.sheets.layouts import BY_HEADINGS, Layout
from scorekeeper.exchange.sheets.names import people_in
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
_NOT_IN_A_NAME = re.compile(r"[:=?]|(?:\S+ ){6}|\b(?:bids?|scores?|totals?)$", re.IGNORECASE)
_NEVER_NAMES = ("yes", "no", "true", "false", "nil", "won", "lost", "beat", "def", "vs", "over")


class Weighed(NamedTuple):
    cost: float
    doubt: str = ""
    """Why it may be wrong, even if no other reading is better."""
    is_headed: bool = False
    """Whether plain headings call for it, and its cells agree."""
    drops_columns: bool = False


def weigh(source: Source, games: Sequence[Found], layout: Layout) -> Weighed:
    table, reading, unused = source.table, source.reading, unused_in(source, games)
    rows, surprise = len(table.sampled_rows), surprise_of_games(games)
    in_cells = bool(source.columns.fields & {"name", "player"}) and not table.is_prose
    odd_names = [] if table.is_our_export else _odd_names(games, in_cells)
    by_contents, usual_sides = layout.key != BY_HEADINGS, reading.choices.rules.seating.sides
    crowded = by_contents * sum(len(found.game.sides) > usual_sides for found in games)
    upsets = sum(_is_upset(found.game) for found in games)
    are_strangers, doubt = _are_strangers(source), ""
    if odd_names:
        doubt = f"“{odd_names[0]}” does not look like the name of one side"
    elif 4 * upsets > max(len(games), 4) and not table.is_our_export:
        doubt = "the winner often does not have the higher score"
    elif are_strangers:
        doubt = "the two columns of names have no name in common"
    elif (
        by_contents
        and games
        and not any(map(any, _names(games[0].game)))
        and not games[0].game.hands
    ):
        doubt = "it does not name the sides"
    elif crowded:
        doubt = "it seems to have more than two sides"
    elif surprise > _MOST_SURPRISE_IN_A_ROW * rows + 1 and not layout.is_headed:
        doubt = "the figures do not look like Spades scores"
    # A list of members or of dues can be forced into some shape, but it holds no games.
    if doubt and by_contents and (not may_hold_games(table) or (odd_names and len(games) < 2)):
        return Weighed(inf)
    cost = (
        layout.oddness
        + surprise
        + _cost_of_faults(len(reading.faults), rows, games)
        + _cost_of_unused(source, unused)
        + _QUESTION * len(reading.unanswered)
        + _ODD_NAME * (min(len(odd_names), 4) + are_strangers)
        + _EXTRA_SIDES * crowded
    )
    uses_all = not (unused.doubtful_columns or _unused_figures(source, unused))
    is_headed = layout.is_headed and surprise <= rows and uses_all and not doubt
    return Weighed(cost, doubt, is_headed, bool(unused.doubtful_columns))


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
    needed *= any(heading.field == "bid" for heading in table.headings)
    bids_and_books = (
        index
        for index in table.holding(Kind.SMALL, Kind.SMALL_PAIRS)
        if index in unused.columns and table.headings[index].field in needed
    )
    columns = len({*unused.doubtful_columns, *bids_and_books})
    rows = sum(1 + _LOST_CELL * len(row.filled) for row in unused.doubtful_rows)
    rows += 0 if source.columns.has_hands else len(unused.rows[UNPLAYED]) / 2
    small = _LOST_COLUMN * len(_unused_figures(source, unused))
    return small + _LOST_ROW * rows + (_LOST_COLUMN + len(table.sampled_rows)) * columns


def _unused_figures(source: Source, unused: Unused) -> list[int]:
    """Small numbers under a name, in a hand-by-hand sheet, are likely that player's bids."""
    table = source.table
    small = table.holding(Kind.SMALL) if source.columns.has_hands else []
    named = (at for at in small if table.headings[at].name and not table.headings[at].field)
    return [at for at in named if at in unused.columns and not is_aside(table.header[at])]


def _is_upset(game: Game) -> bool:
    return bool(game.final and game.final.scores and game.final.winner is not None)


def _are_strangers(source: Source) -> bool:
    """Teams that keep meeting turn up in both columns. A column of places never does."""
    table, two = source.table, [c.index for n in (0, 1) for c in source.columns.of("name", n)]
    if len(two) != 2 or all(table.headings[at].is_known or hint_of(table.header[at]) for at in two):
        return False
    first, second = (frozenset[str]().union(*map(people_in, table.samples[at])) for at in two)
    recur = all(2 < len(set(table.samples[at])) < len(table.samples[at]) for at in two)
    return recur and first.isdisjoint(second)


def _odd_names(games: Sequence[Found], in_cells: bool) -> list[str]:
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
            or bool(not in_cells and _NOT_IN_A_NAME.search(name))
            or folded(name) in _NEVER_NAMES
            or (heading.field in ("date", "total", "score", "bid", "hand") and not heading.owner)
        )

    # Two people may share a name, but a pad's headings do not repeat within a game.
    twice = [
        name
        for found in games
        if found.game.hands
        for name, count in Counter(n for side in _names(found.game) for n in side).items()
        if count > 1 and (len(found.game.sides) > 2 or found.game.side_names.count(name) > 1)
    ]
    pairs_alone = [
        side.name
        for found in games
        for side in found.game.sides[2:]
        if " & " in side.name and not side.players
    ]
    players = {
        player.name for found in games for side in found.game.sides for player in side.players
    }
    teams = {side.name for found in games for side in found.game.sides if len(side.players) == 2}
    return [*filter(is_odd, counts), *twice, *pairs_alone, *sorted(teams & players - {""})[1:]]


def _names(game: Game) -> list[set[str]]:
    return [{side.name, *(player.name for player in side.players)} - {""} for side in game.sides]
