"""Which bids a seat may make. The limits themselves are the scorer's."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from scorekeeper.scoring.bid_limits import Breach, breaches
from scorekeeper.scoring.bids import BLIND_NIL, NIL, Bid, is_blind, tricks_bid
from scorekeeper.scoring.game import Hand
from scorekeeper.scoring.rules import Rules

SeatBids = tuple[Bid | None, ...]
"""One for each seat. Here 0 is never a nil, and a blind team bid stands at both partners' seats."""


def is_nil(bid: Bid | None) -> bool:
    return bid in (NIL, BLIND_NIL)


def is_blind_team_bid(bid: Bid | None) -> bool:
    return is_blind(bid) and bid != BLIND_NIL


def bidding_order(dealer: int, rules: Rules) -> list[int]:
    """From the dealer's left. Partners who bid as a team bid back to back."""
    order = rules.seating.bidding_order(dealer)
    if rules.bids_by == "team" and rules.seating.has_partners:
        return order[::2] + order[1::2]
    return order


def with_bid(bids: SeatBids, seat: int, bid: Bid, rules: Rules) -> SeatBids:
    sides = rules.seating.sides
    bound = range(seat % sides, len(bids), sides) if is_blind_team_bid(bid) else [seat]
    return tuple(bid if each in bound else made for each, made in enumerate(bids))


def by_side(bids: SeatBids, rules: Rules) -> tuple[SeatBids, ...]:
    """The bids as the score sheet writes them."""
    sides = rules.seating.sides
    return tuple(_as_written(bids[side::sides], rules) for side in range(sides))


def scored_hand(bids: SeatBids, taken: Sequence[int], rules: Rules) -> Hand:
    """A finished hand, for the scorer. One that bid itself has no bids."""
    sides = rules.seating.sides
    written = () if None in bids else cast("tuple[tuple[Bid, ...], ...]", by_side(bids, rules))
    return Hand(bids=written, tricks=tuple(tuple(taken[side::sides]) for side in range(sides)))


def blind_bids(bids: SeatBids, seat: int, scores: Sequence[int], rules: Rules) -> tuple[Bid, ...]:
    side = seat % rules.seating.sides
    if rules.bidding == "mirror" or max(scores) - scores[side] < rules.blind_behind:
        return ()
    offered: list[Bid] = [] if rules.blind_nil_points is None else [BLIND_NIL]
    uncommitted = all(bid is None for bid in bids[side :: rules.seating.sides])
    if rules.blind_team_bid and rules.bidding == "free" and uncommitted:
        offered += [f"blind {n}" for n in range(rules.blind_team_bid.min, rules.seating.tricks + 1)]
    return tuple(bid for bid in offered if _can_finish(with_bid(bids, seat, bid, rules), rules))


def legal_bids(bids: SeatBids, seat: int, spades: int, rules: Rules) -> tuple[Bid, ...]:
    """The bids that leave later bidders a legal one. If there are none, ignore the limits."""
    if rules.bidding in ("whiz", "mirror"):
        nil: tuple[Bid, ...] = () if rules.nil_points is None else (NIL,)
        if not spades:
            return nil or (0,)
        offered = (*nil, spades) if rules.bidding == "whiz" else (spades,)
    else:
        offered = _free_bids(bids, seat, rules)
    within = (bid for bid in offered if _can_finish(with_bid(bids, seat, bid, rules), rules))
    return tuple(within) or offered


def why_not_bid(bids: SeatBids, seat: int, bid: Bid, rules: Rules) -> str:
    if rules.bidding == "mirror":
        return "In Mirror you bid the number of spades that you hold."
    offered = bid in _free_bids(bids, seat, rules)
    if offered and (broken := _broken(with_bid(bids, seat, bid, rules), rules)):
        return f"{broken[0].text}."
    if rules.bidding == "whiz":
        return "In Whiz you bid the number of spades that you hold, or nil."
    if offered:
        return "That would leave a later player with no bid that the rules allow."
    return "These rules don’t allow that bid."


def _as_written(bids: SeatBids, rules: Rules) -> SeatBids:
    if is_blind_team_bid(bids[0]):
        return bids[:1]
    if _as_a_team(rules) and not any(map(is_nil, bids)):
        return (None if None in bids else sum(map(tricks_bid, bids)),)
    return bids


def _as_a_team(rules: Rules) -> bool:
    return rules.bids_by == "team" and rules.seating.has_partners


def _free_bids(bids: SeatBids, seat: int, rules: Rules) -> tuple[Bid, ...]:
    numbers = range(1, rules.seating.tricks + 1)
    if rules.nil_points is None:
        return (0, *numbers)
    if rules.zero_bid == "plain":
        return (NIL, 0, *numbers)
    if not _as_a_team(rules):
        return (NIL, *numbers)
    # A share of a team's bid may be 0, but written beside a nil it would read as a second nil.
    partner = bids[seat ^ 2]
    if partner == 0:
        return (0, *numbers)
    return (NIL, *numbers) if is_nil(partner) else (NIL, 0, *numbers)


def _broken(bids: SeatBids, rules: Rules) -> list[Breach]:
    # `blind_bids` checks who is behind, and under Whiz the cards force the total.
    found = breaches(by_side(bids, rules), [0] * rules.seating.sides, rules)
    return [
        breach
        for breach in found
        if breach.option != "blind_behind" and (breach.option, breach.side) != ("bidding", None)
    ]


@lru_cache(maxsize=1 << 16)
def _can_finish(bids: SeatBids, rules: Rules) -> bool:
    if _broken(bids, rules):
        return False
    if None not in bids:
        return True
    seat = bids.index(None)
    return any(
        _can_finish(with_bid(bids, seat, bid, rules), rules)
        for bid in _free_bids(bids, seat, rules)
    )
