"""Moving to another phone: one link carries every grant that a browser holds."""

from datetime import timedelta

from sqlalchemy import delete, select

from scorekeeper.clock import now
from scorekeeper.queries.moving import find_move
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_key
from scorekeeper.store.models.access import Grant
from scorekeeper.store.models.sharing import Move
from scorekeeper.store.transactions import writing

LIFETIME = timedelta(minutes=10)


def offer_move(device: str) -> None:
    """Make a new link. A browser has at most one."""
    with writing():
        cancel_move(device)
        db.session.add(Move(key=new_key(), device=device, expires_at=now() + LIFETIME))


def cancel_move(device: str) -> None:
    with writing():
        db.session.execute(delete(Move).where((Move.device == device) | (Move.expires_at <= now())))


def take_move(key: str, device: str) -> bool:
    """Copy the grants, each still tied to the link that it came by, and use the link up."""
    with writing():
        move = find_move(key)
        if move is None:
            return False
        held = {_place(grant): grant for grant in _grants(device)}
        for grant in _grants(move.device):
            if (own := held.get(_place(grant))) is None:
                copied = {column.key: getattr(grant, column.key) for column in Grant.__table__.c}
                db.session.add(Grant(**copied | {"device": device}))
            elif grant.link_key is None:
                own.link_key = None
        db.session.delete(move)
        return True


def _grants(device: str) -> list[Grant]:
    return list(db.session.scalars(select(Grant).filter_by(device=device)))


def _place(grant: Grant) -> tuple[str, str, int]:
    return grant.scope, grant.scope_id, grant.role
