"""The replay of rules and hands into a score sheet. Everything that shows a score calls it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from scorekeeper.scoring.bid_limits import Breach, breaches
from scorekeeper.scoring.endings import PLAYING, Outcome, Position, bare_result, early_end, judge
from scorekeeper.scoring.errors import HandError, at
from scorekeeper.scoring.game import Game, Hand
from scorekeeper.scoring.hand_score import SideScore, score_hand
from scorekeeper.scoring.possible import check_hand
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.values import Json

SCORER_VERSION = 1
"""Raise it whenever a fix changes any result, so that cached results are known to be stale."""


@dataclass(frozen=True, slots=True)
class Row:
    hand: Hand
    dealer: int
    sides: tuple[SideScore, ...]
    position: Position
    """After this hand."""
    warnings: tuple[Breach, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: tuple[Row, ...]
    position: Position
    outcome: Outcome
    unscored: tuple[Hand, ...]
    """Hands after the one that ended the game."""
    next_dealer: int

    @property
    def scores(self) -> tuple[int, ...]:
        return self.position.scores

    @property
    def bags(self) -> tuple[int, ...]:
        return self.position.bags

    def opening_scores(self, hand_id: str) -> tuple[int, ...]:
        """The scores as that hand began; for a hand not yet scored, as they stand."""
        for row in self.rows:
            if row.hand.id == hand_id:
                pairs = zip(row.position.scores, row.sides, strict=True)
                return tuple(score - side.points for score, side in pairs)
        return self.scores

    def to_json(self) -> Json:
        """What `scorekeeper score --json` prints."""
        return {
            "hands": [_row_json(row) for row in self.rows],
            "scores": list(self.scores),
            "bags": list(self.bags),
            "status": self.outcome.status,
            "winner": self.outcome.winner,
            "reason": self.outcome.reason,
            "unscored_hands": len(self.unscored),
        }


def score_game(game: Game) -> Sheet:
    rules, seating = game.rules, game.rules.seating
    position, outcome = Position.opening(game), PLAYING
    dealer = seating.seats - 1 if game.first_dealer is None else game.first_dealer
    rows = []
    for index, hand in enumerate(game.hands):
        with at(f"hand {index + 1}"):
            dealer = dealer if hand.dealer is None or outcome != PLAYING else hand.dealer
            row, verdict = _play(hand, dealer, position, game.bids_itself(index), rules)
        if outcome == PLAYING:
            rows.append(row)
            position, outcome, dealer = row.position, verdict, seating.next_dealer(dealer)
    if game.in_play:
        with at(f"hand {len(game.hands) + 1}"):
            check_hand(game.in_play, rules)
        dealer = dealer if game.in_play.dealer is None else game.in_play.dealer
    if game.final and game.final.scores:
        position = replace(position, scores=game.final.scores)
    if game.ended and outcome == PLAYING:
        outcome = early_end(game.ended, position.scores)
    elif game.final:
        outcome = bare_result(game.final)
    return Sheet(tuple(rows), position, outcome, game.hands[len(rows) :], dealer)


@lru_cache(maxsize=4096)  # a running game's earlier hands are replayed at every change
def _play(
    hand: Hand, dealer: int, before: Position, bids_itself: bool, rules: Rules
) -> tuple[Row, Outcome]:
    check_hand(hand, rules)
    if not (hand.bids or hand.points or bids_itself):
        raise HandError("the bids are missing")
    warnings = breaches(hand.bids, before.scores, rules) if hand.bids else []
    if hand.bids and bids_itself:
        warnings.append(Breach("first_hand_bids_itself", "The first hand bids itself"))
    sides = score_hand(hand, before.bags, rules)
    position = before.after(hand, sides, rules)
    return Row(hand, dealer, sides, position, tuple(warnings)), judge(position, sides, rules)


def _row_json(row: Row) -> Json:
    return {
        "points": [side.points for side in row.sides],
        "scores": list(row.position.scores),
        "bags": list(row.position.bags),
        "dealer": row.dealer,
        "lines": [
            [{"reason": ln.reason.value, "points": ln.points, "text": ln.text} for ln in side.lines]
            for side in row.sides
        ],
        "warnings": [{"rule": w.option, "side": w.side, "text": w.text} for w in row.warnings],
    }
