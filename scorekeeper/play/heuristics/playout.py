"""Playing sampled deals to the end, every seat by Medium's rules and seeing only its own cards."""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from scorekeeper.play.heuristics.bits import (
    NONE,
    TRUMPS,
    count,
    next_random,
    random_below,
    random_card,
)
from scorekeeper.play.heuristics.counting import likely_books, nil_chance
from scorekeeper.play.heuristics.state import (
    Four,
    PlayContext,
    State,
    after,
    byte,
    hand_of,
    playable,
)
from scorekeeper.play.heuristics.tactics import choose_card

NIL_MARK = 0x40
"""Stands for a nil where a number of books is expected."""
FREE, SUICIDE, WHIZ, MIRROR = range(4)


class Auction(NamedTuple):
    """What is needed to guess the bids that are yet to be made."""

    bidder: int
    """The seat whose bids are being tried, or NONE when cards are."""
    later: int
    """The seats still to bid after it."""
    form: int
    nil_allowed: bool
    min_player_bid: int
    min_team_bid: int
    bias: tuple[float, float, float, float]
    """How far above its count each seat tends to bid."""


def try_moves(
    outcomes: MutableSequence[int],
    moves: Sequence[int],
    deals: Sequence[int],
    state: State,
    context: PlayContext,
    auction: Auction,
    rng: int,
) -> None:
    """Play each deal out after each move. An outcome is four bytes of books, then four of bids."""
    total = len(deals) // 4
    me = state.seat if auction.bidder == NONE else auction.bidder
    for deal in range(total):
        hands = (deals[4 * deal], deals[4 * deal + 1], deals[4 * deal + 2], deals[4 * deal + 3])
        rng = next_random(rng)
        varied = _with_varied_opponents(context, me, rng)
        for index in range(len(moves)):
            if auction.bidder == NONE:
                agreed, start = varied, after(state, moves[index], context)
            else:
                agreed, start = _finish_bidding(hands, moves[index], varied, auction), state
            bids = agreed.bids
            for seat in range(4):
                bids |= (agreed.nils >> seat & 1) * NIL_MARK << 8 * seat
            outcomes[index * total + deal] = play_out(hands, start, agreed) | bids << 32


def play_out(hands: Four, state: State, context: PlayContext) -> int:
    """The books that each seat ends with, a byte for each."""
    for _ in range(count((hands[0] | hands[1] | hands[2] | hands[3]) & ~state.played)):
        state = after(
            state, choose_card(hand_of(hands, state.seat) & ~state.played, state, context), context
        )
    return state.taken


def play_at_random(
    outcomes: MutableSequence[int],
    hands: Sequence[int],
    opening: State,
    context: PlayContext,
    rng: int,
) -> None:
    """Random legal cards. The benchmark uses this to measure the kernel's speed."""
    tricks = count(hands[0] & ~opening.played)
    for index in range(len(outcomes)):
        state = opening
        for _ in range(tricks):
            left = ~state.played  # Read once a trick, so that its cards can be picked in parallel.
            for _ in range(4):
                rng = next_random(rng)
                legal = playable(hands[state.seat & 3] & left, state, context)
                state = after(state, random_card(legal, rng), context)
        outcomes[index] = state.taken


def _with_varied_opponents(context: PlayContext, me: int, rng: int) -> PlayContext:
    """Opponents need not play as we would: in some deals they try harder for a set."""
    extra = (0, 0, 0, 2)[random_below(rng, 4)]
    aggression = context.aggression + (extra * 0x00010001 << 8 * (1 - me % 2))
    return _with(context, context.bids, context.nils, aggression)


def _with(context: PlayContext, bids: int, nils: int, aggression: int) -> PlayContext:
    return PlayContext(
        context.seats,
        context.partners,
        context.deck,
        context.lead_any_time,
        bids,
        nils,
        context.nil_helps,
        context.nil_books,
        aggression,
    )


def _finish_bidding(hands: Four, bid: int, context: PlayContext, auction: Auction) -> PlayContext:
    bids, nils, waiting = context.bids, context.nils, auction.later
    for turn in range(4):
        seat = (auction.bidder + turn) % 4
        if turn:
            if not waiting >> seat & 1:
                continue
            waiting ^= 1 << seat
            partner = NIL_MARK if nils >> (seat ^ 2) & 1 else byte(bids, seat ^ 2)
            partner = NONE if waiting >> (seat ^ 2) & 1 else partner
            bid = _likely_bid(hands[seat], partner, auction.bias[seat], auction)
        if bid == NIL_MARK:
            nils |= 1 << seat
        else:
            bids |= bid << 8 * seat
    return _with(context, bids, nils, context.aggression)


def _likely_bid(hand: int, partner: int, bias: float, auction: Auction) -> int:
    books, spades = likely_books(hand), count(hand & TRUMPS)
    if auction.form == SUICIDE:
        nil = books < 3 if partner == NONE else partner != NIL_MARK
    elif auction.form == MIRROR or (auction.form == WHIZ and not spades):
        nil = not spades
    else:
        nil = partner != NIL_MARK and books < 3 and nil_chance(hand) > 0.65
    if nil and auction.nil_allowed:
        return NIL_MARK
    if auction.form in (WHIZ, MIRROR):
        return spades
    bid = max(int(books + bias + 0.5), auction.min_player_bid)
    if partner != NONE:
        share = 0 if partner == NIL_MARK else partner
        bid = min(max(bid, auction.min_team_bid - share), 13 - share)
    return min(bid, 13)
