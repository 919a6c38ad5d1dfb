"""What each web process runs."""

import logging
import sqlite3
import time
from pathlib import Path
from threading import Thread

from flask import Flask

from scorekeeper.store.database import sqlite_file
from scorekeeper.store.settings import Settings
from scorekeeper.store.snapshots import keep_daily_copy
from scorekeeper.web import create_app

_CHECK_EVERY_SECONDS = 3600


def site() -> Flask:
    app = create_app()
    settings: Settings = app.config["SETTINGS"]
    if file := sqlite_file(settings.database_url):
        Thread(target=_back_up_daily, args=(file, settings.backups), daemon=True).start()
    return app


def _back_up_daily(database: Path, folder: Path) -> None:
    while True:
        try:
            keep_daily_copy(database, folder)
        except (OSError, sqlite3.Error) as error:
            logging.getLogger(__name__).error("Today's backup failed: %s", error)
        time.sleep(_CHECK_EVERY_SECONDS)
