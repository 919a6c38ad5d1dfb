import html
import re

import pytest

from tests.support.client import text_of
from tests.support.league import Club
from tests.support.past_games import result, the_game


def test_an_empty_history_says_what_to_do(visitor, new_visitor):
    new_visitor().create(the_game())
    assert "No games yet" in text_of(visitor.get("/history"))


def test_practice_games_are_marked(visitor):
    visitor.create(the_game(), kind="practice")
    assert "Practice Mar 7, 2025" in text_of(visitor.get("/history"))


def test_the_next_page_keeps_the_search(visitor):
    visitor.create(result("Ed", "Flo", date="2024-01-01"))
    for day in range(1, 28):
        visitor.create(result("Ana", "Bo", date=f"2025-01-{day:02}"))
    first = visitor.get("/history?q=ana")
    older = html.unescape(re.search(r'rel="next" href="(.*?)"', first.text)[1])
    second = text_of(visitor.get(older))
    assert re.findall(r"Jan (\d+), 20", second) == ["2", "1"]
    assert "Newer" in second
    assert "Older" not in second


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("from=7+March", "The date must be year first"),
        ("from=2025-03-07&to=2025-03-01", "This is before the first date"),
        ("result=won", "Type the player’s or team’s name"),
        ("result=nonsense", "Not a valid choice"),
        ("q=" + "a" * 121, "The search is too long"),
    ],
)
def test_a_filter_that_cannot_be_used_is_explained(visitor, query, message):
    page = visitor.get(f"/history?{query}")
    assert page.status_code == 422
    assert message in text_of(page)


def test_a_leagues_history_is_for_its_members(app, visitor, new_visitor):
    device = visitor.device
    visitor.create(result("Zed", "Yan"))
    with app.app_context():
        club = Club(device)
        club.play("Aces", "Kings")
    page = text_of(visitor.get(f"/history?league={club.id}"))
    assert "Aces" in page
    assert "Zed" not in page
    assert new_visitor().get(f"/history?league={club.id}").status_code == 404
