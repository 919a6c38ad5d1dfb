"""What depends on a result, and what a correction has left out of date."""

from dataclasses import dataclass

from sqlalchemy import select

from scorekeeper.competition.formats.rounds import FixtureError, Round
from scorekeeper.queries.tournaments.fixture import Fixture
from scorekeeper.queries.tournaments.pairing import pairing, results_before
from scorekeeper.queries.tournaments.tournament import Tournament, playoff_of
from scorekeeper.store.database import db
from scorekeeper.store.models.tournaments import (
    FixtureGameRow,
    FixtureRow,
    TournamentRow,
)


@dataclass(frozen=True, slots=True)
class StalePairing:
    """The current Swiss round was paired from results that have since changed."""

    corrected: list[Fixture]
    begun: list[Fixture]
    instead: Round | None
    """The other tables as they would be paired now, if that differs."""


@dataclass(frozen=True, slots=True)
class Dependants:
    """What rests on one game's result."""

    tournament: Tournament
    begun: list[Fixture]
    playoff: TournamentRow | None


def dependants(game_id: str) -> Dependants | None:
    """To be shown before a result is corrected. None for a game outside any tournament."""
    query = select(TournamentRow, FixtureRow.id).join(FixtureRow).join(FixtureGameRow)
    found = db.session.execute(
        query.where(FixtureGameRow.game_id == game_id, TournamentRow.deleted_at.is_(None))
    ).first()
    if found is None:
        return None
    tournament = Tournament(found[0])
    played = tournament.fixture(found[1]).row
    later: list[Fixture] = []
    if tournament.knockout and played.node:
        keys = tournament.knockout.depending_on(played.node)
        later = [fixture for fixture in tournament.fixtures if fixture.row.node in keys]
    elif tournament.row.format == "swiss":
        later = [f for f in tournament.fixtures if f.row.round_number > played.round_number]
    return Dependants(tournament, [f for f in later if f.games], playoff_of(tournament.row))


def stale_matches(tournament: Tournament) -> list[Fixture]:
    return [fixture for fixture in tournament.fixtures if fixture.match and fixture.match.is_stale]


def stale_pairing(tournament: Tournament) -> StalePairing | None:
    number, was = tournament.round.number, tournament.round.drawn_from or {}
    now = results_before(tournament, number) or {}
    corrected = [
        f for f in tournament.fixtures if was.get(f.row.id) not in (None, now.get(f.row.id))
    ]
    fixtures = tournament.in_round(number)
    if not corrected or all(fixture.is_done for fixture in fixtures):
        return None
    waiting = [fixture for fixture in fixtures if not fixture.games]
    try:
        if _same(pairing(tournament, number, keep=()), fixtures):
            return None
        instead = pairing(tournament, number, keep=[f for f in fixtures if f.games])
    except FixtureError:
        return None  # no other pairing avoids a rematch
    begun = [fixture for fixture in fixtures if fixture.games]
    return StalePairing(corrected, begun, None if _same(instead, waiting) else instead)


def _same(drawn: Round, fixtures: list[Fixture]) -> bool:
    return {*map(frozenset, drawn.tables)} == {frozenset(f.sides or ()) for f in fixtures}
