import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner
from sqlalchemy import update

from scorekeeper.cli import main
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.snapshots import keep_daily_copy
from scorekeeper.store.transactions import writing
from tests.support.client import text_of

HAND = {"bids": [7, 6], "tricks": [8, 5]}


@pytest.fixture
def run(app):
    settings = app.config["SETTINGS"]
    where = ["--data", str(settings.data), "--database", settings.database or ""]
    return lambda *words: CliRunner().invoke(
        main, [*map(str, words), *where], catch_exceptions=False
    )


def query(file, statement):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(statement).fetchall()


def test_a_restore_brings_back_the_backup_and_keeps_what_it_replaces(app, visitor, run, tmp_path):
    game = visitor.create({"hands": [HAND]})
    assert run("backup", tmp_path / "saved.sqlite").exit_code == 0
    visitor.put(game, "hand:h2", HAND)
    assert run("restore", tmp_path / "saved.sqlite").exit_code == 0
    assert "We 71" in text_of(visitor.get(f"/games/{game}"))
    [kept] = app.config["SETTINGS"].backups.glob("before-restore-*")
    assert query(kept, "SELECT hand_count FROM games") == [(2,)]


def test_a_backup_made_while_hands_are_saved_is_of_one_moment(visitor, run, tmp_path):
    game = visitor.create({"rules": {"target": None}})
    with ThreadPoolExecutor(1) as pool:
        saving = pool.map(lambda n: visitor.put(game, f"hand:h{n}", HAND), range(1, 60))
        files = [tmp_path / f"{n}.sqlite" for n in range(4)]
        assert [run("backup", file).exit_code for file in files] == [0] * 4
        assert {answer["verdict"] for answer in saving} == {"applied"}
    for file in files:
        assert query(file, "SELECT hand_count FROM games") == query(
            file, "SELECT count(*) FROM changes"
        )


@pytest.mark.parametrize("contents", [b"", b"not a database" * 100, "cut short"])
def test_restoring_something_else_changes_nothing(visitor, run, tmp_path, contents):
    game, file = visitor.create({"hands": [HAND]}), tmp_path / "other.sqlite"
    run("backup", file)
    file.write_bytes(file.read_bytes()[:20_000] if contents == "cut short" else contents)
    result = run("restore", file)
    assert (result.exit_code, "other.sqlite is not a" in result.output) == (1, True)
    assert "We 71" in text_of(visitor.get(f"/games/{game}"))


def test_a_backup_never_overwrites_a_file(run, tmp_path):
    (file := tmp_path / "notes.txt").write_text("mine")
    assert (run("backup", file).exit_code, file.read_text()) == (1, "mine")


def test_a_damaged_database_can_be_restored_over(migrated_folder, tmp_path):
    (tmp_path / "scorekeeper.sqlite").write_bytes(b"rubble" * 1000)
    where = ["--data", str(tmp_path)]
    assert "cannot open the games" in CliRunner().invoke(main, ["check", *where]).output
    CliRunner().invoke(main, ["restore", str(migrated_folder / "scorekeeper.sqlite"), *where])
    assert CliRunner().invoke(main, ["check", *where]).exit_code == 0
    assert next((tmp_path / "backups").glob("damaged-*.sqlite")).read_bytes() == b"rubble" * 1000


def test_one_backup_a_day_and_a_fortnight_of_them(migrated_folder, tmp_path):
    for day in range(1, 21):
        (tmp_path / f"daily-2020-01-{day:02}-000000.sqlite").touch()
    for _ in range(2):
        keep_daily_copy(migrated_folder / "scorekeeper.sqlite", tmp_path)
    kept = sorted(tmp_path.iterdir())
    assert (len(kept), kept[0].name) == (14, "daily-2020-01-08-000000.sqlite")
    assert query(kept[-1], "SELECT name FROM secrets") == [("secret_key",)]


def test_check_reports_a_wrong_cached_result_and_fix_rebuilds_it(app, visitor, run):
    game, sound = visitor.create({"hands": [HAND]}), visitor.create()
    with app.app_context(), writing():
        db.session.execute(update(GameRow).filter_by(id=game).values(scores=[1, 2]))
    result = run("check")
    assert (result.exit_code, sound in result.output) == (1, False)
    assert f"Game {game}: scores is [1, 2], but the hands give [71, -60]" in result.output
    assert run("check", "--fix").exit_code == 0
    assert "Games checked: 2. Wrong: 0." in run("check").output


@pytest.mark.parametrize("url", ["mysql://host/name", "nonsense", "sqlite://"])
def test_a_database_that_we_cannot_use_is_refused_in_words(tmp_path, url):
    result = CliRunner().invoke(main, ["check", "--data", str(tmp_path), "--database", url])
    assert (result.exit_code, "postgresql://user@host/name" in result.output) == (1, True)
