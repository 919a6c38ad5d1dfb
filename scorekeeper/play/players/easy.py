"""Easy makes a beginner's mistakes.

It counts its hand by rule of thumb and never bids nil by choice. It grabs every book that it can,
whatever the bags, and now and then plays without thinking. It does notice a nil.
"""

import random

from scorekeeper.play.bidding import is_nil
from scorekeeper.play.hand_count import count_hand
from scorekeeper.play.heuristics import encoding
from scorekeeper.play.heuristics.tactics import choose_card
from scorekeeper.play.players import medium
from scorekeeper.play.tricks import winning_play
from scorekeeper.play.view import LOOK, Move, Phase, View

_CARELESS = 0.2


def choose(view: View) -> Move:
    rng = random.Random(view.seed())
    if view.phase is Phase.BLIND:
        return LOOK
    if view.phase is Phase.BID:
        books = sum(line.books for line in count_hand(view.hand, view.deck))
        books *= 1.2 if view.rules.seating.seats == 3 else 1
        return medium.nearest_bid(view, books + rng.random() - 0.5)
    if view.phase is not Phase.PLAY or any(map(is_nil, view.bids)):
        return medium.choose(view)
    partner_winning = view.trick and winning_play(view.trick, view.deck)[0] == view.partner
    if rng.random() < _CARELESS and not partner_winning:
        return view.legal[int(rng.random() * len(view.legal))]
    context = encoding.context_of(view)._replace(
        aggression=encoding.packed([encoding.EVERY_BOOK] * 4)
    )
    hand = encoding.bit_set(view.hand, view.deck)
    return encoding.names(view.deck)[choose_card(hand, encoding.state_of(view, context), context)]
