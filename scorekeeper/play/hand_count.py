"""Counting a hand the way it is taught: ace 1, king ¾, queen ½, and 1 for each long spade."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.play.cards import SPADES, Card, Deck, card_label
from scorekeeper.text import plural

_HONORS = (1.0, 0.75, 0.5)
_SHORT_SPADES = 3


@dataclass(frozen=True, slots=True)
class CountLine:
    text: str
    books: float
    cards: tuple[Card, ...]


def count_hand(hand: Sequence[Card], deck: Deck) -> list[CountLine]:
    """The honors are each suit's top three cards, so jokers push the ace of spades down."""
    lines = [
        CountLine(card_label(card), books, (card,))
        for cards in deck.suits.values()
        for card, books in zip(reversed(cards), _HONORS, strict=False)
        if card in hand
    ]
    if long := deck.of_suit(deck.sorted(hand), SPADES)[_SHORT_SPADES:]:
        text = plural(len(long), "long spade")
        lines.append(CountLine(text, float(len(long)), long))
    return lines
