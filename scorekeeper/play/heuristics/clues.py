"""What a seat's view says about the hands that it cannot see, and the bids that are to come."""

from functools import lru_cache
from typing import cast

from scorekeeper.play.bidding import is_blind_team_bid, is_nil
from scorekeeper.play.cards import Card, Deck
from scorekeeper.play.heuristics import guessing, playout
from scorekeeper.play.heuristics.bits import NONE, whole_suit
from scorekeeper.play.heuristics.counting import likely_books
from scorekeeper.play.heuristics.encoding import bit_set, numbers, overcount
from scorekeeper.play.heuristics.guessing import Clues
from scorekeeper.play.heuristics.playout import Auction
from scorekeeper.play.heuristics.state import Four, PlayContext, State, void_in
from scorekeeper.play.view import Phase, View
from scorekeeper.scoring.bids import BLIND_NIL, tricks_bid
from scorekeeper.scoring.rules_json import SUICIDE_LEAST_BID

_Floats = tuple[float, float, float, float]
_FORMS = {
    "free": playout.FREE,
    "suicide": playout.SUICIDE,
    "whiz": playout.WHIZ,
    "mirror": playout.MIRROR,
}
_USUAL_BIAS, _PRIOR_HANDS = -0.3, 2.5


def clues_of(view: View, state: State, context: PlayContext) -> Clues:
    deck, number, known = view.deck, numbers(view.deck), [0, 0, 0, 0]
    known[view.seat] = bit_set(view.hand, deck)
    for seat, card in view.plays:
        known[seat] |= 1 << number[card]
    known[view.seat ^ 2] |= bit_set({*view.gave, *view.partner_hand}, deck) & ~known[view.seat]
    hidden_count = [view.rules.seating.tricks - cards.bit_count() for cards in known]
    void_suits = [
        sum(whole_suit(suit) for suit in range(4) if void_in(state, suit) >> seat & 1)
        for seat in range(4)
    ]
    bias = bid_biases(view)
    bid_kind, bid_amount = zip(
        *(
            _bid_clue(view, seat, bias[seat]) if hidden_count[seat] else (guessing.SILENT, 0.0)
            for seat in range(4)
        ),
        strict=True,
    )
    return Clues(
        context.deck & ~sum(known),
        cast("Four", tuple(known)),
        cast("Four", tuple(hidden_count)),
        cast("Four", tuple(void_suits)),
        cast("Four", bid_kind),
        cast("_Floats", bid_amount),
    )


def auction_of(view: View) -> Auction:
    rules = view.rules
    min_bid = SUICIDE_LEAST_BID if rules.bidding == "suicide" else max(1, rules.min_player_bid)
    return Auction(
        NONE if view.phase is Phase.PLAY else view.seat,
        sum(1 << seat for seat, bid in enumerate(view.bids) if bid is None and seat != view.seat),
        _FORMS[rules.bidding],
        rules.nil_points is not None,
        min_bid,
        rules.min_team_bid,
        bid_biases(view),
    )


def bid_biases(view: View) -> _Floats:
    """How far each seat has bid above its hand's count this game. Partners tend to be alike."""
    seen: list[list[float]] = [[], [], [], []]
    for hand in view.past:
        for seat, bid in enumerate(hand.bids):
            if isinstance(bid, int) and bid > 1 and BLIND_NIL not in hand.bids:
                seen[seat].append(bid - _books(hand.hands[seat], view.deck))
    usual = _USUAL_BIAS - overcount(view.rules)
    bias = (
        (sum(seen[seat]) + sum(seen[seat ^ 2]) / 2 + usual * _PRIOR_HANDS)
        / (len(seen[seat]) + len(seen[seat ^ 2]) / 2 + _PRIOR_HANDS)
        for seat in range(4)
    )
    return cast("_Floats", tuple(bias))


@lru_cache(maxsize=1024)
def _books(hand: tuple[Card, ...], deck: Deck) -> float:
    return likely_books(bit_set(hand, deck))


def _bid_clue(view: View, seat: int, bias: float) -> tuple[int, float]:
    rules, bid, partners_bid = view.rules, view.bids[seat], view.bids[seat ^ 2]
    swapped = rules.blind_nil_pass > 0 and view.phase is Phase.PLAY
    if bid == BLIND_NIL:
        return guessing.FORCED_NIL if swapped else guessing.SILENT, 0.0
    if bid is None or is_blind_team_bid(bid) or (swapped and partners_bid == BLIND_NIL):
        return guessing.SILENT, 0.0
    if rules.bidding == "mirror" or (rules.bidding == "whiz" and not is_nil(bid)):
        return guessing.SPADE_COUNT, float(tricks_bid(bid))
    if is_nil(bid):
        return guessing.CHOSEN_NIL if rules.bidding == "free" else guessing.FORCED_NIL, 0.0
    books = tricks_bid(bid)
    forced = view.contract(seat % 2) == rules.min_team_bid or (
        rules.bidding == "suicide" and books == SUICIDE_LEAST_BID
    )
    return guessing.BOOKS, books - bias - (0.5 if forced else 0.0)
