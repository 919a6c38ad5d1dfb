"""How the game in a row of a results sheet ended."""

import re
from dataclasses import dataclass

from scorekeeper.exchange.duplicates import digest
from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.cells import is_blank
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.sheets.columns import IGNORE
from scorekeeper.exchange.sheets.conventions import FORFEIT_SCORES
from scorekeeper.exchange.sheets.headings import hint_of, owner_key, place_of
from scorekeeper.exchange.sheets.names import is_called, people_in
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.game import Ended, Final, Side, Start
from scorekeeper.scoring.gamefile import EARLY_ENDS
from scorekeeper.scoring.values import shown
from scorekeeper.text import folded

IN_PLAY = "in play"
_FORFEIT = re.compile(r"ff?|dff?|w/?o|(double )?forfeit(ed)?|default|no[ -]?show")
_UNFINISHED = re.compile(
    r"\b(not|never|didn'?t|did not) finish|unfinished"
    r"|in progress|to be (continued|finished)|\bdnf\b"
)
_NO_GAME = re.compile(r"no game|(rain|snow)(ed)? ?out|cancel|postponed|did(n't| not) play")
_WHO_DID = re.compile(r" (did|won|wins?)$|^the ")
_DRAWN = ("d", "t", "draw", "drawn", "tie", "tied")
_CHECK_MARKS = cells.CHECKS | {"1"}
_MARKS = cells.WON | cells.LOST | cells.CHECKS
_MOST_ASKED = 50


@dataclass(frozen=True, slots=True)
class Ending:
    final: Final | None = None
    ended: Ended | None = None
    start: Start | None = None
    """Where an unfinished game stands. The sheet does not say its bags."""


class EndingReader:
    def __init__(self, source: Source) -> None:
        self.source, self.columns = source, source.columns
        columns, header = source.columns, source.table.header
        self.has_scores = not columns.fields.isdisjoint(("final", "scores", "high"))
        self.has_one_score_cell = self.has_scores and "final" not in columns.fields
        """Or a winning and a losing score: either way, only the winner says whose is whose."""
        first = [*columns.of("name", 0), *columns.of("player", 0)][:1]
        self.winner_is_first = any(
            hint_of(source.table.full_heading(column.index)) == "winner" for column in first
        )
        self.remarks = [c.index for c in columns.all if c.field in ("notes", "winner", IGNORE)]
        self.has_forfeit_column = any(
            "forfeit" in folded(header[c.index]) for c in columns.of("ended")
        )

    def read(self, row: Row, sides: list[Side], scores: list[str]) -> Ending | None:
        """`None` for a game that has not been played."""
        marks, scores = map(list, zip(*map(cells.marked_score, scores), strict=True))
        words, how = [folded(score) for score in scores], folded(self.columns.cell(row, "ended"))
        absent = [side for side, word in enumerate(words) if _FORFEIT.fullmatch(word)]
        if (
            self.has_forfeit_column
            and how not in _CHECK_MARKS
            and (named := _side_called(how, sides)) is not None
        ):
            absent = [named]
        if absent and len(sides) == 2:
            return Ending(ended=Ended("forfeited", absent[0] if len(absent) == 1 else None))
        if any(word in cells.NOT_PLAYED or _NO_GAME.match(word) for word in words):
            return None
        if not how and not self.source.table.is_our_export:
            how = IN_PLAY * any(
                _UNFINISHED.search(folded(row[at])) for at in self.remarks if row[at]
            )
        winner = None if how == IN_PLAY else self._winner(row, sides, scores)
        if any(marks):
            winner = _marked_winner(marks)
        elif any(word in _MARKS for word in words) and not any(
            abs(cells.number(w) or 0) > 1 for w in words
        ):
            winner, scores = _marked_winner(words), []
        known = tuple(n for score in scores if (n := cells.whole(score, "a score")) is not None)
        if known and len(known) < len(sides):
            raise SheetError("one of the scores is missing")
        if known and winner is None and "high" in self.columns.fields and how != IN_PLAY:
            raise SheetError("it does not say who had the winning score")
        if known and winner is not None and self.has_one_score_cell and known[winner] < max(known):
            known = known[::-1]  # "510–300" is written winner first
        if how == IN_PLAY:
            return Ending(start=Start(known, (0,) * len(known)) if any(known) else None)
        if _FORFEIT.fullmatch(how) or (self.has_forfeit_column and how in _CHECK_MARKS):
            how = "forfeited"
        if how in EARLY_ENDS:
            return _ended_early(how, known, winner, len(sides))
        if not known:
            return None if winner is None else Ending(Final(winner=winner))
        is_plain = winner is None or known[winner] > sorted(known)[-2]
        return Ending(Final(known, None if is_plain else winner))

    def _winner(self, row: Row, sides: list[Side], scores: list[str]) -> int | None:
        if "winner" not in self.columns.fields:
            return 0 if self.winner_is_first else None
        text = self.columns.cell(row, "winner")
        word = folded(text).strip("!.")
        if (named := _side_called(word, sides)) is not None:
            return named
        if word in cells.WON | cells.LOST | cells.CHECKS | cells.CROSSES:
            return int(word in cells.LOST | cells.CROSSES)
        if is_blank(word) or word in _DRAWN:
            return None
        if (named := _side_called(_WHO_DID.sub("", word), sides)) is not None:
            return named
        if "final" in self.columns.fields and any(scores):
            return None  # each side's own score says it
        return self._ask_who_won(row, sides, text)

    def _ask_who_won(self, row: Row, sides: list[Side], text: str) -> int:
        reading, place = self.source.reading, self.source.table.grid.place(row)
        names = [side.name or " & ".join(player.name for player in side.players) for side in sides]
        order = sorted(range(len(sides)), key=lambda side: sorted(people_in(names[side])))
        problem = f"the winner, {shown(text)}, is not one of the sides"
        if not all(names) or len(reading.unanswered) > _MOST_ASKED:
            raise SheetError(problem)
        # One answer serves every row with that spelling and those sides.
        key = f"winner:{digest(folded(text), [sorted(people_in(names[n])) for n in order])[:6]}"
        options = {str(number): names[side] for number, side in enumerate(order, 1)}
        question = f"In {place}, the winner is “{text[:60]}”. Who is that?"
        return order[int(reading.ask(key, question, options, f"{place}: {problem}") or 1) - 1]


def _marked_winner(marks: list[str]) -> int | None:
    won = [side for side, mark in enumerate(marks) if mark in cells.WON | _CHECK_MARKS]
    standing = [side for side, mark in enumerate(marks) if mark not in cells.LOST]
    if len(won) > 1 or (not won and len(standing) != 1):
        raise SheetError("its marks do not show one winner")
    return (won or standing)[0]


def _side_called(word: str, sides: list[Side]) -> int | None:
    """By its name, or else as Home, Team 2 and the like."""
    named = [number for number, side in enumerate(sides) if is_called(side, word)]
    place = place_of(owner_key(word)) if len(word) > 1 or word in ("1", "2", "a", "b") else None
    return named[0] if named else place if place is not None and place < len(sides) else None


def _ended_early(how: str, scores: tuple[int, ...], winner: int | None, sides: int) -> Ending:
    if winner is None and len(set(scores)) > 1:
        winner = scores.index(max(scores))
    final = Final(scores) if scores and scores not in FORFEIT_SCORES else None
    if how in ("stopped", "abandoned") or winner is None:
        return Ending(final, Ended("stopped" if how == "conceded" else how))
    others = [side for side in range(sides) if side != winner]
    return Ending(final, Ended(how, min(others, key=lambda side: scores[side] if scores else 0)))
