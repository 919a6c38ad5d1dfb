"""How a card is drawn and spoken, and how a hand is laid out for tapping."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, combinations, pairwise

from scorekeeper.play.cards import BIG_JOKER, LITTLE_JOKER, SUIT_NAMES, Card, Deck

CARDS_IN_A_ROW = 7
"""As many as stay 44 px wide on a 360 px screen."""

_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}


@dataclass(frozen=True, slots=True)
class Face:
    rank: str
    pip: str
    """A suit's letter, or "J" for a joker."""
    name: str


@cache
def face(card: Card) -> Face:
    if card in (BIG_JOKER, LITTLE_JOKER):
        size = "big" if card == BIG_JOKER else "little"
        return Face(size.capitalize(), "J", f"{size} joker")
    rank, suit = card[0], card[1]
    name = f"{_RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[suit]}s"
    return Face(rank.replace("T", "10"), suit, name)


def by_suit(hand: Sequence[Card], deck: Deck) -> list[tuple[str, tuple[Card, ...]]]:
    """Every suit of the deck, even one that the hand lacks."""
    return [(suit, deck.of_suit(hand, suit)) for suit, cards in deck.suits.items() if cards]


def in_rows(hand: Sequence[Card], deck: Deck) -> list[Sequence[Card]]:
    """As few rows as will do, keeping suits whole where they fit, and otherwise even."""
    if len(hand) <= CARDS_IN_A_ROW:
        return [hand]
    between_suits = set(accumulate(len(cards) for _, cards in by_suit(hand, deck)))

    def untidiness(cuts: tuple[int, ...]) -> tuple[bool, int, int]:
        longest = max(end - start for start, end in pairwise((0, *cuts, len(hand))))
        return longest > CARDS_IN_A_ROW, len(set(cuts) - between_suits), longest

    ways = combinations(range(1, len(hand)), (len(hand) - 1) // CARDS_IN_A_ROW)
    cuts = min(ways, key=untidiness)
    return [hand[start:end] for start, end in pairwise((0, *cuts, len(hand)))]
