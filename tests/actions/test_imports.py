import io
import json

import pytest
from sqlalchemy import select

from scorekeeper.actions.imports import commit
from scorekeeper.actions.leagues.people import rename
from scorekeeper.actions.leagues.settings import start_season
from scorekeeper.queries.leagues.standings import team_table
from scorekeeper.store.database import db
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.games import GameRow
from tests.competition.real_league import assert_is_published, every_sheet, results_file
from tests.exchange.files import sample
from tests.support.client import text_of
from tests.support.importing import answer, count, import_file, undo, upload
from tests.support.league import Club

RESULTS = """Date,Home,Away,Home,Away
01/02/2024,Aces,Kings,510,300
01/02/2024,Aces,Kings,510,300
08/02/2024,Queens,ACES,1,0
"""


def stored(app):
    with app.app_context():
        query = select(GameRow).filter_by(deleted_at=None).order_by(GameRow.created_at)
        return db.session.scalars(query).all()


@pytest.fixture
def club(app, visitor):
    device = visitor.device
    with app.app_context():
        return Club(device)


def test_a_game_file_goes_straight_to_its_table_and_only_once(app, visitor):
    file = json.dumps({"hands": [{"bids": [6, 5], "tricks": [8, 5]}]})
    response = upload(visitor, file)
    (game,) = stored(app)
    assert (response.location, game.scores) == (f"/games/{game.id}", [62, 50])
    assert "1 game is already here" in text_of(visitor.get(upload(visitor, file).location))


def test_the_preview_says_what_it_understood_and_saves_nothing(app, visitor):
    page = text_of(visitor.post("/import", {"pasted": RESULTS}, follow_redirects=True))
    for words in ("3 new games", "1 row is read as a forfeit", "Which day is 01/02/2024?"):
        assert words in page
    assert stored(app) == []


def test_the_answers_decide_what_goes_in(app, visitor):
    answers = {"dates": "mdy", "forfeits": "scores", "team:queens": "Jacks", "rules": "short"}
    assert "3 games from games.csv" in text_of(import_file(visitor, RESULTS, answers))
    last = stored(app)[-1]
    assert (last.played_at, last.scores) == ("2024-08-02", [1, 0])
    assert (last.side_names, last.game().rules.target) == (["Jacks", "Aces"], 200)


def test_the_preview_marks_each_row_whose_arithmetic_differs(visitor):
    sheet = sample("we-they.csv").replace(b"143", b"134")
    page = text_of(visitor.get(upload(visitor, sheet).location))
    assert "Row 5, We: 134 in total on the sheet, 143 by the rules" in page


def test_the_same_file_adds_nothing_however_it_is_read_and_a_longer_one_adds_the_rest(app, visitor):
    import_file(visitor, RESULTS)
    assert "No new games" in text_of(import_file(visitor, RESULTS, {"dates": "mdy"}))
    assert len(stored(app)) == 3
    import_file(visitor, (RESULTS + "1 Feb 2024,Kings,Aces,300,510").replace(",", ";"))
    assert len(stored(app)) == 4
    import_file(visitor, RESULTS, {"duplicates": "add"})
    assert len(stored(app)) == 7


def test_a_play_file_after_the_export_is_a_duplicate(app, visitor, new_visitor):
    import_file(visitor, sample("BGStatsExport.json"))
    import_file(visitor, sample("one-game.bgsplay"))
    assert len(stored(app)) == 4
    import_file(new_visitor(), sample("one-game.bgsplay"))
    assert len(stored(app)) == 5


def test_two_previews_of_one_file_and_a_form_sent_twice_import_once(app, visitor):
    first, second = (upload(visitor, RESULTS).location for _ in range(2))
    for preview in (first, first, second):
        assert answer(visitor, preview, **{"import": "yes"}).status_code == 200
    assert len(stored(app)) == 3


def test_one_bad_row_keeps_all_out(app, visitor):
    page = text_of(import_file(visitor, RESULTS + "08/02/2024,Aces,Kings,lots,300"))
    assert 'Row 5: "lots" is not a score' in page
    assert stored(app) == []


def test_a_faulty_paste_comes_back_to_be_mended(visitor):
    preview = visitor.post("/import", {"pasted": RESULTS + ",Aces,Kings,lots,3"}).location
    assert ",Aces,Kings,lots,3</textarea>" in visitor.post(f"{preview}/discard").text


def test_a_sheet_with_no_date_can_be_given_one(app, visitor):
    assert (
        "the date must be"
        in text_of(import_file(visitor, sample("we-they.csv"), {"day": "x"})).lower()
    )
    import_file(visitor, sample("we-they.csv"), {"day": "1998-07-04"})
    assert [game.played_at for game in stored(app)] == ["1998-07-04"]


def test_waiting_files_make_way_for_newer_ones(app, visitor, new_visitor, monkeypatch):
    previews = [upload(visitor, RESULTS).location for _ in range(4)]
    assert [visitor.get(each).status_code for each in previews] == [404, 200, 200, 200]
    monkeypatch.setattr("scorekeeper.actions.imports.uploads.KEPT_BYTES", 2 * len(RESULTS))
    upload(new_visitor(), RESULTS)
    assert count(app, "uploads") == 2


