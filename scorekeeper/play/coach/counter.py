"""The card counter: what a player with a perfect memory would know."""

from dataclasses import dataclass

from scorekeeper.play.cards import Card
from scorekeeper.play.heuristics.encoding import context_of, state_of
from scorekeeper.play.heuristics.state import void_in
from scorekeeper.play.view import View


@dataclass(frozen=True, slots=True)
class SuitCount:
    suit: str
    out: tuple[Card, ...]
    """Neither played nor seen by this seat; highest first."""
    played: tuple[Card, ...]
    void: tuple[int, ...]
    """The seats that have shown that they hold none."""


def count_cards(view: View) -> list[SuitCount]:
    deck, state = view.deck, state_of(view, context_of(view))
    played = {card for _, card in view.plays}
    seen = {*played, *view.hand, *view.partner_hand, *view.discards, view.drawn}
    return [
        SuitCount(
            suit,
            tuple(card for card in reversed(cards) if card not in seen),
            tuple(card for card in reversed(cards) if card in played),
            tuple(seat for seat in range(len(view.bids)) if void_in(state, index) >> seat & 1),
        )
        for index, (suit, cards) in enumerate(deck.suits.items())
        if cards
    ]
