import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from scorekeeper.actions.access import replace_link
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.web.api.openapi import document

HAND = {"bids": [[3, 4], [3, 3]], "tricks": [8, 5]}  # 71 and −60
OTHER = {"bids": [[3, 4], [3, 3]], "tricks": [7, 6]}  # 70 and 60


class Program:
    """A client with a key and no cookies."""

    def __init__(self, app, game=None, **headers):
        self.client = app.test_client(use_cookies=False)
        self.created = self.client.post(
            "/api/v1/games", json=game or {"hands": []}, headers=headers
        )
        self.made = self.created.json
        self.path = f"/api/v1/games/{self.made.get('id')}"

    def headers(self, more):
        return {"Authorization": f"Bearer {self.made['keeper_key']}"} | (more or {})

    def get(self, headers=None):
        return self.client.get(self.path, headers=self.headers(headers))

    def put(self, number, hand, headers=None):
        path = f"{self.path}/hands/{number}"
        return self.client.put(path, json=hand, headers=self.headers(headers))


@pytest.fixture
def program(app):
    return Program(app)


def assert_problem(response, status):
    assert (response.status_code, response.mimetype) == (status, "application/problem+json")
    assert response.json["status"] == status


def test_a_new_games_links_open_it_with_their_roles(program, new_visitor):
    assert program.created.status_code == 201
    assert program.made.keys() == {"id", "keeper_key", "watch_key", "keeper_url", "watch_url"}
    for link, status in (("keeper_url", 200), ("watch_url", 403)):
        visitor = new_visitor()
        assert visitor.get(program.made[link]).location == f"/games/{program.made['id']}"
        assert visitor.send(program.made["id"]).status_code == status


def test_a_retried_creation_gets_the_first_answer_and_no_newer_link(app):
    first = Program(app, **{"Idempotency-Key": "a1"})
    with app.app_context():
        replace_link(GAME, first.made["id"], Role.KEEPER)
    again = Program(app, **{"Idempotency-Key": "a1"})
    assert (again.created.status_code, again.made) == (201, first.made)
    assert_problem(again.get(), 404)


def test_retries_at_the_same_moment_make_one_game(app):
    with ThreadPoolExecutor(4) as pool:
        made = pool.map(lambda _: Program(app, **{"Idempotency-Key": "a1"}).made["id"], range(8))
        assert len(set(made)) == 1


def test_an_idempotency_key_is_for_one_game(app):
    Program(app, **{"Idempotency-Key": "a1"})
    assert_problem(Program(app, {"hands": [HAND]}, **{"Idempotency-Key": "a1"}).created, 422)
    assert Program(app).made["id"] != Program(app).made["id"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 422, "empty"),
        (b'{"hands": [', 422, "line 1"),
        (b"[" * 500, 422, "nested"),
        (b'{"hands": [], "rules": {"targit": 3}}', 422, '"target"'),
        (b'{"hands": [{"bids": [7, 6], "tricks": [7, 5]}]}', 422, "hand 1"),
        pytest.param(b" " * 3_000_000, 413, "at most", id="large"),
    ],
)
def test_a_bad_game_file_is_refused_with_its_cause(visitor, body, status, cause):
    response = visitor.client.post("/api/v1/games", data=body)
    assert_problem(response, status)
    assert cause in response.json["detail"]


def test_a_hand_is_added_once(program):
    added, again = program.put(1, HAND), program.put(1, HAND | {"id": "mine"})
    assert (added.status_code, again.status_code) == (201, 200)
    assert added.json == again.json == program.get().json
    assert again.json["result"]["scores"] == [71, -60]


def test_of_rival_hands_at_the_same_moment_one_stands(program):
    hands = [{"bids": [4, 4], "tricks": [taken, 13 - taken]} for taken in range(6)]
    with ThreadPoolExecutor(6) as pool:
        statuses = [each.status_code for each in pool.map(lambda h: program.put(1, h), hands)]
    assert sorted(statuses) == [201] + [409] * 5
    assert program.get().json["game"]["hands"] == [hands[statuses.index(201)] | {"id": "h1"}]


def test_a_correction_needs_the_current_etag(program):
    stale = program.put(1, HAND).headers["ETag"]
    current = program.put(2, HAND).headers["ETag"]
    for headers in ({}, {"If-Match": stale}):
        refused = program.put(1, OTHER, headers)
        assert_problem(refused, 409)
        assert (refused.json["hand"], refused.headers["ETag"]) == (HAND | {"id": "h1"}, current)
    corrected = program.put(1, OTHER, {"If-Match": current})
    assert (corrected.status_code, corrected.json["result"]["scores"]) == (200, [141, 0])


