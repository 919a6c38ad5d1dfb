"""What must hold of any game under any rules."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.scoring import SpadesError, dump_game, load_game, score_game
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.scoring.log.judge import checked, settle
from scorekeeper.scoring.log.state import GameState
from scorekeeper.scoring.rules import OPTIONS
from scorekeeper.scoring.rules_json import rules_line
from scorekeeper.scoring.verdict import headline, reason_text
from tests.support.random_games import CHOICES, random_game, random_hand


def games(count=500):
    return (random_game(Random(seed)) for seed in range(count))


def test_the_random_rules_vary_every_option():
    assert {key for key, values in CHOICES.items() if values} == OPTIONS.keys()


def test_a_hands_lines_add_up_to_the_change_in_its_score():
    for data in games():
        before = data.get("start", {}).get("scores", [0] * 4)
        for hand in score_game(read_game(data)).to_json()["hands"]:
            for side, lines in enumerate(hand["lines"]):
                change = hand["scores"][side] - before[side]
                assert sum(line["points"] for line in lines) == hand["points"][side] == change
            before = hand["scores"]


def test_a_corrected_game_equals_one_entered_right_the_first_time():
    for seed, data in enumerate(games()):
        random, right = Random(seed), read_game(data)
        if len(right.hands) < 2:
            continue
        place = random.randrange(1, len(right.hands))
        wrong = list(data["hands"])
        wrong[place] = random_hand(random, right.rules)
        state = GameState.of(read_game(data | {"hands": wrong}))
        correction = state.change("fix", state.hand_slots[place], data["hands"][place])
        settle(checked(correction, state), None, state)
        assert score_game(state.game()).to_json() == score_game(right).to_json()


def mirrored(data, last):
    def flip(item):
        flipped = dict(item)
        for key in flipped.keys() & {"bids", "tricks", "points", "scores", "bags"}:
            flipped[key] = item[key][::-1] if isinstance(item[key], list) else item[key]
        for key in flipped.keys() & {"side", "renege", "winner"}:
            flipped[key] = last - item[key]
        return flipped | ({"adjust": [*map(flip, item["adjust"])]} if "adjust" in item else {})

    parts = {key: flip(data[key]) for key in data.keys() & {"start", "ended", "final"}}
    return data | parts | {"hands": [*map(flip, data["hands"])]}


def test_swapping_the_sides_swaps_the_result():
    for data in games():
        sheet = score_game(read_game(data))
        last, winner = len(sheet.scores) - 1, sheet.outcome.winner
        swapped = score_game(read_game(mirrored(data, last)))
        assert (swapped.scores, swapped.bags) == (sheet.scores[::-1], sheet.bags[::-1])
        assert swapped.outcome.status == sheet.outcome.status
        assert swapped.outcome.winner == (None if winner is None else last - winner)


def test_export_then_import_changes_nothing():
    for data in games():
        game = read_game(data)
        assert load_game(dump_game(game)) == game
        stored = GameState.of(game).game("g1")
        assert load_game(dump_game(stored)) == stored


def test_every_game_can_be_put_into_words():
    for data in games():
        game = read_game(data)
        sheet = score_game(game)
        assert headline(game, sheet) and rules_line(game.rules)
        assert bool(reason_text(game, sheet)) == (sheet.outcome.status != "playing")


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=2)
    ),
    max_leaves=6,
)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@settings(max_examples=600)
@given(st.integers(0, 10_000), JUNK)
def test_junk_anywhere_in_a_file_is_scored_or_refused_with_a_message(seed, junk):
    random = Random(seed)
    data = json.loads(json.dumps(random_game(random)))
    holder, key = random.choice(list(places(data)))
    holder[key] = junk
    try:
        sheet = score_game(load_game(json.dumps(data)))
    except SpadesError as error:
        assert str(error).encode()
    else:
        assert sheet.outcome.status in ("playing", "won", "drawn", "void")
