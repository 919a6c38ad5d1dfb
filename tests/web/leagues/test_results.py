from datetime import timedelta

import pytest

from scorekeeper.clock import now
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.transactions import writing
from tests.support.client import text_of


def result_form(club, home="Aces", away="Kings", **more):
    sides = {"team0": club.ids.get(home, home), "team1": club.ids.get(away, away)}
    return sides | {"score0": "510", "score1": "−38", "once": "a"} | more


def enter(visitor, club, *sides, **more):
    response = visitor.post(f"{club.url}/results/new", result_form(club, *sides, **more))
    assert response.status_code == 302, text_of(response)
    return response.location


def words(visitor, url):
    response = visitor.get(url)
    assert response.status_code == 200
    return text_of(response)


def test_a_final_score_sent_twice_counts_once(club, keeper, watcher):
    assert enter(keeper, club) == enter(keeper, club)
    assert "1 Aces 1 0 1.000 +548.0 1 510 −38 0 W" in words(watcher, club.url)
    enter(keeper, club, once="b")
    assert "1 Aces 2 0 1.000" in words(watcher, club.url)


def test_a_game_started_here_is_scored_at_the_table(club, keeper, watcher):
    table = keeper.post(f"{club.url}/play", result_form(club, seat2=club.ids["Sub"])).location
    game_id = table.rpartition("/")[2]
    keeper.put(game_id, "hand:h1", {"points": [120, 60]})
    assert "In play Aces 120 Kings 60 In play, hand 2" in words(watcher, club.url)
    keeper.put(game_id, "hand:h2", {"points": [400, 60]})
    assert "In play" not in words(watcher, club.url)
    assert "For Aces: Ana & Sub" in words(watcher, f"{club.url}/results/{game_id}")


@pytest.mark.parametrize(
    ("how", "shown"),
    [
        ("forfeit0", "Aces Forfeit Kings Won"),
        ("neither", "Aces Forfeit Kings Forfeit"),
        ("won0", "Aces Won Kings Mar 7"),
    ],
)
def test_results_without_a_score(club, keeper, how, shown):
    assert shown in words(keeper, enter(keeper, club, how=how, day="2025-03-07"))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"score1": ""}, "Enter every side’s score"),
        ({"score1": "5x0"}, "Score must be a whole number"),
        ({"day": "7/3/25"}, "year first"),
        ({"away": "Aces"}, "Aces cannot be in the game twice"),
        ({"away": ""}, "Away: choose a team, or its players"),
        ({"away": "unknown"}, "Not a valid choice"),
    ],
)
def test_a_bad_result_says_why_and_keeps_what_was_typed(club, keeper, typed, message):
    response = keeper.post(f"{club.url}/results/new", result_form(club, **typed))
    assert (response.status_code, 'value="510"' in response.text) == (422, True)
    assert message in text_of(response)
    assert "No results yet" in words(keeper, f"{club.url}/results")


def test_a_game_at_2330_is_listed_under_the_tables_own_day(club, keeper):
    enter(keeper, club, local_time="2025-03-07T23:30")
    assert "Mar 7, 2025 Aces Won 510" in words(keeper, f"{club.url}/results")


def test_a_correction_and_a_void_are_on_the_record_for_all(club, visitor, watcher):
    result = enter(visitor, club)
    visitor.post(f"{result}/correct", result_form(club, score1="538", reason="Misread <b>"))
    assert "Aces 510, Kings 538 Was: Aces 510, Kings −38 Reason: Misread <b>" in words(
        watcher, result
    )
    assert "1 Kings 1 0" in words(watcher, club.url)
    visitor.post(f"{result}/void", {"reason": "A friendly"})
    assert "Void" in words(watcher, f"{club.url}/results")
    assert "Reason: A friendly" in words(watcher, f"{club.url}/record")
    assert "– Kings 0 0" in words(watcher, club.url)
    visitor.post(f"{result}/restore")
    assert "1 Kings 1 0" in words(watcher, club.url)


def test_correcting_the_team_brings_its_own_players(club, visitor):
    result = enter(visitor, club)
    seats = {f"seat{n}": club.ids[name] for n, name in enumerate(["Ana", "Cy", "Bo", "Di"])}
    visitor.post(f"{result}/correct", result_form(club, "Jacks", **seats))
    assert "For Jacks: Ed & Flo" in words(visitor, result)


@pytest.mark.parametrize(("minutes", "allowed"), [(14, True), (16, False)])
def test_keepers_have_15_minutes_and_the_organizer_for_ever(
    app, club, visitor, keeper, minutes, allowed
):
    result = enter(keeper, club)
    game_id = result.rpartition("/")[2]
    with app.app_context(), writing():
        db.session.get(GameRow, game_id).finished_at = now() - timedelta(minutes=minutes)
    correction = keeper.post(f"{result}/correct", result_form(club, score1="100"))
    assert correction.status_code == (302 if allowed else 403)
    assert ("Kings 100" in words(keeper, result)) == allowed
    assert visitor.post(f"{result}/correct", result_form(club, score1="200")).status_code == 302
    # A correction does not start the 15 minutes again.
    at_the_table = keeper.send(game_id)
    assert at_the_table.status_code == (200 if allowed else 403)


def test_a_casual_game_is_moved_in_with_its_names_matched(club, visitor):
    sides = [{"name": "aces", "players": ["ANA", "Bo"]}, {"players": ["Cy", "Zoe"]}]
    game_id = visitor.create({"sides": sides, "hands": [{"points": [510, 200]}]})
    assert "Sunday Club" in words(visitor, f"/games/{game_id}/move-in")
    assert "Zoe, new to the league" in words(visitor, f"{club.url}/move-in/{game_id}")
    visitor.post(f"{club.url}/move-in/{game_id}", {"once": "a"})
    assert "1 Aces 1 0" in words(visitor, club.url)
    assert "Zoe 0 1" in words(visitor, f"{club.url}?view=players")


def test_a_game_may_be_played_by_the_home_teams_rules(club, visitor):
    own_rules = f"{club.url}/members/{club.ids['Aces']}/rules"
    assert visitor.post(own_rules, {"rules": "cutthroat"}).status_code == 422
    assert visitor.post(own_rules, {"rules": "short"}).status_code == 302
    tables = [visitor.post(f"{club.url}/play", result_form(club, rules=r)) for r in ("home", "")]
    games = [visitor.get(f"{table.location}/game.json").json for table in tables]
    assert [game["rules"]["target"] for game in games] == [200, 500]


def test_naming_the_team_that_two_players_make_counts_at_once(club, visitor):
    visitor.post(f"{club.url}/add/teams", {"names": "Ana & Cy"})
    with visitor.app.app_context():
        team = Roster(club.league).teams.named("Ana & Cy").id
    players = {"seat0": club.ids["Ana"], "seat2": club.ids["Cy"]}
    others = {"seat1": club.ids["Bo"], "seat3": club.ids["Di"]}
    result = enter(visitor, club, "", "", **players, **others)
    assert "Ana & Cy 0 0" in words(visitor, club.url)
    visitor.post(f"{result}/correct", result_form(club, team, "", **players, **others))
    assert "Ana & Cy 1 0" in words(visitor, club.url)
    assert "Ana & Cy vs. Bo & Di: the teams were corrected" in words(visitor, f"{club.url}/record")
