"""Ways to set a table up for a test."""

import random
from dataclasses import replace

from scorekeeper.play.cards import deck_for
from scorekeeper.play.deal import Deal, Setup
from scorekeeper.play.view import LOOK, Phase
from scorekeeper.scoring.endings import Position
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.rules_json import read_rules


def rules_of(**options):
    return read_rules(options)


def dealt(hands, moves=(), *, dealer=3, scores=(0, 0), bags=(0, 0), **options):
    """A deal in which each seat holds the cards named, and any others. Nobody bids blind."""
    rules = rules_of(**options)
    hands = [hand.split() if isinstance(hand, str) else list(hand) for hand in hands]
    hands += [[] for _ in range(rules.seating.seats - len(hands))]
    rest = [card for card in deck_for(rules).shuffled("rest") if not any(card in h for h in hands)]
    for hand in hands:
        hand += [rest.pop() for _ in range(rules.seating.tricks - len(hand))]
    position = Position.opening(Game(rules=rules))
    if rules.seating.sides == 2:
        position = replace(position, scores=scores, bags=bags)
    cards = tuple(card for row in zip(*hands, strict=True) for card in row)
    deal = Deal(Setup(rules, position, dealer, cards))
    while deal.phase is Phase.BLIND:
        deal.play(LOOK)
    for move in moves:
        deal.play(move)
    return deal


def ending(hands, bids, winners, trick, **options):
    """A deal played down to `hands`, the earlier tricks going to `winners`, and then `trick`."""
    hands, deck = [hand.split() for hand in hands], deck_for(rules_of())
    earlier = [card for card in deck.cards if not any(card in hand for hand in hands)]
    moves, leader = list(bids), 0
    for number, winner in enumerate(winners):
        cards = {(winner + n) % 4: earlier[4 * number + n] for n in range(4)}
        for seat, card in cards.items():
            hands[seat].append(card)
        moves += [cards[(leader + n) % 4] for n in range(4)]
        leader = winner
    return dealt(hands, [*moves, *trick.split()], lead_spades="any_time", **options)


def at_random(seed):
    rng = random.Random(seed)
    return lambda view: rng.choice(view.legal)


def play_on(table, choose, hands=None):
    """Play a deal out, or a table until its game ends or it has scored so many hands."""
    while table.turn is not None and (hands is None or len(table.sheet.rows) < hands):
        table.play(choose(table.view(table.turn)))
    return table
