"""How the game in a row of a results sheet ended."""

import re
from dataclasses import dataclass

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.cells import is_blank
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.conventions import FORFEIT_SCORES
from scorekeeper.exchange.sheets.headings import owner_key, place_of, read_heading
from scorekeeper.exchange.sheets.names import is_called
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring.game import Ended, Final, Side, Start
from scorekeeper.scoring.gamefile import EARLY_ENDS
from scorekeeper.scoring.values import shown
from scorekeeper.text import folded

IN_PLAY = "in play"
_FORFEIT = re.compile(r"ff?|dff?|w/?o|(double )?forfeit(ed)?|default|no[ -]?show")
_WON, _LOST = ("w", "win", "won"), ("l", "loss", "lost")
_DRAWN = ("d", "t", "draw", "drawn", "tie", "tied")
_CHECK_MARKS = ("x", "y", "yes", "true", "1")


@dataclass(frozen=True, slots=True)
class Ending:
    final: Final | None = None
    ended: Ended | None = None
    start: Start | None = None
    """Where an unfinished game stands. The sheet does not say its bags."""


class EndingReader:
    def __init__(self, header: Row, columns: Columns) -> None:
        self.columns = columns
        self.has_scores = not columns.fields.isdisjoint(("final", "scores"))
        self.has_one_score_cell = self.has_scores and "final" not in columns.fields
        first = [*columns.of("name", 0), *columns.of("player", 0)][:1]
        self.winner_is_first = any(read_heading(header[c.index]).owner == "winner" for c in first)
        self.has_forfeit_column = any(
            "forfeit" in folded(header[c.index]) for c in columns.of("ended")
        )

    def read(self, row: Row, sides: list[Side], scores: list[str]) -> Ending | None:
        """`None` for a game that has not been played."""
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
        if any(word in cells.NOT_PLAYED for word in words):
            return None
        winner = self._winner(row, sides)
        if won := [side for side, word in enumerate(words) if word in _WON]:
            winner, scores = won[0], []
        known = tuple(n for score in scores if (n := cells.whole(score, "a score")) is not None)
        if known and len(known) < len(sides):
            raise SheetError("one of the scores is missing")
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

    def _winner(self, row: Row, sides: list[Side]) -> int | None:
        if "winner" not in self.columns.fields:
            return 0 if self.winner_is_first else None
        text = self.columns.cell(row, "winner")
        word = folded(text)
        if word in _WON or word in _LOST:
            named = _side_called(word, sides)
            return int(word in _LOST) if named is None else named
        if not any(is_called(side, word) for side in sides) and (is_blank(word) or word in _DRAWN):
            return None
        winner = _side_called(word, sides)
        if winner is None and not self.has_scores:
            raise SheetError(f"the winner, {shown(text)}, is not one of the sides")
        return winner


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
