"""Sampling the hidden cards: deals that fit the voids shown, the bids heard and the cards chosen.

A Markov chain (Metropolis) swaps cards between the hidden hands. The better the new deal explains
the bids and the play, the likelier a swap is kept. The play is slower to test, so it comes second.
"""

import math
from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from scorekeeper.play.heuristics.bits import (
    TRUMPS,
    count,
    next_random,
    random_below,
    random_card,
    random_fraction,
)
from scorekeeper.play.heuristics.counting import likely_books, nil_chance
from scorekeeper.play.heuristics.state import Four, PlayContext, State, after, hand_of
from scorekeeper.play.heuristics.tactics import choose_card

SILENT, BOOKS, CHOSEN_NIL, FORCED_NIL, SPADE_COUNT = range(5)
"""What a seat's bid says about its hand."""

_BID_SPREAD = 0.6
_ODD_PLAY_LIKELIHOOD = 0.35
"""How much less likely a deal is for each card played that Medium would not have chosen."""
_SWAPS_A_STEP, _STEPS_A_DEAL, _STEPS_TO_SETTLE = 7, 3, 40


class Clues(NamedTuple):
    hidden: int
    known: Four
    """For each seat, the cards that it surely began the play with."""
    hidden_count: Four
    """How many of the hidden cards it holds."""
    void_suits: Four
    """The suits that it has shown out of."""
    bid_kind: Four
    bid_amount: tuple[float, float, float, float]
    """The books or the spades that its bid points to."""


def sample_deals(
    deals: MutableSequence[int],
    clues: Clues,
    plays: Sequence[int],
    opening: State,
    context: PlayContext,
    rng: int,
) -> None:
    """Fill `deals` with the four starting hands of one deal after another."""
    hands = clues.known
    for seat in range(4):
        for _ in range(clues.hidden_count[seat]):
            rng = next_random(rng)
            undealt = clues.hidden & ~(hands[0] | hands[1] | hands[2] | hands[3])
            hands = _toggled(hands, seat, 1 << random_card(undealt, rng))
    while _misplaced(hands, clues):
        moved, rng = _swapped(hands, clues, rng)
        if _misplaced(moved, clues) <= _misplaced(hands, clues):
            hands = moved
    play_fit = 0.0
    for step in range(-_STEPS_TO_SETTLE, len(deals) // 4 * _STEPS_A_DEAL):
        moved, rng = _propose_deal(hands, clues, rng)
        fit = (
            1.0
            if step < -_STEPS_TO_SETTLE // 2
            else _play_fit(moved, clues, plays, opening, context)
        )
        rng = next_random(rng)
        if random_fraction(rng) * play_fit <= fit or step == -_STEPS_TO_SETTLE // 2:
            hands, play_fit = moved, fit
        if step >= 0:
            for seat in range(4):
                deals[step // _STEPS_A_DEAL * 4 + seat] = hands[seat]


def _toggled(hands: Four, seat: int, cards: int) -> Four:
    return (
        hands[0] ^ (cards if seat == 0 else 0),
        hands[1] ^ (cards if seat == 1 else 0),
        hands[2] ^ (cards if seat == 2 else 0),
        hands[3] ^ (cards if seat == 3 else 0),
    )


def _holder(hands: Four, card: int) -> int:
    return (hands[1] >> card & 1) + 2 * (hands[2] >> card & 1) + 3 * (hands[3] >> card & 1)


def _misplaced(hands: Four, clues: Clues) -> int:
    wrong = 0
    for seat in range(4):
        wrong |= hands[seat] & clues.void_suits[seat]
    return count(wrong & clues.hidden)


def _swapped(hands: Four, clues: Clues, rng: int) -> tuple[Four, int]:
    """Two cards change places; now and then three, since voids can rule out every simple swap."""
    rng = next_random(rng)
    for _ in range(2 if random_below(rng, 6) == 0 else 1):
        rng = next_random(rng)
        one = random_card(clues.hidden, rng)
        first = _holder(hands, one)
        others = clues.hidden & ~hands[first]
        if others:
            rng = next_random(rng)
            other = random_card(others, rng)
            both = 1 << one | 1 << other
            hands = _toggled(_toggled(hands, _holder(hands, other), both), first, both)
    return hands, rng


def _propose_deal(hands: Four, clues: Clues, rng: int) -> tuple[Four, int]:
    """A few swaps, each kept or not by how well it fits the bids."""
    fit = _bidding_fit(hands, clues)
    for _ in range(_SWAPS_A_STEP if clues.hidden else 0):
        moved, rng = _swapped(hands, clues, rng)
        if not _misplaced(moved, clues):
            moved_fit, rng = _bidding_fit(moved, clues), next_random(rng)
            if random_fraction(rng) * fit <= moved_fit:
                hands, fit = moved, moved_fit
    return hands, rng


def _bidding_fit(hands: Four, clues: Clues) -> float:
    fit = 1.0
    for seat in range(4):
        if clues.bid_kind[seat] != SILENT:
            fit *= _bid_fit(hands[seat], clues.bid_kind[seat], clues.bid_amount[seat])
    return fit


def _bid_fit(hand: int, bid_kind: int, bid_amount: float) -> float:
    """How likely the bid is from this hand. Never 0, since people do make odd bids."""
    if bid_kind == SPADE_COUNT:
        return math.exp(-12 * abs(count(hand & TRUMPS) - bid_amount))
    books = likely_books(hand)
    if bid_kind == CHOSEN_NIL:
        return min(nil_chance(hand), 0.75) ** 4 + 1e-5 / (1 + books)
    if bid_kind == FORCED_NIL:
        return nil_chance(hand) + 0.15 / (1 + books)
    miss = (max(books, min(bid_amount, 1.0)) - bid_amount) / _BID_SPREAD
    passed_up_nil = books < 2 and nil_chance(hand) > 0.75
    return (0.3 if passed_up_nil else 1.0) / (1 + miss * miss / 8) ** 4


def _play_fit(
    hands: Four, clues: Clues, plays: Sequence[int], state: State, context: PlayContext
) -> float:
    fit = 1.0
    for card in plays:
        if clues.hidden_count[state.seat]:
            hand = hand_of(hands, state.seat) & ~state.played
            sound = choose_card(hand, state, context)
            between = (1 << max(card, sound)) - (1 << min(card, sound))
            if sound >> 4 != card >> 4 or between & context.deck & ~hand & ~state.played:
                fit *= _ODD_PLAY_LIKELIHOOD
        state = after(state, card, context)
    return fit
