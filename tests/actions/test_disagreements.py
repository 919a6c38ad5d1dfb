"""Two phones disagree, and both answer."""

from itertools import permutations, product

import pytest

from scorekeeper.actions.changes import submit_changes
from scorekeeper.actions.games import create_game
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.scoring.log.change import Change

H1, H2 = "hand:h1", "hand:h2"
STANDING = {"bids": [[3, 4], [3, 3]], "tricks": [8, 5]}
RIVAL = STANDING | {"tricks": [7, 6]}
OUTCOMES = {"standing": [STANDING], "rival": [RIVAL], "both": [STANDING, RIVAL]}


@pytest.fixture
def game(store):
    return create_game(read_game({"hands": []}), None)


def send(game, *changes):
    for change in changes:
        submit_changes(game.id, [change])
    state = game.state()
    return [state.slots[slot] for slot in state.hand_slots], state.conflicts


def answer(phone, choice):
    """The changes that a phone sends, in every release, for each of its three buttons."""
    if choice == "both":
        return [Change(phone, f"hand:{phone}", RIVAL, settles="b")]
    take = Change(phone, H1, RIVAL, base="a", settles="b")
    keep = Change(phone + "2", H1, STANDING, base=phone, settles="b")
    return [take] if choice == "rival" else [take, keep]


@pytest.mark.parametrize(("first", "second"), list(product(OUTCOMES, repeat=2)))
@pytest.mark.parametrize("interleaved", [False, True])
def test_a_disagreement_is_settled_by_the_first_answer_alone(game, first, second, interleaved):
    send(game, Change("a", H1, STANDING), Change("b", H1, RIVAL))
    one, other = answer("x", first), answer("y", second)
    changes = [one[0], *other, *one[1:]] if interleaved else [*one, *other]
    assert send(game, *changes) == (OUTCOMES[first], [])


def test_keeping_both_asks_if_the_rival_is_on_the_sheet_already(game):
    send(game, Change("a", H1, STANDING), Change("a2", H2, RIVAL), Change("b", H1, RIVAL))
    _, conflicts = send(game, Change("x", "hand:x", RIVAL, ahead_of=H2, settles="b"))
    assert conflicts == [{"id": "x", "slot": "hand:x", "value": None}]


BY_TEAM = [{"bids": [5, None]}, {"bids": [5, 7]}, {"bids": [5, 7], "tricks": [6, 7]}]
BY_PLAYER = [
    {"bids": [[3, None], None]},
    {"bids": [[3, None], [3, None]]},
    {"bids": [[3, 2], [3, None]]},
    {"bids": [[3, 2], [3, 4]]},
    {"bids": [[3, 2], [3, 4]], "tricks": [6, 7]},
]


def taps(phone, values):
    ids = [None, *(f"{phone}{n}" for n in range(len(values)))]
    return [Change(ids[n + 1], H1, value, base=ids[n]) for n, value in enumerate(values)]


@pytest.mark.parametrize(("first", "second"), list(permutations([BY_TEAM, BY_PLAYER])))
def test_team_bids_and_their_players_bids_are_one_hand(game, first, second):
    assert send(game, *taps("a", first), *taps("b", second)) == ([BY_PLAYER[-1]], [])


def test_players_bids_that_do_not_add_up_to_the_teams_still_disagree(game):
    wrong = [*BY_PLAYER[:3], {"bids": [[3, 2], [3, 5]], "tricks": [6, 7]}]
    hands, [conflict] = send(game, *taps("a", BY_TEAM), *taps("b", wrong))
    assert (hands, conflict["value"]) == ([BY_TEAM[-1]], wrong[-1])


@pytest.mark.parametrize("was", [None, {"bids": STANDING["bids"]}])
def test_an_undo_that_play_has_passed_is_asked_about(game, was):
    send(game, Change("a", H1, STANDING), Change("a2", H2, RIVAL))
    hands, conflicts = send(game, Change("b", H1, was, base="a", undoes="a"))
    assert (hands, conflicts) == ([STANDING, RIVAL], [{"id": "b", "slot": H1, "value": was}])
