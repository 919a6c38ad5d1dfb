"""Bring the database up to date. Run with a message, this module drafts the next migration."""

import sys
import tempfile
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from scorekeeper.scoring import SpadesError
from scorekeeper.store.database import open_engine
from scorekeeper.store.snapshots import keep_copy
from scorekeeper.store.transactions import take_lock


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(alembic_config())


def revisions(connection: Connection) -> set[str]:
    """Where the database stands; empty for a new one. One from a newer release is refused."""
    applied = set(MigrationContext.configure(connection).get_current_heads())
    if applied - {script.revision for script in _scripts().walk_revisions()}:
        raise SpadesError(
            "this database was written by a newer release of Spades Scorekeeper, and has been "
            "left untouched. Upgrade, or restore a backup that this release made"
        )
    return applied


def upgrade(engine: Engine, backups: Path | None = None) -> None:
    """All or nothing, and once, however many servers start together."""
    latest = set(_scripts().get_heads())
    with engine.connect() as connection:
        if revisions(connection) == latest:
            return
        connection.rollback()
        sqlite = connection.dialect.name == "sqlite"
        if sqlite:
            # With foreign keys on, rebuilding a table silently deletes its children.
            connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
        try:
            with connection.execution_options(writing=True).begin():
                take_lock(connection, "migrations")
                applied = revisions(connection)
                if sqlite and backups and applied and applied != latest:
                    keep_copy(Path(engine.url.database or ""), backups, "before-upgrade")
                command.upgrade(alembic_config(connection), "heads")
                if sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise SpadesError("the upgrade would break the database, so it was not made")
        finally:
            connection.invalidate()


def _draft(message: str) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        open_engine(Path(folder, "draft.sqlite")) as engine,
    ):
        upgrade(engine)
        with engine.connect() as connection:
            number = f"{len(list(_scripts().walk_revisions())) + 1:04}"
            command.revision(alembic_config(connection), message, autogenerate=True, rev_id=number)


if __name__ == "__main__":
    _draft(sys.argv[1])
