from dataclasses import replace

import pytest
from sqlalchemy import select

from scorekeeper.actions.changes import edit_setup, set_slot
from scorekeeper.actions.games import create_game, set_deleted
from scorekeeper.actions.leagues.results import Entry, add_game, correct_result, move_in, set_void
from scorekeeper.actions.leagues.settings import set_ranking, set_rules
from scorekeeper.queries.access import role_in_game
from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.game import Ended, Final, Player, Side
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.database import db
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.league_record import LeagueEvent
from tests.support.league import Club


def record_of(result):
    query = select(LeagueEvent).filter_by(game_id=result.game_id).order_by(LeagueEvent.made_at)
    return [(e.kind, e.was, e.text, e.reason) for e in db.session.scalars(query)]


def test_a_game_scored_at_the_table_is_the_result_and_corrections_follow(club):
    result = club.play("Aces", "Kings", None)
    set_slot(result.game_id, "hand:h1", {"points": [300, 200]})
    assert club.teams()["Aces"].played == 0
    set_slot(result.game_id, "hand:h2", {"points": [210, 280]})
    assert (club.teams()["Aces"].wins, club.players()["Bo"].points_for) == (1, 510)
    set_slot(result.game_id, "hand:h2", {"points": [210, 320]})
    assert (club.teams()["Aces"].wins, club.teams()["Kings"].wins) == (0, 1)
    set_slot(result.game_id, "hand:h2", None)
    assert club.teams()["Kings"].played == 0
    assert record_of(result) == [
        ("finished", "", "Aces 510, Kings 480", ""),
        ("corrected", "Aces 510, Kings 480", "Aces 510, Kings 520", ""),
        ("corrected", "Aces 510, Kings 520", "Aces 300, Kings 200 (in play)", ""),
    ]


def test_a_score_becomes_a_forfeit_and_back_with_one_entry_each(club):
    result = club.play("Aces", "Kings")
    correct_result(club.league, result, ending=Ended("forfeited", 0), reason="Nobody came")
    assert (club.teams()["Kings"].forfeit_wins, club.teams()["Kings"].points_for) == (1, 0)
    correct_result(club.league, result, ending=Ended("forfeited"))
    assert club.teams()["Kings"].double_forfeits == 1
    correct_result(club.league, result, ending=Final((-38, 502)))
    assert club.teams()["Aces"].points_for == -38
    first, *rest = record_of(result)
    assert first[1:] == (
        "Aces 500, Kings 400",
        "Aces vs. Kings: Kings won by forfeit",
        "Nobody came",
    )
    assert len(rest) == 2


def test_the_wrong_team_is_corrected(club):
    result = club.play("Aces", "Kings")
    correct_result(club.league, result, entries=[club.entry("Jacks"), club.entry("Kings")])
    assert (club.teams()["Aces"].played, club.teams()["Jacks"].wins) == (0, 1)
    assert (club.players()["Ana"].played, club.players()["Ed"].wins) == (0, 1)


def test_a_final_score_never_replaces_hands(club):
    result = club.play("Aces", "Kings", None)
    set_slot(result.game_id, "hand:h1", {"points": [60, 70]})
    with pytest.raises(SpadesError, match="corrected on its sheet"):
        correct_result(club.league, result, ending=Final((500, 0)))
    correct_result(club.league, result, ending=Ended("forfeited", 1))
    assert (club.teams()["Aces"].wins, len(result.game.game().hands)) == (1, 1)


def test_a_void_result_counts_for_nothing_until_restored(club):
    result = club.play("Aces", "Kings")
    assert club.ledger.ratings()
    set_void(result, True, "Entered twice")
    assert (club.teams()["Aces"].played, club.ledger.ratings()) == (0, {})
    set_deleted(result.game, False)
    assert club.teams()["Aces"].wins == 1
    assert [(e[0], e[3]) for e in record_of(result)] == [
        ("voided", "Entered twice"),
        ("restored", ""),
    ]


