import json

import pytest

from scorekeeper.scoring import (
    GameFileError,
    HandError,
    RulesError,
    dump_game,
    load_game,
    score_game,
)

GOOD = {"bids": [[3, 4], [3, 3]], "tricks": [8, 5]}
GAME = json.dumps({"sides": [{"name": "Zoë"}, "Bo"], "hands": [GOOD]}, ensure_ascii=False)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_usual_encoding(encoding):
    game = load_game(GAME.encode(encoding))
    assert (game.side_names, score_game(game).scores) == (["Zoë", "Bo"], (71, -60))


def test_bids_and_keys_in_any_letter_case():
    hand = {"Bids": [["NIL", "4"], ["Blind-Nil", 7.0]], "TRICKS": [[0, 5], [0, 8]]}
    assert score_game(load_game(json.dumps({"Hands": [hand]}))).scores == (141, 271)


@pytest.mark.parametrize(
    ("rules", "hand", "message"),
    [
        ({}, GOOD | {"tricks": [7, 5]}, "the tricks add up to 12, not 13"),
        ({}, GOOD | {"tricks": [14, -1]}, "the tricks must be from 0 to 13, not 14"),
        ({}, GOOD | {"tricks": [True, 12]}, "the tricks must be a whole number, not true"),
        ({}, GOOD | {"bids": [14, 1]}, "a bid of 14 is more than the 13 tricks"),
        ({}, GOOD | {"bids": [-1, 1]}, "-1 is not a bid"),
        ({}, GOOD | {"bids": ["-1", 1]}, '"-1" is not a bid'),
        ({}, GOOD | {"bids": ["nil", 4]}, "a whole team cannot bid nil"),
        ({}, GOOD | {"bids": [["nil", 4], 4]}, "a team with a nil needs each player’s tricks"),
        ({}, GOOD | {"bids": ["blind 6", 4]}, "these rules have no blind team bids"),
        ({"nil_points": None}, GOOD | {"bids": [["nil", 4], 4]}, "these rules have no nil"),
        ({}, GOOD | {"bids": [4, 4, 4]}, "the bids must have 2 entries, not 3"),
        ({}, GOOD | {"renage": 0}, 'did you mean "renege"'),
        ({}, GOOD | {"misdeals": -1}, "the misdeals must be from 0 to 99, not -1"),
        ({}, {"tricks": [8, 5]}, "the bids are missing"),
        ({}, {"bids": [8, 5]}, "the tricks are missing"),
    ],
)
def test_an_impossible_hand_is_named(rules, hand, message):
    with pytest.raises(HandError, match=f"^hand 2: .*{message}"):
        score_game(load_game(json.dumps({"rules": rules, "hands": [GOOD, hand]})))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"targt": 300}, 'did you mean "target"'),
        ({"color": 1}, 'unknown "color"'),
        ({"preset": "grandma"}, "the preset must be one of"),
        ({"bag_limit": 0}, "bag_limit must be from 1"),
        ({"floor": 500}, "below the target"),
        ({"bidding": "suicide", "nil_points": None}, "Suicide needs nil"),
        ({"bidding": "suicide", "table": "solo4"}, "Suicide needs partners"),
        ({"min_team_bid": 8, "max_team_bid": 6}, "at least 8 but at most 6"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(rules, message):
    with pytest.raises(RulesError, match=message):
        load_game(json.dumps({"rules": rules, "hands": []}))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" ", "empty"),
        (b'{"hands": [\n}', "line 2, column 1"),
        (b"{}", 'no "hands"'),
        (b'{"format": "spades-game/2", "hands": []}', "spades-game/2"),
        (b'{"hands": [], "hands": [1]}', "given twice"),
        (b'{"hands": [], "date": "3/7/2025"}', "year first"),
        (b'{"hands": [], "notes": "\\ud800"}', "cannot be shown"),
        pytest.param(b"[" * 100_000, "nested more than 32", id="deep"),
        pytest.param(b"9" * 5000, "far too long", id="long number"),
        pytest.param(b" " * 2_000_001, "at most 2 MB", id="large"),
    ],
)
def test_a_file_that_is_no_game_is_refused_with_the_cause(data, message):
    with pytest.raises(GameFileError, match=message):
        load_game(data)


def test_misdeals_are_kept_and_a_key_that_only_resembles_them_is_passed_over():
    game = load_game(json.dumps({"hands": [GOOD | {"misdeals": 2}, GOOD | {"misdeal": True}]}))
    written = json.loads(dump_game(game))["hands"]
    assert [hand.get("misdeals") for hand in written] == [2, None]