def test_a_failure_part_way_leaves_nothing(app, visitor, club, monkeypatch):
    def insert_then_fail(rows, insert=commit._insert):
        insert(rows)
        if "games" in rows:
            raise OSError("the disk is full")

    monkeypatch.setattr(commit, "_insert", insert_then_fail)
    app.config["PROPAGATE_EXCEPTIONS"] = True
    with pytest.raises(OSError, match="disk is full"):
        import_file(visitor, RESULTS, into=club.id)
    assert [count(app, table) for table in ("games", "imports", "teams")] == [0, 0, 3]


def test_what_cannot_be_read_is_refused_with_the_paste_kept(visitor):
    response = visitor.post("/import", {"pasted": '{"hands": [<b>'})
    assert response.status_code == 422
    assert "not valid JSON" in response.text and "[&lt;b&gt;</textarea>" in response.text
    assert visitor.post("/import", {"file": (io.BytesIO(), "")}).status_code == 422


def test_undo_takes_all_out_but_only_puts_aside_a_game_changed_since(app, visitor):
    result = import_file(visitor, RESULTS)
    changed = stored(app)[0]
    visitor.put(changed.id, "setup", changed.state().slots["setup"] | {"notes": "Close one"})
    assert "moved to Deleted games: 1 game" in text_of(undo(visitor, result))
    assert (stored(app), count(app, "games")) == ([], 1)
    import_file(visitor, RESULTS)
    assert len(stored(app)) == 3


def test_results_join_a_leagues_own_teams_and_undo_removes_only_the_new(app, visitor, club):
    result = import_file(visitor, RESULTS, into=club.id)
    with app.app_context():
        table = {name: (each.wins, each.losses) for name, each in club.teams().items()}
        assert table == {"Aces": (2, 1), "Kings": (0, 2), "Queens": (1, 0), "Jacks": (0, 0)}
        assert club.players()["Ana"].wins == 2
        rename(club.league, club.ids["Aces"], "High Cards")
    assert "No new games" in text_of(import_file(visitor, RESULTS + "\n", into=club.id))
    undo(visitor, result)
    with app.app_context():
        assert {name: each.played for name, each in club.teams().items()} == dict.fromkeys(
            ("High Cards", "Jacks", "Kings"), 0
        )


def test_who_is_who_joins_spellings_and_guests_stay_guests(app, visitor, club):
    preview = upload(visitor, "Home,Away,Home,Away\nAnna & Bo,Cy & Di,5,2", into=club.id).location
    assert "Is this Ana?" in text_of(visitor.get(preview))
    assert "in this game twice" in text_of(answer(visitor, preview, {"player:anna": "Bo"}))
    answer(visitor, preview, {"player:anna": "ana"}, **{"import": "yes"})
    import_file(visitor, sample("BGStatsExport.json"), into=club.id)
    with app.app_context():
        assert club.teams()["Aces"].wins == 1
        assert club.players()["North"].wins == 3
        assert not {"Anna", "Guest"} & set(club.players())


def test_results_go_to_the_season_chosen_or_named(app, visitor, club):
    with app.app_context():
        first = club.league.season.id
        start_season(club.league, "Spring")
    import_file(visitor, RESULTS, {"season": first}, into=club.id)
    import_file(visitor, "Season,Home,Away,Home,Away\nFall,Jacks,Aces,500,9", into=club.id)
    with app.app_context():
        played = {each.name: club.teams(each)["Aces"].played for each in club.league.seasons}
    assert played == {"Season 1": 3, "Spring": 0, "Fall": 1}


def test_only_an_organizer_imports_into_a_league_and_a_preview_is_private(
    app, visitor, new_visitor, club
):
    keeper, stranger = new_visitor().join(LEAGUE, club.id, Role.KEEPER), new_visitor()
    assert upload(keeper, RESULTS, into=club.id).status_code == 403
    assert upload(stranger, RESULTS, into=club.id).status_code == 404
    preview = upload(visitor, RESULTS).location
    assert stranger.get(preview).status_code == answer(stranger, preview).status_code == 404
    assert undo(stranger, import_file(visitor, RESULTS)).status_code == 404
    assert undo(keeper, import_file(visitor, RESULTS, into=club.id)).status_code == 403
    assert len(stored(app)) == 6


@every_sheet
def test_a_real_leagues_sheets_reproduce_its_published_tables(app, visitor, sheet):
    data, device = results_file(sheet).read_bytes(), visitor.device
    with app.app_context():
        club = Club(device, teams="", players="")
    import_file(visitor, data, into=club.id)
    with app.app_context():
        table, roster = team_table(club.ledger, club.league.season), club.roster
        rows = [each.to_json() | {"team": roster.name(each.entrant)} for each in table]
    assert_is_published(rows, sheet)
