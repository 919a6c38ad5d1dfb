"""What a browser holds, and the link that would move it to another."""

from dataclasses import dataclass

from sqlalchemy import func, select

from scorekeeper.clock import now
from scorekeeper.queries.access import granted_ids, role_in
from scorekeeper.store.database import db
from scorekeeper.store.models.access import GAME, LEAGUE, Grant, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.sharing import Move


@dataclass(frozen=True)
class Belongings:
    games: int
    leagues: int
    owns_site: bool
    anything: bool


def belongings(device: str) -> Belongings:
    games = GameRow.id.in_(granted_ids(device, GAME)) & GameRow.deleted_at.is_(None)
    leagues = granted_ids(device, LEAGUE).distinct().subquery()
    return Belongings(
        games=db.session.scalar(select(func.count()).where(games)) or 0,
        leagues=db.session.scalar(select(func.count()).select_from(leagues)) or 0,
        owns_site=role_in(device) is Role.OWNER,
        anything=bool(db.session.scalar(select(Grant.scope).filter_by(device=device).limit(1))),
    )


def offered_by(device: str) -> Move | None:
    return db.session.scalar(select(Move).where(Move.device == device, Move.expires_at > now()))


def find_move(key: str) -> Move | None:
    return db.session.scalar(select(Move).where(Move.key == key, Move.expires_at > now()))