def test_correcting_an_old_result_replays_the_ratings_in_date_order(club):
    later = [("Kings", "Jacks", "2025-03-08"), ("Jacks", "Aces", "2025-03-15")]
    right = Club(name="Right first time")
    right.play("Aces", "Kings", (300, 500), date="2025-03-01")
    for home, away, date in later:
        right.play(home, away, date=date)
        club.play(home, away, date=date)
    wrong = club.play("Aces", "Kings", (500, 300), date="2025-04-01")
    assert points(club) != points(right)
    correct_result(club.league, wrong, ending=Final((300, 500)), date="2025-03-01")
    assert points(club) == points(right)


def points(club):
    return {club.roster.name(id): rating.points for id, rating in club.ledger.ratings().items()}


def test_a_league_chooses_whether_forfeits_are_rated(club):
    club.play("Aces", "Kings", Ended("forfeited", 0))
    assert points(club) == {}
    set_ranking(club.league, club.league.ranking, rate_forfeits=True)
    assert points(club)["Ana"] < points(club)["Cy"]


def test_the_team_gets_the_result_and_the_substitute_the_personal_figures(club):
    club.play("Aces Ana Sub", "Kings")
    players = club.players()
    assert (club.teams()["Aces"].wins, players["Sub"].wins, players["Bo"].played) == (1, 1, 0)
    assert points(club).keys() == {"Ana", "Sub", "Cy", "Di"}


def test_a_name_typed_at_the_table_finds_its_player_and_a_foreign_id_finds_nobody(club):
    other, result = Club(name="Other", players="Zed"), club.play("Aces", "Kings")
    side = Side("Aces", (Player("sub"), Player("Zed", other.ids["Zed"])))
    edit_setup(result.game_id, lambda game: replace(game, sides=(side, game.sides[1])))
    assert {name for name, record in club.players().items() if record.wins} == {"Sub"}
    assert other.players()["Zed"].played == 0


def test_a_game_keeps_the_rules_that_it_began_with(club):
    first = club.play("Aces", "Kings", None)
    set_rules(club.league, read_rules({"target": 300}))
    second = club.play("Aces", "Jacks", None)
    away = club.play("Kings", "Jacks", None, rules=read_rules({"target": 200}))
    assert [each.game.game().rules.target for each in (first, second, away)] == [500, 300, 200]


def test_a_league_of_solo_games(store):
    club = Club(teams="", players="Ana, Bo, Cy", rules={"table": "solo3"})
    add_game(club.roster, [club.entry(name) for name in club.ids], Final((90, 510, 250)))
    assert list(club.players()) == ["Bo", "Cy", "Ana"]
    assert club.teams() == {}


@pytest.mark.parametrize(
    ("sides", "message"),
    [
        (["Aces", "Aces"], "Aces cannot be in the game twice"),
        (["Aces", "Kings Ana Cy"], "Ana cannot be in the game twice"),
        (["Aces"], "for 2 sides, not 1"),
        (["Ana Bo Sub", "Kings"], "room for 2"),
    ],
)
def test_an_impossible_line_up_is_refused(club, sides, message):
    with pytest.raises(SpadesError, match=message):
        add_game(club.roster, [club.entry(side) for side in sides])


def test_another_leagues_team_or_player_is_refused(club):
    other = Club(name="Other")
    for entry in (Entry(other.ids["Kings"]), Entry(players=(other.ids["Cy"],))):
        with pytest.raises(SpadesError, match="not in this league"):
            add_game(club.roster, [club.entry("Aces"), entry])


def test_a_casual_game_moves_in_and_its_creator_becomes_a_keeper(club):
    game = create_game(read_game({"hands": [{"points": [510, 200]}]}), "creator")
    entries = [club.entry("Kings"), Entry(players=(club.ids["Ana"], Player("A guest")))]
    move_in(club.league, game, entries)
    assert (club.teams()["Kings"].wins, club.players()["Ana"].losses) == (1, 1)
    assert (game.side_names, game.hand_count) == (["Kings", "Ana & A guest"], 1)
    assert role_in_game("creator", game) is Role.KEEPER
    with pytest.raises(SpadesError, match="only a casual game"):
        move_in(Club(name="Other").league, game, entries)
