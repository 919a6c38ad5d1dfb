"""Evaluating the end of a hand for one side: the real scorer's points, then the chance to win."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.play.bidding import SeatBids
from scorekeeper.play.heuristics.playout import NIL_MARK
from scorekeeper.play.view import View
from scorekeeper.scoring.bids import NIL, Bid, is_blind
from scorekeeper.scoring.endings import Position, judge
from scorekeeper.scoring.game import Hand
from scorekeeper.scoring.hand_score import SideScore, score_hand
from scorekeeper.scoring.rules import Rules

_POINTS_A_HAND, _BAGS_A_HAND, _SETS_A_HAND = 62, 0.9, 0.12
_SWING_A_HAND = 45
"""The logistic scale of one hand's change in the lead."""
_EDGE_A_HAND = 16
"""Expert expects to outplay the table, so it takes no even gambles until it is well behind."""
_BID_BONUS, _BAG_COST = 9.0, 8.0
"""Points for each book bid and against each bag. Expert plays better than its own playouts do,
so without these it would underbid."""
_POINTS_WEIGHT = 1e-4
"""Points count a little, so that play stays sensible when the game is all but decided."""
_PLAYED_OUT = Hand()


class Evaluation(NamedTuple):
    value: float
    """What Expert maximizes."""
    chance: float
    """The chance of winning the game."""
    lead: float
    """The lead afterward, with each side's bags counted at what they are likely to cost."""
    points: float
    made: float
    set_them: float
    bags: float
    nil_made: float
    """The share of the side's nils that were made."""


class OutcomeEvaluator:
    """Evaluates each way that one hand can end, for one side, and remembers the answers."""

    def __init__(self, side: int, before: Position, blind: SeatBids | None, rules: Rules) -> None:
        """`blind` has each seat's blind bid, if any; it is `None` in a hand that bids itself."""
        self._side, self._before, self._rules = side, before, rules
        self._blind = [blind and blind[each::2] for each in (0, 1)]
        self._scores = _side_scores(rules)
        self._known: dict[int, Evaluation] = {}

    def evaluate(self, outcome: int) -> Evaluation:
        """`outcome` is the kernel's: four bytes of books, then four of bids."""
        if outcome not in self._known:
            self._known[outcome] = self._judge(outcome.to_bytes(8, "little"))
        return self._known[outcome]

    def _judge(self, seats: bytes) -> Evaluation:
        rules, us, them = self._rules, self._side, 1 - self._side
        scores = [
            self._scores(seats[side::2], self._blind[side], self._before.bags[side])
            for side in (0, 1)
        ]
        position = self._before.after(_PLAYED_OUT, scores, rules)
        winner = judge(position, scores, rules).winner
        ours, lead = scores[us], float(position.scores[us] - position.scores[them])
        value = chance = float(winner == us)
        if winner is None:
            hands = _hands_left(position, rules)
            lead += _expected_penalties(position, them, hands, rules) - _expected_penalties(
                position, us, hands, rules
            )
            swing, ahead = _SWING_A_HAND * math.sqrt(hands), lead + _EDGE_A_HAND * hands
            chance = _logistic(ahead / swing)
            value = _logistic((ahead + _underbid_correction(ours, rules)) / swing)
        nils = seats[4 + us :: 2].count(NIL_MARK)
        return Evaluation(
            value + _POINTS_WEIGHT * (lead + _underbid_correction(ours, rules)),
            chance,
            lead,
            ours.points,
            not ours.is_set,
            scores[them].is_set,
            ours.new_bags,
            1 - ours.failed_nils / nils if nils else 0.0,
        )


def evaluator_for(view: View) -> OutcomeEvaluator:
    blind = tuple(bid if is_blind(bid) else None for bid in view.bids)
    return _evaluator(view.side, view.position, None if view.bids_itself else blind, view.rules)


_evaluator = lru_cache(maxsize=16)(OutcomeEvaluator)


@lru_cache(maxsize=8)
def _side_scores(rules: Rules) -> Callable[[bytes, SeatBids | None, int], SideScore]:
    @lru_cache(maxsize=1 << 14)
    def score(players: bytes, blind: SeatBids | None, bags: int) -> SideScore:
        books, codes = tuple(players[:2]), players[2:]
        hand = Hand(bids=(_as_written(codes, blind), (0,)) if blind else (), tricks=(books, (0,)))
        return score_hand(hand, (bags, 0), rules)[0]

    return score


def _as_written(codes: bytes, blind: SeatBids) -> tuple[Bid, ...]:
    if NIL_MARK not in codes:
        return (blind[0] or sum(codes),)
    return tuple(
        unseen or (NIL if code == NIL_MARK else code)
        for code, unseen in zip(codes, blind, strict=True)
    )


def _underbid_correction(score: SideScore, rules: Rules) -> float:
    bag_cost = _BAG_COST * score.new_bags if rules.bag_limit and rules.bag_penalty else 0
    return _BID_BONUS * score.contract - bag_cost


def _hands_left(position: Position, rules: Rules) -> float:
    hands = 8.0
    if rules.target:
        hands = max(0, rules.target - max(position.scores)) / _POINTS_A_HAND + 0.5
    if rules.max_hands:
        hands = min(hands, rules.max_hands - position.hands)
    return min(max(hands, 0.8), 30)


def _expected_penalties(position: Position, side: int, hands: float, rules: Rules) -> float:
    """The points that a side's bags, sets and nearness to the floor are likely to cost it."""
    cost = 0.0
    if limit := rules.bag_limit:
        bags, spread = position.bags[side] + _BAGS_A_HAND * hands, 0.75 * math.sqrt(hands)
        penalties = range(limit, int(bags + 6 * spread) + limit + 1, limit)
        cost += rules.bag_penalty * sum(_logistic((bags + 0.3 - at) / spread) for at in penalties)
    risk = min(0.7, _SETS_A_HAND * hands)
    if rules.max_sets:
        cost += 300 * risk ** max(1, rules.max_sets - position.sets[side])
    if rules.max_sets_in_a_row:
        spare = max(1, rules.max_sets_in_a_row - position.sets_in_a_row[side])
        cost += 400 * _SETS_A_HAND**spare
    if rules.floor is not None:
        cost += 200 * _logistic((rules.floor - position.scores[side]) / 60)
    return cost


def _logistic(x: float) -> float:
    return 0.5 + 0.5 * math.tanh(x / 2)
