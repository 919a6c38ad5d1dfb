"""The games and people that a set of statistics is about: a league, or casual games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import defer

from scorekeeper.competition.ratings import Rating, rate
from scorekeeper.competition.results import Result
from scorekeeper.competition.statistics.course import Course, course_of
from scorekeeper.competition.statistics.played import Lineup, Played, Who
from scorekeeper.queries.access import granted_ids
from scorekeeper.queries.history.newest import unindexed
from scorekeeper.queries.leagues.ledger import COUNTS, ledger_of, outcome_of
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.scoring import Game, score_game
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import rules_line
from scorekeeper.scoring.seating import SEATINGS
from scorekeeper.store.database import db
from scorekeeper.store.models.access import GAME
from scorekeeper.store.models.games import TABLE, GameRow
from scorekeeper.store.models.leagues import League, LeagueGame, Season
from scorekeeper.text import folded

MOST_CASUAL_GAMES = 10_000
_TEAM = "team\t"
"""Begins a casual team's key. No name's key holds a tab."""
_SOLO_LINES = tuple(
    rules_line(Rules(table=table)) for table, each in SEATINGS.items() if not each.has_partners
)
_STAND_IN_NAMES = {name for table in SEATINGS for name in Game(rules=Rules(table=table)).side_names}


@dataclass(frozen=True)
class FinishedGames:
    games: list[Played]
    """Those with a result, oldest first."""
    players: dict[str, str]
    teams: dict[str, str]
    """Names by key."""
    ratings: Callable[[], Mapping[str, Rating]]
    current_key: Callable[[str], str]
    """Follows a merged id, or another spelling of a name."""

    def name(self, who: Who) -> str:
        return " & ".join(sorted((self.teams.get(k) or self.players[k] for k in who), key=folded))

    def find(self, keys: Iterable[str]) -> Who:
        """Empty unless the keys are those of a player, a team, or two players."""
        who = tuple(sorted(set(map(self.current_key, keys))))
        is_team = len(who) == 1 and who[0] in self.teams
        return who if is_team or (len(who) <= 2 and all(k in self.players for k in who)) else ()


def finished_casual_games(device: str | None) -> FinishedGames:
    """A browser's, or with `None` the whole site's. People are their names, in any letter case."""
    casual: ColumnElement[bool] = GameRow.league_id.is_(None)
    if device is not None:
        casual = GameRow.id.in_(granted_ids(device, GAME)) & unindexed(casual)
    newest = (GameRow.played_at.desc(), GameRow.created_at.desc(), GameRow.id.desc())
    query = _counted().where(casual).order_by(*newest)
    players: dict[str, str] = {}
    teams: dict[str, str] = {}
    games = []
    for row in reversed(db.session.execute(query.limit(MOST_CASUAL_GAMES)).all()):
        sides = list(_casual_sides(row))
        players |= {folded(name): name for names, _ in sides for name in names}
        teams |= {_TEAM + folded(team): team for _, team in sides if team}
        lineups = [
            Lineup(tuple(map(folded, names)), _TEAM + folded(team) if team else None)
            for names, team in sides
        ]
        games.append(_played(row, lineups))
    return FinishedGames(
        games,
        players,
        teams,
        ratings=lambda: _casual_ratings(tuple(game.result for game in games)),
        current_key=lambda key: key if key in teams else folded(key),
    )


def finished_league_games(league: League, season: Season | None = None) -> FinishedGames:
    """People are the league's own. A game counts for its teams, and for whoever sat in."""
    roster = Roster(league)
    query = (
        _counted()
        .add_columns(LeagueGame.home_id, LeagueGame.away_id)
        .join(LeagueGame)
        .where(LeagueGame.league_id == league.id)
        .order_by(GameRow.played_at, LeagueGame.added_at, GameRow.id)
    )

    def key_of(given: dict[str, Any]) -> str | None:
        player = roster.player_for(given["id"], given["name"])
        return player.id if player else None

    def current_key(key: str) -> str:
        member = roster.players.by_id.get(key) or roster.teams.by_id.get(key)
        return member.id if member else key

    games = []
    for row in db.session.execute(query.filter_by(season_id=season.id) if season else query):
        sides = zip(row.players, (row.home_id, row.away_id, None, None), strict=False)
        games.append(_played(row, [Lineup(tuple(map(key_of, side)), team) for side, team in sides]))
    return FinishedGames(
        games,
        players={player.id: player.name for player in roster.players.all},
        teams={team.id: team.name for team in roster.teams.all},
        ratings=lambda: ledger_of(roster).ratings(),
        current_key=current_key,
    )


def rows_of(game_ids: Iterable[str]) -> dict[str, GameRow]:
    query = select(GameRow).options(defer(GameRow.state_json)).where(GameRow.id.in_(set(game_ids)))
    return {row.id: row for row in db.session.scalars(query)}


def _counted() -> Select[*tuple[Any, ...]]:
    outcome = (GameRow.scores, GameRow.winner, GameRow.reason, GameRow.hand_count)
    people = (GameRow.players, GameRow.side_names, GameRow.rules_line)
    query = select(GameRow.id, GameRow.played_at, GameRow.updated_at, *outcome, *people)
    return query.where(COUNTS, GameRow.kind == TABLE)


def _casual_sides(row: Any) -> Iterable[tuple[list[str], str]]:
    """Each side's players, and its team's name if it has one of its own."""
    for side_name, players in zip(row.side_names, row.players, strict=True):
        names = [player["name"] for player in players]
        team = "" if side_name in _STAND_IN_NAMES or side_name == " & ".join(names) else side_name
        if row.rules_line.startswith(_SOLO_LINES):
            names, team = names or ([team] if team else []), ""
        yield names, team


def _played(row: Any, lineups: Sequence[Lineup]) -> Played:
    """Someone named twice in one game counts once, in the first of those seats."""
    seen: set[str | None] = set()

    def once(key: str | None) -> str | None:
        first = None if key in seen else key
        seen.add(key)
        return first

    lineups = tuple(Lineup(tuple(map(once, each.players)), once(each.team)) for each in lineups)
    result = Result(tuple(each.named for each in lineups), *outcome_of(row), row.id, row.played_at)
    return Played(result, lineups, row.hand_count, partial(_replay, row.id, row.updated_at))


@lru_cache(maxsize=MOST_CASUAL_GAMES)
def _replay(game_id: str, updated_at: datetime) -> Course:
    """Every change to a game moves `updated_at`, so nothing stale is ever found here."""
    game = db.session.get_one(GameRow, game_id).game()
    return course_of(game, score_game(game))


@lru_cache(maxsize=8)
def _casual_ratings(results: tuple[Result, ...]) -> Mapping[str, Rating]:
    return rate(results)
