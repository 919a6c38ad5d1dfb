"""Results sheets: a row for each game."""

from typing import NamedTuple

from scorekeeper.exchange.files.cells import is_blank, number
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.columns import Columns, check_width
from scorekeeper.exchange.sheets.conventions import with_forfeits, without_mirror_images
from scorekeeper.exchange.sheets.dates import read_dates
from scorekeeper.exchange.sheets.endings import Ending, EndingReader
from scorekeeper.exchange.sheets.guess import SCORE_PAIR
from scorekeeper.exchange.sheets.names import Names, rules_for, sides_for_table, written_rules
from scorekeeper.exchange.sheets.partners import by_equal_scores
from scorekeeper.exchange.sheets.table import Table, is_summary
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring import values
from scorekeeper.scoring.game import Final, Game, Side
from scorekeeper.scoring.hand_json import MAX_NOTE
from scorekeeper.text import folded


class _Entry(NamedTuple):
    """One side's cells in a row."""

    team: str
    players: list[str]
    score: str

    @property
    def is_named(self) -> bool:
        return bool(self.team or self.players)


def read_results(table: Table, columns: Columns, names: Names, reading: Reading) -> list[Found]:
    sheet = _ResultsSheet(table, columns, names, reading)
    for row in table.rows:
        with reading.at(table.grid.place(row)):
            sheet.read(row)
    reading.passed_over(sheet.unplayed, "with no result")
    return without_mirror_images(with_forfeits(sheet.found, reading), reading)


class _ResultsSheet:
    def __init__(self, table: Table, columns: Columns, names: Names, reading: Reading) -> None:
        self.table, self.columns, self.names, self.reading = table, columns, names, reading
        self.endings = EndingReader(table.header, columns)
        self.found: list[Found] = []
        self.unplayed: list[str] = []
        self.has_names = bool(columns.fields & {"name", "player"})
        self.is_our_export = columns.fields >= {"name", "player", "rules"}
        days = [columns.cell(row, "date") for row in table.rows if not is_summary(row)]
        self.dates = read_dates(days, reading, table.title)
        # Many sheets give the date only beside a night's first game.
        self.dates_carry_down = 2 * days.count("") >= len(days) and bool(days and days[0])
        self.day = ""

    def read(self, row: Row) -> None:
        columns, place = self.columns, self.table.grid.place(row)
        self.day = columns.cell(row, "date") or (self.day if self.dates_carry_down else "")
        entries = self._entries(row)
        if self._is_no_game(row, entries):
            return
        check_width(self.table, row)
        side_of = self.names.exact_side if self.is_our_export else self.names.side
        sides = [side_of(entry.team, entry.players) for entry in entries]
        is_bye = not self.is_our_export and any(folded(entry.team) == "bye" for entry in entries)
        scores = [entry.score for entry in entries]
        ending = None if is_bye else self.endings.read(row, sides, scores)
        if ending is None:
            self.unplayed.append(place)
            return
        if not all(entry.is_named for entry in entries):
            raise SheetError("a team’s name is missing")
        final = ending.final
        if final and final.scores and final.winner is not None:
            self.reading.notes.append(f"In {place}, the winner does not have the higher score.")
        season = self.names.spelling(columns.cell(row, "season"))
        game = self._game(row, sides, ending)
        self.found.append(Found(game, place, columns.cell(row, "game"), season))

    def _is_no_game(self, row: Row, entries: list[_Entry]) -> bool:
        """A caption, a total, or a row that is only numbered."""
        named, scores = [entry.is_named for entry in entries], [entry.score for entry in entries]
        return (
            (len(row.filled) == 1 and not any(map(number, scores)))
            or (is_summary(row) and not (self.has_names and all(named)))
            or (not any(named) and (row is self.table.rows[-1] or all(map(is_blank, scores))))
        )

    def _entries(self, row: Row) -> list[_Entry]:
        columns = self.columns
        if not self.has_names:
            finals = [each for side in (*columns.sides, None) for each in columns.of("final", side)]
            entries = [_Entry(each.owner, [], row[each.index]) for each in finals]
        else:
            entries = [
                _Entry(
                    next(iter(columns.cells(row, "name", side)), ""),
                    [name for name in columns.cells(row, "player", side) if name],
                    score,
                )
                for side, score in zip(columns.sides, self._scores(row), strict=True)
            ]
        # Beyond two, a side's columns may be unused, or belong to someone who sat out.
        present = [e for e in entries if not is_blank(e.score) or (self.has_names and e.is_named)]
        return present if len(present) > 1 else entries

    def _scores(self, row: Row) -> list[str]:
        columns = self.columns
        if not self.endings.has_one_score_cell:
            return [columns.cell(row, "final", side) for side in columns.sides]
        both = columns.cell(row, "scores")
        pair = SCORE_PAIR.fullmatch(folded(both))
        if not pair or len(columns.sides) != 2:
            return [both] * len(columns.sides)
        first, second = (columns.first_index(side) for side in columns.sides)
        return [pair[1], pair[2]] if first < second else [pair[2], pair[1]]

    def _game(self, row: Row, sides: list[Side], ending: Ending) -> Game:
        final, columns = ending.final, self.columns
        own_rules = written_rules(columns.cell(row, "rules"))
        rules = own_rules or self.reading.choices.rules
        if final and not ending.ended and rules.seating.has_partners and len(final.scores) == 4:
            sides, final = self._with_partners_joined(sides, final)
        rules = rules_for(rules, len(sides))
        game = Game(
            rules=rules,
            sides=sides_for_table(sides, rules),
            final=final,
            ended=ending.ended,
            start=ending.start,
            date=self.dates.read(self.day, columns.cell(row, "time")),
            notes=values.text(columns.cell(row, "notes"), "the note", MAX_NOTE),
        )
        if len(set(game.sides)) < len(sides) and not self.is_our_export:
            raise SheetError(f"{values.shown(game.side_name(0))} cannot play against itself")
        return game

    def _with_partners_joined(self, four: list[Side], final: Final) -> tuple[list[Side], Final]:
        pairs = by_equal_scores(final.scores)
        if len(pairs) != 2:
            return four, final
        people = [side.name or side.players[0].name for side in four]
        sides = [self.names.side("", [people[seat] for seat in pair]) for pair in pairs]
        return sides, Final(tuple(final.scores[pair[0]] for pair in pairs))
