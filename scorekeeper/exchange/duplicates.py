"""Knowing a game that has been imported before."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from scorekeeper.exchange.reading import Found
from scorekeeper.scoring.sheet import Sheet
from scorekeeper.text import folded

_SHORTEST_OWN_ID = 12


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(errors="replace"), digest_size=12).hexdigest()


def fingerprint(found: Found, sheet: Sheet) -> str:
    """The day, the sides and the result. These are stored, so the recipe must never change."""
    game = found.game
    sides = []
    for side, name in enumerate(game.side_names):
        players = sorted(_spelling(player.name) for player in game.side(side).players)
        sides.append(
            (players or [_spelling(name)], sheet.scores[side], sheet.outcome.winner == side)
        )
    # Without a day, only the sheet's own number tells one forfeit from the next.
    when = game.date[:10] if game.date else _spelling(found.label)
    return digest(when, sorted(sides))


def _spelling(name: str) -> str:
    # Stored fingerprints tell a curly apostrophe from a straight one, so it is hidden from folding.
    return folded(name.replace("’", "\0")).replace("\0", "’")


def _result(file_id: str, hands: int, winner: int | None, scores: Sequence[int]) -> str:
    return digest(file_id, hands, winner, list(scores) if any(scores) else None)


@dataclass
class KnownGames:
    """The games already there. Each answers for one in the file, so a real repeat still counts."""

    ids: set[str] = field(default_factory=set)
    results: set[str] = field(default_factory=set)
    sources: set[str] = field(default_factory=set)
    fingerprints: Counter[str] = field(default_factory=Counter)

    def add_stored(self, file_id: str, hands: int, winner: int | None, scores: list[int]) -> None:
        self.ids.add(file_id)
        self.results.add(_result(file_id, hands, winner, scores))

    def differs(self, found: Found, sheet: Sheet) -> bool:
        """Whether a game with this id is there, but stands otherwise. Ask before `claim`."""
        if not (file_id := found.game.id):
            return False
        result = _result(file_id, len(sheet.rows), sheet.outcome.winner, sheet.scores)
        is_other = file_id in self.ids and result not in self.results
        self.results.add(result)
        return is_other

    def add_imported(self, marks: Iterable[Sequence[str]]) -> None:
        for mark, source in marks:
            self.fingerprints[mark] += 1
            self.sources.add(source)

    def claim(self, found: Found, mark: str, source: str) -> bool:
        """Whether the game is a duplicate."""
        file_id = found.game.id
        # Our own spreadsheets label each game with its id; a stranger's number theirs from 1.
        exported_id = found.label if len(found.label) >= _SHORTEST_OWN_ID else None
        is_same = source in self.sources or (file_id or exported_id) in self.ids
        if file_id:
            self.ids.add(file_id)
        if self.fingerprints[mark] and (is_same or not file_id):
            self.fingerprints[mark] -= 1
            return True
        return is_same
