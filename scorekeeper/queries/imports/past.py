"""Imports already made, and files that wait in a preview."""

from collections.abc import Sequence

from sqlalchemy import Select, select

from scorekeeper.queries.access import granted_ids
from scorekeeper.store.database import db
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.imports import Import, ImportedGame, ImportedLeague, Upload
from scorekeeper.store.models.leagues import League

LISTED = 10
IMPORT = "import"
"""The scope of the grants that carry an import to another phone."""


def is_own_import(done: Import, device: str) -> bool:
    return done.device == device or done.id in db.session.scalars(_carried_to(device)).all()


def _carried_to(device: str) -> Select[str]:
    return granted_ids(device, IMPORT, Role.MANAGER)


def recent_imports(device: str, league_id: str | None) -> Sequence[Import]:
    """A league's own, or else the browser's casual ones and those of the leagues that it runs."""
    runs = Import.league_id.in_(granted_ids(device, LEAGUE, Role.MANAGER))
    own = (Import.device == device) & Import.league_id.is_(None) | Import.id.in_(
        _carried_to(device)
    )
    query = select(Import).where(Import.league_id == league_id if league_id else own | runs)
    query = query.where(Import.league_id.is_(None) | Import.league_id.in_(select(League.id)))
    return db.session.scalars(query.order_by(Import.created_at.desc()).limit(LISTED)).all()


def only_game_of(done: Import) -> str:
    return db.session.scalars(select(ImportedGame.game_id).filter_by(import_id=done.id)).one()


def leagues_from(done: Import) -> Sequence[League]:
    """Those that it brought in whole."""
    copies = select(ImportedLeague.league_id).filter_by(import_id=done.id)
    return db.session.scalars(
        select(League).where(League.id.in_(copies)).order_by(League.name)
    ).all()


def find_upload(upload_id: str, device: str) -> Upload | None:
    return db.session.scalar(select(Upload).filter_by(id=upload_id, device=device))
