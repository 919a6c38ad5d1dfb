"""The change log: retries, undo, and two phones at once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from scorekeeper.actions.changes import submit_changes
from scorekeeper.actions.games import create_game
from scorekeeper.queries.games import change_record
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.scoring.log.change import Change

H1 = "hand:h1"
HAND = {"bids": [[3, 4], [3, 3]], "tricks": [8, 5]}
OTHER = HAND | {"tricks": [7, 6]}


@pytest.fixture
def game(store):
    return create_game(read_game({"hands": []}), None)


def send(game, *changes):
    return [answer.verdict for answer in submit_changes(game.id, changes).answers]


def taps(phone, hand):
    """The changes that one phone makes for a hand, bid by bid."""
    (north, south), (east, west) = hand["bids"]
    values = [
        {"bids": [[north, None], None]},
        {"bids": [[north, None], [east, None]]},
        {"bids": [[north, south], [east, None]]},
        {"bids": [[north, south], [east, west]]},
        hand,
    ]
    return [
        Change(f"{phone}{n}", H1, v, f"{phone}{n - 1}" if n else None) for n, v in enumerate(values)
    ]


def test_a_repeated_id_gets_its_first_answer_and_changes_nothing(game):
    assert send(game, *taps("a", HAND)) == send(game, *taps("a", HAND)) == ["applied"] * 5
    assert (game.version, game.scores) == (5, [71, -60])


def test_the_listed_score_follows_a_hand_that_is_finished_and_reopened(game):
    *bids, books = taps("a", HAND)
    for tap in bids:
        send(game, tap)
    assert (game.hand_count, game.scores) == (0, [0, 0])
    send(game, books)
    assert (game.hand_count, game.scores) == (1, [71, -60])
    send(game, Change("u", H1, bids[-1].value, base=books.id, undoes=books.id))
    assert (game.hand_count, game.scores) == (0, [0, 0])


def test_a_late_retry_never_brings_back_an_undone_hand(game):
    entry = Change("a", H1, HAND)
    send(game, entry, Change("u", H1, None, base="a", undoes="a"), entry)
    assert game.hand_count == 0
    assert [step["was"] for step in game.state().redo] == [HAND]


@pytest.mark.parametrize("lead", range(6))
def test_the_same_hand_from_two_phones_is_recorded_once(game, lead):
    first, second = taps("a", HAND), taps("b", HAND)
    send(game, *first[:lead], *second, *first[lead:])
    assert (game.hand_count, game.scores, game.state().conflicts) == (1, [71, -60], [])


@pytest.mark.parametrize("order", [1, -1])
def test_team_bids_and_the_players_bids_that_make_them_are_the_same_hand(game, order):
    send(game, *[Change("a", H1, HAND), Change("b", H1, HAND | {"bids": [7, 6]})][::order])
    assert (game.state().slots[H1], game.state().conflicts) == (HAND, [])


def test_a_different_version_is_kept_whole_until_the_table_chooses(game):
    rival = {"bids": [[2, 4], [3, 3]], "tricks": [7, 6]}
    send(game, *taps("a", HAND), *taps("b", rival))
    assert game.scores == [71, -60]
    assert game.state().conflicts == [{"id": "b4", "slot": H1, "value": rival}]
    send(game, Change("c", H1, rival, base="a4", settles="b4"))
    assert (game.scores, game.state().conflicts) == ([61, 60], [])
    assert change_record(game.id)[-1].was == HAND


def test_a_stale_phone_cannot_remove_or_revive_a_hand_unseen(game):
    send(game, Change("a", H1, HAND), Change("fix", H1, OTHER, base="a"))
    assert send(game, Change("remove", H1, None, base="a")) == ["conflict"]
    send(game, Change("gone", H1, None, base="fix"))
    assert send(game, Change("late", H1, HAND, base="fix")) == ["conflict"]


def test_conflicts_are_judged_for_each_hand(game):
    send(game, Change("a", H1, HAND), Change("b", "hand:h2", HAND))
    assert send(game, Change("c", H1, OTHER, base="a")) == ["applied"]


def test_an_impossible_hand_is_refused_by_number_and_the_rest_go_in(game):
    changes = [Change("a", H1, HAND), Change("b", "hand:h2", HAND | {"tricks": [7, 5]})]
    [_, refused] = submit_changes(game.id, changes).answers
    assert refused.message == "hand 2: the tricks add up to 12, not 13"
    assert (game.version, game.hand_count) == (1, 1)


def test_rules_that_cannot_score_an_earlier_hand_are_refused(game):
    send(game, Change("a", H1, {"bids": [["nil", 4], 7], "tricks": [[0, 5], 8]}))
    [answer] = submit_changes(
        game.id, [Change("r", "setup", {"rules": {"nil_points": None}})]
    ).answers
    assert answer.message == "hand 1: these rules have no nil"


def test_undoing_a_removal_puts_the_hand_back_in_its_place(game):
    send(game, *(Change(f"c{n}", f"hand:h{n}", {"points": [n, 0]}) for n in (1, 2, 3)))
    send(game, Change("i", "hand:x", {"points": [9, 0]}, ahead_of="hand:h3"))
    send(game, Change("r", "hand:h2", None, base="c2"))
    send(game, Change("u", "hand:h2", {"points": [2, 0]}, base="r", undoes="r"))
    assert [hand.points[0] for hand in game.game().hands] == [1, 2, 9, 3]


def test_concurrent_writers_lose_nothing(app):
    with app.app_context():
        game_id = create_game(read_game({"rules": {"target": None}, "hands": []}), None).id

    def enter(number):
        with app.app_context():
            change = Change(f"c{number // 2}", f"hand:x{number // 2}", {"points": [1, 0]})
            return submit_changes(game_id, [change]).version

    with ThreadPoolExecutor(6) as pool:
        assert max(pool.map(enter, range(80))) == 40


@pytest.mark.parametrize("novel", [True, False])
def test_the_table_is_asked_about_one_hand_that_two_phones_put_in_two_places(game, novel):
    send(game, Change("a", H1, OTHER), Change("b", "hand:x", HAND, ahead_of=H1, novel=True))
    send(game, Change("c", "hand:y", HAND, ahead_of=H1, novel=novel))
    asked = [{"id": "c", "slot": "hand:y", "value": None}]
    assert game.state().conflicts == (asked if novel else [])
