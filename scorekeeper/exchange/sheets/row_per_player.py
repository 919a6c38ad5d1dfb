"""Sheets with a row for each player or team, in each hand or each game."""

import re
from dataclasses import dataclass, field

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.accounting import TOTALS
from scorekeeper.exchange.sheets.columns import Column, check_width
from scorekeeper.exchange.sheets.headings import owner_key, place_of
from scorekeeper.exchange.sheets.names import (
    rules_for,
    same_name,
    sides_for_table,
    written_rules,
)
from scorekeeper.exchange.sheets.odd_rows import ask_if_alone, is_meant
from scorekeeper.exchange.sheets.partners import (
    IN_SEAT_ORDER,
    PAIRINGS,
    Grouping,
    alone,
    by_equal_scores,
    by_mostly_equal_scores,
    plain_points,
)
from scorekeeper.exchange.sheets.sides import in_order
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import is_caption, is_closing, is_summary
from scorekeeper.exchange.sheets.written import (
    HAND_FIELDS,
    PLAYERS_FIELDS,
    WrittenGame,
    WrittenHand,
    hand_number,
    read_side,
)
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.game import Final, Game, Side
from scorekeeper.scoring.values import shown
from scorekeeper.text import folded

_SCORES = ("final", "points", "total", "score")
_LEAST_WINNING_SCORE = 200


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
    def __init__(self, source: Source) -> None:
        self.source, self.table, self.columns = source, source.table, source.columns
        self.names, self.reading = source.names, source.reading

    def hand_by_hand(self) -> list[WrittenGame]:
        self.source.use_columns((*HAND_FIELDS, *PLAYERS_FIELDS), several=("game",))
        games = []
        for rows in self._games():
            with self.reading.at(self.table.grid.place(rows.first)):
                games.append(self._written_game(rows))
        return games

    def results(self) -> list[Found]:
        self.source.use_columns(("name", "seat"), several=("game", "player", "final"))
        found = []
        for rows in self._games():
            place = self.table.grid.place(rows.first)
            with self.reading.at(place):
                for column in (finals := self.columns.of("final")):
                    scores = [seat[1][column.index] for seat in rows.seats]
                    which = f", game {finals.index(column) + 1}" if finals[1:] else ""
                    if not (which and all(map(cells.is_blank, scores))):
                        found.append(Found(self._result(rows, column), place + which, rows.label))
        return found

    def _games(self) -> list[_Rows]:
        columns, table = self.columns, self.table
        games, current = list[_Rows](), dict[tuple[str, str], _Rows]()
        label = written_hand = ""
        labels, is_summing_up = [""] * len(columns.of("game")), False
        size = self._rows_in_a_game()
        for row in table.rows:
            # Under "Final" or "Total", each side has a line, and only the first has the word.
            is_summing_up = self._sums_up(row) or (
                is_summing_up
                and not row[0]
                and (len(row.filled) < 3 or not columns.cell(row, "bid"))
            )
            if is_summing_up:
                self.source.leave(row, TOTALS)
            elif is_caption(row) and not columns.of("game"):
                current.clear()
            if is_summing_up or not (
                self._has_figures(row) and is_meant(self.source, row, words_matter=False)
            ):
                continue
            self.source.use(row)
            labels = [
                new or old for new, old in zip(columns.cells(row, "game"), labels, strict=True)
            ]
            label = " ".join(labels).strip()
            written_hand = columns.cell(row, "hand") or written_hand
            with self.reading.at(table.grid.place(row)):
                check_width(table, row)
                player, date = same_name(self._who(row)), self.source.calendar.of(row)
                key = (label, "" if label and columns.has_hands else (date or "")[:10])
                game = current.get(key)
                theirs = game.players.get(player, {}) if game else {}
                hand = hand_number(written_hand) if written_hand else len(theirs) + 1
                if hand is None:
                    raise SheetError(f"{shown(written_hand)} is not a hand’s number")
                if hand in theirs and hand > 1:
                    raise SheetError(f"this player already has a row for hand {hand}")
                is_full = game and not (label or columns.has_hands) and len(game.players) == size
                if game is None or hand in theirs or is_full or (theirs and not columns.has_hands):
                    games.append(game := _Rows(row, label, date))
                    current[key] = game
                game.players.setdefault(player, {})[hand if columns.has_hands else 1] = row
        return games

    def _rows_in_a_game(self) -> int:
        """Where nothing numbers the games: two for teams, and for people as many as will fit."""
        are_teams = len(self.columns.of("player")) != 1
        scores = [
            cells.number(self.columns.cell(row, "final")) for row in self.table.sampled_rows[:4]
        ]
        won = [max(scores[at : at + 2], key=lambda n: n or 0, default=0) or 0 for at in (0, 2)]
        are_pairs = len(by_equal_scores(scores)) == 2 and len(scores) == 4
        return 2 if are_teams and not are_pairs and min(won) >= _LEAST_WINNING_SCORE else 0

    def _sums_up(self, row: Row) -> bool:
        if self.table.is_our_export:
            return is_summary(row) and not all(self.columns.cell(row, f) for f in ("seat", "name"))
        return is_summary(row) or (self.columns.has_hands and is_closing(row))

    def _has_figures(self, row: Row) -> bool:
        texts = [self.columns.cell(row, field) for field in ("bid", "tricks", "seat", *_SCORES)]
        has_player = bool(self.columns.cell(row, "player") or self.columns.cell(row, "name"))
        if self.columns.has_hands and not re.search(r"[0-9]", row.text):
            return False
        has_any = has_player or not all(map(cells.is_blank, texts))
        return len(row.filled) > 1 and not is_caption(row) and has_any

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
        if (finals := columns.of("final")) and (marks := self._marks(seats, finals[0].index)):
            return by_equal_scores(marks)
        for role in _SCORES:
            scores = [[cells.number(columns.cell(s[n], role)) for n in sorted(s)] for s in seats]
            if all(any(score is not None for score in each) for each in scores):
                return by_mostly_equal_scores(scores)
        return max(PAIRINGS, key=lambda pairing: self._sums_that_fit(pairing, seats))

    def _sums_that_fit(self, pairing: Grouping, seats: list[dict[int, Row]]) -> int:
        """A team's score may stand beside only one partner, whose books then show the other."""
        fits = 0
        for a, b in pairing:
            for hand in list(seats[a].keys() & seats[b].keys())[:20]:
                rows = [seats[a][hand], seats[b][hand]]
                bids, books, *scores = (
                    [self.columns.cell(r, f) for r in rows] for f in ("bid", "tricks", *_SCORES)
                )
                written = {cells.number(text) for each in scores for text in each}
                fits += plain_points(bids, books) in written - {None}
        return fits

    def _sides(self, seats: list[dict[int, Row]], grouping: Grouping) -> tuple[Side, ...]:
        sides = []
        for group in grouping:
            rows = [next(iter(seats[seat].values())) for seat in group]
            team = self.columns.cell(rows[0], "name")
            players = [self.columns.cell(row, "player") for row in rows]
            if len(rows) == 1 and len(self.columns.of("player")) == 2:  # a row for each pair
                players = self.columns.cells(rows[0], "player")
            if self.columns.fields >= {"name", "player"}:
                is_only_a_label = (
                    place_of(owner_key(team)) is not None and not self.table.is_our_export
                )
                sides.append(self.names.exact_side("" if is_only_a_label else team, players))
                continue
            if len(group) == 2 and not self.columns.of("player"):
                team, players = "", [self.columns.cell(row, "name") for row in rows]
            elif len(grouping) == len(seats) == 2 and not team and len(players) == 1:
                team, players = players[0], []
            sides.append(
                self.names.side(self.source.true_name(team), players, seated=self.columns.has_hands)
            )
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
                sides = [
                    read_side(self.source, [present[n] for n in side], None) for side in grouping
                ]
                note = columns.cell(present[0], "notes")
                game.hands.append(WrittenHand(place, number, tuple(sides), note))
        return game

    def _marks(self, seats: list[dict[int, Row]], at: int) -> list[bool]:
        """Who won, where the sheet has a W or an L in place of a score."""
        words = [folded(next(iter(seat.values()))[at]) for seat in seats]
        won = [word in cells.WON | cells.CHECKS for word in words]
        return won if any(won) else []

    def _result(self, rows: _Rows, column: Column) -> Game:
        seats = rows.seats
        grouping = self._grouping(seats)
        if len(grouping) > 2:
            ask_if_alone(self.source, rows.first, [cells.number(s[1][column.index]) for s in seats])
        rules = rules_for(self.reading.choices.rules, len(grouping))
        sides = sides_for_table(self._sides(seats, grouping), rules)
        return Game(
            rules=rules,
            sides=sides,
            final=self._final(seats, grouping, column.index),
            date=rows.date,
        )

    def _final(self, seats: list[dict[int, Row]], grouping: Grouping, at: int) -> Final:
        if marks := self._marks(seats, at):
            winners = [side for side, group in enumerate(grouping) if any(marks[n] for n in group)]
            if len(winners) > 1:
                raise SheetError("its marks do not show one winner")
            return Final(winner=winners[0])
        scores = []
        for group in grouping:
            given = [cells.whole(seats[n][1][at], "a score") for n in group]
            scores += [score for score in given if score is not None][:1]
        if len(scores) < len(grouping):
            raise SheetError("one of this game’s scores is missing")
        return Final(tuple(scores))
