"""Transactions that write. Views and queries never open one: actions do."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, Engine, Executable, exc, func, select

from scorekeeper.store.database import BUSY_SECONDS, db, is_writing, require_file

_turns: "WeakKeyDictionary[Engine, Lock]" = WeakKeyDictionary()


@contextmanager
def writing(lock: str = "everything else") -> Iterator[None]:
    """A transaction that may write; one inside another joins it.

    Writers that name the same `lock` take turns, and whatever was loaded before is read again,
    so a read followed by a write loses nobody's update.
    """
    session = db.session()
    if is_writing():
        take_lock(session.connection(), lock)
        yield
        return
    session.rollback()
    session.expire_all()
    last: dict[str, Executable] = {}
    session.info["at_commit"] = last
    try:
        with _in_turn(db.engine):
            take_lock(session.connection(execution_options={"writing": True}), lock)
            yield
            for key in sorted(last):
                session.execute(last[key])
            require_file()
            session.commit()
    except BaseException:
        session.rollback()
        raise
    finally:
        del session.info["at_commit"]


def at_commit(key: str, statement: Executable) -> None:
    """Run a statement last in this transaction, once for each key.

    Every writer then locks those rows last and in the same order, so they cannot deadlock.
    """
    db.session.info["at_commit"][key] = statement


def take_lock(connection: Connection, lock: str) -> None:
    """Until the transaction ends. SQLite has one writer at a time anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(lock.encode()))))


@contextmanager
def _in_turn(engine: Engine) -> Iterator[None]:
    """Queue this process's writers. Left to SQLite they sleep and retry, which starves some."""
    if engine.dialect.name != "sqlite":
        yield
        return
    turn = _turns.setdefault(engine, Lock())
    if not turn.acquire(timeout=BUSY_SECONDS):
        raise exc.TimeoutError("the database is busy")
    try:
        yield
    finally:
        turn.release()
