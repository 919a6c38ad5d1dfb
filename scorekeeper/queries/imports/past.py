"""Imports already made, and files that wait in a preview."""

from collections.abc import Sequence

from sqlalchemy import Select, select

from scorekeeper.queries.access import granted_ids
from scorekeeper.store.database import db
from scorekeeper.store.models import jobs
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.imports import Import, ImportedGame, ImportedLeague, Upload
from scorekeeper.store.models.leagues import League

IMPORT = "import"
"""The scope of the grants that carry an import to another phone."""


def is_own_import(done: Import, device: str) -> bool:
    return done.device == device or done.id in db.session.scalars(_carried_to(device)).all()


def _carried_to(device: str) -> Select[str]:
    return granted_ids(device, IMPORT, Role.MANAGER)


def earlier_imports(device: str, league_id: str | None) -> Select[Import]:
    """A league's own, or else the browser's casual ones and those of the leagues that it runs."""
    runs = Import.league_id.in_(granted_ids(device, LEAGUE, Role.MANAGER))
    own = (Import.device == device) & Import.league_id.is_(None) | Import.id.in_(
        _carried_to(device)
    )
    query = select(Import).where(Import.league_id == league_id if league_id else own | runs)
    query = query.where(Import.league_id.is_(None) | Import.league_id.in_(select(League.id)))
    query = query.where(Import.has_happened())
    return query.order_by(Import.created_at.desc(), Import.id)


def only_game_of(done: Import) -> str:
    return db.session.scalars(select(ImportedGame.game_id).filter_by(import_id=done.id)).one()


def leagues_from(done: Import) -> Sequence[League]:
    """Those that it brought in whole."""
    copies = select(ImportedLeague.league_id).filter_by(import_id=done.id)
    return db.session.scalars(
        select(League).where(League.id.in_(copies)).order_by(League.name)
    ).all()


def find_import(import_id: str) -> Import | None:
    query = select(Import).where(Import.id == import_id, Import.has_happened())
    return db.session.scalar(query.execution_options(populate_existing=True))


def find_upload(upload_id: str) -> Upload | None:
    """Apart from the session, since a form sent twice may delete its row meanwhile."""
    if upload := db.session.get(Upload, upload_id, populate_existing=True):
        db.session.expunge(upload)
    return upload


def imports_under_way(device: str) -> Sequence[Upload]:
    importing = select(jobs.Job.id).filter_by(kind=jobs.IMPORT, error=None)
    query = select(Upload).where(Upload.device == device, Upload.id.in_(importing))
    return db.session.scalars(query).all()
