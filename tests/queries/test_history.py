import random
from itertools import pairwise

import pytest

from scorekeeper.actions.access import grant
from scorekeeper.actions.games import create_game, set_deleted
from scorekeeper.queries.history import newest
from scorekeeper.queries.history.search import PAGE_SIZE, Search, history_page
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.store.models.access import GAME, LEAGUE, SERVER, Role
from scorekeeper.store.transactions import writing
from tests.support.past_games import result, sides, the_game

pytestmark = pytest.mark.usefixtures("store")


def add(file, device="me", **options):
    return create_game(read_game({"hands": []} | file), device, **options)


def walk(device, search):
    pages = [history_page(device, search)]
    while pages[-1].has_older:
        pages.append(history_page(device, search, pages[-1].games[-1]))
    return pages


def found(**search):
    return [game.id for page in walk("me", Search(**search)) for game in page.games]


@pytest.mark.parametrize("reach", [2, 30, 256])
def test_every_browser_pages_through_exactly_its_own_games(monkeypatch, reach):
    """The reach decides which of the two ways of finding a browser's games is taken."""
    monkeypatch.setattr(newest, "_FIRST_REACH", reach)
    chance = random.Random(1)
    with writing():
        games = [
            add(
                result("Ana", "Bo", date=f"2025-01-0{chance.randint(1, 5)}"),
                "all",
                league_id=league,
            )
            for league in chance.choices([None, "one", "two"], k=90)
        ]
    set_deleted(games.pop(), True)
    with writing():
        games.sort(key=lambda game: (game.played_at, game.created_at, game.id), reverse=True)
        held = {"all": games, "oldest": games[-28:], "some": games[::3], "none": []}
        for device in ("oldest", "some"):
            for game in held[device]:
                grant(device, GAME, game.id, Role.WATCHER)
                grant(device, GAME, game.id, Role.KEEPER)
        grant("some", LEAGUE, "one", Role.WATCHER)
        grant("owner", SERVER, "", Role.OWNER)
    held["some"] = [game for game in games if game in held["some"] or game.league_id == "one"]
    for device, expected in (held | {"owner": games}).items():
        pages = walk(device, Search())
        assert [game for page in pages for game in page.games] == expected
        assert all(len(page.games) == PAGE_SIZE for page in pages[:-1])
        for newer, older in pairwise(pages):
            assert history_page(device, Search(), older.games[0], backwards=True) == newer


def test_search_by_player_team_or_note():
    add({"sides": sides("Aces: José O’Neil", "Bo Di"), "notes": "100% at the lake"}, game_id="a")
    add(the_game(hands=[{"points": [1, 2], "note": "Misdeal"}]), game_id="b")
    for words in ("jose", "JOSÉ", "o'neil", "aces", "Lake", "bo & jose", "%"):
        assert found(words=words) == ["a"], words
    assert found(words="misdeal") == ["b"]
    assert found(words="_") == found(words="jose ana") == []


def test_a_late_game_is_found_under_its_own_day():
    for name, date in [
        ("a", "2025-03-06T23:59"),
        ("b", "2025-03-07"),
        ("c", "2025-03-07T23:30"),
        ("d", "2025-03-08"),
    ]:
        add({"date": date}, game_id=name)
    assert found(since="2025-03-07", until="2025-03-07") == ["c", "b"]


def test_filters():
    add(result("Ana", "Bo", (1, 1), "2025-01-05"), game_id="draw")
    add(result("Ana", "Bo", date="2025-01-04"), game_id="league", league_id="L")
    add({"date": "2025-01-03"}, game_id="practice", kind="practice")
    ended = {"rules": {"target": 300}, "ended": {"how": "conceded", "side": 0}}
    add(ended | {"date": "2025-01-02"}, game_id="short")
    add({"ended": {"how": "abandoned"}, "date": "2025-01-01"}, game_id="void")
    assert found(league="L") == ["league"]
    assert found(league="practice") == found(result="playing") == ["practice"]
    assert found(league="casual") == ["draw", "short", "void"]
    assert found(rules="house") == found(rules="To 300") == found(result="given_up") == ["short"]
    assert found(result="drawn") == ["draw"]
    assert found(result="void") == ["void"]
    assert found(result="finished", rules="Standard rules") == ["draw", "league", "void"]


def test_won_and_lost_go_by_the_name_searched():
    with writing():
        add(result("Kings: Cy Ana", "Bo Di", date="2024-01-01"), game_id="won")
        for _ in range(PAGE_SIZE + 5):
            add(result("Diana Bo", "Ana Cy"))
    assert found(words="ana", result="won") == found(words="kin", result="won") == ["won"]
    assert len(found(words="ana", result="lost")) == PAGE_SIZE + 5
