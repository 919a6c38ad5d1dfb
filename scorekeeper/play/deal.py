"""The referee for one hand, from the shuffle to the last trick. It alone sees every card."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass

from scorekeeper.play import bidding
from scorekeeper.play.cards import SPADES, Card, deck_for
from scorekeeper.play.tricks import Play, legal_cards, winning_play
from scorekeeper.play.view import DISCARD, KEEP, LOOK, Move, PastHand, Phase, View
from scorekeeper.scoring.bids import BLIND_NIL
from scorekeeper.scoring.endings import Position
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.rules import Rules


class IllegalMove(SpadesError):
    """A move that the rules don't allow just now. The message says why."""


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything that is settled before a hand's first move."""

    rules: Rules
    position: Position
    dealer: int
    cards: tuple[Card, ...]
    """The shuffled deck, top first. The i-th card dealt goes to seat i mod the number of seats."""
    bids_itself: bool = False
    past: tuple[PastHand, ...] = ()


_Turn = tuple[Phase, int, Sequence[Move]]
_Turns = Generator[_Turn, Move, None]


class Deal:
    """Each stage of the hand is a generator that yields a turn and is sent the move made."""

    phase: Phase
    turn: int | None
    legal: tuple[Move, ...]

    def __init__(self, setup: Setup, moves: Sequence[Move] = ()) -> None:
        self.setup, self.rules, self._deck = setup, setup.rules, deck_for(setup.rules)
        seats = range(self.rules.seating.seats)
        self.moves: list[Move] = []
        self.hands: list[tuple[Card, ...]] = [() for _ in seats]
        self.starting_hands: tuple[tuple[Card, ...], ...] = ()
        """As they stood at the first lead, after any draw or swap."""
        self.bids: bidding.SeatBids = (None,) * len(seats)
        self.plays: tuple[Play, ...] = ()
        self.taken = [0 for _ in seats]
        self._gave: list[tuple[Card, ...]] = [() for _ in seats]
        self._discards: list[tuple[Card, ...]] = [() for _ in seats]
        self._drawn: Card | None = None
        self._turns = self._whole_hand()
        self._begin_turn(next(self._turns))
        for move in moves:
            self.play(move)

    def play(self, move: Move) -> None:
        if type(move) not in (int, str) or move not in self.legal:
            raise IllegalMove(self.view(self.turn or 0).why_not(move))
        self.moves.append(move)
        try:
            self._begin_turn(self._turns.send(move))
        except StopIteration:
            self.phase, self.turn, self.legal = Phase.OVER, None, ()

    def view(self, seat: int) -> View:
        seating, on_turn = self.rules.seating, seat == self.turn
        sees_partner = seating.dead_seat in (seat, seat ^ 2)
        return View(
            rules=self.rules,
            position=self.setup.position,
            seat=seat,
            dealer=self.setup.dealer,
            phase=self.phase,
            turn=self.turn,
            hand=self.hands[seat],
            legal=self.legal if on_turn else (),
            bids=self.bids,
            plays=self.plays,
            taken=tuple(self.taken),
            bids_itself=self.setup.bids_itself,
            partner_hand=self.hands[seat ^ 2] if sees_partner else (),
            gave=self._gave[seat],
            got=self._gave[seat ^ 2] if seating.has_partners else (),
            drawn=self._drawn if on_turn else None,
            discards=self._discards[seat],
            past=self.setup.past,
        )

    def steps(self) -> Iterator[tuple[View, Move]]:
        """Each move so far, with what its player could see."""
        replay = Deal(self.setup)
        for move in self.moves:
            yield replay.view(replay.turn or 0), move
            replay.play(move)

    def _begin_turn(self, turn: _Turn) -> None:
        self.phase, self.turn, self.legal = turn[0], turn[1], tuple(turn[2])

    def _whole_hand(self) -> _Turns:
        order = bidding.bidding_order(self.setup.dealer, self.rules)
        if not self.setup.bids_itself:
            yield from self._blind_bids(order)
        if self.rules.table == "solo2":
            yield from self._draw(order)
        else:
            seats = len(order)
            self.hands = [self._deck.sorted(self.setup.cards[seat::seats]) for seat in range(seats)]
        if not self.setup.bids_itself:
            yield from self._bids(order)
            yield from self._swaps(order)
        self.starting_hands = tuple(self.hands)
        yield from self._tricks(leader=order[0])

    def _blind_bids(self, order: list[int]) -> _Turns:
        for seat in order:
            offered = bidding.blind_bids(self.bids, seat, self.setup.position.scores, self.rules)
            if offered and self.bids[seat] is None:
                move = yield Phase.BLIND, seat, (LOOK, *offered)
                if move != LOOK:
                    self.bids = bidding.with_bid(self.bids, seat, move, self.rules)

    def _draw(self, order: list[int]) -> _Turns:
        """Keep the top card and discard the next, or discard it and keep the next."""
        cards = self.setup.cards
        for turn, (first, second) in enumerate(zip(cards[::2], cards[1::2], strict=True)):
            seat, self._drawn = order[turn % 2], first
            move = yield Phase.DRAW, seat, (KEEP, DISCARD)
            kept, discarded = (first, second) if move == KEEP else (second, first)
            self.hands[seat] = self._deck.sorted((*self.hands[seat], kept))
            self._discards[seat] += (discarded,)
        self._drawn = None

    def _bids(self, order: list[int]) -> _Turns:
        for seat in order:
            if self.bids[seat] is None:
                spades = len(self._deck.of_suit(self.hands[seat], SPADES))
                bid = yield Phase.BID, seat, bidding.legal_bids(self.bids, seat, spades, self.rules)
                self.bids = bidding.with_bid(self.bids, seat, bid, self.rules)

    def _swaps(self, order: list[int]) -> _Turns:
        """A blind nil passes first, a card at a time; partner sees those before passing back."""
        for seat in order if self.rules.seating.has_partners else ():
            if self.bids[seat] == BLIND_NIL and not self._gave[seat]:
                for giver in [seat] * self.rules.blind_nil_pass:
                    yield from self._pass_a_card(giver)
                for giver in [seat ^ 2] * self.rules.blind_nil_pass:
                    yield from self._pass_a_card(giver)

    def _pass_a_card(self, seat: int) -> _Turns:
        card = self._take((yield Phase.SWAP, seat, self.hands[seat]), seat)
        self._gave[seat] += (card,)
        self.hands[seat ^ 2] = self._deck.sorted((*self.hands[seat ^ 2], card))

    def _tricks(self, leader: int) -> _Turns:
        seats = self.rules.seating.seats
        for _ in range(self.rules.seating.tricks):
            for turn in range(seats):
                seat = (leader + turn) % seats
                move = yield Phase.PLAY, seat, legal_cards(self.hands[seat], self.plays, self.rules)
                self.plays += ((seat, self._take(move, seat)),)
            leader, _card = winning_play(self.plays[-seats:], self._deck)
            self.taken[leader] += 1

    def _take(self, card: Move, seat: int) -> Card:
        self.hands[seat] = tuple(held for held in self.hands[seat] if held != card)
        return str(card)