def test_if_match_star_replaces_any_hand_that_stands_and_adds_none(program):
    """RFC 9110, section 13.1.1."""
    assert_problem(program.put(1, HAND, {"If-Match": "*"}), 412)
    assert program.get().json["version"] == 0
    program.put(1, HAND)
    corrected = program.put(1, OTHER, {"If-Match": "*"})
    assert (corrected.status_code, corrected.json["result"]["scores"]) == (200, [70, 60])


def test_a_new_hand_with_a_stale_etag_is_not_added_and_a_retry_succeeds(program):
    stale, current = program.get().headers["ETag"], program.put(1, HAND).headers["ETag"]
    refused = program.put(2, OTHER, {"If-Match": stale})
    assert_problem(refused, 412)
    assert refused.headers["ETag"] == program.get().headers["ETag"] == current
    either = {"If-Match": f"{stale}, {current}"}
    assert [program.put(2, OTHER, either).status_code for _ in range(2)] == [201, 200]
    assert program.put(9, OTHER, {"If-Match": stale}).json["code"] == "gap"


@pytest.mark.parametrize(
    ("number", "hand", "status"),
    [
        (2, HAND, 409),
        (10**30, HAND, 409),
        (0, HAND, 404),
        (1, {"bids": [7, 6], "tricks": [7, 5]}, 422),
        (1, {"bids": [7, 6]}, 422),
        (1, {"tricks": [7, 6]}, 422),
        (1, [], 422),
    ],
)
def test_a_gap_or_an_impossible_hand_changes_nothing(program, number, hand, status):
    assert_problem(program.put(number, hand), status)
    assert program.get().json["version"] == 0


def test_a_hand_completes_the_bids_that_a_phone_entered_but_does_not_overrule_them(app):
    program = Program(app, {"hands": [], "in_play": {"bids": [[3, None], [3, 3]]}})
    assert_problem(program.put(1, {"bids": [[2, 4], [3, 3]], "tricks": [8, 5]}), 409)
    game = program.put(1, HAND).json["game"]
    assert (len(game["hands"]), "in_play" in game) == (1, False)


def test_the_same_hand_from_a_program_and_a_phone_is_recorded_once(program, visitor):
    visitor.get(program.made["keeper_url"])
    program.put(1, HAND)
    sent = visitor.send(program.made["id"], {"id": "c1", "slot": "hand:h1", "value": HAND})
    assert sent.json["answers"][0]["verdict"] == "same"


def test_an_etag_gives_304_through_compression(program):
    first = program.get({"Accept-Encoding": "gzip"})
    program.put(1, HAND)
    second = program.get({"Accept-Encoding": "gzip", "If-None-Match": first.headers["ETag"]})
    assert json.loads(gzip.decompress(second.data))["version"] == 1
    third = program.get({"Accept-Encoding": "gzip", "If-None-Match": second.headers["ETag"]})
    assert (third.status_code, third.data) == (304, b"")


def test_a_wrong_or_missing_key_gets_no_data(app, program):
    keys = ["Bearer nope", "Bearer", "Basic YTpi", f"Bearer {Program(app).made['keeper_key']}"]
    for headers in [{}, *({"Authorization": key} for key in keys)]:
        for response in (
            program.client.get(program.path, headers=headers),
            program.client.put(f"{program.path}/hands/1", json=HAND, headers=headers),
        ):
            assert_problem(response, 404)
            assert response.json.keys() == {"title", "status", "detail"}


def test_a_cookie_needs_the_csrf_token(visitor):
    path = f"/api/v1/games/{visitor.create()}/hands/1"
    assert_problem(visitor.client.put(path, json=HAND), 400)
    token = {"X-CSRFToken": visitor.token}
    assert visitor.client.put(path, json=HAND, headers=token).status_code == 201


def test_the_openapi_document_lists_every_route(app, visitor):
    routes = {
        (rule.rule.replace("<any_int:", "<").replace("<", "{").replace(">", "}"), method.lower())
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/v1/") and rule.endpoint != "api.openapi"
    }
    assert visitor.get("/api/v1/openapi.json").json == document()
    assert routes == {(path, verb) for path, verbs in document()["paths"].items() for verb in verbs}
