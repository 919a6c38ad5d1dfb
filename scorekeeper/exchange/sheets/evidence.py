"""How unlike Spades a game's figures are. Zero is ordinary, and about 1 is a real surprise."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from scorekeeper.exchange.reading import Found
from scorekeeper.scoring import score_game

IMPOSSIBLE = 2.5
MARGIN = 0.75
"""Two readings that are closer than this both fit."""
_BOOKS, _USUAL_TARGET, _SHORT = 13, 500, 250
_BONUSES = {0: 0.0, 100: 0.4, -100: 0.5, 200: 1.0, -200: 1.3}
"""Nils and bag penalties, and how surprising each is."""
_WINNING_SCORES = ((1100, 1.5), (750, 0.5), (500, 0.0), (250, 0.5), (150, 0.9))
_DIFFERENCE, _UNSCORED, _UNFINISHED, _ONE_HAND = 1.5, 1.0, 0.5, 0.7


class _Way(NamedTuple):
    """One way to come by a hand's points."""

    surprise: float
    books: range
    has_bags: bool


@lru_cache(maxsize=4096)
def _ways(points: int) -> list[_Way]:
    ways = []
    for bonus, surprise in _BONUSES.items():
        bid, bags = divmod(abs(points - bonus), 10)
        surprise += 0.5 * (not 3 <= bid <= 9)
        if points > bonus and bid and bid + bags <= _BOOKS:
            books = range(bid + bags, bid + bags + 1)
            ways.append(_Way(surprise + 0.15 * max(0, bags - 3), books, bags > 0))
        elif points < bonus and not bags and bid <= _BOOKS:
            ways.append(_Way(surprise + 0.2, range(bid), False))
    return ways if points else [*ways, _Way(0.5, range(_BOOKS), False)]


@lru_cache(maxsize=4096)
def surprise_of_hand(points: tuple[int, ...]) -> float:
    """The sides' points must come from bids, and their books must make 13."""
    if len(points) != 2:
        each = [min((way.surprise for way in _ways(side)), default=IMPOSSIBLE) for side in points]
        return min(IMPOSSIBLE, sum(each) / 2)
    least = IMPOSSIBLE
    for first, second in product(*map(_ways, points)):
        fewest, most = first.books[0] + second.books[0], first.books[-1] + second.books[-1]
        ignores_bags = most < _BOOKS and not (first.has_bags or second.has_bags)
        misfit = 0 if fewest <= _BOOKS <= most else 0.3 if ignores_bags else 0.7
        least = min(least, first.surprise + second.surprise + misfit)
    return least


def surprise_of_games(games: Sequence[Found]) -> float:
    """A table plays to one target, and its winning scores do not climb from game to game."""
    best = [max(f.game.final.scores) for f in games if f.game.final and f.game.final.scores]
    best = [score for score in best if score > 1]
    short = sum(score < _SHORT for score in best) if max(best, default=0) >= _USUAL_TARGET else 0
    climbs = len(best) > 2 and best[0] < _SHORT and best == sorted(best)
    return sum(map(_surprise_of_game, games)) + 0.5 * (short + climbs * len(best))


def _surprise_of_game(found: Found) -> float:
    game = found.game
    if not game.hands:
        if not (game.final and game.final.scores) or max(game.final.scores) in (0, 1):
            return 0
        best = max(game.final.scores)
        surprise = next((cost for least, cost in _WINNING_SCORES if best >= least), 1.6)
        return surprise + 1.5 * (game.final.winner is not None)
    sheet = score_game(game)
    return (
        sum(surprise_of_hand(hand.points) for hand in game.hands if hand.points)
        + _DIFFERENCE * len(found.differences)
        + _UNSCORED * (len(game.hands) - len(sheet.rows))
        + _UNFINISHED * (sheet.outcome.status == "playing")
        + _ONE_HAND * (len(game.hands) == 1)
    )
