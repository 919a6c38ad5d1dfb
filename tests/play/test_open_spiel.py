"""A second opinion on legal bids and cards, trick winners and scores."""

import random

import pyspiel

from scorekeeper.play.bidding import scored_hand
from scorekeeper.play.cards import deck_for
from scorekeeper.play.deal import Deal, Setup
from scorekeeper.play.view import Phase
from scorekeeper.scoring.endings import Position
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.hand_score import score_hand
from tests.play.positions import rules_of

RULES = rules_of(failed_nil_tricks="help", blind_nil_points=None)
CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
ACTIONS = {move: action for action, move in enumerate([*CARDS, "nil", *range(1, 14)])}
SPADES = set(range(39, 52))


def test_five_thousand_deals_agree_with_open_spiel():
    game, rng, deck = pyspiel.load_game("spades"), random.Random(1), deck_for(RULES)
    for number in range(5000):
        cards = tuple(deck.shuffled(str(number)))
        ours = Deal(Setup(RULES, Position.opening(Game()), 3, cards))
        theirs, broken = game.new_initial_state(), False
        for card in cards:
            theirs.apply_action(ACTIONS[card])
        while ours.turn is not None:
            # Whoever leads won the last trick.
            assert ours.turn == theirs.current_player()
            legal, allowed = {ACTIONS[move] for move in ours.legal}, set(theirs.legal_actions())
            if broken and len(ours.plays) % 4 == 0:
                # OpenSpiel never notices that spades are broken, though it accepts the lead.
                allowed |= {ACTIONS[card] for card in ours.hands[ours.turn]} & SPADES
            assert legal == allowed
            modest = ours.phase is Phase.BID and number % 4
            move = rng.choice(ours.legal[:6] if modest else ours.legal)
            broken |= ACTIONS[move] in SPADES
            ours.play(move)
            theirs.apply_action(ACTIONS[move])
        scores = score_hand(scored_hand(ours.bids, ours.taken, RULES), (0, 0), RULES)
        assert theirs.is_terminal()
        assert [side.points for side in scores] == theirs.returns()[:2]
