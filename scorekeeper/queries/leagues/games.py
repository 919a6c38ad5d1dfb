"""A browser's leagues, and a league's games."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Select, select
from sqlalchemy.orm import contains_eager

from scorekeeper.queries.access import granted_ids, role_in
from scorekeeper.queries.leagues.ledger import Ledger
from scorekeeper.store.database import db
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.leagues import League, LeagueGame

MOST_RUNNING = 40


def league_games(league: League) -> Select[LeagueGame]:
    """Running, finished and void games, newest first, each with its `game` but not its hands."""
    return (
        select(LeagueGame)
        .join(LeagueGame.game)
        .options(contains_eager(LeagueGame.game).defer(GameRow.state_json))
        .where(LeagueGame.league_id == league.id)
        .order_by(GameRow.played_at.desc(), LeagueGame.added_at.desc(), GameRow.id)
    )


def running_games(ledger: Ledger) -> Sequence[LeagueGame]:
    """With their live scores. Which games they are is kept, to spare a pass over the rest."""
    league = ledger.roster.league
    running = select(GameRow.id).filter_by(league_id=league.id, status="playing", deleted_at=None)
    latest = running.order_by(GameRow.played_at.desc(), GameRow.id).limit(MOST_RUNNING)
    ids = ledger.keep("running", lambda: db.session.scalars(latest).all())
    return db.session.scalars(league_games(league).where(LeagueGame.game_id.in_(ids))).all()


def like_this_one(
    league: League,
    members: Sequence[Collection[str]],
    date: str,
    scores: Sequence[int],
    *,
    running: bool,
) -> LeagueGame | None:
    """A game between the same sides on that day, or with those scores within a week of it.

    `members` holds each side's team id and player ids.
    """
    day, week = datetime.fromisoformat(date[:10]), timedelta(days=7)
    query = league_games(league).where(
        GameRow.played_at.between(f"{day - week:%Y-%m-%d}", f"{day + week:%Y-%m-%d}T24"),
        GameRow.status == "playing" if running else GameRow.status != "playing",
        GameRow.deleted_at.is_(None),
    )
    for other in db.session.scalars(query):
        game = other.game
        same_scores = bool(scores) and sorted(scores) == sorted(game.scores)
        if (same_scores or game.played_at[:10] == date[:10]) and _has_sides(other, members):
            return other
    return None


def _has_sides(result: LeagueGame, members: Sequence[Collection[str]]) -> bool:
    sides = [
        (team_id, {player["id"] for player in players if player["id"]})
        for team_id, players in zip(result.team_ids, result.game.players, strict=False)
    ]
    return len(sides) == len(members) and all(
        any(team_id in side or (players and players <= set(side)) for team_id, players in sides)
        for side in members
    )


def leagues_of(device: str, at_least: Role = Role.WATCHER) -> Sequence[League]:
    query = select(League).order_by(League.created_at.desc(), League.id)
    if role_in(device) is not Role.OWNER:
        query = query.where(League.id.in_(granted_ids(device, LEAGUE, at_least)))
    return db.session.scalars(query).all()
