"""Sheets with a row for each player or team, in each hand or each game."""

from dataclasses import dataclass, field

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.columns import Columns, check_width
from scorekeeper.exchange.sheets.dates import read_dates
from scorekeeper.exchange.sheets.headings import owner_key
from scorekeeper.exchange.sheets.names import (
    Names,
    rules_for,
    same_name,
    sides_for_table,
    written_rules,
)
from scorekeeper.exchange.sheets.partners import (
    IN_SEAT_ORDER,
    Grouping,
    alone,
    by_equal_scores,
    by_mostly_equal_scores,
)
from scorekeeper.exchange.sheets.sides import in_order
from scorekeeper.exchange.sheets.table import Table, is_summary
from scorekeeper.exchange.sheets.written import WrittenGame, WrittenHand, hand_number, read_side
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.game import Final, Game, Side
from scorekeeper.scoring.values import shown
from scorekeeper.text import folded

_SCORES = ("final", "points", "total", "score")


@dataclass
class _Rows:
    """One game's rows, by player and then by hand."""

    first: Row
    label: str
    date: str | None
    players: dict[str, dict[int, Row]] = field(default_factory=dict)

    @property
    def seats(self) -> list[dict[int, Row]]:
        keys = {owner_key(player): player for player in self.players}
        order = (
            map(keys.__getitem__, in_order(list(keys)))
            if len(keys) == len(self.players)
            else self.players
        )
        return [self.players[player] for player in order]


class RowPerPlayer:
    def __init__(self, table: Table, columns: Columns, names: Names, reading: Reading) -> None:
        self.table, self.columns, self.names, self.reading = table, columns, names, reading

    def hand_by_hand(self) -> list[WrittenGame]:
        games = []
        for rows in self._games():
            with self.reading.at(self.table.grid.place(rows.first)):
                games.append(self._written_game(rows))
        return games

    def results(self) -> list[Found]:
        found = []
        for rows in self._games():
            place = self.table.grid.place(rows.first)
            with self.reading.at(place):
                found.append(Found(self._result(rows), place, rows.label))
        return found

    def _games(self) -> list[_Rows]:
        columns, table = self.columns, self.table
        rows = [row for row in table.rows if self._has_figures(row)]
        dates = read_dates((columns.cell(row, "date") for row in rows), self.reading, table.title)
        games, current = list[_Rows](), dict[tuple[str, str], _Rows]()
        label = day = written_hand = ""
        for row in rows:
            label = " ".join(columns.cells(row, "game")).strip() or label
            day = columns.cell(row, "date") or day
            written_hand = columns.cell(row, "hand") or written_hand
            with self.reading.at(table.grid.place(row)):
                check_width(table, row)
                player, date = same_name(self._who(row)), dates.read(day, columns.cell(row, "time"))
                key = (label, "" if label and columns.has_hands else (date or "")[:10])
                game = current.get(key)
                theirs = game.players.get(player, {}) if game else {}
                hand = hand_number(written_hand) if written_hand else len(theirs) + 1
                if hand is None:
                    raise SheetError(f"{shown(written_hand)} is not a hand’s number")
                if hand in theirs and hand > 1:
                    raise SheetError(f"this player already has a row for hand {hand}")
                if game is None or hand in theirs or (theirs and not columns.has_hands):
                    games.append(game := _Rows(row, label, date))
                    current[key] = game
                game.players.setdefault(player, {})[hand if columns.has_hands else 1] = row
        return games

    def _has_figures(self, row: Row) -> bool:
        is_total = is_summary(row) and not all(self.columns.cell(row, f) for f in ("seat", "name"))
        texts = [self.columns.cell(row, field) for field in ("bid", "tricks", "seat", *_SCORES)]
        has_player = bool(self.columns.cell(row, "player") or self.columns.cell(row, "name"))
        has_any = has_player or not all(map(cells.is_blank, texts))
        return len(row.filled) > 1 and not is_total and has_any

    def _who(self, row: Row) -> str:
        given = (self.columns.cell(row, field) for field in ("seat", "player", "name"))
        if who := next(filter(None, given), ""):
            return who
        raise SheetError("the player’s name is missing")

    def _grouping(self, seats: list[dict[int, Row]]) -> Grouping:
        columns, firsts = self.columns, [next(iter(seat.values())) for seat in seats]
        if len(seats) > 4:
            who = ", ".join(shown(self._who(row)) for row in firsts[:6])
            raise SheetError(f"this game has more than four players: {who}")
        rules = written_rules(columns.cell(firsts[0], "rules")) or self.reading.choices.rules
        if len(seats) != 4 or not rules.seating.has_partners:
            return alone(len(seats))
        if columns.of("seat") and columns.of("rules"):
            return IN_SEAT_ORDER
        if columns.of("name") and columns.of("player"):
            return by_equal_scores([folded(columns.cell(row, "name")) for row in firsts])
        for role in _SCORES:
            scores = [[cells.number(columns.cell(s[n], role)) for n in sorted(s)] for s in seats]
            if all(any(score is not None for score in each) for each in scores):
                return by_mostly_equal_scores(scores)
        return IN_SEAT_ORDER

    def _sides(self, seats: list[dict[int, Row]], grouping: Grouping) -> tuple[Side, ...]:
        sides = []
        for group in grouping:
            rows = [next(iter(seats[seat].values())) for seat in group]
            team = self.columns.cell(rows[0], "name")
            players = [self.columns.cell(row, "player") for row in rows]
            if self.columns.fields >= {"name", "player"}:
                sides.append(self.names.exact_side(team, players))
                continue
            if len(group) == 2 and not self.columns.of("player"):
                team, players = "", [self.columns.cell(row, "name") for row in rows]
            elif len(grouping) == len(seats) == 2 and not team:
                team, players = players[0], []
            sides.append(self.names.side(team, players, seated=self.columns.has_hands))
        return tuple(sides)

    def _written_game(self, rows: _Rows) -> WrittenGame:
        seats, columns = rows.seats, self.columns
        grouping = self._grouping(seats)
        rules = written_rules(columns.cell(rows.first, "rules"))
        game = WrittenGame(self._sides(seats, grouping), rules, rows.date, rows.label)
        for number in sorted({number for seat in seats for number in seat}):
            present = [seat[number] for seat in seats if number in seat]
            place = self.table.grid.place(min(present, key=lambda row: row.number))
            with self.reading.at(place):
                if len(present) < len(seats):
                    absent = next(next(iter(s.values())) for s in seats if number not in s)
                    raise SheetError(f"hand {number} has no row for {shown(self._who(absent))}")
                sides = [read_side(columns, [present[n] for n in side], None) for side in grouping]
                note = columns.cell(present[0], "notes")
                game.hands.append(WrittenHand(place, number, tuple(sides), note))
        return game

    def _result(self, rows: _Rows) -> Game:
        seats = rows.seats
        grouping = self._grouping(seats)
        scores = []
        for group in grouping:
            given = [cells.whole(self.columns.cell(seats[n][1], "final"), "a score") for n in group]
            scores += [score for score in given if score is not None][:1]
        if len(scores) < len(grouping):
            raise SheetError("one of this game’s scores is missing")
        rules = rules_for(self.reading.choices.rules, len(grouping))
        sides = sides_for_table(self._sides(seats, grouping), rules)
        return Game(rules=rules, sides=sides, final=Final(tuple(scores)), date=rows.date)
