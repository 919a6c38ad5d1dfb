"""What New game, and Names and target, say before they save."""

import json

import pytest

from tests.support.client import text_of
from tests.web.rules.forms import answer, fields_of, game_at, send

NAMES = {"seat0": "Ana", "seat1": "Bo", "seat2": "Cy", "seat3": "Di"}


@pytest.mark.parametrize(
    ("typed", "question", "choice"),
    [
        ({"score0": "520"}, "We would start at 520, and the game is only to 500.", "That’s right"),
        (NAMES | {"seat3": "ana"}, "Two players are named ana.", "Keep both"),
        ({"team0": "Aces", "team1": "Aces"}, "Two teams are named Aces.", "Keep both"),
    ],
)
def test_a_likely_mistake_is_asked_about_once(visitor, typed, question, choice):
    asked = send(visitor, visitor.get("/games/new"), typed)
    assert question in text_of(asked)
    assert "No games yet" in text_of(visitor.get("/"))
    table = answer(visitor, asked, choice).location
    assert send(visitor, visitor.get(f"{table}/setup"), {"dealer": "0"}).status_code == 302
    assert visitor.post("/games/new", typed).status_code == 302  # a program cannot be asked


def test_a_target_that_ends_or_reopens_the_game_says_so_first(visitor):
    url = f"/games/{visitor.create({'hands': [{'points': [160, 50]}] * 3})}/setup"
    assert send(visitor, visitor.get(url), {"target": "600"}).status_code == 302
    asked = send(visitor, visitor.get(url), {"target": "300"})
    assert "end the game after hand 2: We won. First to 300. 1 later hand" in text_of(asked)
    assert fields_of(visitor.get(url))["target"] == "600"
    assert game_at(visitor, answer(visitor, asked, "Save it anyway"))["rules"]["target"] == 300
    assert "would reopen the game" in text_of(send(visitor, visitor.get(url), {"target": "500"}))


@pytest.mark.parametrize(
    ("typed", "dealer"),
    [
        ({"dealer": "1", "rules": "cutthroat"}, 1),
        ({"dealer": "2", "seat1": "", "seat3": "", "rules": "two_players"}, 1),
        ({"dealer": "1", "seats": "solo2", "rules": "cutthroat"}, 3),
    ],
)
def test_a_chosen_dealer_stays_at_another_kind_of_table(visitor, typed, dealer):
    game = game_at(visitor, send(visitor, visitor.get("/games/new"), NAMES | typed))
    assert game["first_dealer"] == dealer


def test_three_players_name_the_fourth(visitor):
    three = NAMES | {"rules": "three_players"}
    redrawn = visitor.post("/games/new/seats", fields_of(visitor.get("/games/new")) | three)
    assert "These rules have no seat for Di." in text_of(redrawn)
    assert json.loads(fields_of(redrawn)["rules-json"])["table"] == "solo3"
    table = send(visitor, visitor.get("/games/new"), NAMES).location
    asked = send(visitor, visitor.get(f"{table}/rules"), {"rules": "three_players"})
    assert len(game_at(visitor, answer(visitor, asked, "Play without Di"))["sides"]) == 3
