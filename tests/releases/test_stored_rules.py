"""Rules exactly as a release stored them, without any option that has been added since."""

import json
import sqlite3
from contextlib import closing

from scorekeeper.actions.changes import edit_setup
from scorekeeper.scoring.log.state import GameState
from tests.releases.checks import part_of, result_of
from tests.releases.release import STORAGE
from tests.support.node import ask_node, needs_node


def stored_states(folder):
    with closing(sqlite3.connect(folder / "scorekeeper.sqlite")) as database:
        rows = database.execute("SELECT id, state FROM games").fetchall()
    return {game_id: json.loads(state) for game_id, state in rows}


def kept_games(release):
    """What the phone holds of each game that has hands waiting, and the points of its hands."""
    storage = release.read(STORAGE)
    for game in release.expected["phone"]["games"]:
        yield game, json.loads(storage[f"spades:1:game:{game['id']}"])


@needs_node
def test_the_phone_scores_each_stored_state_as_that_release_did(release, old_data):
    states, games = stored_states(old_data), [g for g in release.expected["games"] if g["id"]]
    answers = ask_node({"state": states[game["id"]], "score": True} for game in games)
    assert games
    for game, answer in zip(games, answers, strict=True):
        assert part_of(answer["result"], game["result"]) == game["result"], game


@needs_node
def test_the_phone_scores_its_own_copies_with_a_change_of_setup_waiting(release):
    for game, kept in kept_games(release):
        state, waiting = kept["snapshot"]["state"], kept["waiting"]
        dealer = {
            "id": "d",
            "slot": "setup",
            "value": state["slots"]["setup"] | {"first_dealer": 1},
        }
        queues = (waiting, [*waiting, dealer])
        for answer in ask_node({"state": state, "changes": q, "score": True} for q in queues):
            assert [hand["points"] for hand in answer["result"]["hands"]] == game["points"]


@needs_node
def test_the_phone_takes_the_same_setup_in_todays_spelling_for_no_change(release):
    _, kept = next(kept_games(release))
    state = kept["snapshot"]["state"]
    again = {"id": "again", "slot": "setup", "value": GameState(**state).slots["setup"]}
    [answer] = ask_node([{"state": state, "changes": [again]}])
    assert answer["state"]["undo"] == state["undo"]


def test_the_server_takes_the_phones_queues_and_games(release, upgraded):
    phone = release.visitor(upgraded, release.expected["phone"]["who"])
    for game, kept in kept_games(release):
        if kept["unsent"]:
            file = kept["snapshot"]["state"]["slots"]["setup"] | {"id": game["id"], "hands": []}
            token = {"X-CSRFToken": phone.get("/api/v1/token").json["token"]}
            made = phone.client.post("/api/v1/offline-games", json=file, headers=token)
            assert made.status_code == 200
        assert phone.send(game["id"], *kept["waiting"]).json["state"]["conflicts"] == []
        assert [hand["points"] for hand in result_of(phone, game["id"])["hands"]] == game["points"]


def test_an_old_setup_is_the_same_as_itself(release, old_data, upgraded):
    game_id = release.expected["running"]["id"]
    keeper, stored = release.visitor(upgraded, "player"), stored_states(old_data)[game_id]
    with upgraded.app_context():
        edit_setup(game_id, lambda game: game)
    assert stored_states(old_data)[game_id] == stored
    again = {"id": "again", "slot": "setup", "value": stored["slots"]["setup"], "base": "unknown"}
    assert keeper.send(game_id, again).json["answers"][0]["verdict"] == "same"


def test_a_change_based_on_an_old_setup_that_stands_again_is_no_conflict(
    release, old_data, upgraded
):
    game_id, state = next(
        (game_id, state)
        for game_id, state in stored_states(old_data).items()
        if "setup" in state["revisions"] and game_id in {g["id"] for g in release.expected["games"]}
    )
    keeper, setup = release.visitor(upgraded, "player"), state["slots"]["setup"]
    seen = state["revisions"]["setup"]
    changes = [
        {"id": "edit", "slot": "setup", "value": setup | {"notes": "One"}, "base": seen},
        {"id": "back", "slot": "setup", "value": setup, "base": "edit"},
        {"id": "late", "slot": "setup", "value": setup | {"notes": "Two"}, "base": seen},
    ]
    answers = keeper.send(game_id, *changes).json["answers"]
    assert [answer["verdict"] for answer in answers] == ["applied"] * 3
