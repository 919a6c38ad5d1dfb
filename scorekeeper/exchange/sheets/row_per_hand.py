"""Hand-by-hand sheets laid out as on paper: a row for each hand, and columns for each side."""

from itertools import pairwise

from scorekeeper.exchange.files.cells import number
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.columns import Columns, check_width
from scorekeeper.exchange.sheets.dates import read_dates
from scorekeeper.exchange.sheets.names import Names, written_rules
from scorekeeper.exchange.sheets.table import Table, is_summary
from scorekeeper.exchange.sheets.written import WrittenGame, WrittenHand, hand_number, read_side
from scorekeeper.scoring.game import Side
from scorekeeper.text import folded

_FIGURES = ("bid", "tricks", "points", "total", "score")
_MOST_TRICKS = 17
_CLOSING_WORDS = ("final", "final score", "winner", "result", "game over")


def read_row_per_hand(
    table: Table, columns: Columns, names: Names, reading: Reading
) -> list[WrittenGame]:
    rows = [row for row in table.rows if _has_figures(row, columns)]
    rows = rows[:-1] if rows and _adds_up_columns(rows[-1], columns) else rows
    numbers = [hand_number(columns.cell(row, "hand")) for row in rows]
    if len(rows) > 1 and all(a and b and a > b for a, b in pairwise(numbers)):
        rows, numbers = rows[::-1], numbers[::-1]  # newest first
    dates = read_dates((columns.cell(row, "date") for row in rows), reading, table.title)
    games: list[WrittenGame] = []
    above = table.header
    for row, hand in zip(rows, numbers, strict=True):
        place = table.grid.place(row)
        with reading.at(place):
            check_width(table, row)
            label = columns.cell(row, "game")
            date = dates.read(columns.cell(row, "date"), columns.cell(row, "time"))
            has_others = games and _names_sides(row, columns)
            has_others = has_others and _sides(row, columns, names) != games[-1].sides
            if not games or has_others or _begins_game(games[-1], label, date, hand):
                rules = written_rules(columns.cell(row, "rules"))
                games.append(WrittenGame(_sides(row, columns, names), rules, date, label))
            figures = tuple(read_side(columns, [row], side) for side in columns.sides)
            note, after_gap = columns.cell(row, "notes"), row.number > above.number + 1
            games[-1].hands.append(WrittenHand(place, hand, figures, note, after_gap))
        above = row
    return games


def _has_figures(row: Row, columns: Columns) -> bool:
    if is_summary(row) or folded(row.filled[0]).partition(":")[0] in _CLOSING_WORDS:
        return False
    figures = (text for f in _FIGURES for s in columns.sides for text in columns.cells(row, f, s))
    is_caption = len(row.filled) == 1 and not row.filled[0].isdigit()
    return not is_caption and any(sign.isalnum() for text in figures for sign in text)


def _names_sides(row: Row, columns: Columns) -> bool:
    fields = columns.fields & {"name", "player"}
    return any(columns.cell(row, field, side) for field in fields for side in columns.sides)


def _adds_up_columns(row: Row, columns: Columns) -> bool:
    """A total that has no label, but more tricks for each side than a hand holds."""
    tricks = [sum(number(t) or 0 for t in columns.cells(row, "tricks", s)) for s in columns.sides]
    return min(tricks) > _MOST_TRICKS


def _begins_game(game: WrittenGame, label: str, date: str | None, number: int | None) -> bool:
    if label and game.label:
        return label != game.label
    last = game.hands[-1].number if game.hands else None
    if number is not None and last is not None:
        return number <= min(last, 1)
    return bool(date and game.date and date[:10] != game.date[:10])


def _sides(row: Row, columns: Columns, names: Names) -> tuple[Side, ...]:
    return tuple(_side(row, side, columns, names) for side in columns.sides)


def _side(row: Row, side: int, columns: Columns, names: Names) -> Side:
    groups = [columns.of(field, side) for field in _FIGURES]
    team = next((group[0].owner for group in groups if len(group) == 1 and group[0].owner), "")
    players = next(([c.owner for c in group] for group in groups if len(group) == 2), [])
    written_team, written_players = (
        columns.cell(row, "name", side),
        columns.cells(row, "player", side),
    )
    if written_team or any(written_players):
        team = written_team
    return names.side(team, written_players or players, seated=True)
