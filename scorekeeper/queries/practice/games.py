"""A browser's practice games."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import defer

from scorekeeper.queries.access import granted_ids
from scorekeeper.queries.history.newest import unindexed
from scorekeeper.store.database import db
from scorekeeper.store.models.access import GAME, Grant, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.practice import PracticeRow

MANY_GAMES = 256


def latest_table(device: str) -> PracticeRow | None:
    """A new game takes its settings from this one."""
    mine = select(PracticeRow).where(_started_by(device))
    return db.session.scalar(mine.order_by(PracticeRow.moved_at.desc()).limit(1))


def practice_games(device: str, *, running: bool, limit: int) -> Sequence[GameRow]:
    """The most recently played first, without their hands."""
    playing = GameRow.status == "playing"
    # Joining on an expression makes the database start from the practice games, not from all games.
    query = (
        select(GameRow)
        .options(defer(GameRow.state_json))
        .join(PracticeRow, GameRow.id == PracticeRow.id + "")
        .where(_started_by(device))
        .where(unindexed(GameRow.deleted_at.is_(None), playing if running else ~playing))
    )
    return db.session.scalars(query.order_by(PracticeRow.moved_at.desc()).limit(limit)).all()


def _started_by(device: str) -> ColumnElement[bool]:
    """Looks through the browser's games if it has few, and else through the practice games."""
    held = granted_ids(device, GAME, Role.MANAGER)
    if db.session.scalar(held.offset(MANY_GAMES).limit(1)) is None:
        return PracticeRow.id.in_(held)
    return held.where(Grant.scope_id == PracticeRow.id).exists()
