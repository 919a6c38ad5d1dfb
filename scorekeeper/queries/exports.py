"""Gathering games, leagues and rule sets into the files that leave the site."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Table, false, func, select

from scorekeeper.exchange.archive import tables as spec
from scorekeeper.exchange.archive.document import dump_archive
from scorekeeper.exchange.archive.games import CHANGE_FIELDS, TIMES, removed_hands
from scorekeeper.exchange.export.tables import (
    Listed,
    ListedStandings,
    Rows,
    game_rows,
    hand_rows,
    standings_rows,
)
from scorekeeper.exchange.sizes import MAX_JSON_BYTES, MEGABYTE
from scorekeeper.queries.access import visible_games
from scorekeeper.queries.imports.restoring import origins_of
from scorekeeper.queries.leagues.games import leagues_of
from scorekeeper.queries.leagues.ledger import ledger_of
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.leagues.standings import player_table, team_tables
from scorekeeper.queries.rule_sets import export_rule_sets
from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.gamefile import write_game
from scorekeeper.scoring.log.change import Verdict
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import db
from scorekeeper.store.models import all_tables
from scorekeeper.store.models.games import TABLE, ChangeRow, GameRow
from scorekeeper.store.models.leagues import League, LeagueGame, Season

GAMES, HANDS, STANDINGS = "games", "hands", "standings"
_OLDEST_FIRST = (GameRow.played_at, GameRow.created_at, GameRow.id)
_PARENTS = {"season_id": "seasons", "tournament_id": "tournaments", "fixture_id": "fixtures"}


@dataclass(frozen=True)
class Selection:
    loose_games: ColumnElement[bool]
    """Those that go without a league."""
    leagues: Sequence[League] = ()
    rule_sets: Sequence[Json] = ()

    @property
    def games(self) -> ColumnElement[bool]:
        in_leagues = GameRow.league_id.in_([league.id for league in self.leagues])
        return (self.loose_games | in_leagues) & GameRow.deleted_at.is_(None)

    def count_games(self) -> int:
        return db.session.scalar(select(func.count(GameRow.id)).where(self.games)) or 0


def one_game(game: GameRow) -> Selection:
    return Selection(GameRow.id == game.id)


def one_league(league: League) -> Selection:
    return Selection(false(), [league])


def everything(device: str) -> Selection:
    """A league's game goes alone where the browser has a link to the game but not the league."""
    leagues = leagues_of(device)[::-1]
    apart = GameRow.league_id.is_(None) | GameRow.league_id.not_in([each.id for each in leagues])
    kept = (GameRow.kind == TABLE) & GameRow.deleted_at.is_(None)
    return Selection(visible_games(device) & apart & kept, leagues, export_rule_sets(device))


def archive_of(selection: Selection) -> bytes:
    origins = origins_of([league.id for league in selection.leagues])
    data = dump_archive(
        games=_archived_games(selection.loose_games),
        leagues=[{"id": origins[each.id]} | _archived_league(each) for each in selection.leagues],
        rule_sets=list(selection.rule_sets),
    )
    if len(data) > MAX_JSON_BYTES:
        raise SpadesError(
            f"this is more than the {MAX_JSON_BYTES // MEGABYTE} MB that can be imported again. "
            "Export one league at a time, or move the whole site with a backup"
        )
    return data


def _archived_games(which: ColumnElement[bool]) -> list[Json]:
    changes = defaultdict(list)
    taken = select(ChangeRow).join(GameRow).where(which, ChangeRow.verdict != Verdict.REFUSED.value)
    for change in db.session.scalars(taken.order_by(ChangeRow.version, ChangeRow.id)):
        changes[change.game_id].append({name: getattr(change, name) for name in CHANGE_FIELDS})
    return [
        {name: getattr(row, name) for name in ("id", *TIMES)}
        | {"game": write_game(row.game()), "changes": changes[row.id]}
        | {"removed_hands": removed_hands(row.state())}
        for row in db.session.scalars(select(GameRow).where(which).order_by(*_OLDEST_FIRST))
    ]


def _archived_league(league: League) -> Json:
    schema = all_tables().tables
    settings = select(*(schema["leagues"].c[name] for name in spec.LEAGUE)).filter_by(id=league.id)
    archived: Json = dict(db.session.execute(settings).mappings().one())
    for name, fields in spec.TABLES.items():
        table = schema[name]
        query = select(*(table.c[each] for each in fields)).where(_in_league(table, league.id))
        rows = db.session.execute(query.order_by(*table.primary_key)).mappings()
        archived[name] = [dict(row) for row in rows]
    return archived | {"games": _archived_games(GameRow.league_id == league.id)}


def _in_league(table: Table, league_id: str) -> ColumnElement[bool]:
    if "league_id" in table.c:
        return table.c.league_id == league_id
    column = next(name for name in _PARENTS if name in table.c)
    parent = all_tables().tables[_PARENTS[column]]
    return table.c[column].in_(select(parent.c.id).where(_in_league(parent, league_id)))


def tables_of(selection: Selection) -> dict[str, Rows]:
    """For a spreadsheet. Nothing is loaded for a table until its rows are asked for."""
    games: list[Listed] = []

    def loaded() -> list[Listed]:
        games[:] = games or _listed_games(selection)
        return games

    def rows(name: str) -> Rows:
        if name == STANDINGS:
            yield from standings_rows(_standings(selection.leagues))
        else:
            yield from game_rows(loaded()) if name == GAMES else hand_rows(loaded())

    return {name: rows(name) for name in (GAMES, HANDS, *[STANDINGS] * bool(selection.leagues))}


def _listed_games(selection: Selection) -> list[Listed]:
    names = {league.id: league.name for league in selection.leagues}
    query = (
        select(GameRow, Season.name).select_from(GameRow).outerjoin(LeagueGame).outerjoin(Season)
    )
    return [
        Listed(row.game(), names[row.league_id], season)
        if row.league_id in names
        else Listed(row.game())
        for row, season in db.session.execute(query.where(selection.games).order_by(*_OLDEST_FIRST))
    ]


def _standings(leagues: Sequence[League]) -> Iterator[ListedStandings]:
    for league in leagues:
        roster = Roster(league)
        ledger = ledger_of(roster)
        for season in league.seasons:
            tables = {name or "Teams": table for name, table in team_tables(ledger, season).items()}
            for name, table in (*tables.items(), ("Players", player_table(ledger, season))):
                yield ListedStandings(league.name, season.name, name, table, roster.name)
