"""A whole game: a replay of rules, a seed and a list of moves, all of them plain JSON."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.play.bidding import scored_hand
from scorekeeper.play.cards import deck_for
from scorekeeper.play.deal import Deal, IllegalMove, Setup
from scorekeeper.play.view import Move, PastHand, Phase, View
from scorekeeper.scoring.endings import PLAYING
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.game import Game, Start
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.sheet import score_game

REPLAY_VERSION = 1
"""Store it beside the moves. Under one version, the same moves always give the same game."""

TIME_UP = "time up"
"""A move that belongs to no seat: the game's clock ran out during this hand."""

_DEAL_CODE = re.compile(r"[0-3][0-9a-f]{16}")


class Table:
    def __init__(
        self,
        rules: Rules,
        seed: int | str,
        moves: Sequence[Move] = (),
        *,
        first_deal: str | None = None,
        start: Start | None = None,
    ) -> None:
        """`first_deal` is a code from another table's `codes`; `start` is a score to begin at."""
        self.rules, self._seed = rules, seed
        self.moves: list[Move] = []
        self.deals: list[Deal] = []
        self.codes: list[str] = []
        """For each deal, a code that gives its dealer and cards and tells nothing of the others."""
        self._places: list[list[int]] = []
        self._time_up = False
        dealer = None if first_deal is None else _dealer_of(first_deal, rules)
        self.game = Game(rules=rules, start=start, first_dealer=dealer)
        self.sheet = score_game(self.game)
        self._deal_next(first_deal)
        for move in moves:
            self.play(move)

    @property
    def deal(self) -> Deal:
        """The hand in play, or the last one once the game is over."""
        return self.deals[-1]

    @property
    def turn(self) -> int | None:
        """`None` once the game is over."""
        return self.deal.turn

    def view(self, seat: int) -> View:
        return self.deal.view(seat)

    def play(self, move: Move) -> None:
        """Make the next move. After a hand's last card it is scored, and the next one is dealt."""
        if self.turn is None:
            raise IllegalMove("The game is over.")
        if move == TIME_UP and self.rules.minutes:
            self._time_up = True
        else:
            self.deal.play(move)
            self._places[-1].append(len(self.moves))
        self.moves.append(move)
        if self.deal.phase is Phase.OVER:
            self._score()

    def moves_before(self, hand: int, step: int = 0) -> list[Move]:
        """The moves that rewind the game to just before `deals[hand].moves[step]`."""
        places = self._places[hand]
        return self.moves[: places[step] if step < len(places) else None]

    def _score(self) -> None:
        hand = scored_hand(self.deal.bids, self.deal.taken, self.rules)
        hand, self._time_up = replace(hand, time_up=self._time_up), False
        self.game = replace(self.game, hands=(*self.game.hands, hand))
        self.sheet = score_game(self.game)
        if self.sheet.outcome == PLAYING:
            self._deal_next()

    def _deal_next(self, code: str | None = None) -> None:
        number, dealer = len(self.deals), self.sheet.next_dealer
        if code is None:
            code = f"{dealer}{hashlib.sha256(f'{self._seed}/{number}'.encode()).hexdigest()[:16]}"
        setup = Setup(
            self.rules,
            self.sheet.position,
            dealer,
            tuple(deck_for(self.rules).shuffled(code[1:])),
            self.game.bids_itself(number),
            tuple(PastHand(deal.bids, deal.starting_hands, deal.plays) for deal in self.deals),
        )
        self.codes.append(code)
        self.deals.append(Deal(setup))
        self._places.append([])


def _dealer_of(code: str, rules: Rules) -> int:
    if not _DEAL_CODE.fullmatch(code):
        raise SpadesError("That isn’t a deal’s code. Was the link cut short?")
    dealer = int(code[0])
    if dealer >= rules.seating.seats or dealer == rules.seating.dead_seat:
        raise SpadesError("That deal was made for a different number of players.")
    return dealer
