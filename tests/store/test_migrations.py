import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from click.testing import CliRunner

from scorekeeper.cli import main
from scorekeeper.store import migrate
from scorekeeper.store.database import db
from scorekeeper.store.models import all_tables
from tests.support.client import Visitor
from tests.support.postgres import scratch_database
from tests.support.server import ROOT
from tests.support.site import close, open_app

BOTH = [nullcontext, pytest.param(scratch_database, marks=pytest.mark.ci_only)]


def test_the_migrations_build_exactly_the_models(store):
    with db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), all_tables()) == []


@pytest.mark.parametrize("make_database", BOTH)
def test_servers_starting_together_migrate_once_and_share_their_keys(tmp_path, make_database):
    with make_database() as url:
        command = [sys.executable, "-m", "scorekeeper", "owner-link", "--data", tmp_path]
        command += ["--database", url] if url else []
        started = [subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) for _ in range(3)]
        links = {process.communicate()[0] for process in started}
    assert ([process.returncode for process in started], len(links)) == ([0] * 3, 1)


def test_a_database_from_a_newer_release_is_refused_untouched(migrated_folder, tmp_path):
    file = shutil.copytree(migrated_folder, tmp_path / "data") / "scorekeeper.sqlite"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("INSERT INTO alembic_version VALUES ('from the future')")
    before = file.read_bytes()
    result = CliRunner().invoke(main, ["check", "--data", str(file.parent)])
    assert (result.exit_code, "a newer release" in result.output) == (1, True)
    assert file.read_bytes() == before


def test_check_makes_no_database_in_a_mistyped_folder(tmp_path):
    result = CliRunner().invoke(main, ["check", "--data", str(tmp_path / "typo")])
    assert (result.exit_code, "there is no database at" in result.output) == (1, True)
    assert not list(tmp_path.glob("typo/*.sqlite"))


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Stores a game, then returns a function that adds one more migration and starts again."""
    app = open_app(tmp_path / "data")
    visitor = Visitor(app)
    visitor.put(visitor.create(), "hand:h1", {"points": [1, 2]})
    close(app)

    def start(*lines):
        folder = shutil.copytree(
            Path(migrate.__file__).with_name("migrations"), tmp_path / "migrations"
        )
        latest = tuple(migrate._scripts().get_heads())
        head = f"from alembic import op\nrevision, down_revision = 'next', {latest}"
        (folder / "versions/next.py").write_text("\n    ".join([f"{head}\ndef upgrade():", *lines]))
        monkeypatch.setattr(migrate, "__file__", str(tmp_path / "migrate.py"))
        migrate._scripts.cache_clear()
        return CliRunner().invoke(main, ["check", "--data", str(tmp_path / "data")])

    yield start
    migrate._scripts.cache_clear()


def count_changes(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT count(*) FROM changes").fetchone()[0]


def test_an_upgrade_backs_up_first_and_keeps_a_rebuilt_tables_children(next_release, tmp_path):
    assert (
        next_release("with op.batch_alter_table('games', recreate='always'): pass").exit_code == 0
    )
    [backup] = (tmp_path / "data/backups").glob("before-upgrade-*")
    assert count_changes(backup) == count_changes(tmp_path / "data/scorekeeper.sqlite") == 1


def test_an_upgrade_that_would_orphan_rows_is_not_made(next_release, tmp_path):
    assert "would break the database" in next_release("op.execute('DELETE FROM games')").output
    with closing(sqlite3.connect(tmp_path / "data/scorekeeper.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM games").fetchone() == (1,)


def test_a_new_database_is_closed_to_the_computers_other_users(migrated_folder):
    mode = (migrated_folder / "scorekeeper.sqlite").stat().st_mode
    assert sys.platform == "win32" or mode & 0o077 == 0
