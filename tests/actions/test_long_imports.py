"""Large imports, at small sizes. The test is the worker, so it can look between any two writes."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from scorekeeper.actions import jobs
from scorekeeper.actions.imports import previews
from scorekeeper.actions.imports.work import run_import_jobs
from scorekeeper.actions.leagues.people import add_teams
from scorekeeper.actions.leagues.settings import start_season
from scorekeeper.actions.moving import offer_move, take_move
from scorekeeper.queries.moving import belongings, offered_by
from scorekeeper.store import short_writes
from scorekeeper.store.database import db, is_writing
from scorekeeper.store.models.access import SERVER, Role
from scorekeeper.store.models.games import GameRow
from tests.support.client import text_of
from tests.support.importing import answer, count, import_file, undo, upload
from tests.support.league import Club

ROWS = "Season,Date,Home,Away,Home,Away" + "".join(
    f"\nFall,1/2/2024,Aces,Zed {n % 5} & Yul {n % 5},500,{n + 2}" for n in range(25)
)
TABLES = ("games", "league_games", "teams", "players", "seasons", "placements", "leagues", "grants")


class Killed(BaseException):
    """Nothing catches it, so nothing is tidied up."""


class Worker:
    def __init__(self, app, monkeypatch):
        self.app, self.between = app, lambda: None
        turn = short_writes.ShortWrites.turn

        def watched(writes, lock):
            if lock.startswith("import") and not is_writing():
                self.between()
            return turn(writes, lock)

        monkeypatch.setattr(short_writes.ShortWrites, "turn", watched)

    def run(self, between=lambda: None):
        def apart():  # on a thread of its own, as another request would be
            with ThreadPoolExecutor(1) as thread:
                thread.submit(between).result()

        self.between = apart
        with self.app.app_context():
            run_import_jobs()


def at_turn(number, action):
    turns = iter(range(1000))
    return lambda: action() if next(turns) == number else None


def kill():
    raise Killed


@pytest.fixture
def worker(app, monkeypatch):
    monkeypatch.setattr("scorekeeper.exchange.file_kinds.QUICK_BYTES", 0)
    monkeypatch.setattr("scorekeeper.web.pages.imports.MOST_UNDONE_IN_A_REQUEST", 0)
    monkeypatch.setattr("scorekeeper.web.pages.imports.wake_worker", lambda: None)
    monkeypatch.setattr("scorekeeper.store.models.jobs.LEASE", timedelta(0))
    monkeypatch.setattr(short_writes, "_MOST", 10)
    return Worker(app, monkeypatch)


@pytest.fixture
def club(app, visitor):
    device = visitor.join(SERVER, "", Role.OWNER).device
    with app.app_context():
        club = Club(device)
        club.play("Aces", "Kings")
    return club


def start(visitor, data, **options):
    preview = upload(visitor, data, **options).location
    assert answer(visitor, preview, **{"import": "yes"}).status_code == 202
    return preview


def everything_seen(visitor, club):
    pages = ["/", "/history", "/leagues", "/stats", "/export", "/export/standings.csv"]
    pages += [club.url + end for end in ("", "/results", "/players", "/stats")]
    copy = visitor.get("/export/all.json").json
    assert {visitor.get(path).status_code for path in pages} == {200}
    return [text_of(visitor.get(path)) for path in pages], copy


@pytest.mark.parametrize("kind", ["into a league", "casual", "a whole league"])
def test_nobody_sees_a_part_of_an_import_or_of_its_undoing(app, visitor, club, worker, kind):
    with app.app_context():
        for _ in range(10 if "whole" in kind else 0):
            club.play("Aces", "Jacks")
    data = visitor.get(f"/export/all.json?league={club.id}").data if "whole" in kind else ROWS
    before, rows_before = everything_seen(visitor, club), [count(app, each) for each in TABLES]
    preview = upload(visitor, data, into=club.id if kind == "into a league" else "").location
    answer(visitor, preview, {"duplicates": "add"}, **{"import": "yes"})
    midway = []
    worker.run(
        at_turn(2, lambda: midway.append((count(app, "games"), everything_seen(visitor, club))))
    )
    assert midway[0][0] > rows_before[0] and midway[0][1] == before
    result = visitor.get(preview, follow_redirects=True)
    assert "Undo this import" in text_of(result) and everything_seen(visitor, club) != before

    assert undo(visitor, result).status_code == 202
    worker.run(
        at_turn(1, lambda: midway.append((count(app, "games"), everything_seen(visitor, club))))
    )
    assert midway[1][0] > rows_before[0] and midway[1][1] == everything_seen(visitor, club)
    assert midway[1][1][0] == before[0]
    assert [count(app, each) for each in TABLES] == rows_before
    assert (count(app, "jobs"), count(app, "upload_parts")) == (0, 0)


@pytest.mark.parametrize("turn", [0, 2, 3])
def test_after_a_kill_the_next_worker_imports_all_of_it_once(app, visitor, club, worker, turn):
    preview = start(visitor, ROWS, into=club.id)
    with pytest.raises(Killed):
        worker.run(at_turn(turn, kill))
    assert "1 game " in text_of(visitor.get("/export"))
    assert [visitor.get(preview).status_code for _ in range(2)] == [202, 202]
    worker.run()
    result = visitor.get(preview, follow_redirects=True)
    assert "26 played" in text_of(visitor.get(f"{club.url}/stats"))
    assert (count(app, "games"), count(app, "teams")) == (26, 3 + 5)

    undo(visitor, result)
    with pytest.raises(Killed):
        worker.run(at_turn(turn, kill))
    assert "1 played" in text_of(visitor.get(f"{club.url}/stats"))
    worker.run()
    assert (count(app, "games"), count(app, "teams")) == (1, 3)


def test_a_job_that_always_kills_its_worker_is_given_up(app, visitor, worker):
    preview = start(visitor, ROWS)
    for turn in (2, 4, 4):
        with pytest.raises(Killed):
            worker.run(at_turn(turn, kill))
    worker.run()
    visitor.get(preview)
    worker.run()
    assert (count(app, "games"), count(app, "imports")) == (0, 0)
    assert "Import 25 games" in text_of(visitor.get(preview))


def test_a_worker_that_was_taken_for_dead_writes_no_more(app, visitor, worker):
    def another_worker():
        with app.app_context():
            assert jobs._claim_next()

    start(visitor, ROWS)
    worker.run(at_turn(2, another_worker))
    assert (count(app, "games"), count(app, "imports")) == (25, 1)


def test_cancel_takes_out_what_was_written(app, visitor, club, worker):
    preview = start(visitor, ROWS, into=club.id)
    worker.run(at_turn(2, lambda: visitor.post(f"{preview}/discard")))
    assert [count(app, each) for each in ("games", "teams", "imports", "jobs")] == [1, 3, 0, 0]


def test_a_file_is_parsed_again_only_if_an_answer_changes_how_it_is_read(
    visitor, worker, monkeypatch
):
    parsed, parse = [], previews.read_file
    monkeypatch.setattr(previews, "read_file", lambda *given: parsed.append(1) or parse(*given))
    preview = upload(visitor, ROWS).location

    def shown(answers, **buttons):
        answer(visitor, preview, answers, **buttons)
        worker.run()
        return visitor.get(preview, follow_redirects=True)

    selected = r'name="answer:([^"]+)">(?:(?!</select).)*?value="([^"]*)" selected'
    guesses = dict(re.findall(selected, shown({}).text, re.DOTALL))
    assert {"dates", "column::2"} <= guesses.keys()
    assert "Page 2 of 3" in text_of(answer(visitor, preview, guesses, page=2))
    assert "High Cards" in text_of(shown(guesses | {"team:aces": "High Cards"}))
    assert len(parsed) == 1
    other = {"dates": "mdy" if guesses["dates"] == "dmy" else "dmy"}
    shown(guesses | other)
    assert "25 games from" in text_of(shown(guesses | other, **{"import": "yes"}))
    assert len(parsed) == 2


def test_a_small_file_is_parsed_once_too(visitor, monkeypatch):
    parsed, parse = [], previews.read_file
    monkeypatch.setattr(previews, "read_file", lambda *given: parsed.append(1) or parse(*given))
    assert "25 games from" in text_of(import_file(visitor, ROWS))
    assert len(parsed) == 1


def test_a_team_and_a_season_added_meanwhile_are_not_added_twice(app, visitor, club, worker):
    def organize():
        with app.app_context():
            add_teams(club.league, "Zed 0 & Yul 0")
            start_season(club.league, "Spring")

    start(visitor, ROWS, into=club.id)
    worker.run(at_turn(2, organize))
    with app.app_context():
        seasons = [(each.number, each.name) for each in club.league.seasons]
    assert seasons == [(1, "Season 1"), (2, "Spring"), (3, "Fall")]
    assert (count(app, "games"), count(app, "teams")) == (26, 3 + 5)


def test_a_problem_in_the_last_row_keeps_all_out(app, visitor, club, worker):
    preview = start(visitor, ROWS + "\nFall,1/2/2024,Aces,Ana & Zed 1,500,2", into=club.id)
    worker.run()
    assert "Nothing was imported" in text_of(visitor.get(preview))
    worker.run()
    assert "Row 27: the same player" in text_of(visitor.get(preview))
    assert (count(app, "games"), count(app, "teams")) == (1, 3)


def test_a_change_that_arrives_while_an_undo_is_clearing_is_kept(app, visitor, club, worker):
    preview = start(visitor, ROWS, into=club.id)
    worker.run()
    with app.app_context():
        game = (
            db.session.query(GameRow)
            .filter(GameRow.import_id.is_not(None))
            .order_by(GameRow.id.desc())[0]
        )
        change = {
            "id": "late",
            "slot": "setup",
            "value": game.state().slots["setup"] | {"notes": "x"},
        }
    result = undo(visitor, visitor.get(preview, follow_redirects=True))
    worker.run(at_turn(1, lambda: visitor.send(game.id, change)))
    assert "marked void: 1 game" in text_of(visitor.get(result.request.path))
    assert (count(app, "games"), count(app, "teams")) == (2, 3 + 1)
    assert visitor.get(f"{club.url}/results").status_code == 200


def test_a_phone_that_is_moved_to_meanwhile_gets_no_part_of_it(app, visitor, worker):
    def move():
        with app.app_context():
            offer_move(device)
            assert take_move(offered_by(device).key, "new phone")

    device = visitor.device
    start(visitor, ROWS)
    worker.run(at_turn(2, move))
    with app.app_context():
        assert [belongings(each).games for each in (device, "new phone")] == [25, 0]


def test_too_many_games_are_refused_before_any_is_read(visitor, worker, monkeypatch):
    monkeypatch.setattr("scorekeeper.exchange.any_file.MOST_READ_WHOLE", 0)
    monkeypatch.setattr("scorekeeper.exchange.sizes.MAX_ROWS", 10)
    monkeypatch.setattr("scorekeeper.exchange.large_json.read_json", None)
    for data in ([{"hands": []}] * 11, {"games": [], "plays": [{}] * 11}):
        visitor.get(preview := upload(visitor, json.dumps(data)).location)
        worker.run()
        assert "at most 10 rows" in text_of(visitor.get(preview))


def test_a_sheet_that_is_too_large_is_refused_without_being_kept(app, visitor, monkeypatch):
    monkeypatch.setattr("scorekeeper.exchange.file_kinds.MAX_SHEET_BYTES", len(ROWS) - 1)
    response = upload(visitor, ROWS)
    assert response.status_code == 422 and "A sheet may be at most" in text_of(response)
    assert count(app, "uploads") == 0


@pytest.mark.parametrize(
    ("content_type", "size", "limit"),
    [
        ("application/x-www-form-urlencoded", 52_000_000, "51 MB"),
        ("multipart/form-data; boundary=x", 802_000_000, "801 MB"),
    ],
)
def test_only_an_uploaded_file_may_be_as_large_as_an_export(visitor, content_type, size, limit):
    declared = {"CONTENT_LENGTH": str(size), "CONTENT_TYPE": content_type}
    response = visitor.post("/import", environ_overrides=declared)
    assert response.status_code == 413 and limit in text_of(response)
