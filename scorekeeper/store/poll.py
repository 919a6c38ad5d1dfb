"""One cheap query: a game's version, and what a browser holds that bears on it.

Polls and the table page ask this before anything else, so it goes straight to the driver. It
grants nothing: it only tells them when an answer that the gate gave before still holds.
"""

from contextlib import closing
from typing import NamedTuple

from sqlalchemy import Engine, ScalarSelect, bindparam, exc, func, select

from scorekeeper.store.models.access import GAME, LEAGUE, SERVER, Grant
from scorekeeper.store.models.games import GameRow


class Glance(NamedTuple):
    version: int
    updated_at: object
    league_id: str | None
    game_role: int | None
    league_role: int | None
    server_role: int | None

    @property
    def visible(self) -> bool:
        return bool(self.game_role or self.league_role or self.server_role)


def _role(scope: str, scope_id: object) -> ScalarSelect[int]:
    held = (
        Grant.device == bindparam("device", ""),
        Grant.scope == scope,
        Grant.scope_id == scope_id,
    )
    return select(func.max(Grant.role)).where(*held).scalar_subquery()


_QUERY = select(
    GameRow.version,
    GameRow.updated_at,
    GameRow.league_id,
    _role(GAME, GameRow.id),
    _role(LEAGUE, GameRow.league_id),
    _role(SERVER, ""),
).where(GameRow.id == bindparam("game_id", ""), GameRow.deleted_at.is_(None))


class Glancer:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.query = engine, _QUERY.compile(engine)
        self.constants = dict(self.query.params)

    def __call__(self, game_id: str, device: str) -> Glance | None:
        """`None` if there is no such game, or the database failed: the slow way will say which."""
        given = self.constants | {"game_id": game_id, "device": device}
        order = self.query.positiontup
        try:
            with closing(self.engine.raw_connection()) as connection:
                cursor = connection.cursor()
                cursor.execute(self.query.string, [given[key] for key in order] if order else given)
                found = cursor.fetchall()
        except (exc.SQLAlchemyError, self.engine.dialect.loaded_dbapi.Error):
            return None
        return Glance(*found[0]) if found else None
