"""The connection to the database."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    MetaData,
    create_engine,
    event,
    exc,
    make_url,
)
from sqlalchemy.orm import DeclarativeBase

from scorekeeper.scoring import SpadesError
from scorekeeper.store.settings import Settings, sqlite_url
from scorekeeper.store.soundness import OpenFile, has_foreign_log, is_missing

THREADS = 8
"""In each web process; each may hold a connection."""
BUSY_SECONDS = 15


class Base(DeclarativeBase):
    # Alembic can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


db = SQLAlchemy(model_class=Base, session_options={"expire_on_commit": False})


def connect(app: Flask, settings: Settings) -> None:
    settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    url = _checked(settings.database_url)
    if (file := sqlite_file(settings.database_url)) and not file.exists():
        file.touch(mode=0o600)  # it holds every link's key
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=_options(url))
    db.init_app(app)
    with app.app_context():
        _prepare(db.engine)
        if file:
            app.extensions["open_file"] = opened = OpenFile(file)
            # A new connection would make an empty file, and delete the old one's log.
            event.listen(db.engine, "do_connect", lambda *_: _refuse_if_moved(opened))


def open_file() -> OpenFile | None:
    """The SQLite file as this process opened it; `None` on PostgreSQL."""
    opened: OpenFile | None = current_app.extensions.get("open_file")
    return opened


def require_file() -> None:
    """Refuse to save into a file that has been deleted or replaced."""
    if opened := open_file():
        _refuse_if_moved(opened)


def _refuse_if_moved(opened: OpenFile) -> None:
    if trouble := opened.trouble():
        reason = sqlite3.OperationalError(f"{opened.path} is {trouble}")
        raise exc.OperationalError(None, None, reason)


def settle_file(settings: Settings) -> None:
    """Move the log into the SQLite file, so that a copy of that one file holds everything.

    Call it once the workers have stopped. It never raises: a log that stays is read at the next
    start. While another process has the file open, the log is emptied but not removed.
    """
    file = sqlite_file(settings.database_url)
    with suppress(OSError, sqlite3.Error):
        if file is None or is_missing(file) or has_foreign_log(file):
            return
        with closing(sqlite3.connect(file, timeout=2)) as connection:
            connection.execute("PRAGMA fullfsync = ON")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            connection.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def open_engine(address: str | Path) -> Iterator[Engine]:
    """A database other than the site's own, set up the same way."""
    url = _checked(sqlite_url(address) if isinstance(address, Path) else address)
    engine = create_engine(url, **_options(url))
    _prepare(engine)
    try:
        yield engine
    finally:
        engine.dispose()


def sqlite_file(address: str) -> Path | None:
    url = _checked(address)
    return Path(url.database or "") if url.drivername == "sqlite" else None


def is_writing() -> bool:
    """Whether this thread is inside `transactions.writing`."""
    return "at_commit" in db.session.info


def _checked(address: str) -> URL:
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(database=str(Path(url.database).expanduser().resolve()))
    if url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise SpadesError("a database is given as postgresql://user@host/name or sqlite:///file")
    if find_spec("psycopg") is None:
        raise SpadesError(
            'PostgreSQL needs its driver: install the extra, pip install ".[postgres]"'
        )
    return url.set(drivername="postgresql+psycopg")


def _options(url: URL) -> dict[str, Any]:
    options: dict[str, Any] = {
        "json_serializer": partial(json.dumps, separators=(",", ":")),
        "hide_parameters": True,  # they include links' keys, which must stay out of logs
        "pool_size": THREADS,
    }
    if url.drivername != "sqlite":
        waits = {"connect_timeout": 5, "tcp_user_timeout": BUSY_SECONDS * 1000}
        options |= {"pool_pre_ping": True, "connect_args": waits | {"client_encoding": "utf8"}}
    return options


def _prepare(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _prepare_sqlite)
        event.listen(engine, "begin", _begin_sqlite)


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions begin too late, which loses concurrent updates.
    connection.isolation_level = None
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    # Switching a new file to WAL does not wait for another process that is doing the same.
    for tries_left in reversed(range(50)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.1)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")


def _begin_sqlite(connection: Connection) -> None:
    immediate = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if immediate else "BEGIN")
