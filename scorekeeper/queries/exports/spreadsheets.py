"""The tables of a spreadsheet."""

from collections.abc import Iterator, Sequence

from sqlalchemy import func, select

from scorekeeper.exchange.export.tables import (
    Listed,
    ListedStandings,
    Rows,
    game_rows,
    hand_rows,
    standings_rows,
)
from scorekeeper.queries.exports.selection import AT_ONCE, OLDEST_FIRST, Selection
from scorekeeper.queries.leagues.ledger import ledger_of
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.leagues.standings import player_table, team_tables
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.leagues import League, LeagueGame, Season

GAMES, HANDS, STANDINGS = "games", "hands", "standings"


def tables_of(selection: Selection) -> dict[str, Rows]:
    """Nothing is loaded for a table until its rows are asked for."""

    def rows(name: str) -> Rows:
        if name == STANDINGS:
            yield from standings_rows(_standings(selection.leagues))
        elif name == HANDS:
            yield from hand_rows(_listed_games(selection))
        else:
            most = select(func.max(func.json_array_length(GameRow.side_names)))
            sides = db.session.scalar(most.where(selection.games)) or 2
            yield from game_rows(_listed_games(selection), sides)

    return {name: rows(name) for name in (GAMES, HANDS, *[STANDINGS] * bool(selection.leagues))}


def _listed_games(selection: Selection) -> Iterator[Listed]:
    names = {league.id: league.name for league in selection.leagues}
    query = (
        select(GameRow, Season.name).select_from(GameRow).outerjoin(LeagueGame).outerjoin(Season)
    )
    query = query.where(selection.games).order_by(*OLDEST_FIRST)
    for row, season in db.session.execute(query.execution_options(yield_per=AT_ONCE)):
        place = (names[row.league_id], season) if row.league_id in names else ()
        yield Listed(row.game(), *place)


def _standings(leagues: Sequence[League]) -> Iterator[ListedStandings]:
    for league in leagues:
        roster = Roster(league)
        ledger = ledger_of(roster)
        for season in league.seasons:
            tables = {name or "Teams": table for name, table in team_tables(ledger, season).items()}
            for name, table in (*tables.items(), ("Players", player_table(ledger, season))):
                yield ListedStandings(league.name, season.name, name, table, roster.name)
