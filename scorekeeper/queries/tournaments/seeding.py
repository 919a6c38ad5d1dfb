"""Who goes into a knockout, and in what order, from a tournament's or a season's standings."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select

from scorekeeper.competition.standings import standings
from scorekeeper.queries.leagues.ledger import ledger_of
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.leagues.standings import deduction_of, deductions_of
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.store.database import db
from scorekeeper.store.models.leagues import LeagueGame, Season


def qualifiers(qualifier: Tournament) -> list[str]:
    """Those still in it, best first."""
    numbers = (int(row.entrant) for row in qualifier.standings)
    return list(dict.fromkeys(qualifier.member_id(n) for n in numbers if n in qualifier.present))


def season_order(
    roster: Roster, season: Season, team_ids: Sequence[str], as_of: datetime
) -> list[str]:
    """By the games that the season had at that time. Tied teams stay in the given order."""
    later = select(LeagueGame.game_id).filter_by(season_id=season.id)
    left_out = set(db.session.scalars(later.where(LeagueGame.added_at > as_of)))
    results = [r for r in ledger_of(roster).team_results(season.id) if r.id not in left_out]
    deductions = [
        deduction_of(d) for d in deductions_of(roster.league, season) if d.made_at <= as_of
    ]
    table = standings(results, roster.league.ranking, team_ids, deductions)
    return [row.entrant for row in table if row.entrant in team_ids]


def order_now(playoff: Tournament) -> list[str] | None:
    """The order that a knockout's seeding would take today, if that is not the one it took."""
    row, roster = playoff.row, playoff.roster
    if not row.seeded_by:
        return None
    was = list(dict.fromkeys(roster.member(each).id for each in row.seeded_by))
    if row.qualifier_id:
        qualifier = Tournament(db.session.get_one(type(row), row.qualifier_id), roster)
        ranked = (qualifier.member_id(int(each.entrant)) for each in qualifier.standings)
        # A team that left after qualifying keeps its seed. One that left before gets none.
        eligible = {*was, *qualifiers(qualifier)}
        order = list(dict.fromkeys(each for each in ranked if each in eligible))[: len(was)]
    else:
        season = db.session.get_one(Season, row.season_id)
        order = season_order(roster, season, was, row.created_at)
    return order if order != was else None


def partnerships(roster: Roster, order: Sequence[str]) -> list[tuple[str, ...]]:
    """Teams go in as they are. Players are paired first with last, which evens the teams."""
    if order[0] in roster.teams.by_id:
        return [(team_id,) for team_id in order]
    return [(order[place], order[-1 - place]) for place in range(len(order) // 2)]
