"""Who played in a row of a results sheet, and the score or the mark that each has."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.cells import is_blank
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.sheets.columns import Column
from scorekeeper.exchange.sheets.contents import Kind
from scorekeeper.exchange.sheets.lineups import is_keepers_partner
from scorekeeper.exchange.sheets.names import people_in, written_rules
from scorekeeper.exchange.sheets.odd_rows import ask_if_alone
from scorekeeper.exchange.sheets.partners import by_equal_scores
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import is_summary
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.text import folded

_SAME_AGAIN = cells.DITTOS | {"same teams", "rematch", "again"}
_OWNERS = re.compile(r"(\w+(?: & | and |/)\w+)(?:['’]s | vs\b| -|:)")
"""In a title such as "Kim & Rob's record"."""
_SCORES = ("final", "scores", "high")


Lineup = dict[int, tuple[str, list[str]]]
"""Each side's team and players."""


class Entry(NamedTuple):
    """One side's cells in a row."""

    team: str
    players: list[str]
    score: str


class EntryReader:
    def __init__(self, source: Source) -> None:
        self.source, self.table, self.columns = source, source.table, source.columns
        self._naming = [c for c in self.columns.all if c.field in ("name", "player")]
        self.has_names = bool(self._naming)
        self._above: dict[int, str] = {}
        self.announced: tuple[str, ...] = ()
        """Sides that a line between the games has named, in place of the headings'."""
        self._keepers = {side: self._keeper(side) for side in self.columns.sides}

    def _keeper(self, side: int) -> str:
        """One's own record names the opponents, and perhaps a partner, but not oneself."""
        own = [column for column in self._naming if column.side == side]
        is_unnamed = self.has_names and not own
        if is_unnamed and (given := self.source.true_name("Us")) != "Us":
            return given
        if is_unnamed and (owners := _OWNERS.match(next(iter(self.table.captions[1:]), ""))):
            return owners[1]
        if not (is_unnamed or (len(own) == 1 and is_keepers_partner(self.table, own[0].index))):
            return ""
        problem = "the sheet names the opponents, but not whoever kept it: add a column for them"
        return self.source.reading.ask("keeper", "Whose games are these?", {}, problem) or "We"

    def names_in(self, row: Row) -> list[str]:
        return [row[column.index] for column in self._naming]

    def names_its_sides(self, row: Row) -> bool:
        named = {column.side for column in self._naming if row[column.index]}
        if len(named) == 1 and is_summary(row):
            return False
        return self.has_names and (len(named) > 1 or named == {c.side for c in self._naming})

    def has_result(self, row: Row) -> bool:
        """Where games have names and scores, a word under Winner is not enough."""
        needs_scores = self.has_names and self.columns.fields.intersection(_SCORES)
        fields = _SCORES if needs_scores else (*_SCORES, "winner")
        return any(
            not is_blank(row[c.index]) for c in self.columns.all if c.field in (*fields, "ended")
        )

    def games_in(self, row: Row) -> Iterator[tuple[list[Entry], str]]:
        """With words to tell them apart, where a row has several."""
        if not self.columns.sides:
            yield self._with_scores(row, self._partners_joined(row, self._people(row))), ""
            return
        names = self._names(row)
        games = self._scores(row)
        for number, scores in enumerate(games, 1):
            entries = [
                Entry(*names[side], scores[at]) for at, side in enumerate(self.columns.sides)
            ]
            # Beyond two, a side's columns may be unused, or belong to someone who sat out.
            present = [
                e
                for e in entries
                if not is_blank(e.score) or (self.has_names and (e.team or e.players))
            ]
            if not self.has_names and len(entries) > 2:
                present = self._people(row)
            entries = self._partners_joined(row, present if len(present) > 1 else entries)
            yield self._with_scores(row, entries), f", game {number}" if games[1:] else ""

    def _with_scores(self, row: Row, entries: list[Entry]) -> list[Entry]:
        """Beside marks that say who won, one cell may have both scores."""
        pair = cells.score_pair(self.columns.cell(row, "scores"))
        won = [folded(entry.score) in cells.WON | cells.CHECKS for entry in entries]
        if not pair or sorted(won) != [False, True]:
            return entries
        scores = sorted(pair[:2])
        return [
            e._replace(score=str(scores[has_won])) for e, has_won in zip(entries, won, strict=True)
        ]

    def _names(self, row: Row) -> Lineup:
        columns, names = self.columns, {}
        for side in columns.sides:
            own = [*columns.of("name", side)[:1], *columns.of("player", side)]
            written = self._or_the_same_again(row, own)
            team = written.pop(0) if columns.of("name", side) else ""
            players = list(filter(None, written))
            is_name_and_partner = (
                len(own) == 2 and team and is_keepers_partner(self.table, own[1].index)
            )
            if self._keepers[side] or is_name_and_partner:
                team, players = "", list(filter(None, (self._keepers[side], team, *players)))
            if not own:
                heading = next((column.owner for column in columns.of("final", side)), "")
                heading = self.announced[side] if side < len(self.announced) else heading
                team, players = self._keepers[side] or heading, []
            names[side] = (self.source.true_name(team), players)
        return self._as_the_winners_say(row, names)

    def _as_the_winners_say(self, row: Row, names: Lineup) -> Lineup:
        """Four players may be listed in any order, with the winning pair beside them."""
        four = [player for _, players in names.values() for player in players]
        if len(four) != 4 or "final" in self.columns.fields:
            return names
        won = people_in(self.columns.cell(row, "winner"))
        winners = [player for player in four if people_in(player) <= won]
        if len(winners) != 2 or winners in (four[:2], four[2:]):
            return names
        return {0: ("", winners), 1: ("", [player for player in four if player not in winners])}

    def _or_the_same_again(self, row: Row, own: list[Column]) -> list[str]:
        written = [row[column.index] for column in own]
        if self.table.is_our_export:
            return written
        is_again = not any(written) or all(folded(text) in _SAME_AGAIN for text in written if text)
        if not any(written) and not (self.has_result(row) and self._blank_is_again(row, own)):
            return written
        for at, column in enumerate(own):
            if is_again or folded(written[at]) in _SAME_AGAIN:
                if column.index not in self._above:
                    raise SheetError("it says “the same again”, but there is no name above it")
                written[at] = self._above[column.index]
            self._above[column.index] = written[at]
        return written

    def _blank_is_again(self, row: Row, own: list[Column]) -> bool:
        if len(self.columns.sides) > 2 or not own or own[0].index not in self._above:
            return False
        # One side's name alone is more likely forgotten, unless that is the sheet's habit.
        blanks = len(self.table.sampled_rows) - len(self.table.samples[own[0].index])
        if any(self.names_in(row)) and (blanks < 3 or 3 * blanks < len(self.table.sampled_rows)):
            return False
        options = {"above": "The same as above", "missing": "A mistake"}
        reading = self.source.reading
        return (
            reading.guess("unnamed", "What is a blank name?", options, "above", sure=False)
            == "above"
        )

    def _scores(self, row: Row) -> list[list[str]]:
        columns, sides = self.columns, self.columns.sides
        if "final" in columns.fields:
            return list(
                map(list, zip(*(columns.cells(row, "final", n) for n in sides), strict=True))
            )
        if "high" in columns.fields and len(sides) == 2:
            return [[columns.cell(row, "high"), columns.cell(row, "low")]]
        written = columns.cells(row, "scores") or [""]
        if len(written) == 1 and not cells.score_pair(written[0]):  # "506-361, 280-511"
            parts = [part.strip() for part in written[0].replace(";", ",").split(",")]
            written = parts if all(map(cells.score_pair, parts)) else written
        return list(map(self._halves, written))

    def _halves(self, both: str) -> list[str]:
        sides, pair = self.columns.sides, cells.score_pair(both)
        if not pair or len(sides) != 2:
            is_mark = len(sides) == 2 and folded(both) in cells.WON | cells.LOST
            return [both, ""] if is_mark else [both] * len(sides)
        scores = [pair.first, pair.second]
        if pair.mark:
            scores.sort(reverse=pair.mark in cells.WON)
        first, second = map(self.columns.first_index, sides)
        return list(map(str, scores if first < second else scores[::-1]))

    def _people(self, row: Row) -> list[Entry]:
        """Under a column for each person, whoever has a score or a mark."""
        finals = [
            each for side in (*self.columns.sides, None) for each in self.columns.of("final", side)
        ]
        everyone = [Entry(each.owner, [], row[each.index]) for each in finals]
        entries = [
            e for e in everyone if not is_blank(e.score) and folded(e.score) not in cells.SAT_OUT
        ]
        words = [folded(entry.score) for entry in entries]
        are_marks = all(self.table.kinds[each.index] is not Kind.SCORES for each in finals)
        if are_marks and len(entries) < 3 and set(words) <= cells.WON | cells.CHECKS | {"1"}:
            if entries and len(everyone) > 4:
                raise SheetError("it marks the winners, but not who played against them")
            return [
                e._replace(score=("W" if e in entries else "L") if entries else "")
                for e in everyone
            ]
        if not are_marks:
            scored = [e for e, word in zip(entries, words, strict=True) if word not in ("0", "x")]
            is_a_game = len(scored) == 4 or (
                len(scored) == 2 and scored[0].score != scored[1].score
            )
            if is_a_game and len(everyone) > (4 if "0" in words else 2):
                return scored
        return entries if len(entries) > 1 else everyone

    def _partners_joined(self, row: Row, entries: list[Entry]) -> list[Entry]:
        """Of four people, those with the same score are partners."""
        rules = written_rules(self.columns.cell(row, "rules")) or self.source.reading.choices.rules
        if len(entries) < 3 or not rules.seating.has_partners or self.columns.cell(row, "ended"):
            return entries
        scores = [cells.number(entry.score) or folded(entry.score) for entry in entries]
        pairs = by_equal_scores(scores)
        if len(pairs) != 2 and not self.table.is_our_export:
            ask_if_alone(self.source, row, [cells.number(entry.score) for entry in entries])
        if len(pairs) != 2 or not any(scores):
            return entries
        people = [entry.team or next(iter(entry.players), "") for entry in entries]
        return [
            Entry("", [people[seat] for seat in pair], entries[pair[0]].score) for pair in pairs
        ]
