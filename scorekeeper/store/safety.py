"""Checks before the site opens its SQLite file, so that it never starts empty by accident."""

import logging
import os
import shlex
import subprocess
import sys
from datetime import datetime
from pathlib import Path

from scorekeeper.scoring import SpadesError
from scorekeeper.store import snapshots, soundness
from scorekeeper.store.database import sqlite_file
from scorekeeper.store.settings import Settings
from scorekeeper.text import day_and_time

_log = logging.getLogger(__name__)


class DatabaseMissing(SpadesError):
    """There are backups, but no database."""

    def __init__(self, file: Path, settings: Settings) -> None:
        super().__init__(
            f"the games are missing: {file} is gone or empty, but there are backups of it.\n"
            f"If it was moved, put it back. {way_back(settings)}\n"
            f"To start again with no games, rename the folder {settings.backups}"
        )
        self.file = file


def check_before_start(settings: Settings) -> None:
    """Raise `SpadesError` if the site must not start. With damage it may, after a warning."""
    try:
        check_database(settings)
    except soundness.Damaged as error:
        _log.warning("Warning: %s. Some games may not open or save.\n%s", error, way_back(settings))


def check_database(settings: Settings) -> None:
    """It reads the whole file, so call it once, not in each worker."""
    check_files(settings)
    file = sqlite_file(settings.database_url)
    if file is None or soundness.is_missing(file):
        return
    if not soundness.is_writable(file):
        raise SpadesError(
            f"nothing could be saved, because {file} or its folder is read-only. "
            "Allow this user to change them, or choose another folder with --data"
        )
    soundness.verify(file)


def check_files(settings: Settings) -> None:
    """The quick part, which every process does before it opens the database."""
    if (file := sqlite_file(settings.database_url)) is None:
        return
    if soundness.is_missing(file) and snapshots.backups_in(settings.backups):
        raise DatabaseMissing(file, settings)
    remove_foreign_log(file, settings.backups)


def remove_foreign_log(file: Path, backups: Path) -> None:
    log = soundness.beside(file, "-wal")
    if log.exists() and (soundness.is_missing(file) or soundness.has_foreign_log(file)):
        kept = snapshots.set_aside(file, backups, "leftover", ("-wal", "-shm"))
        _log.warning("Warning: %s was left by an earlier database. It is now %s-wal", log, kept)


def way_back(settings: Settings) -> str:
    """How to restore the newest sound backup, in words."""
    if (backup := snapshots.newest_sound_backup(settings.backups)) is None:
        return f"There is no sound backup in {settings.backups}. If you have one, restore it."
    return (
        f"The newest sound backup is from {when_made(backup)}. "
        f"To go back to it, stop the site and run:\n  {restore_command(settings, backup)}"
    )


def when_made(backup: Path) -> str:
    return day_and_time(snapshots.made_at(backup).isoformat())


def restore_command(settings: Settings, backup: Path) -> str:
    """It names this Python, since `scorekeeper` is seldom on the path of the owner's terminal."""
    words = [
        sys.executable,
        "-m",
        "scorekeeper",
        "restore",
        str(backup),
        "--data",
        str(settings.data),
    ]
    if settings.database and sqlite_file(settings.database):
        words += ["--database", settings.database]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def start_afresh(settings: Settings) -> Path:
    """Keep the old backups where the new site's will not push them out. Returns that folder."""
    if file := sqlite_file(settings.database_url):
        snapshots.set_aside(file, settings.backups, "damaged")
    return settings.backups.rename(
        settings.data / f"backups-until-{datetime.now():%Y-%m-%d-%H%M%S}"
    )
