"""Sound rules for choosing a card, from one's own hand and what has been played.

Where suits compete, each gets an appeal; those weights were tuned in self-play.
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
from scorekeeper.play.heuristics.state import State, Terms, byte, playable, void_in


class Sight(NamedTuple):
    """A seat's reading of the table. Sets of seats are bit sets."""

    hand: int
    legal: int
    unseen: int
    partner: int
    foes: int
    nils: int
    """Those still standing."""
    wants_books: bool
    pressed: bool
    """Its own contract leaves no book to spare for attacking a nil."""


def choose_card(hand: int, state: State, terms: Terms) -> int:
    legal = playable(hand, state, terms)
    if not legal & (legal - 1):
        return lowest(legal)
    sight = _look(hand, legal, state, terms)
    if sight.nils >> state.seat & 1:
        return _lead_low(sight, state) if state.led == NONE else _duck(sight, state, True)
    if sight.nils & sight.partner:
        return _lead_to_cover(sight, state) if state.led == NONE else _cover(sight, state)
    attacking = sight.nils & sight.foes if not sight.pressed else 0
    if state.led == NONE:
        if sight.wants_books and not attacking:
            return _lead_to_win(sight, state)
        return _lead_low(sight, state)
    losers = legal & ~beating(state.best)
    if losers and attacking >> state.winner & 1:
        if sight.wants_books and not losers & whole_suit(state.led):
            return _least_useful(losers, sight)
        return _most_dangerous(losers, sight)
    hard_to_duck = count(sight.unseen & below(state.best)) <= 2
    if attacking & state.waiting and hard_to_duck and not _nil_is_safe(attacking, sight, state):
        return _duck(sight, state, False)
    return _try_to_win(sight, state) if sight.wants_books else _duck(sight, state, False)


def _look(hand: int, legal: int, state: State, terms: Terms) -> Sight:
    me = 1 << state.seat
    partner = 1 << (state.seat ^ 2) if terms.partners else 0
    nils = need = their_need = 0
    for seat in range(terms.seats):
        taken, is_nil = byte(state.taken, seat), terms.nils >> seat & 1
        nils |= (is_nil if taken == 0 else 0) << seat
        short = byte(terms.bids, seat) - (0 if is_nil and not terms.nil_helps else taken)
        if (me | partner) >> seat & 1:
            need += short
        else:
            their_need += short if terms.partners else max(short, 0)
    left, unseen = count(hand), terms.deck & ~state.played & ~hand
    need = max(need, 0) if need <= left else 0
    sure = _sure_trumps(hand, unseen)
    greed = byte(terms.greed, state.seat)
    setting = 0 < their_need <= left and left - their_need - need <= greed
    wants_books = need > sure or setting or greed >= left + 4
    if terms.nils & me and not terms.nil_helps:
        wants_books = setting
    foes = (1 << terms.seats) - 1 - me - partner
    contract = byte(terms.bids, state.seat) + terms.partners * byte(terms.bids, state.seat ^ 2)
    pressed = 2 * (need - sure) > left + 2 or (need == left and contract >= terms.nil_books)
    return Sight(hand, legal, unseen, partner, foes, nils, wants_books, pressed)


def _sure_trumps(hand: int, unseen: int) -> int:
    out = unseen & TRUMPS
    return count(hand & (above(highest(out)) if out else TRUMPS))


def _is_master(card: int, sight: Sight) -> bool:
    return not sight.unseen & above(card)


def _may_ruff(seats: int, suit: int, sight: Sight, state: State) -> bool:
    """Whether one of `seats` is known to be out of the suit, and may still hold a spade."""
    seats &= ~void_in(state, SPADES)
    if suit == SPADES or not seats or not sight.unseen & TRUMPS:
        return False
    return seats & void_in(state, suit) != 0 or not sight.unseen & whole_suit(suit)


def _lead_to_win(sight: Sight, state: State) -> int:
    trumps, trumps_out = count(sight.hand & TRUMPS), count(sight.unseen & TRUMPS)
    choice, best = NONE, -1000
    for suit in range(4):
        cards, out = sight.legal & whole_suit(suit), sight.unseen & whole_suit(suit)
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
        elif _may_ruff(sight.foes, suit, sight, state):
            appeal = -4 if _may_ruff(sight.partner, suit, sight, state) else -16
        elif higher == 0:
            appeal = 14 - 2 * count(out)  # Cash it while it may still stand up.
        elif _may_ruff(sight.partner, suit, sight, state):
            card, appeal = lowest(cards), 18
        elif card == top and length > 1:
            appeal = 5
        else:
            appeal = (12 - 3 * length if trumps else length) - (higher == 1)
        if appeal > best:
            choice, best = card, appeal
    return choice


