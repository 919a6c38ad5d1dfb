"""Removing the hidden rows of an import that was undone, or that never finished."""

from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import BindParameter, bindparam, delete, select, update

from scorekeeper import progress
from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.leagues.settings import erase_league
from scorekeeper.queries.imports.past import leagues_from
from scorekeeper.queries.imports.since import changed_games, members_in_games
from scorekeeper.store.database import Base, db
from scorekeeper.store.hidden import seeing_hidden
from scorekeeper.store.models.access import GAME
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.imports import Import, ImportedGame
from scorekeeper.store.models.league_record import LeagueEvent
from scorekeeper.store.models.leagues import PlayerRow, Season, TeamRow
from scorekeeper.store.short_writes import ShortWrites

_tables = Base.metadata.tables
_IDS: BindParameter[list[str]] = bindparam("ids", expanding=True)
_DELETE_GAMES = [
    *(
        delete(table).where(table.c.scope == GAME, table.c.scope_id.in_(_IDS))
        for table in (_tables["grants"], _tables["links"])
    ),
    delete(_tables["games"]).where(_tables["games"].c.id.in_(_IDS)),
]
_LOCK_GAMES = select(_tables["games"].c.id).where(_tables["games"].c.id.in_(_IDS)).with_for_update()


def clear_hidden(import_id: str, writes: ShortWrites) -> None:
    """Does nothing unless the import is hidden. After a kill, it takes up where it stopped."""
    done = db.session.get(Import, import_id, populate_existing=True)
    if done is None or not done.is_hidden:
        return
    lock, league_id, was_undone = f"import {import_id}", done.league_id, bool(done.undone_at)
    with seeing_hidden():
        leagues = leagues_from(done)
        _remove_games(import_id, writes, spares_changed=was_undone and not leagues)
        for league in leagues:
            events = select(LeagueEvent.id).filter_by(league_id=league.id)
            _remove(LeagueEvent, db.session.scalars(events).all(), writes, lock)
            with writes.turn(lock):
                erase_league(league)
        for model in (TeamRow, Season, PlayerRow) if league_id else ():
            own = select(model.id).filter_by(league_id=league_id, import_id=import_id)
            _remove(model, db.session.scalars(own).all(), writes, lock)
    with writes.turn(lock):
        if was_undone:
            db.session.execute(update(Import).filter_by(id=import_id).values(is_hidden=False))
        else:
            db.session.execute(delete(Import).filter_by(id=import_id))


def spare_games(import_id: str, staying: Collection[str], put_aside: Collection[str]) -> None:
    """Take games out of an import that is being undone. Those `put_aside` can be restored."""
    for game_id in {*staying, *put_aside}:
        db.session.execute(update(GameRow).filter_by(id=game_id).values(import_id=None))
        db.session.execute(delete(ImportedGame).filter_by(game_id=game_id))
    for game_id in put_aside:
        set_deleted(db.session.get_one(GameRow, game_id), True)
    counted = update(Import).values(put_aside=Import.put_aside + len(put_aside))
    db.session.execute(counted.filter_by(id=import_id))


def _remove_games(import_id: str, writes: ShortWrites, *, spares_changed: bool) -> None:
    own = select(ImportedGame.game_id).filter_by(import_id=import_id).order_by(ImportedGame.game_id)
    ids = db.session.scalars(own).all()
    for part in writes.parts(progress.counting("Removing the games", ids, len(ids))):
        with writes.turn(f"import {import_id}"):
            connection = db.session.connection()
            if connection.dialect.name != "sqlite":
                connection.execute(_LOCK_GAMES, {"ids": part})
            # A table that was open on one of them can still have saved a hand since.
            if spares_changed and (changed := changed_games(import_id, among=part)):
                _keep_members_of(changed)
                spare_games(import_id, (), changed)
                part = [each for each in part if each not in changed]
            for statement in _DELETE_GAMES:
                connection.execute(statement, {"ids": part})


def _keep_members_of(game_ids: Iterable[str]) -> None:
    used = members_in_games(GameRow.id.in_(game_ids))
    teams = select(TeamRow.player_ids).where(TeamRow.id.in_(used))
    used.update(*db.session.scalars(teams))
    for model in (TeamRow, Season, PlayerRow):
        db.session.execute(update(model).where(model.id.in_(used)).values(import_id=None))


def _remove(
    model: type[TeamRow | Season | PlayerRow | LeagueEvent],
    ids: Sequence[str],
    writes: ShortWrites,
    lock: str,
) -> None:
    for part in writes.parts(progress.counting("Tidying up", ids, len(ids))):
        with writes.turn(lock):
            db.session.execute(delete(model).where(model.id.in_(part)))
