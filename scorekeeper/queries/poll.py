"""The version of a game that a browser may see. Nearly every request asks only this."""

from contextlib import closing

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
            with closing(self.engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute(self.query.string, [given[key] for key in order] if order else given)
                found = cursor.fetchall()
        except (exc.SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error):
            return None
        return found[0][0] if found else None
