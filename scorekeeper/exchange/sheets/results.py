"""Results sheets: a row for each game, or for each night's games."""

import re
from collections import Counter
from statistics import median

from scorekeeper.exchange.files.cells import is_blank, marked_score, number
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.accounting import TOTALS, UNPLAYED
from scorekeeper.exchange.sheets.columns import check_width
from scorekeeper.exchange.sheets.contents import Kind, kind_of_cell
from scorekeeper.exchange.sheets.conventions import with_forfeits, without_second_reports
from scorekeeper.exchange.sheets.dates import date_in
from scorekeeper.exchange.sheets.endings import Ending, EndingReader
from scorekeeper.exchange.sheets.entries import Entry, EntryReader
from scorekeeper.exchange.sheets.headings import words_of
from scorekeeper.exchange.sheets.names import rules_for, sides_for_table, written_rules
from scorekeeper.exchange.sheets.odd_rows import (
    is_meant,
    is_said_to_count,
    without_corrected,
    without_running_totals,
)
from scorekeeper.exchange.sheets.sentences import pairs_announced
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import is_caption, is_summary
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring import values
from scorekeeper.scoring.game import Game, Side
from scorekeeper.scoring.hand_json import MAX_NOTE
from scorekeeper.text import folded

_FIELDS = ("name", "game", "winner", "ended", "season", "rules", "notes", "high", "low")
_CORRECTS = re.compile(r"\bcorrect(ion|ed)\b", re.IGNORECASE)
_REPORTERS = frozenset(("opponent", "opponents", "opposing", "opp", "your", "against"))
_USUAL_WINNING_SCORE, _UNUSUAL = 150, range(30, 1500)


def read_results(source: Source) -> list[Found]:
    table, reading, sheet = source.table, source.reading, _ResultsSheet(source)
    has_finals = any(
        table.kinds[c.index] is Kind.SCORES for c in source.columns.all if c.field == "final"
    )
    source.use_columns(_FIELDS, several=("player", "final", *["scores"] * (not has_finals)))
    for row in table.rows:
        with reading.at(table.grid.place(row)):
            sheet.read(row)
    found = with_forfeits(sheet.found, reading)
    if table.is_our_export:
        return found
    found = without_running_totals(without_corrected(found, source, sheet.corrections), source)
    by_each = any(not _REPORTERS.isdisjoint(words_of(cell)) for cell in table.header.cells)
    return without_second_reports(found, reading, by_each)


class _ResultsSheet:
    def __init__(self, source: Source) -> None:
        self.source, self.table, self.columns = source, source.table, source.columns
        self.entries, self.endings = EntryReader(source), EndingReader(source)
        self.found: list[Found] = []
        self.corrections: set[str] = set()
        self.last = 0
        self.sums = Counter[int]()
        self.figures = [c.index for c in self.columns.all if c.field in ("final", "high", "low")]
        best = [self._best_score(row) for row in self.table.sampled_rows]
        self.has_full_scores = bool(best) and median(best) >= _USUAL_WINNING_SCORE

    def _best_score(self, row: Row) -> int:
        return max((number(marked_score(row[at])[1]) or 0 for at in self.figures), default=0)

    def read(self, row: Row) -> None:
        source, is_named = self.source, self.entries.names_its_sides(row)
        if is_caption(row):
            if sides := not self.entries.has_names and pairs_announced(row.text):
                self.entries.announced = sides
                source.use(row)
            return
        if not is_named and self._is_no_game(row):
            return
        is_correction = not self.table.is_our_export and _CORRECTS.search(row.text) and self.found
        if not is_meant(
            source, row, words_matter=not is_correction and self.entries.has_result(row)
        ):
            return
        if is_correction:
            self.corrections.add(self.table.grid.place(row))
        source.use(row)
        self.last = row.number
        check_width(self.table, row)
        for at in self.figures:
            self.sums[at] += number(row[at]) or 0
        played = [self._read_game(row, *each) for each in self.entries.games_in(row)]
        if not any(played):
            source.leave(row, UNPLAYED)

    def _is_no_game(self, row: Row) -> bool:
        """With no names of its own, it may be a total, a count of wins, or only a numbered row."""
        given = {at: value for at in self.figures if (value := number(row[at])) is not None}
        adds_up = len(self.found) > 1 and given and all(self.sums[at] == given[at] for at in given)
        if (adds_up and not date_in(self.columns.cell(row, "date"))) or is_summary(row):
            self.source.leave(row, TOTALS)
            return True
        if len(given) < 2 and self.found and self._stands_apart(row):
            return True
        is_odd = self.has_full_scores and self._best_score(row) not in _UNUSUAL
        if is_odd and given and set(given.values()) - {0, 1}:
            return not is_said_to_count(self.source, row, "has figures unlike the other games’")
        return not self.entries.has_result(row) and not any(self.entries.names_in(row))

    def _stands_apart(self, row: Row) -> bool:
        """A line under the games, such as the champions or the kitty."""
        has_scores = any(kind_of_cell(cell) is Kind.SCORE_PAIRS for cell in row.filled)
        is_last = any(row is each for each in self.table.rows[-5:]) and row.number > self.last + 1
        return is_last and self.entries.has_names and not has_scores

    def _read_game(self, row: Row, entries: list[Entry], which: str) -> bool:
        names, is_ours = self.source.names, self.table.is_our_export
        side_of = names.exact_side if is_ours else names.side
        sides = [side_of(entry.team, entry.players) for entry in entries]
        is_bye = not is_ours and any(folded(entry.team) == "bye" for entry in entries)
        scores = [entry.score for entry in entries]
        if is_bye or (which and all(map(is_blank, scores))):
            return False
        if (ending := self.endings.read(row, sides, scores)) is None:
            return False
        if self.entries.has_names and not all(entry.team or entry.players for entry in entries):
            raise SheetError("a team’s name is missing")
        final, place = ending.final, self.table.grid.place(row) + which
        if final and final.scores and final.winner is not None:
            self.source.reading.notes.append(
                f"In {place}, the winner does not have the higher score."
            )
        season = names.spelling(self.columns.cell(row, "season"))
        game = self._game(row, sides, ending)
        self.found.append(Found(game, place, self.columns.cell(row, "game"), season))
        return True

    def _game(self, row: Row, sides: list[Side], ending: Ending) -> Game:
        columns = self.columns
        own_rules = written_rules(columns.cell(row, "rules"))
        rules = rules_for(own_rules or self.source.reading.choices.rules, len(sides))
        game = Game(
            rules=rules,
            sides=sides_for_table(sides, rules),
            final=ending.final,
            ended=ending.ended,
            start=ending.start,
            date=self.source.calendar.of(row),
            notes=values.text(columns.cell(row, "notes"), "the note", MAX_NOTE),
        )
        is_named = any(side.name or side.players for side in sides)
        if is_named and len(set(game.sides)) < len(sides) and not self.table.is_our_export:
            raise SheetError(f"{values.shown(game.side_name(0))} cannot play against itself")
        return game
