"""A sheet's own arithmetic: where it differs from ours, and what it shows of a nil."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorekeeper.exchange.sheets.written import WrittenSide
from scorekeeper.scoring.bids import nil_bidders
from scorekeeper.scoring.endings import Position
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.game import Hand
from scorekeeper.scoring.hand_score import Reason, SideScore, score_hand
from scorekeeper.scoring.possible import check_hand
from scorekeeper.scoring.rules import Rules

BAGS = "bags"


class Mismatch(NamedTuple):
    what: str
    written: int
    ours: int


@dataclass
class Ledger:
    """One side's total and bags as the sheet has them, so that one mistake flags only one row."""

    rules: Rules
    total: int = 0
    bags: int = 0

    def mismatches(self, written: WrittenSide, score: SideScore, our_total: int) -> list[Mismatch]:
        """`our_total` is from before the hand."""
        mismatches, running_total = [], self.total + score.points
        # Beside a total, the hand's own points are often written without the bag penalty.
        penalty = sum(line.points for line in score.lines if line.reason == Reason.BAG_PENALTY)
        before_penalty = score.points if written.total is None else score.points - penalty
        if written.points is not None and written.points not in (score.points, before_penalty):
            mismatches.append(Mismatch("points", written.points, score.points))
        elif written.total is not None and written.total not in (
            our_total + score.points,
            running_total,
        ):
            mismatches.append(Mismatch("in total", written.total, running_total))
        counted = self.bags + score.new_bags
        usual = (score.bags, score.new_bags, counted, counted % (self.rules.bag_limit or 10))
        if written.tricks and written.bags is not None and written.bags not in usual:
            mismatches.append(Mismatch(BAGS, written.bags, score.bags))
        return mismatches

    def enter(self, written: WrittenSide, score: SideScore) -> None:
        self.total = self.total + score.points if written.total is None else written.total
        self.bags = score.bags if written.bags is None else written.bags

    def possible_nil_tricks(
        self, hand: Hand, side: int, written: WrittenSide, total: int, bags: tuple[int, ...]
    ) -> list[int]:
        """The tricks that the nil could have taken, given the sheet's score. Empty if unclear."""
        outcomes: dict[tuple[int, int], list[int]] = {}
        fit: dict[tuple[int, int], tuple[bool, int]] = {}
        for took in range(hand.tricks[side][0] + 1):
            trial = split_tricks(hand, self.rules, {side: took})
            score = score_hand(trial, bags, self.rules)[side]
            mismatches = [mismatch.what for mismatch in self.mismatches(written, score, total)]
            outcomes.setdefault((score.points, score.bags), []).append(took)
            fit[score.points, score.bags] = (set(mismatches) <= {BAGS}, -len(mismatches))
        best = [outcome for outcome in outcomes if fit[outcome] == max(fit.values())]
        is_shown = len(outcomes) == 1 or (written.figures and fit[best[0]][0])
        return outcomes[best[0]] if is_shown and len(best) == 1 else []


def books_from_scores(
    sides: Sequence[WrittenSide], ledgers: Sequence[Ledger], position: Position, rules: Rules
) -> list[tuple[int, ...]]:
    """The one way to share the books that gives the sheet's scores, with any nil made."""
    bids, fitting = tuple(side.bids for side in sides), []
    for first in range(rules.seating.tricks + 1) if len(sides) == 2 and all(bids) else ():
        tricks = ((first,), (rules.seating.tricks - first,))
        hand = split_tricks(Hand(bids=bids, tricks=tricks), rules, {})
        try:
            check_hand(hand, rules)
        except SpadesError:
            return []
        each = zip(
            ledgers, sides, score_hand(hand, position.bags, rules), position.scores, strict=True
        )
        if not any(ledger.mismatches(side, score, total) for ledger, side, score, total in each):
            fitting.append(hand.tricks)
    return list(fitting[0]) if len(fitting) == 1 else []


def sides_with_unsplit_nil(hand: Hand, rules: Rules) -> list[int]:
    """The sides with a nil for which the sheet gives only the team's tricks."""
    return [
        side
        for side, bids in enumerate(hand.bids)
        if nil_bidders(bids, rules) and len(hand.tricks[side]) < len(bids)
    ]


def split_tricks(hand: Hand, rules: Rules, nil_took: dict[int, int]) -> Hand:
    """The hand with tricks for each player beside a nil. A nil not in `nil_took` is made."""
    tricks = list(hand.tricks)
    for side in sides_with_unsplit_nil(hand, rules):
        shares = (nil_took.get(side, 0), tricks[side][0] - nil_took.get(side, 0))
        tricks[side] = shares if nil_bidders(hand.bids[side], rules)[0] == 0 else shares[::-1]
    return replace(hand, tricks=tuple(tricks))
