"""Backup, restore, and copying between databases. A backup is always one SQLite file."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Engine, delete, func, insert, select

from scorekeeper.scoring import SpadesError
from scorekeeper.store import snapshots
from scorekeeper.store.database import open_engine, sqlite_file
from scorekeeper.store.migrate import revisions, upgrade
from scorekeeper.store.models import all_tables
from scorekeeper.store.safety import check_files, remove_foreign_log
from scorekeeper.store.settings import Settings
from scorekeeper.store.soundness import Damaged, damage_in, is_missing, note_damage, verify

Progress = Callable[[int, int], None]
"""Told the rows done, and the rows in all."""
_BATCH = 500
_MADE_ON_FIRST_START = ("secrets", "links", "counters")


def _quiet(done: int, total: int) -> None:
    pass


def back_up(settings: Settings, target: Path, progress: Progress = _quiet) -> None:
    """`target` appears only if the copy is sound."""
    if file := existing_file(settings):
        snapshots.snapshot(file, target)
        return
    with open_engine(settings.database_url) as source, snapshots.replacing(target) as scratch:
        upgrade(source)
        with open_engine(scratch) as copy:
            _replace_rows(source, copy, progress)
        snapshots.as_one_file(scratch)
        if finding := damage_in(scratch):
            raise Damaged(target, finding)


def restore(settings: Settings, backup: Path, progress: Progress = _quiet) -> Path | None:
    """Replace everything with the backup's. Returns where what was replaced has been kept."""
    settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=settings.data) as folder:
        ready = Path(folder) / "restoring.sqlite"
        if damage_in(backup):
            raise SpadesError(f"{backup} is not a backup, or it is damaged. Nothing was changed")
        snapshots.copy_pages(backup, ready)
        with open_engine(ready) as source:
            with source.connect() as connection:
                if not revisions(connection):
                    raise SpadesError(f"{backup} is not a Spades Scorekeeper backup")
            upgrade(source)
            kept = _put_aside(settings)
            if file := sqlite_file(settings.database_url):
                file.touch(mode=0o600)
                snapshots.copy_pages(ready, file)
                note_damage(file, None)
            else:
                with open_engine(settings.database_url) as target:
                    _replace_rows(source, target, progress)
    return kept


def copy_database(settings: Settings, url: str, progress: Progress = _quiet) -> None:
    """Copy everything into a database that holds no games of its own."""
    if file := existing_file(settings):
        verify(file)
    with open_engine(settings.database_url) as source, open_engine(url) as target:
        upgrade(source, settings.backups)
        upgrade(target)
        with target.connect() as connection:
            for table in all_tables().sorted_tables:
                in_use = connection.execute(select(table).limit(1)).first()
                if in_use and table.name not in _MADE_ON_FIRST_START:
                    raise SpadesError("the other database is already in use; nothing was copied")
        _replace_rows(source, target, progress)


def existing_file(settings: Settings) -> Path | None:
    check_files(settings)
    if (file := sqlite_file(settings.database_url)) and is_missing(file):
        raise SpadesError(f"there is no database at {file}")
    return file


def _put_aside(settings: Settings) -> Path | None:
    if file := sqlite_file(settings.database_url):
        remove_foreign_log(file, settings.backups)
        if is_missing(file):
            return None
        if damage_in(file):
            return snapshots.set_aside(file, settings.backups, "damaged")
    back_up(settings, kept := snapshots.dated(settings.backups, "before-restore"))
    return kept


def _replace_rows(source: Engine, target: Engine, progress: Progress) -> None:
    """From one moment of the source, in one transaction of the target."""
    upgrade(target)
    tables = all_tables().sorted_tables
    with source.connect() as reading, target.execution_options(writing=True).begin() as writing:
        if source.dialect.name == "postgresql":
            reading.execution_options(isolation_level="REPEATABLE READ")
        total = sum(reading.scalar(select(func.count()).select_from(t)) or 0 for t in tables)
        done = 0
        for table in reversed(tables):
            writing.execute(delete(table))
        for table in tables:
            rows = reading.execute(select(table).execution_options(yield_per=_BATCH))
            for batch in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in batch])
                progress(done := done + len(batch), total)
