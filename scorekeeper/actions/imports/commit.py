"""Carrying out an import: all of it, or none."""

from sqlalchemy import delete, func, insert, select
from sqlalchemy.exc import IntegrityError

from scorekeeper.actions.leagues.record import note, raise_version
from scorekeeper.actions.rule_sets import keep_copy
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.queries.imports.batch import Batch
from scorekeeper.queries.imports.plan import Plan, plan_import
from scorekeeper.queries.imports.restoring import Restoring
from scorekeeper.queries.tournaments.checks import check_tournament
from scorekeeper.queries.tournaments.tournament import tournaments_of
from scorekeeper.scoring.errors import at
from scorekeeper.store.database import db
from scorekeeper.store.models import all_tables
from scorekeeper.store.models.imports import Import, Upload
from scorekeeper.store.models.leagues import League, PlayerRow, Season, TeamRow
from scorekeeper.store.transactions import writing

_ROWS_AT_ONCE = 1000


def import_upload(upload: Upload) -> Import | None:
    """`None` if the file has problems, or nothing new. The same upload goes in only once."""
    # The slow part is done before taking the lock, and again only if it has been overtaken.
    before = _destination_stamp(upload)
    plan = _ready_plan(upload)
    upload_id = upload.id
    if upload in db.session:
        db.session.expunge(upload)  # a form sent twice may delete its row meanwhile
    try:
        with writing():
            if earlier := db.session.get(Import, upload_id):
                return earlier
            if _destination_stamp(upload) != before:
                plan = _ready_plan(upload)
            return _carry_out(plan) if plan else None
    except IntegrityError:
        raise SheetError("this file contradicts itself, so nothing was imported") from None


def _ready_plan(upload: Upload) -> Plan | None:
    plan = plan_import(upload)
    if not plan.is_ready:
        return None
    plan.make_game_rows()
    return plan


def _destination_stamp(upload: Upload) -> list[object]:
    """Changes whenever a plan's idea of duplicates, people or seasons may no longer hold."""
    league_id = upload.league_id
    theirs = Import.league_id == league_id if league_id else Import.device == upload.device
    queries = [
        select(func.count(), func.count(Import.undone_at)).where(theirs),
        *(
            select(model.__table__).where(model.league_id == league_id).order_by(model.id)
            for model in ((PlayerRow, TeamRow, Season) if league_id else ())
        ),
    ]
    return [db.session.execute(query).all() for query in queries]


def _carry_out(plan: Plan) -> Import:
    upload = plan.upload
    done = Import(
        id=upload.id,
        device=upload.device,
        league_id=upload.league_id,
        name=upload.name,
        game_count=plan.game_count,
        made=dict(plan.batch.made),
    )
    db.session.add(done)
    db.session.flush()
    _insert(plan.batch)
    if rule_sets := _finish_restoring(plan.restoring, upload.device):
        done.made = done.made | {"rule_sets": rule_sets}
    if upload.league_id:
        raise_version(upload.league_id)
        note(upload.league_id, f"Imported {done.description}")
    db.session.execute(delete(Upload).filter_by(id=upload.id))
    return done


def _insert(batch: Batch) -> None:
    for table in all_tables().sorted_tables:
        rows = batch.rows.get(table.name, [])
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            db.session.execute(insert(table), rows[first : first + _ROWS_AT_ONCE])


def _finish_restoring(restoring: Restoring, device: str) -> list[str]:
    """Check the tournaments that came in, and save the rule sets. Returns the rule sets' ids."""
    for league in restoring.leagues:
        for row in tournaments_of(db.session.get_one(League, league.id)):
            with at(league.name):
                check_tournament(row)
    return [keep_copy(device, name, rules).id for name, rules in restoring.rule_sets]
