"""What a corrected result has upset, and the organiser's choices. None of them discards a game."""

from dataclasses import dataclass

from sqlalchemy import select

from scorekeeper.actions.tournaments.draw import draw_bracket, draw_round, pairing, results_before
from scorekeeper.actions.tournaments.fixture import Fixture
from scorekeeper.actions.tournaments.seeding import order_now, seeded_teams
from scorekeeper.actions.tournaments.tournament import Tournament, changing, playoff_of
from scorekeeper.competition.formats.rounds import FixtureError, Round
from scorekeeper.store.database import db
from scorekeeper.store.models.league_record import note
from scorekeeper.store.models.tournaments import (
    EntrantRow,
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


def let_stand(row: TournamentRow, node: str, number: int) -> None:
    """The team that went on from match `node` stays in, and the later games stand."""
    with changing(row) as tournament:
        disputes = tournament.knockout.disputes() if tournament.knockout else []
        if (node, number) not in [(each.cause.node.key, each.went_on) for each in disputes]:
            raise FixtureError("That has been settled already. Look at the bracket again.")
        next(f for f in tournament.fixtures if f.row.node == node).row.ruling = number
        note(row.league_id, f"{row.name}: {tournament.name(number)} stay in after a correction")


def lift_ruling(row: TournamentRow, fixture_id: str) -> None:
    with changing(row) as tournament:
        tournament.fixture(fixture_id).row.ruling = None
        note(row.league_id, f"{row.name}: a match goes by its result again")


def play_again(row: TournamentRow, shown: list[str]) -> None:
    """Free the stale matches that the organiser was `shown`. Their games stay in the league."""
    with changing(row) as tournament:
        for fixture in stale_matches(tournament):
            if fixture.row.id in shown:
                fixture.row.ruling = None
                for each in fixture.games:
                    each.link.set_aside = True
                    game = " v ".join(each.game.side_names)
                    note(row.league_id, f"{game}: taken out of {row.name}", game_id=each.game.id)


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


def settle_pairing(row: TournamentRow, number: int, *, again: bool) -> None:
    with changing(row) as tournament:
        if number != tournament.round.number or not tournament.format.is_drawn_by_round:
            raise FixtureError(f"Round {number} can no longer be paired again.")
        tournament.round.drawn_from = results_before(tournament, number)
        if again:
            draw_round(tournament, number)
            note(row.league_id, f"{row.name}: round {number} was paired again")


def settle_seeds(row: TournamentRow, *, again: bool) -> None:
    """Seeding again can leave games stale, which is then settled like any other correction."""
    with changing(row) as tournament:
        order, roster = order_now(tournament), tournament.roster
        if order is None or row.seeded_by is None:
            return
        was, row.seeded_by = row.seeded_by, order
        if not again:
            return
        by_team = {tournament.member_id(n): entrant for n, entrant in tournament.entrants.items()}
        old_teams = seeded_teams(roster, [roster.member(each).id for each in was])
        outgoing = [by_team[each] for each in old_teams if each in by_team]
        seeds = sorted(entrant.seed for entrant in outgoing if entrant.seed)
        gone = [entrant for entrant in by_team.values() if not entrant.seed and entrant.left_order]
        for entrant in outgoing:
            entrant.seed = None
        incoming = [each for each in seeded_teams(roster, order) if by_team.get(each) not in gone]
        for seed, team_id in zip(seeds, incoming, strict=False):
            number = max(tournament.entrants) + 1
            new = EntrantRow(tournament_id=row.id, number=number, member_id=team_id)
            entrant = by_team.get(team_id, new)
            entrant.seed, tournament.entrants[entrant.number] = seed, entrant
            db.session.add(entrant)
        draw_bracket(tournament)
        note(row.league_id, f"{row.name} was seeded again")


def _same(drawn: Round, fixtures: list[Fixture]) -> bool:
    return {*map(frozenset, drawn.tables)} == {frozenset(f.sides or ()) for f in fixtures}
