"""Late arrivals and dropouts."""

from collections.abc import Sequence

from scorekeeper.actions.leagues.record import changing_league, note
from scorekeeper.actions.leagues.results import set_void
from scorekeeper.actions.tournaments.changing import changing
from scorekeeper.actions.tournaments.draw import draw_bracket, draw_round, draw_round_robin
from scorekeeper.actions.tournaments.play import end_game
from scorekeeper.actions.tournaments.setup import check_nobody_plays_twice, members_for
from scorekeeper.competition.formats.bracket import Seed, bracket_size
from scorekeeper.competition.formats.rounds import TournamentError
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.scoring.game import Ended
from scorekeeper.store.database import db
from scorekeeper.store.models.leagues import LeagueGame
from scorekeeper.store.models.tournaments import EntrantRow, TournamentRow


def arrive(row: TournamentRow, pasted: str = "", chosen: Sequence[str] = ()) -> None:
    """Let in newcomers, or some who had dropped out, and fit them into what has not begun."""
    with changing_league(row.league_id):
        before = Tournament(row)
        member_ids = members_for(before.league, before.format, pasted, chosen)
        if not member_ids:
            raise TournamentError(f"Name the {before.format.entrant} who has arrived.")
        for member_id in member_ids:
            _enter(Tournament(row), member_id)
        tournament = Tournament(row)
        check_nobody_plays_twice(
            tournament.roster, [*map(tournament.member_id, tournament.present)]
        )
        tournament.format.check_field(len(tournament.present), at_start=False)
        if tournament.format.meetings:
            draw_round_robin(tournament)
        elif tournament.format.is_drawn_by_round:
            _seat_late(tournament)


def withdraw(row: TournamentRow, number: int, *, forfeit: bool) -> None:
    """Finished games stay. The others are forfeited, or else paired again without them."""
    with changing(row) as tournament:
        if number not in tournament.present:
            return
        note(row.league_id, f"{tournament.name(number)} dropped out of {row.name}")
        if forfeit:
            _forfeit_what_is_due(tournament, number)
        else:
            _void_unplayed(tournament, number)
        entrant, others = tournament.entrants[number], tournament.entrants.values()
        entrant.left_order = 1 + max(each.left_order or 0 for each in others)
        tournament = tournament.afresh()
        if tournament.knockout and not forfeit:
            _close_up(tournament)
        elif not forfeit:
            _pair_without(tournament, number)


def _pair_without(tournament: Tournament, number: int) -> None:
    """In a round robin, that leaves a bye in each round that they would have played."""
    current = tournament.in_round(tournament.round.number)
    in_a_game = any(matchup.involves(number) and matchup.games for matchup in current)
    again = not in_a_game and not all(matchup.is_done for matchup in current)
    for matchup in tournament.matchups:
        if matchup.involves(number) and not matchup.games:
            db.session.delete(matchup.row)
    if again and tournament.format.is_drawn_by_round:
        draw_round(tournament.afresh(), tournament.round.number)


def _enter(tournament: Tournament, member_id: str) -> None:
    row, name = tournament.row, tournament.roster.name(member_id)
    known = [n for n in tournament.entrants if tournament.member_id(n) == member_id]
    if set(known) & set(tournament.present):
        raise TournamentError(f"{name} is already in.")
    if known:
        entrant = tournament.entrants[known[0]]
        entrant.left_order = None
    else:
        number = max(tournament.entrants) + 1
        entrant = EntrantRow(tournament_id=row.id, number=number, member_id=member_id)
        db.session.add(entrant)
    note(row.league_id, f"{name} joined {row.name}")
    if tournament.knockout and entrant.seed is None:
        entrant.seed = _open_seed(tournament, name)
        tournament.entrants[entrant.number] = entrant
        draw_bracket(tournament)


def _open_seed(tournament: Tournament, name: str) -> int:
    """The next seed or, once play has begun, a bye whose holder has not yet played."""
    taken = {each.seed for each in tournament.entrants.values() if each.seed}
    if not tournament.has_begun:
        return max(taken) + 1
    assert tournament.knockout
    begun = {matchup.row.node for matchup in tournament.matchups if matchup.games}
    for seed in sorted(set(range(1, bracket_size(max(taken)) + 1)) - taken):
        key = next(k for k, m in tournament.matches.items() if Seed(seed) in m.node.sources)
        if begun.isdisjoint(tournament.knockout.depending_on(key)):
            return seed
    raise TournamentError(f"The bracket has begun, and has no bye left for {name} to take.")


def _seat_late(tournament: Tournament) -> None:
    """Once a round is under way, its tables stay as they are: only those left over are paired."""
    number = tournament.round.number
    matchups = tournament.in_round(number)
    if not all(matchup.is_done for matchup in matchups) or not matchups:
        draw_round(tournament, number, spare_only=any(matchup.games for matchup in matchups))


def _forfeit_what_is_due(tournament: Tournament, number: int) -> None:
    for matchup in tournament.matchups:
        if matchup.sides and matchup.involves(number) and (matchup.running or matchup.can_start):
            end_game(tournament, matchup, Ended("forfeited", int(number in matchup.sides[1])))


def _void_unplayed(tournament: Tournament, number: int) -> None:
    for matchup in tournament.matchups:
        if matchup.running and matchup.involves(number):
            if matchup.running.game.hand_count:
                raise TournamentError(
                    f"{tournament.name(number)} is in the middle of a game. "
                    "Finish or void it first, or award a forfeit."
                )
            result = db.session.get_one(LeagueGame, matchup.running.game.id)
            set_void(result, True, f"{tournament.name(number)} dropped out")


def _close_up(tournament: Tournament) -> None:
    """Before play the seeds below move up. After that, their opponents advance."""
    if not tournament.has_begun and len(tournament.present) >= 2:
        order = sorted(tournament.present, key=lambda n: tournament.entrants[n].seed or 0)
        for entrant in tournament.entrants.values():
            entrant.seed = order.index(entrant.number) + 1 if entrant.number in order else None
        draw_bracket(tournament)
