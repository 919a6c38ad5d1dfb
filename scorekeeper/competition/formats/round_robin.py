"""Everybody plays everybody, once or twice."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from scorekeeper.competition.formats.matching import cheapest_pairs
from scorekeeper.competition.formats.rounds import Pair, Round, TournamentError, unordered


def round_robin(teams: Sequence[int], meetings: int = 1) -> list[Round]:
    """The circle method. An odd field has one bye a round; a second meeting swaps home and away."""
    if len(teams) < 2:
        raise TournamentError("A round robin needs at least 2 teams.")
    circle = len(teams) if len(teams) % 2 else len(teams) - 1
    first_leg = []
    for turn in range(circle):
        pairs = [(teams[turn], teams[-1])] if circle < len(teams) else []
        if turn % 2:
            pairs = _swapped(pairs)
        for step in range(1, circle // 2 + 1):
            ahead, behind = teams[(turn + step) % circle], teams[(turn - step) % circle]
            pairs.append((behind, ahead) if step % 2 == 0 else (ahead, behind))
        first_leg.append(pairs)
    return [
        Round.of_teams(_swapped(pairs) if leg % 2 else pairs, list(teams))
        for leg in range(meetings)
        for pairs in first_leg
    ]


def remaining_rounds(
    teams: Sequence[int],
    settled: Iterable[Pair],
    meetings: int,
    busy: Sequence[Collection[int]] = (),
) -> list[Round]:
    """Rounds for every meeting still owed after the field has changed.

    `settled` holds the (home, away) games that stay as they are, and `busy` the teams that have
    one of those in each of the coming rounds.
    """
    hosted = Counter(pair for pair in settled if set(pair) <= set(teams))
    if not hosted and not any(busy):
        return round_robin(teams, meetings)
    owed = +Counter(
        {
            unordered(one, other): meetings - hosted[one, other] - hosted[other, one]
            for one, other in combinations(teams, 2)
        }
    )
    rounds: list[Round] = []
    while owed:
        taken = set(busy[len(rounds)] if len(rounds) < len(busy) else ())
        games_left = Counter(team for pair in owed.elements() for team in pair)
        # Teams with the most games left must play now, or the last rounds have one game each.
        pairs = cheapest_pairs(
            {
                pair: -sum(games_left[team] ** 2 for team in pair) - owed[pair] * len(teams) // 4
                for pair in owed
                if taken.isdisjoint(pair)
            }
        )
        owed -= Counter(pairs)
        at_home = Counter(home for home, _ in hosted.elements())
        games = [
            min(pair, pair[::-1], key=lambda game: (hosted[game], at_home[game[0]]))
            for pair in pairs
        ]
        hosted.update(games)
        rounds.append(Round.of_teams(games, list(teams)))
    return rounds


def _swapped(pairs: list[Pair]) -> list[Pair]:
    return [(away, home) for home, away in pairs]
