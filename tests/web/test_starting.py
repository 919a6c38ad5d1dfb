from tests.support.client import text_of


def test_one_tap_starts_a_standard_game_of_we_and_they(visitor):
    page = visitor.post("/games", follow_redirects=True)
    assert "Hand 1 Standard rules" in text_of(page)
    assert "We 0 0/10 bags They 0 0/10 bags" in text_of(page)


def test_a_double_tap_starts_one_game(visitor):
    visitor.get("/")
    first, second = (visitor.post("/games", {"once": "a"}).location for _ in range(2))
    assert first == second


def test_the_same_button_starts_a_new_game_once_the_first_has_begun(visitor):
    first = visitor.post("/games", {"once": "a"}).location
    visitor.put(first.split("/")[-1], "hand:h1", {"bids": [4, None]})
    assert visitor.post("/games", {"once": "a"}).location != first


def test_a_late_game_is_listed_under_the_phones_day(visitor):
    visitor.post("/games", {"local_time": "2025-03-07T23:30"})
    assert "Mar 7, 2025" in text_of(visitor.get("/"))
