"""Verified copies of a SQLite file that is in use, and the rolling set of them."""

import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from scorekeeper.store.soundness import (
    Damaged,
    beside,
    damage_in,
    means_damage,
    note_damage,
    read_only,
    verify,
)

KEPT_OF_EACH_KIND = 14
_STAMP = "%Y-%m-%d-%H%M%S"
_PARTS = ("", "-wal", "-shm")
"""The endings of the files that make up a database in use."""
_NEVER_OFFERED = ("damaged-", "leftover-", "before-restore-")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A private scratch file that becomes `target` only if all goes well."""
    target.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".unfinished-")
    os.close(handle)
    try:
        yield Path(name)
        Path(name).replace(target)
    finally:
        for ending in _PARTS:
            beside(Path(name), ending).unlink(missing_ok=True)


def copy_pages(source: Path | sqlite3.Connection, target: Path) -> None:
    """SQLite's own backup: one moment's state, while others go on reading and writing."""
    if isinstance(source, Path):
        with closing(read_only(source)) as reading:
            return copy_pages(reading, target)
    with closing(sqlite3.connect(target, timeout=30)) as writing:
        writing.execute("PRAGMA fullfsync = ON")
        return source.backup(writing)


def as_one_file(path: Path) -> None:
    """Out of WAL mode, so that it can be read from anywhere with no files beside it."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")


def snapshot(database: Path, target: Path, through: sqlite3.Connection | None = None) -> None:
    """`target` appears only if the copy is sound; else this raises `Damaged`."""
    with replacing(target) as scratch:
        try:
            copy_pages(through or database, scratch)
            as_one_file(scratch)
            finding = damage_in(scratch)
        except sqlite3.DatabaseError as error:
            if not means_damage(error):
                raise
            finding = str(error)
        if finding:
            if through is None:
                verify(database)  # the fault may lie with the disk that took the copy
            raise Damaged(target, finding)
        note_damage(database, None)


def dated(folder: Path, kind: str) -> Path:
    stem = f"{kind}-{datetime.now():{_STAMP}}"
    taken = len(list(folder.glob(f"{stem}*")))
    return folder / f"{stem}{f'_{taken + 1}' if taken else ''}.sqlite"


def made_at(backup: Path) -> datetime:
    """In this computer's time. The name comes first, since copying a file changes its date."""
    if stamp := re.search(r"\d{4}-\d\d-\d\d-\d{6}", backup.name):
        with suppress(ValueError):
            return datetime.strptime(stamp[0], _STAMP)
    return datetime.fromtimestamp(backup.stat().st_mtime)


def keep_copy(database: Path, folder: Path, kind: str) -> Path:
    snapshot(database, target := dated(folder, kind))
    prune(folder, kind)
    return target


def keep_daily_copy(database: Path, folder: Path) -> None:
    """Once today's copy is made, this only looks the database over."""
    if any(map(is_sound_backup, folder.glob(f"daily-{datetime.now():%Y-%m-%d}-*.sqlite"))):
        verify(database)
    else:
        keep_copy(database, folder, "daily")


def prune(folder: Path, kind: str) -> None:
    """A sound backup goes only when enough newer ones are sound too."""
    sound = 0
    for place, file in enumerate(sorted(folder.glob(f"{kind}-*.sqlite"), reverse=True)):
        if sound < KEPT_OF_EACH_KIND and is_sound_backup(file):
            sound += 1
        elif place >= KEPT_OF_EACH_KIND:
            file.unlink(missing_ok=True)


def backups_in(folder: Path) -> list[Path]:
    """Newest first, sound or not."""
    files = (file for file in folder.glob("*.sqlite") if not file.name.startswith(_NEVER_OFFERED))
    return sorted(files, key=lambda file: (made_at(file), file.name), reverse=True)


def newest_sound_backup(folder: Path) -> Path | None:
    return next(filter(is_sound_backup, backups_in(folder)), None)


def is_sound_backup(file: Path) -> bool:
    try:
        found = file.stat()
        return found.st_size > 0 and _is_sound(file, found.st_mtime_ns, datetime.now().toordinal())
    except (OSError, sqlite3.Error):
        return False


@lru_cache(maxsize=128)
def _is_sound(file: Path, changed_at: int, day: int) -> bool:
    """The verdict holds until the file changes, or for the day."""
    return damage_in(file) is None


def set_aside(database: Path, folder: Path, kind: str, endings: tuple[str, ...] = _PARTS) -> Path:
    """Move parts of the database out of SQLite's way. An expert may yet get something from them."""
    folder.mkdir(exist_ok=True)
    kept = dated(folder, kind)
    for ending in endings:
        with suppress(FileNotFoundError):
            shutil.move(beside(database, ending), beside(kept, ending))
    note_damage(database, None)
    return kept
