"""The most even partnerships that can be made from those present."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from scorekeeper.competition.ratings import NEWCOMER, Rating, chances

SEATS = 4
MOST_PRESENT = 60
Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class LineUp:
    sides: tuple[Pair, Pair]
    chance: float
    """The chance that the first side wins."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    tables: list[LineUp]
    sitting_out: list[str]


def fairest_teams(present: Sequence[str], ratings: Mapping[str, Rating]) -> Suggestion:
    """Fill every table that can be filled. Those who have played the most sit out."""
    by_games = sorted(present, key=lambda player: ratings.get(player, NEWCOMER).games)
    seated = len(present) - len(present) % SEATS
    strength = {player: ratings.get(player, NEWCOMER).mu for player in by_games[:seated]}
    ordered = sorted(strength, key=lambda player: -strength[player])
    tables = [ordered[first : first + SEATS] for first in range(0, seated, SEATS)]
    while any(_even_out(one, other, strength) for one, other in combinations(tables, 2)):
        pass
    line_ups = []
    for table in tables:
        best, second, third, fourth = sorted(table, key=lambda player: -strength[player])
        sides = (best, fourth), (second, third)
        line_ups.append(LineUp(sides, chances(sides, ratings)[0]))
    return Suggestion(line_ups, by_games[seated:])


def _even_out(one: list[str], other: list[str], strength: Mapping[str, float]) -> bool:
    """Reseat two tables' eight players as evenly as possible. Returns whether anyone moved."""

    def unevenness(table: Sequence[str]) -> float:
        # No pairing of four is closer than the best with the weakest.
        fourth, third, second, best = sorted(strength[player] for player in table)
        return (best + fourth - second - third) ** 2

    first, *rest = one + other
    deals = (
        ([first, *three], [player for player in rest if player not in three])
        for three in combinations(rest, SEATS - 1)
    )
    best_deal = min(deals, key=lambda deal: sum(map(unevenness, deal)))
    if sum(map(unevenness, best_deal)) >= unevenness(one) + unevenness(other) - 1e-6:
        return False
    one[:], other[:] = best_deal
    return True
