"""The organizer's choices after a result is corrected. None of them discards a game."""

from scorekeeper.actions.leagues.record import note
from scorekeeper.actions.tournaments.changing import changing
from scorekeeper.actions.tournaments.draw import draw_bracket, draw_round, seeded_teams
from scorekeeper.competition.formats.rounds import TournamentError
from scorekeeper.queries.tournaments.corrections import stale_matches
from scorekeeper.queries.tournaments.pairing import results_before
from scorekeeper.queries.tournaments.seeding import order_now
from scorekeeper.store.database import db
from scorekeeper.store.models.tournaments import (
    EntrantRow,
    TournamentRow,
)


def let_stand(row: TournamentRow, node: str, number: int) -> None:
    """The team that advanced from match `node` stays in, and the later games stand."""
    with changing(row) as tournament:
        disputes = tournament.knockout.disputes() if tournament.knockout else []
        if (node, number) not in [(each.cause.node.key, each.advanced) for each in disputes]:
            raise TournamentError("That has been settled already. Look at the bracket again.")
        next(m for m in tournament.matchups if m.row.node == node).row.ruling = number
        note(row.league_id, f"{row.name}: {tournament.name(number)} stay in after a correction")


def lift_ruling(row: TournamentRow, matchup_id: str) -> None:
    with changing(row) as tournament:
        tournament.matchup(matchup_id).row.ruling = None
        note(row.league_id, f"{row.name}: a match goes by its result again")


def play_again(row: TournamentRow, shown: list[str]) -> None:
    """Free the stale matches that the organizer was `shown`. Their games stay in the league."""
    with changing(row) as tournament:
        for matchup in stale_matches(tournament):
            if matchup.row.id in shown:
                matchup.row.ruling = None
                for each in matchup.games:
                    each.link.set_aside = True
                    game = " vs. ".join(each.game.side_names)
                    note(row.league_id, f"{game}: taken out of {row.name}", game_id=each.game.id)


def settle_pairing(row: TournamentRow, number: int, *, again: bool) -> None:
    with changing(row) as tournament:
        if number != tournament.round.number or not tournament.format.is_drawn_by_round:
            raise TournamentError(f"Round {number} can no longer be paired again.")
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
