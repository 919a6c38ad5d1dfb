"""A game's result, worded for a message and laid out for a picture."""

import re
import unicodedata

from scorekeeper.scoring import score_game
from scorekeeper.scoring.bids import bids_text
from scorekeeper.scoring.sheet import Row
from scorekeeper.scoring.verdict import headline, reason_text
from scorekeeper.store.models.games import GameRow
from scorekeeper.text import day, number_text, plural, signed

MOST_ROWS = 40
"""Of a longer game the picture shows the last hands: phones cannot draw one of any height."""
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


class SharedResult:
    WIDTH, MARGIN, HEAD, TOTALS, ROW, FOOT = 720, 32, 150, 150, 64, 88

    def __init__(self, row: GameRow) -> None:
        self.row, self.game = row, row.game()
        self.sheet = score_game(self.game)
        self.headline = headline(self.game, self.sheet)
        self.reason = reason_text(self.game, self.sheet)
        self.hands = list(enumerate(self.sheet.rows, 1))[-MOST_ROWS:]

    @property
    def occasion(self) -> str:
        hands = [plural(len(self.sheet.rows), "hand")] if self.sheet.rows else []
        return " · ".join(["Spades", day(self.row.played_at), *hands])

    @property
    def text(self) -> str:
        sides = sorted(zip(self.row.side_names, self.row.scores, strict=False), key=lambda s: -s[1])
        scores = [f"{name}: {number_text(score)}" for name, score in sides]
        verdict = f"{self.headline}. {self.reason}".strip()
        lines = [f"♠ {self.occasion}", verdict, *(scores or [" vs. ".join(self.row.side_names)])]
        return "\n".join([*lines, self.row.rules_line])

    @property
    def size(self) -> tuple[int, int]:
        return self.WIDTH, self.HEAD + self.TOTALS + self.ROW * len(self.hands) + self.FOOT

    def play(self, row: Row, side: int) -> str:
        hand = row.hand
        if not hand.tricks:
            return ""
        bid = bids_text(hand.bids[side], self.game.rules) if hand.bids else "No bid"
        return f"{bid}, took {sum(hand.tricks[side])}"

    @staticmethod
    def points(row: Row, side: int) -> str:
        score = row.sides[side]
        return signed(score.points) + (" set" if score.is_set else "")

    @staticmethod
    def fitted(text: str, size: int, width: float) -> tuple[str, int]:
        """The text and a type size at which it fits: smaller first, and only then cut short."""
        text = _NOT_IN_XML.sub("", text)
        size = max(size * 2 // 3, min(size, int(width / max(_ems(text), 1))))
        if _ems(text) * size <= width:
            return text, size
        while _ems(text + "…") * size > width:
            text = text[:-1]
        return text.rstrip() + "…", size


def _ems(text: str) -> float:
    """A generous guess at the width, since the font is the reader's own."""

    def width(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw…":
            return 1.1
        return 0.36 if letter in " ,.ijl" else 0.78 if letter.isupper() else 0.66

    return sum(map(width, text))
