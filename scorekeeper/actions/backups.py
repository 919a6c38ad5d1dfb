"""The backups that the running site makes: by itself, and when its owner asks."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.store import backups, snapshots
from scorekeeper.store.database import db, open_file, sqlite_file
from scorekeeper.store.settings import Settings
from scorekeeper.store.soundness import Damaged, beside, is_missing

_LOOK_EVERY_SECONDS, _VERIFY_EVERY_SECONDS = 5, 3600
_one_at_a_time = Lock()
"""A copy of PostgreSQL runs the migrations, and Alembic is not safe in two threads."""


def back_up_now(settings: Settings, kind: str = "manual") -> Path:
    """A verified backup in the backups folder, or else `Damaged`."""
    with _one_at_a_time:
        target, opened = snapshots.dated(settings.backups, kind), open_file()
        if opened and opened.is_detached():
            still_open = db.session.connection().connection.driver_connection
            snapshots.snapshot(opened.path, target, through=still_open)
        else:
            backups.back_up(settings, target)
        snapshots.prune(settings.backups, kind)
    return target


class Watch:
    """Makes the daily backup, looks for damage every hour, and rescues a deleted database."""

    def __init__(self, app: Flask) -> None:
        self.app, self.settings = app, app.config["SETTINGS"]
        self.verified_at, self.rescued, self._looking = 0.0, False, Lock()

    def start(self) -> None:
        Thread(target=self._run, name="backups", daemon=True).start()
        self.app.extensions["at_stop"] = self.last_look

    def last_look(self) -> None:
        """A deleted file is gone for good once this process ends."""
        self.verified_at = time.time()
        self.look()

    def _run(self) -> None:
        while True:
            self.look()
            time.sleep(_LOOK_EVERY_SECONDS)

    def look(self) -> None:
        try:
            with self._looking, self.app.app_context():
                self._look()
        except (OSError, sqlite3.Error, SQLAlchemyError) as error:
            self.app.logger.error("No backup was made: %s", getattr(error, "orig", error))

    def _look(self) -> None:
        if (opened := open_file()) is None:
            return
        if opened.trouble() is None:
            self.rescued = False
            # The wall clock, since a laptop's monotonic one stops while it sleeps.
            if abs(time.time() - self.verified_at) >= _VERIFY_EVERY_SECONDS:
                self.verified_at = time.time()
                snapshots.keep_daily_copy(opened.path, self.settings.backups)
        elif opened.is_detached() and not self.rescued:
            self.rescued = True
            saved = back_up_now(self.settings, "rescued")
            self.app.logger.error(
                "%s is gone or replaced. What it held is in %s", opened.path, saved
            )


def back_up_at_stop(settings: Settings) -> None:
    """Once the file is settled. Else a site that runs once a week has no backup of last week."""
    file = sqlite_file(settings.database_url)
    if file and not is_missing(file) and not beside(file, "-wal").exists():
        with suppress(OSError, sqlite3.Error, Damaged):  # the next start looks, and reports
            snapshots.keep_copy(file, settings.backups, "at-stop")
