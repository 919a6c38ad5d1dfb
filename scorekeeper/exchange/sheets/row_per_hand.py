"""Hand-by-hand sheets laid out as on paper: a row for each hand, and columns for each side."""

import re
from itertools import pairwise

from scorekeeper.exchange.files.cells import DITTOS, number
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.sheets.accounting import TOTALS, UNPLAYED
from scorekeeper.exchange.sheets.columns import OF_A_HAND, Columns, check_width
from scorekeeper.exchange.sheets.contents import MOST_BOOKS
from scorekeeper.exchange.sheets.names import written_rules
from scorekeeper.exchange.sheets.odd_rows import is_meant
from scorekeeper.exchange.sheets.sentences import pairs_announced
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import is_caption, is_closing, is_summary, is_total
from scorekeeper.exchange.sheets.written import (
    HAND_FIELDS,
    PLAYERS_FIELDS,
    WrittenGame,
    WrittenHand,
    WrittenSide,
    hand_number,
    read_side,
)
from scorekeeper.scoring.game import Side
from scorekeeper.text import folded

_NEW_GAME = re.compile(
    r"\W*((game|gm|match) ?#?([0-9]+|one|two|three)\b|(new|next|\w+nd|\w+rd) game|rematch)"
)
_MOST_NUMBERED = 40
_WON = re.compile(r"\b(wins?|won|winners?)\b")


def read_row_per_hand(source: Source) -> list[WrittenGame]:
    source.use_columns(HAND_FIELDS, several=PLAYERS_FIELDS)
    sheet, rows = _HandSheet(source), source.table.rows
    hands = [row for row in rows if _is_hand(row, source.columns)]
    numbers = [hand_number(source.columns.cell(row, "hand")) for row in hands]
    if len(hands) > 1 and all(a and b and a > b for a, b in pairwise(numbers)):
        rows = hands[::-1]  # newest first
    for row in rows:
        with source.reading.at(source.table.grid.place(row)):
            sheet.read(row)
    return sheet.games


def _is_hand(row: Row, columns: Columns) -> bool:
    if is_summary(row) or is_closing(row) or is_caption(row) or _adds_up_columns(row, columns):
        return False
    figures = [row[column.index] for column in columns.all if column.field in OF_A_HAND]
    return any(sign.isdigit() for text in figures for sign in text) or sum(map(bool, figures)) > 1


def _adds_up_columns(row: Row, columns: Columns) -> bool:
    """A total that has no label, but more tricks for each side than a hand holds."""
    tricks = [sum(number(t) or 0 for t in columns.cells(row, "tricks", s)) for s in columns.sides]
    return min(tricks) > MOST_BOOKS


class _HandSheet:
    def __init__(self, source: Source) -> None:
        self.source, self.table, self.columns = source, source.table, source.columns
        self.games: list[WrittenGame] = []
        self.announced: tuple[Side, ...] = ()
        self.above, self.is_announced = self.table.header, False

    def read(self, row: Row) -> None:
        if _is_hand(row, self.columns):
            if is_meant(self.source, row, words_matter=False):
                self.source.use(row)
                self._read_hand(row)
            return
        if is_caption(row) and (sides := pairs_announced(row.text)):
            self.announced = tuple(self.source.names.side(name) for name in sides)
            self.source.use(row)
        text = folded(row.text)
        self.is_announced |= bool(_NEW_GAME.match(text))
        if self.games and (
            is_closing(row) or (is_caption(row) and _WON.search(text) and len(text) < 60)
        ):
            self.games[-1].is_closed = is_closing(row) or self.games[-1].is_closed
            self.is_announced |= is_closing(row)
        if is_total(row) or is_closing(row) or _adds_up_columns(row, self.columns):
            self._read_total(row)
        elif text.isdigit() and int(text[:3]) < _MOST_NUMBERED:  # ruled ahead of play
            self.source.leave(row, UNPLAYED)

    def _read_total(self, row: Row) -> None:
        """It checks the hands above, if it stands under their scores."""
        figures = [
            next(
                (
                    n
                    for f in ("total", "score", "points")
                    if (n := number(self.columns.cell(row, f, side))) is not None
                ),
                None,
            )
            for side in self.columns.sides
        ]
        if None not in figures or is_total(row):
            self.source.leave(row, TOTALS)
        if self.games and None not in figures:
            sides = tuple(WrittenSide((), (), None, total, None, None) for total in figures)
            self.games[-1].hands.append(
                WrittenHand(self.table.grid.place(row), None, sides, is_total=True)
            )
            self.above = row

    def _read_hand(self, row: Row) -> None:
        columns, games = self.columns, self.games
        check_width(self.table, row)
        hand, label = hand_number(columns.cell(row, "hand")), columns.cell(row, "game")
        date = self.source.calendar.of(row)
        sides = self._sides(row) if self._names_sides(row) or not games else games[-1].sides
        sides = (
            self.announced
            if len(self.announced) == len(sides) and not self._names_sides(row)
            else sides
        )
        if not games or sides != games[-1].sides or self._begins_game(games[-1], label, date, hand):
            rules = written_rules(columns.cell(row, "rules"))
            games.append(WrittenGame(sides, rules, date, label))
        after_gap, self.above, self.is_announced = row.number > self.above.number + 1, row, False
        figures = tuple(read_side(self.source, [row], side) for side in columns.sides)
        place, note = self.table.grid.place(row), columns.cell(row, "notes")
        games[-1].hands.append(WrittenHand(place, hand, figures, note, after_gap))

    def _begins_game(
        self, game: WrittenGame, label: str, date: str | None, hand: int | None
    ) -> bool:
        if label and game.label:
            return label != game.label
        last = next((each.number for each in game.hands[:-4:-1] if each.number is not None), None)
        if hand is not None and last is not None:
            return hand <= min(last, 1)
        return self.is_announced or bool(date and game.date and date[:10] != game.date[:10])

    def _names_sides(self, row: Row) -> bool:
        names = (row[c.index] for c in self.columns.all if c.field in ("name", "player"))
        return any(name and folded(name) not in DITTOS for name in names)

    def _sides(self, row: Row) -> tuple[Side, ...]:
        return tuple(self._side(row, side) for side in self.columns.sides)

    def _side(self, row: Row, side: int) -> Side:
        columns = self.columns
        groups = [columns.of(field, side) for field in OF_A_HAND]
        owners = [group[0].owner for group in groups if len(group) == 1 and group[0].owner]
        # "N&O bid" stands beside "Nat & Owen".
        team = next(
            (o for o in owners if len(o) > 3 or (o.isalpha() and not o.isupper())),
            owners[0] if owners else "",
        )
        players = next(([c.owner for c in group] for group in groups if len(group) == 2), [])
        written_team, written_players = (
            columns.cell(row, "name", side),
            columns.cells(row, "player", side),
        )
        team = written_team if written_team or any(written_players) else team
        if not (team or any(players) or any(written_players)):
            team = self.source.true_name(label := f"Team {side + 1}").removesuffix(label)
        team = self.source.true_name(team)
        return self.source.names.side(team, written_players or players, seated=True)
