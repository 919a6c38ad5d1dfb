"""A set of cards is a number. A card is bit 16 × suit + rank, and spades are suit 0.

Every suit's top card has rank 15 in spades and 12 elsewhere, whatever the deck.
"""

SPADES = 0
TRUMPS = 0xFFFF
NONE = -1
TOP_TRUMP, ACE = 15, 12


def count(cards: int) -> int:
    return cards.bit_count()


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def nth(cards: int, n: int) -> int:
    """The card with `n` others below it."""
    for _ in range(n):
        cards &= cards - 1
    return lowest(cards)


def whole_suit(suit: int) -> int:
    return (0x1FFF << 16 * suit) | (TRUMPS if suit == SPADES else 0)


def above(card: int) -> int:
    """The higher cards of its suit."""
    return whole_suit(card >> 4) & (-2 << card)


def below(card: int) -> int:
    return whole_suit(card >> 4) & ((1 << card) - 1)


def beating(card: int) -> int:
    """Every card that would take the trick from it."""
    return above(card) | (TRUMPS if card > TOP_TRUMP else 0)


def next_random(rng: int) -> int:
    """The next state of Marsaglia's multiply-with-carry generator, which never overflows."""
    return 1791398085 * (rng & 0xFFFFFFFF) + (rng >> 32)


def random_below(rng: int, limit: int) -> int:
    """A uniform choice from range(limit)."""
    return (rng & 0xFFFFFFFF) * limit >> 32


def random_fraction(rng: int) -> float:
    return (rng & 0xFFFFFFFF) / 4294967296.0


def random_card(cards: int, rng: int) -> int:
    return nth(cards, random_below(rng, count(cards)))
