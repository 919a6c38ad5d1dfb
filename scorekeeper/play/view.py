"""What one seat may know. Computer players, the coach and the page get nothing else."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.play.bidding import SeatBids, by_side, is_nil, why_not_bid
from scorekeeper.play.cards import Card, Deck, deck_for
from scorekeeper.play.tricks import Play, open_trick, why_not_card
from scorekeeper.scoring.bids import contract_of
from scorekeeper.scoring.endings import Position
from scorekeeper.scoring.rules import Rules

Move = int | str
"""A bid, a card, or one of the words below: plain JSON."""

LOOK, KEEP, DISCARD = "look", "keep", "discard"


class Phase(StrEnum):
    BLIND = "blind"
    DRAW = "draw"
    BID = "bid"
    SWAP = "swap"
    PLAY = "play"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class PastHand:
    """Once a hand is played out, everyone has seen who held what."""

    bids: SeatBids
    hands: tuple[tuple[Card, ...], ...]
    plays: tuple[Play, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    rules: Rules
    position: Position
    """The scores, bags and sets before this hand."""
    seat: int
    dealer: int
    phase: Phase
    turn: int | None
    hand: tuple[Card, ...]
    """Sorted. Empty while blind bids are being taken."""
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    bids: SeatBids
    plays: tuple[Play, ...]
    taken: tuple[int, ...]
    bids_itself: bool = False
    partner_hand: tuple[Card, ...] = ()
    """Only for the player who also plays the dead hand, and for the dead hand."""
    gave: tuple[Card, ...] = ()
    got: tuple[Card, ...] = ()
    """In the swap after a blind nil."""
    drawn: Card | None = None
    discards: tuple[Card, ...] = ()
    """In the draw for two: the card to keep or discard, and this seat's own discards."""
    past: tuple[PastHand, ...] = ()

    @property
    def deck(self) -> Deck:
        return deck_for(self.rules)

    @property
    def side(self) -> int:
        return self.seat % self.rules.seating.sides

    @property
    def partner(self) -> int | None:
        return self.seat ^ 2 if self.rules.seating.has_partners else None

    @property
    def trick(self) -> tuple[Play, ...]:
        return tuple(open_trick(self.plays, len(self.bids)))

    @property
    def last_trick(self) -> tuple[Play, ...]:
        end = len(self.plays) - len(self.trick)
        return self.plays[max(0, end - len(self.bids)) : end]

    def contract(self, side: int) -> int:
        return contract_of(by_side(self.bids, self.rules)[side])

    def needs(self, side: int) -> int:
        """The books that a side still needs; below 0, the books that it is over."""
        seats = range(side, len(self.bids), self.rules.seating.sides)
        helps = self.rules.failed_nil_tricks == "help"
        counted = sum(self.taken[seat] for seat in seats if helps or not is_nil(self.bids[seat]))
        return self.contract(side) - counted

    def nil_stands(self, seat: int | None) -> bool:
        return seat is not None and is_nil(self.bids[seat]) and not self.taken[seat]

    def why_not(self, move: Move) -> str | None:
        """Why this seat cannot make a move, in the table's words; `None` if it can."""
        if type(move) in (int, str) and move in self.legal:
            return None
        if self.phase is Phase.OVER:
            return "The hand is over."
        if self.turn != self.seat:
            return "It isn’t your turn."
        if self.phase is Phase.BLIND:
            return "Look at your cards, or make one of the blind bids shown."
        if self.phase is Phase.DRAW:
            return "Keep this card, or discard it and take the next."
        if self.phase is Phase.BID:
            if move in self.hand or type(move) not in (int, str):
                return "It’s your turn to bid."
            return why_not_bid(self.bids, self.seat, move, self.rules)
        if move not in self.hand:
            return "You don’t hold that card."
        return why_not_card(str(move), self.plays, self.rules)

    def seed(self) -> int:
        """Seeds a computer player's randomness, so that the same view gets the same move."""
        seen = (self.seat, self.hand, self.drawn, self.bids, self.plays, self.position.scores)
        return int.from_bytes(hashlib.sha256(repr(seen).encode()).digest()[:7])
