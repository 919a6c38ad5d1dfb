"""A browser's practice games."""

from collections.abc import Sequence

from sqlalchemy import select

from scorekeeper.queries.access import granted_ids
from scorekeeper.queries.games import games_of
from scorekeeper.store.database import db
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.practice import PracticeRow


def latest_table(device: str) -> PracticeRow | None:
    """A new game takes its settings from this one."""
    mine = select(PracticeRow).where(PracticeRow.id.in_(granted_ids(device, GAME, Role.MANAGER)))
    return db.session.scalar(mine.order_by(PracticeRow.moved_at.desc()).limit(1))


def practice_games(device: str, *, running: bool, limit: int) -> Sequence[GameRow]:
    playing = GameRow.status == "playing"
    query = (
        games_of(device)
        .join(PracticeRow, PracticeRow.id == GameRow.id)
        .where(GameRow.id.in_(granted_ids(device, GAME, Role.MANAGER)))
        .where(playing if running else ~playing)
    )
    return db.session.scalars(query.order_by(PracticeRow.moved_at.desc()).limit(limit)).all()
