"""Long work cut into transactions so short that a tap hardly waits for SQLite's one writer."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import TypeVar

from sqlalchemy import event

from scorekeeper.store.database import db, is_writing
from scorekeeper.store.transactions import writing

T = TypeVar("T")
_HOLD_SECONDS, _FLUSH_SECONDS = 0.004, 0.05
_REST = 2
"""Times as long as the lock was held. Other writers poll for it, and must find it free."""
_FEWEST, _MOST = 10, 500


class ShortWrites:
    """Inside another transaction they all join it, which is how small work stays one write."""

    def __init__(self, check: Callable[[], None] = lambda: None) -> None:
        """`check` runs first in each transaction, and may raise to stop the work."""
        self._check, self._size, self._free_until = check, _FEWEST, 0.0
        self._flushed_at = time.monotonic()

    def parts(self, items: Iterable[T]) -> Iterator[list[T]]:
        """As many at a time as one `turn` has time for."""
        left = iter(items)
        while part := list(islice(left, self._size if self._takes_turns else _MOST)):
            yield part

    @contextmanager
    def turn(self, lock: str) -> Iterator[None]:
        if not self._takes_turns:
            with writing(lock):
                self._check()
                yield
            return
        time.sleep(max(0.0, self._free_until - time.monotonic()))
        with writing(lock):
            began = time.monotonic()
            self._check()
            yield
        held = time.monotonic() - began
        self._free_until = time.monotonic() + _REST * min(held, 0.1)
        wanted = self._size * min(1.25, max(0.8, _HOLD_SECONDS / max(held, 1e-6)))
        self._size = min(max(round(wanted), _FEWEST), _MOST)
        # Flushed often and outside the lock, the log leaves a tap's own flush little to carry.
        if time.monotonic() > self._flushed_at + _FLUSH_SECONDS:
            _flush_log()
            self._flushed_at = time.monotonic()

    @property
    def _takes_turns(self) -> bool:
        return db.engine.dialect.name == "sqlite" and not is_writing()


@contextmanager
def without_waiting_for_the_disk() -> Iterator[None]:
    """For a background process, whose work is simply done again if a power cut loses its end.

    A commit then holds the lock for no flush.
    """
    if db.engine.dialect.name != "sqlite":
        yield
        return

    def relax(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = NORMAL")

    db.session.close()
    db.engine.dispose()
    event.listen(db.engine, "connect", relax)
    try:
        yield
    finally:
        db.session.close()
        _flush_log()
        event.remove(db.engine, "connect", relax)
        db.engine.dispose()


def _flush_log() -> None:
    with closing(db.engine.raw_connection()) as connection:
        connection.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)")
