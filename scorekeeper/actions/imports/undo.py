"""Undoing an import without losing anything done since."""

from collections.abc import Iterator, Sequence

from sqlalchemy import delete, select

from scorekeeper.actions.games import set_deleted
from scorekeeper.actions.leagues.record import note, raise_version
from scorekeeper.actions.leagues.settings import erase_league
from scorekeeper.actions.rule_sets import remove_rule_set
from scorekeeper.clock import now
from scorekeeper.queries.access import role_in
from scorekeeper.queries.imports.past import leagues_from
from scorekeeper.queries.rule_sets import rule_sets_of
from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.log.change import SETUP
from scorekeeper.store.database import db
from scorekeeper.store.models import all_tables
from scorekeeper.store.models.access import GAME, LEAGUE, Grant, Link, Role
from scorekeeper.store.models.games import ChangeRow, GameRow
from scorekeeper.store.models.imports import Import, ImportedGame
from scorekeeper.store.models.leagues import PlayerRow, Season, TeamRow
from scorekeeper.store.transactions import writing

_IDS_AT_ONCE = 500
_MENTIONS = ("member_id", "merged_into_id", "home_id", "away_id", "season_id")


def undo_import(import_id: str) -> int:
    """Returns how many games had changed since, and so were only put aside."""
    with writing():
        done = db.session.get_one(Import, import_id)
        if done.undone_at:
            return 0
        _erase_leagues(done)
        put_aside = _remove_games(done)
        if done.league_id:
            raise_version(done.league_id)
            _remove_unused_members(done)
            note(done.league_id, f"Import undone: {done.description}")
        for saved in rule_sets_of(done.device):
            if saved.id in done.made.get("rule_sets", ()):
                remove_rule_set(saved.id)
        done.undone_at = now()
        return put_aside


def _erase_leagues(done: Import) -> None:
    for league in leagues_from(done):
        as_imported = select(ImportedGame.game_id).where(
            ImportedGame.game_id == GameRow.id,
            ImportedGame.import_id == done.id,
            ImportedGame.version == GameRow.version,
        )
        changed = select(GameRow.id).where(GameRow.league_id == league.id, ~as_imported.exists())
        runs_it = role_in(done.device, (LEAGUE, league.id)) >= Role.MANAGER
        if db.session.scalar(changed.limit(1)) or not runs_it:
            raise SpadesError(
                f"{league.name} has been played in since, so this import cannot be undone. "
                "Its organizer can erase it in its settings"
            )
        erase_league(league)


def _remove_games(done: Import) -> int:
    """A game that has since moved into a league is that league's, and stays."""
    games = (
        select(GameRow)
        .join(ImportedGame)
        .where(ImportedGame.import_id == done.id)
        .where(GameRow.league_id.is_not_distinct_from(done.league_id))
    )
    ids = games.with_only_columns(GameRow.id)
    since = select(ChangeRow).join(ImportedGame, ImportedGame.game_id == ChangeRow.game_id)
    since = since.where(ChangeRow.game_id.in_(ids), ChangeRow.version > ImportedGame.version)
    changed = {each.game_id for each in db.session.scalars(since) if not _only_renames(each)}
    for part in _in_parts([each for each in db.session.scalars(ids) if each not in changed]):
        for access in (Grant, Link):
            db.session.execute(
                delete(access).where(access.scope == GAME, access.scope_id.in_(part))
            )
        db.session.execute(delete(GameRow).where(GameRow.id.in_(part)))
    for game in db.session.scalars(games.where(GameRow.deleted_at.is_(None))).all():
        set_deleted(game, True)
    db.session.execute(delete(ImportedGame).filter_by(import_id=done.id))
    return len(changed)


def _only_renames(change: ChangeRow) -> bool:
    """Renaming a league's team respells all its games, which is no reason to keep them."""
    value, was = ((each or {}) | {"sides": None} for each in (change.value, change.was))
    return change.slot == SETUP and value == was


def _remove_unused_members(done: Import) -> None:
    in_use: set[str] = set()
    made = [each for ids in done.made.values() for each in ids]
    for table in all_tables().tables.values():
        for name in _MENTIONS if table.name != "placements" else ():
            for ids in _in_parts(made) if name in table.c else ():
                mentions = select(table.c[name]).where(table.c[name].in_(ids)).distinct()
                in_use.update(db.session.scalars(mentions))
    _delete(TeamRow, done.made.get("teams", []), in_use)
    _delete(Season, done.made.get("seasons", []), in_use)
    for pair in db.session.scalars(select(TeamRow.player_ids).filter_by(league_id=done.league_id)):
        in_use.update(pair)
    for sides in db.session.scalars(select(GameRow.players).filter_by(league_id=done.league_id)):
        in_use.update(player["id"] for side in sides for player in side)
    _delete(PlayerRow, done.made.get("players", []), in_use)


def _delete(model: type[PlayerRow | TeamRow | Season], made: list[str], in_use: set[str]) -> None:
    for ids in _in_parts([each for each in made if each not in in_use]):
        db.session.execute(delete(model).where(model.id.in_(ids)))


def _in_parts(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[first : first + _IDS_AT_ONCE] for first in range(0, len(ids), _IDS_AT_ONCE))
