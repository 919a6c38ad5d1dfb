"""Who is who: the names in a file, and the names that they come in under."""

import difflib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from scorekeeper.exchange.bgstats import GUEST
from scorekeeper.exchange.reading import Reading
from scorekeeper.scoring import Game
from scorekeeper.scoring.game import Player, Side
from scorekeeper.scoring.gamefile import read_name
from scorekeeper.text import folded

PLAYER, TEAM = "player", "team"
MOST_SHOWN = 300
_NOT_TEAMS = ("we", "they", "us", "them")


@dataclass(frozen=True, slots=True)
class Who:
    key: str
    kind: str
    written: str
    name: str
    games: int
    is_known: bool
    perhaps: str
    """A name so like it that they may be the same."""


def _key(kind: str, name: str) -> str:
    return f"{kind}:{folded(name)}"


def with_named_sides(game: Game) -> Game:
    """A league needs someone to credit: a lone player by name, and We and They as teams."""
    sides = [game.side(side) for side in range(game.rules.seating.sides)]
    if game.rules.seating.has_partners:
        named = [
            side if side.name or any(p.name for p in side.players) else Side(name)
            for side, name in zip(sides, game.side_names, strict=True)
        ]
    else:
        named = [
            side if side.players else Side("", (Player(name),))
            for side, name in zip(sides, game.side_names, strict=True)
        ]
    return replace(game, sides=tuple(named))


def _names_in(side: Side, in_league: bool) -> Iterator[tuple[str, str]]:
    """Us and Them become teams only in a league, which needs someone to credit."""
    if side.name and (in_league or folded(side.name) not in _NOT_TEAMS):
        yield TEAM, side.name
    yield from ((PLAYER, p.name) for p in side.players if p.name and p.name != GUEST)


def who_is_who(
    sides: Counter[Side], known: dict[str, Sequence[str]], reading: Reading, in_league: bool
) -> list[Who]:
    """`sides` counts the games of each. `known` has the players' and teams' names already there."""
    counts = Counter[tuple[str, str]]()
    for side, games in sides.items():
        counts.update(dict.fromkeys(_names_in(side, in_league), games))
    known_keys = {_key(kind, name) for kind, names in known.items() for name in names}
    others = {kind: list(names[:MOST_SHOWN]) for kind, names in known.items()}
    people: dict[str, Who] = {}
    for (kind, written), count in counts.most_common(MOST_SHOWN):
        key, name = _key(kind, written), written
        with reading.at(f"the name for {written}"):
            name = read_name(reading.choices.answers.get(key, ""), "it") or written
        is_known = _key(kind, name) in known_keys
        perhaps = "" if is_known or name != written else _nearest(name, others[kind])
        people.setdefault(key, Who(key, kind, written, name, count, is_known, perhaps))
        others[kind].append(name)
    return sorted(people.values(), key=lambda who: (not who.perhaps, who.key))


def _nearest(name: str, others: list[str]) -> str:
    """Team 1 and Team 2 are alike, but surely not the same."""
    digits = [sign for sign in name if sign.isdigit()]
    alike = [other for other in others if [sign for sign in other if sign.isdigit()] == digits]
    return next(iter(difflib.get_close_matches(name, alike, n=1, cutoff=0.8)), "")


class Renaming:
    def __init__(self, people: Iterable[Who]) -> None:
        self._new = {who.key: who.name for who in people if who.name != who.written}

    def __call__(self, game: Game) -> Game:
        return replace(game, sides=tuple(map(self.side, game.sides))) if self._new else game

    def side(self, side: Side) -> Side:
        players = tuple(
            Player(new) if (new := self._new.get(_key(PLAYER, each.name))) else each
            for each in side.players
        )
        team = self._new.get(_key(TEAM, side.name))
        return Side(team or side.name, players)