def _lead_low(sight: Sight, state: State) -> int:
    """The lead most likely to lose, through a suit that an opposing nil must still follow."""
    choice, best = NONE, -1000
    for suit in range(4):
        cards, out = sight.legal & whole_suit(suit), sight.unseen & whole_suit(suit)
        if not cards:
            continue
        card = lowest(cards)
        appeal = -count(out & below(card)) - 2 * count(cards) if out & above(card) else -30
        if sight.nils & sight.foes and sight.foes & void_in(state, suit):
            appeal -= 18  # The nil would discard, or its partner would cut.
        if suit == SPADES:
            appeal -= 8 if sight.nils else 4
        if appeal > best:
            choice, best = card, appeal
    return choice


def _lead_to_cover(sight: Sight, state: State) -> int:
    choice, best = NONE, -1000
    for suit in range(4):
        cards, out = sight.legal & whole_suit(suit), sight.unseen & whole_suit(suit)
        if not cards:
            continue
        card = highest(cards)
        appeal = 3 * count(cards) - 4 * count(out & above(card)) + (suit == SPADES)
        if sight.partner & void_in(state, suit) or not out:
            appeal = 2 if suit == SPADES else 16
            card = card if sight.wants_books and _is_master(card, sight) else lowest(cards)
        if appeal > best:
            choice, best = card, appeal
    return choice


def _cover(sight: Sight, state: State) -> int:
    winners = sight.legal & beating(state.best)
    if not winners:
        return _least_useful(sight.legal, sight)
    if sight.partner >> state.winner & 1:
        return lowest(winners)
    if sight.partner & state.waiting and not _nil_is_safe(sight.partner, sight, state):
        return highest(winners) if winners & whole_suit(state.led) else lowest(winners)
    losers = sight.legal & ~winners
    if sight.wants_books or not losers:
        return _try_to_win(sight, state)
    return _least_useful(losers, sight)


def _nil_is_safe(nil: int, sight: Sight, state: State) -> bool:
    """Whether a nil that is yet to play can surely get under the trick as it stands."""
    if state.best >> 4 != state.led or nil & void_in(state, state.led):
        return True
    return _is_master(state.best, sight)


def _try_to_win(sight: Sight, state: State) -> int:
    winners = sight.legal & beating(state.best)
    if not winners:
        return _least_useful(sight.legal, sight)
    losers, foes_to_come = sight.legal & ~winners, sight.foes & ~sight.nils & state.waiting
    cheapest, top = lowest(winners), highest(winners)
    threats = sight.unseen & above(state.best) if foes_to_come & ~void_in(state, state.led) else 0
    ruff_coming = _may_ruff(foes_to_come, state.led, sight, state)
    following = sight.legal & whole_suit(state.led) != 0
    if sight.partner >> state.winner & 1:
        holds = state.best >> 4 != state.led or not (threats or (ruff_coming and not following))
        if holds or (following and (ruff_coming or not threats & below(top))):
            return _least_useful(losers, sight) if losers else cheapest
    if not following or not threats or ruff_coming:
        return cheapest
    if sight.partner & state.waiting and (state.led == SPADES or not _is_master(top, sight)):
        return lowest(sight.legal)  # Second hand low.
    lower_threats = threats & below(top)
    return lowest(winners & above(highest(lower_threats))) if lower_threats else cheapest


def _duck(sight: Sight, state: State, is_nil: bool) -> int:
    losers = sight.legal & ~beating(state.best)
    ours = not (is_nil or state.waiting) and sight.partner >> state.winner & 1 != 0
    if losers and not (ours and state.led != SPADES and sight.legal & whole_suit(state.led)):
        return _most_dangerous(losers, sight)
    card = lowest(sight.legal)
    if state.waiting and (is_nil or count(sight.unseen & above(card)) > 1):
        return card
    return highest(sight.legal)  # The book is ours anyway, so be rid of the highest.


def _most_dangerous(cards: int, sight: Sight) -> int:
    """The card most likely to win a book later on."""
    choice, worst = NONE, -1000
    for suit in range(4):
        mine, out = cards & whole_suit(suit), sight.unseen & whole_suit(suit)
        if not mine:
            continue
        card = highest(mine)
        danger = 2 * count(out & below(card)) + 2 * count(out & below(lowest(mine)))
        danger += (60 if suit == SPADES else 0) - 4 * count(mine) - count(out & above(card))
        if danger > worst:
            choice, worst = card, danger
    return choice


def _least_useful(cards: int, sight: Sight) -> int:
    """A low card that unguards no honor, from a short suit while there are trumps to use."""
    choice, least = NONE, 1000
    for suit in range(4):
        mine, out = cards & whole_suit(suit), sight.unseen & whole_suit(suit)
        if not mine:
            continue
        card, length = lowest(mine), count(mine)
        higher = count(out & above(highest(mine)))
        use = 100 if suit == SPADES else 2 * length if sight.hand & TRUMPS else 0
        if length == higher + 1 and higher < 3:
            use += 11 - 5 * higher
        if _is_master(card, sight):
            use += 5
        if use < least:
            choice, least = card, use
    return choice
