"""The compiled kernel against the plain Python that it is made from, and against the referee."""

import subprocess
import sys

import numpy as np
import pytest

from scorekeeper.play.deal import Deal
from scorekeeper.play.expert import kernel
from scorekeeper.play.expert.search import Search
from scorekeeper.play.heuristics import encoding, guessing, playout
from scorekeeper.play.heuristics.bits import TRUMPS, next_random, random_card
from scorekeeper.play.heuristics.clues import auction_of, clues_of
from scorekeeper.play.heuristics.counting import likely_books
from scorekeeper.play.levels import player
from scorekeeper.play.table import Table
from scorekeeper.play.view import Phase
from tests.play.positions import at_random, dealt, ending, play_on, rules_of

DECKS = pytest.mark.parametrize("deck", ["standard", "jokers", "jokers_deuces"])
HAND = "AS 8S 4S AH 7H 3H KC 9C 7C 4C 8D 6D 5D"


def imagined(view, deals, sample_deals=kernel.sample_deals, array=np.array):
    context = encoding.context_of(view)
    clues = clues_of(view, encoding.state_of(view, context), context)
    plays = np.array([encoding.numbers(view.deck)[card] for _, card in view.plays], np.int64)
    hands = array([0] * 4 * deals)
    sample_deals(
        hands,
        clues,
        array(plays.tolist()) if array is list else plays,
        encoding.opening_state(view, context),
        context,
        12345,
    )
    return np.array(hands).reshape(deals, 4).tolist()


@DECKS
@pytest.mark.parametrize("lead_spades", ["when_broken", "any_time"])
def test_random_playouts_take_the_books_that_the_referee_gives(deck, lead_spades):
    rules = rules_of(deck=deck, lead_spades=lead_spades, blind_nil_points=None)
    for seed in range(10):
        start = Table(rules, seed, [3, 3, 3, 3]).deal
        view, rng, outcomes = start.view(0), 99 + seed, np.zeros(10, np.int64)
        context, hands = (
            encoding.context_of(view),
            [encoding.bit_set(h, view.deck) for h in start.hands],
        )
        kernel.play_at_random(
            outcomes, np.array(hands), encoding.state_of(view, context), context, rng
        )
        for outcome in outcomes:
            deal = Deal(start.setup, start.moves)
            while deal.turn is not None:
                rng = next_random(rng)
                card = random_card(encoding.bit_set(deal.legal, view.deck), rng)
                deal.play(encoding.names(view.deck)[card])
            assert outcome == encoding.packed(deal.taken)


@DECKS
def test_compiled_and_plain_code_give_the_same_answers(deck):
    for seed in range(2):
        table = Table(rules_of(deck=deck, blind_nil_points=None), seed, ["nil", 3][seed:])
        for view, _ in list(play_on(table, player("medium"), hands=1).deals[0].steps())[1::11]:
            deals = imagined(view, 4)
            assert deals == imagined(view, 4, guessing.sample_deals, list)
            context = encoding.context_of(view)
            bidding, number = view.phase is Phase.BID, encoding.numbers(view.deck)
            moves = [3, playout.NIL_MARK] if bidding else [number[card] for card in view.legal]
            flat = [hand for deal in deals for hand in deal]
            rest = encoding.state_of(view, context), context, auction_of(view), 777
            plain, compiled = [0] * 4 * len(moves), np.zeros(4 * len(moves), np.int64)
            playout.try_moves(plain, moves, flat, *rest)
            kernel.try_moves(compiled, np.array(moves), np.array(flat), *rest)
            assert compiled.tolist() == plain


