"""Damage, a missing file and a leftover log, as the commands meet them."""

import shutil
import sqlite3
from contextlib import closing

import click
import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.cli._rescue import check_or_rescue
from scorekeeper.store import snapshots
from scorekeeper.store.database import open_engine, settle_file
from scorekeeper.store.safety import DatabaseMissing, check_before_start
from scorekeeper.store.settings import Settings
from scorekeeper.store.soundness import Damaged, beside
from tests.support.client import Visitor
from tests.support.damage import zero_a_page
from tests.support.site import close, open_app


@pytest.fixture
def settings(migrated_folder, tmp_path):
    return Settings(shutil.copytree(migrated_folder, tmp_path / "data"))


@pytest.fixture
def file(settings):
    return settings.data / "scorekeeper.sqlite"


def run(settings, *words):
    given = [*map(str, words), "--data", str(settings.data)]
    return CliRunner().invoke(main, given, catch_exceptions=False)


def add_games(folder, count):
    app = open_app(folder)
    for _ in range(count):
        Visitor(app).create()
    return app


def games_in(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT count(*) FROM games").fetchone()[0]


def killed_copy(app, folder):
    """The files as `kill -9` would leave them, with the latest games only in the log."""
    shutil.copytree(app.config["SETTINGS"].data, folder)
    close(app)
    assert (folder / "scorekeeper.sqlite-wal").stat().st_size
    return folder / "scorekeeper.sqlite"


def daily(settings, day):
    return settings.backups / f"daily-2020-01-{day:02}-203000.sqlite"


def test_damage_fails_backup_and_check_and_costs_no_sound_backup(settings, file):
    for day in range(1, 15):
        snapshots.snapshot(file, daily(settings, day))
    sound = set(settings.backups.iterdir())
    zero_a_page(file, "moves")
    for command in ("backup", "check"):
        result = run(settings, command)
        assert (result.exit_code, "is damaged" in result.output) == (1, True)
        assert "Jan 14, 2020, 8:30 PM" in result.output
    with pytest.raises(Damaged):
        snapshots.keep_daily_copy(file, settings.backups)
    assert set(settings.backups.iterdir()) == sound
    run(settings, "restore", daily(settings, 14))
    assert (run(settings, "check").exit_code, beside(file, "-damaged").exists()) == (0, False)


def test_unsound_backups_neither_count_nor_push_out_sound_ones(settings, file):
    for day in range(1, 21):
        snapshots.snapshot(file, daily(settings, day))
        if day > 2:
            zero_a_page(daily(settings, day), "moves")
    assert snapshots.newest_sound_backup(settings.backups) == daily(settings, 2)
    snapshots.keep_daily_copy(file, settings.backups)
    kept = [day for day in range(1, 21) if daily(settings, day).exists()]
    assert kept == [1, 2, *range(8, 21)]


def test_a_settled_file_holds_everything_by_itself(settings, tmp_path):
    file = killed_copy(add_games(settings.data, 3), tmp_path / "stopped")
    assert games_in(shutil.copy(file, tmp_path / "before")) == 0
    settle_file(Settings(file.parent))
    assert games_in(shutil.copy(file, tmp_path / "after")) == 3
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(("copied_over", "games"), [(False, 3), (True, 1)])
def test_a_log_is_replayed_only_into_its_own_file(settings, file, tmp_path, copied_over, games):
    close(add_games(settings.data, 1))
    snapshots.snapshot(file, backup := tmp_path / "backup.sqlite")
    file = killed_copy(add_games(settings.data, 2), tmp_path / "killed")
    if copied_over:
        shutil.copyfile(backup, file)
    close(open_app(file.parent))
    assert games_in(file) == games
    assert len(list(file.parent.glob("backups/leftover-*-wal"))) == copied_over


@pytest.mark.parametrize("mishap", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_a_missing_database_beside_backups_stops_every_kind_of_start(settings, file, mishap):
    snapshots.snapshot(file, daily(settings, 1))
    mishap(file)
    for start in (check_before_start, lambda settings: open_app(settings.data)):
        with pytest.raises(DatabaseMissing, match=r"scorekeeper restore .*daily-2020-01-01"):
            start(settings)
    settings.backups.rename(settings.data / "old backups")
    check_before_start(settings)


def test_a_script_starts_a_damaged_site_after_a_warning(settings, file, caplog):
    zero_a_page(file, "moves")
    check_before_start(settings)
    assert "is damaged" in caplog.text and "no sound backup" in caplog.text


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize(("answer", "games"), [("restore", 1), ("new", 0), ("quit", None)])
def test_a_person_is_offered_the_backup(settings, file, damaged, answer, games):
    close(add_games(settings.data, 1))
    snapshots.snapshot(file, daily(settings, 1))
    zero_a_page(file, "moves") if damaged else file.unlink()
    start = click.command()(lambda: check_or_rescue(settings, may_ask=True))
    result = CliRunner().invoke(start, input=f"\n{answer}\n", catch_exceptions=False)
    assert "Jan 1, 2020, 8:30 PM" in result.output
    assert len(list(settings.data.glob("backups*/daily-*"))) == 1
    if answer == "quit":
        assert (result.exit_code, file.exists()) == (1, damaged)
    else:
        close(open_app(settings.data))  # as `serve` goes on to do
        assert (run(settings, "check").exit_code, games_in(file)) == (0, games)
        assert len(list(settings.data.glob("backups*/damaged-*.sqlite"))) == damaged


def test_any_folder_name_holds_its_own_games(tmp_path):
    settings = Settings(tmp_path / "a?b %41#c")
    close(add_games(settings.data, 1))
    assert run(settings, "backup").exit_code == 0
    assert run(settings, "restore", next(settings.backups.iterdir())).exit_code == 0
    assert list(tmp_path.iterdir()) == [settings.data]
    assert games_in(settings.data / "scorekeeper.sqlite") == 1


def test_a_save_is_flushed_to_the_disk_itself(file):
    with open_engine(file) as engine, engine.connect() as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {n}").scalar() for n in ("synchronous", "fullfsync")
        ]
    assert pragmas == [2, 1]  # 2 is FULL
