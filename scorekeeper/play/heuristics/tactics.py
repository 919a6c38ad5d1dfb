"""Medium's rules for choosing a card, from one's own hand and what has been played.

To choose between suits, each is given a score, its `appeal`. The weights were tuned in self-play.
"""

from typing import NamedTuple

from scorekeeper.play.heuristics.bits import (
    NONE,
    SPADES,
    TRUMPS,
    above,
    beating,
    below,
    count,
    highest,
    lowest,
    whole_suit,
)
from scorekeeper.play.heuristics.state import PlayContext, State, byte, playable, void_in


class Situation(NamedTuple):
    """What a seat knows and wants on its turn. Sets of seats are bit sets."""

    hand: int
    legal: int
    unseen: int
    partner: int
    opponents: int
    nils: int
    """The seats whose nil has taken no book yet."""
    wants_books: bool
    no_books_to_spare: bool
    """Its own contract leaves no book to spare for attacking a nil."""


def choose_card(hand: int, state: State, context: PlayContext) -> int:
    legal = playable(hand, state, context)
    if not legal & (legal - 1):
        return lowest(legal)
    situation = _assess(hand, legal, state, context)
    if situation.nils >> state.seat & 1:
        return _lead_low(situation, state) if state.led == NONE else _duck(situation, state, True)
    if situation.nils & situation.partner:
        return _lead_to_cover(situation, state) if state.led == NONE else _cover(situation, state)
    attacking = situation.nils & situation.opponents if not situation.no_books_to_spare else 0
    if state.led == NONE:
        if situation.wants_books and not attacking:
            return _lead_to_win(situation, state)
        return _lead_low(situation, state)
    losers = legal & ~beating(state.best)
    if losers and attacking >> state.winner & 1:
        if situation.wants_books and not losers & whole_suit(state.led):
            return _least_useful(losers, situation)
        return _most_dangerous(losers, situation)
    hard_to_duck = count(situation.unseen & below(state.best)) <= 2
    if attacking & state.waiting and hard_to_duck and not _nil_is_safe(attacking, situation, state):
        return _duck(situation, state, False)
    return (
        _try_to_win(situation, state) if situation.wants_books else _duck(situation, state, False)
    )


def _assess(hand: int, legal: int, state: State, context: PlayContext) -> Situation:
    me = 1 << state.seat
    partner = 1 << (state.seat ^ 2) if context.partners else 0
    nils = need = their_need = 0
    for seat in range(context.seats):
        taken, is_nil = byte(state.taken, seat), context.nils >> seat & 1
        nils |= (is_nil if taken == 0 else 0) << seat
        short = byte(context.bids, seat) - (0 if is_nil and not context.nil_helps else taken)
        if (me | partner) >> seat & 1:
            need += short
        else:
            their_need += short if context.partners else max(short, 0)
    left, unseen = count(hand), context.deck & ~state.played & ~hand
    need = max(need, 0) if need <= left else 0
    sure = _sure_trumps(hand, unseen)
    aggression = byte(context.aggression, state.seat)
    setting = 0 < their_need <= left and left - their_need - need <= aggression
    wants_books = need > sure or setting or aggression >= left + 4
    if context.nils & me and not context.nil_helps:
        wants_books = setting
    opponents = (1 << context.seats) - 1 - me - partner
    contract = byte(context.bids, state.seat) + context.partners * byte(
        context.bids, state.seat ^ 2
    )
    no_books_to_spare = 2 * (need - sure) > left + 2 or (
        need == left and contract >= context.nil_books
    )
    return Situation(hand, legal, unseen, partner, opponents, nils, wants_books, no_books_to_spare)


def _sure_trumps(hand: int, unseen: int) -> int:
    out = unseen & TRUMPS
    return count(hand & (above(highest(out)) if out else TRUMPS))


def _is_highest_left(card: int, situation: Situation) -> bool:
    return not situation.unseen & above(card)


def _may_cut(seats: int, suit: int, situation: Situation, state: State) -> bool:
    """Whether one of `seats` is known to be out of the suit, and may still hold a spade."""
    seats &= ~void_in(state, SPADES)
    if suit == SPADES or not seats or not situation.unseen & TRUMPS:
        return False
    return seats & void_in(state, suit) != 0 or not situation.unseen & whole_suit(suit)


def _lead_to_win(situation: Situation, state: State) -> int:
    trumps, trumps_out = count(situation.hand & TRUMPS), count(situation.unseen & TRUMPS)
    choice, best = NONE, -1000
    for suit in range(4):
        cards, out = situation.legal & whole_suit(suit), situation.unseen & whole_suit(suit)
        if not cards:
            continue
        top, card, length = highest(cards), lowest(cards), count(cards)
        higher = count(out & above(top))
        solid = length > 1 and not out & above(highest(cards ^ 1 << top)) & below(top)
        if higher == 0 or (higher == 1 and solid):
            card = top
        if suit == SPADES and higher == 0:
            appeal = 30 if 2 * trumps > trumps_out else -12
        elif suit == SPADES:
            appeal = 14 if 2 * trumps > trumps_out + 1 else -20
        elif _may_cut(situation.opponents, suit, situation, state):
            appeal = -4 if _may_cut(situation.partner, suit, situation, state) else -16
        elif higher == 0:
            appeal = 14 - 2 * count(out)  # Play it before anyone runs out and cuts it.
        elif _may_cut(situation.partner, suit, situation, state):
            card, appeal = lowest(cards), 18
        elif card == top and length > 1:
            appeal = 5
        else:
            appeal = (12 - 3 * length if trumps else length) - (higher == 1)
        if appeal > best:
            choice, best = card, appeal
    return choice