@DECKS
def test_every_imagined_deal_could_be_the_real_one(deck):
    """The referee accepts the same plays from it, so it fits every void shown."""
    for seed in range(6):
        table = Table(rules_of(deck=deck, blind_nil_points=None), seed, [3, 3, 3, 3])
        whole = play_on(table, at_random(seed), hands=1).deals[0]
        for step, (view, _) in list(enumerate(whole.steps()))[9::7]:
            for hands in imagined(view, 3):
                names = encoding.names(view.deck).items()
                cards = [[card for bit, card in names if hand >> bit & 1] for hand in hands]
                twin = dealt(cards, whole.moves[:step], deck=deck, blind_nil_points=None)
                assert twin.view(view.seat) == view


def test_imagined_hands_fit_the_bids_heard():
    deals = imagined(dealt([HAND], [6, "nil", 2], dealer=0).view(0), 400)
    books = [np.mean([likely_books(deal[seat]) for deal in deals]) for seat in range(4)]
    assert books[1] > 5
    assert max(books[2], books[3]) < 3


def test_imagined_hands_hold_the_spades_bid_in_mirror():
    deal = dealt([HAND], dealer=0, preset="mirror")
    for _ in range(3):
        deal.play(deal.legal[0])
    for hands in imagined(deal.view(0), 50)[10:]:
        assert tuple((hand & TRUMPS).bit_count() for hand in hands[1:]) == deal.bids[1:]


def test_with_no_clues_each_hidden_card_is_as_likely_in_any_hand():
    view = dealt([HAND]).view(0)
    deals = np.array(imagined(view, 6000))
    for card in ("KS", "2H", "AD"):
        shares = (deals >> encoding.numbers(view.deck)[card] & 1).mean(axis=0)
        assert shares == pytest.approx([0, 1 / 3, 1 / 3, 1 / 3], abs=0.04)


def test_a_trial_is_scored_by_the_house_rules():
    """The king takes the last three books: 8 on a bid of 5, and the tenth bag costs 60."""
    hands = ["KH 5H 2S", "4H 2D 3D", "3H 4D 2C", "9H 5D 6D"]
    winners = [0, 0, 0, 2, 2, 3, 3, 1, 1, 1]
    deal = ending(hands, [3, 3, 2, 2], winners, "4H 3H 9H", bags=(7, 0), bag_penalty=60)
    king, five = Search(deal.view(0)).trials(["KH", "5H"], 20)
    assert king.mean.points == 53 - 60
    assert 51 <= five.mean.points <= 52


@pytest.mark.parametrize("playouts", [1, 2, 7, 100, 1000])
def test_playouts_caps_the_thinking(playouts, monkeypatch):
    played, try_moves = [], kernel.try_moves
    monkeypatch.setattr(kernel, "try_moves", lambda *a: (played.append(len(a[0])), try_moves(*a)))
    player("expert", playouts)(dealt([HAND], [3, 3, 3, 3]).view(0))
    assert 0 < sum(played) <= playouts


def test_the_kernel_releases_the_gil():
    assert kernel.sample_deals.targetoptions["nogil"] and kernel.try_moves.targetoptions["nogil"]


WITHOUT_THE_EXTRA = """
import sys
sys.modules["numba"] = sys.modules["numpy"] = None
from click.testing import CliRunner
from scorekeeper.cli import main
from scorekeeper.play.coach import counter, evaluator, hints, review
from scorekeeper.play.levels import levels_for
from scorekeeper.play.table import Table
from scorekeeper.scoring.rules import STANDARD
view = Table(STANDARD, 1, ["look"] * 4).view(0)
print(levels_for(STANDARD), hints.hint(view).points, evaluator.evaluate(view.hand).deals)
for bots in ("easy,medium", "expert,easy"):
    result = CliRunner().invoke(main, ["simulate", "--bots", bots, "--games", "1"])
    print(result.exit_code, result.stderr.strip())
"""


def test_the_rest_works_without_numba_or_numpy():
    done = subprocess.run([sys.executable, "-c", WITHOUT_THE_EXTRA], capture_output=True, text=True)
    first, second, third = done.stdout.splitlines()
    assert (first, second.strip()) == ("('easy', 'medium') None 400", "0")
    assert third.startswith("1 Error: Expert needs the extra [expert].")
