"""The version of a game that a browser may see. Nearly every request asks only this."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Engine, bindparam, exc, select

from scorekeeper.queries.access import GRANTED_ROLE
from scorekeeper.store.models.games import GameRow

_QUERY = select(GameRow.version).where(
    GameRow.id == bindparam("game_id", ""), GameRow.deleted_at.is_(None), GRANTED_ROLE.is_not(None)
)


class VersionReader:
    """It goes straight to the driver, with no session and no transaction of its own."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.query = engine, _QUERY.compile(engine)
        self.constants = dict(self.query.params)

    def __call__(self, game_id: str, device: str) -> int | None:
        """`None` if the browser may not see the game, or the database failed."""
        given = self.constants | {"game_id": game_id, "device": device}
        order = self.query.positiontup
        try:
            found = self._fetch([given[key] for key in order] if order else given)
        except (exc.SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error):
            return None
        return found[0][0] if found else None

    def _fetch(self, parameters: Any) -> list[Any]:
        with closing(self.engine.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(self.query.string, parameters)
            return list(cursor.fetchall())


class NoWaitVersionReader(VersionReader):
    """For one thread, on SQLite. Its own connection waits for neither the pool nor a lock."""

    _connection: sqlite3.Connection | None = None

    def _fetch(self, parameters: Any) -> list[Any]:
        if self._connection is None:
            address = Path(self.engine.url.database or "").as_uri()
            self._connection = sqlite3.connect(f"{address}?mode=ro", uri=True, timeout=0)
        return self._connection.execute(self.query.string, parameters).fetchall()
