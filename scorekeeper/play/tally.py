"""A match's figures, with 95% confidence intervals."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.scoring.values import Json

_Z = 1.96


class TeamTotals(NamedTuple):
    points: int
    contracts: int
    sets: int
    bags: int
    nils: int
    failed_nils: int


@dataclass(frozen=True, slots=True)
class GameResult:
    number: int
    winner: int | None
    """The team, wherever it sat."""
    hands: int
    stopped: bool
    teams: tuple[TeamTotals, TeamTotals]


def tally(results: Sequence[GameResult]) -> Json:
    """What `scorekeeper simulate --json` prints. Each list has an entry for each team."""
    games, hands = len(results), sum(result.hands for result in results)
    wins = [sum(result.winner == team for result in results) for team in (0, 1)]
    teams = [
        TeamTotals(*map(sum, zip(*(result.teams[team] for result in results), strict=True)))
        for team in (0, 1)
    ]
    margin = (teams[0].points - teams[1].points) / hands
    return {
        "games": games,
        "wins": wins,
        "draws": games - sum(wins),
        "stopped": sum(result.stopped for result in results),
        "hands": hands,
        "win_intervals": [[round(end, 4) for end in wilson(won, games)] for won in wins],
        "margin": round(margin, 2),
        "margin_interval": _margin_interval(results, margin, hands),
        "points_per_hand": [_ratio(team.points, hands) for team in teams],
        "contracts_made": [_ratio(team.contracts - team.sets, team.contracts) for team in teams],
        "bags_per_hand": [_ratio(team.bags, hands) for team in teams],
        "nils_bid": [team.nils for team in teams],
        "nils_made": [_ratio(team.nils - team.failed_nils, team.nils) for team in teams],
    }


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval for a share."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half_width = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - half_width), min(1.0, middle + half_width)


def _margin_interval(
    results: Sequence[GameResult], margin: float, hands: int
) -> list[float] | None:
    """The two games of a pair share their deals, so the pair is the unit that is sampled."""
    points: Counter[int] = Counter()
    lengths: Counter[int] = Counter()
    for result in results:
        points[result.number // 2] += result.teams[0].points - result.teams[1].points
        lengths[result.number // 2] += result.hands
    if (pairs := len(lengths)) < 2:
        return None
    squares = math.fsum((points[pair] - margin * lengths[pair]) ** 2 for pair in lengths)
    half_width = _Z * math.sqrt(squares * pairs / (pairs - 1)) / hands
    return [round(margin - half_width, 2), round(margin + half_width, 2)]


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