def _lead_low(situation: Situation, state: State) -> int:
    """The lead most likely to lose, through a suit that an opposing nil must still follow."""
    choice, best = NONE, -1000
    for suit in range(4):
        cards, out = situation.legal & whole_suit(suit), situation.unseen & whole_suit(suit)
        if not cards:
            continue
        card = lowest(cards)
        appeal = -count(out & below(card)) - 2 * count(cards) if out & above(card) else -30
        if situation.nils & situation.opponents and situation.opponents & void_in(state, suit):
            appeal -= 18  # The nil would discard, or its partner would cut.
        if suit == SPADES:
            appeal -= 8 if situation.nils else 4
        if appeal > best:
            choice, best = card, appeal
    return choice


def _lead_to_cover(situation: Situation, state: State) -> int:
    choice, best = NONE, -1000
    for suit in range(4):
        cards, out = situation.legal & whole_suit(suit), situation.unseen & whole_suit(suit)
        if not cards:
            continue
        card = highest(cards)
        appeal = 3 * count(cards) - 4 * count(out & above(card)) + (suit == SPADES)
        if situation.partner & void_in(state, suit) or not out:
            appeal = 2 if suit == SPADES else 16
            card = (
                card
                if situation.wants_books and _is_highest_left(card, situation)
                else lowest(cards)
            )
        if appeal > best:
            choice, best = card, appeal
    return choice


def _cover(situation: Situation, state: State) -> int:
    winners = situation.legal & beating(state.best)
    if not winners:
        return _least_useful(situation.legal, situation)
    if situation.partner >> state.winner & 1:
        return lowest(winners)
    if situation.partner & state.waiting and not _nil_is_safe(situation.partner, situation, state):
        return highest(winners) if winners & whole_suit(state.led) else lowest(winners)
    losers = situation.legal & ~winners
    if situation.wants_books or not losers:
        return _try_to_win(situation, state)
    return _least_useful(losers, situation)


def _nil_is_safe(nil: int, situation: Situation, state: State) -> bool:
    """Whether a nil that is yet to play can surely get under the trick as it stands."""
    if state.best >> 4 != state.led or nil & void_in(state, state.led):
        return True
    return _is_highest_left(state.best, situation)


def _try_to_win(situation: Situation, state: State) -> int:
    winners = situation.legal & beating(state.best)
    if not winners:
        return _least_useful(situation.legal, situation)
    losers, opponents_to_come = (
        situation.legal & ~winners,
        situation.opponents & ~situation.nils & state.waiting,
    )
    cheapest, top = lowest(winners), highest(winners)
    threats = (
        situation.unseen & above(state.best)
        if opponents_to_come & ~void_in(state, state.led)
        else 0
    )
    cut_coming = _may_cut(opponents_to_come, state.led, situation, state)
    following = situation.legal & whole_suit(state.led) != 0
    if situation.partner >> state.winner & 1:
        holds = state.best >> 4 != state.led or not (threats or (cut_coming and not following))
        if holds or (following and (cut_coming or not threats & below(top))):
            return _least_useful(losers, situation) if losers else cheapest
    if not following or not threats or cut_coming:
        return cheapest
    if situation.partner & state.waiting and (
        state.led == SPADES or not _is_highest_left(top, situation)
    ):
        return lowest(situation.legal)  # Second hand low.
    lower_threats = threats & below(top)
    return lowest(winners & above(highest(lower_threats))) if lower_threats else cheapest


def _duck(situation: Situation, state: State, is_nil: bool) -> int:
    losers = situation.legal & ~beating(state.best)
    ours = not (is_nil or state.waiting) and situation.partner >> state.winner & 1 != 0
    if losers and not (ours and state.led != SPADES and situation.legal & whole_suit(state.led)):
        return _most_dangerous(losers, situation)
    card = lowest(situation.legal)
    if state.waiting and (is_nil or count(situation.unseen & above(card)) > 1):
        return card
    return highest(situation.legal)  # The book is ours anyway, so get rid of the highest.


def _most_dangerous(cards: int, situation: Situation) -> int:
    """The card most likely to win a book later on."""
    choice, worst = NONE, -1000
    for suit in range(4):
        mine, out = cards & whole_suit(suit), situation.unseen & whole_suit(suit)
        if not mine:
            continue
        card = highest(mine)
        danger = 2 * count(out & below(card)) + 2 * count(out & below(lowest(mine)))
        danger += (60 if suit == SPADES else 0) - 4 * count(mine) - count(out & above(card))
        if danger > worst:
            choice, worst = card, danger
    return choice


def _least_useful(cards: int, situation: Situation) -> int:
    """A low card that guards no high card; from a short suit, if there are spades to cut with."""
    choice, least = NONE, 1000
    for suit in range(4):
        mine, out = cards & whole_suit(suit), situation.unseen & whole_suit(suit)
        if not mine:
            continue
        card, length = lowest(mine), count(mine)
        higher = count(out & above(highest(mine)))
        use = 100 if suit == SPADES else 2 * length if situation.hand & TRUMPS else 0
        if length == higher + 1 and higher < 3:
            use += 11 - 5 * higher
        if _is_highest_left(card, situation):
            use += 5
        if use < least:
            choice, least = card, use
    return choice
