"""Turning the schedulers' rounds into matchups. A matchup that has begun is never redrawn."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import count

from scorekeeper.actions.leagues.roster import ensure_team
from scorekeeper.actions.tournaments.changing import changing
from scorekeeper.competition.formats.bracket import bracket, bracket_size
from scorekeeper.competition.formats.knockout import Knockout
from scorekeeper.competition.formats.round_robin import remaining_rounds
from scorekeeper.competition.formats.rounds import Table, TournamentError
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.tournaments.matchup import Matchup, table_of
from scorekeeper.queries.tournaments.pairing import pairing, results_before
from scorekeeper.queries.tournaments.seeding import partnerships
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.tournaments import MatchupRow, RoundRow, TournamentRow


def call_round(row: TournamentRow, number: int) -> None:
    """Move the tables on to round `number`, drawing it if need be. Asked twice, it acts once."""
    with changing(row) as tournament:
        if number != tournament.round.number + 1:
            return
        if number > tournament.last_round or tournament.knockout:
            raise TournamentError("There is no round to move on to.")
        row.called_round = number
        if tournament.format.is_drawn_by_round:
            draw_round(tournament, number)
            if not tournament.afresh().in_round(number):
                raise TournamentError("Too few are left to fill a table.")


def draw_round(tournament: Tournament, number: int, *, spare_only: bool = False) -> None:
    """Pair a Swiss or rotating round, or pair again those of its tables that have not begun.

    With `spare_only` every table stays, and only those who have none are paired.
    """
    matchups = tournament.in_round(number)
    drawn = pairing(tournament, number, [m for m in matchups if m.games or spare_only])
    round_row = _round_row(tournament, number)
    if spare_only and tournament.row.format == "swiss":
        # A bye is a win, which nobody earns by coming late.
        round_row.resting = [each for each in drawn.resting if each in round_row.resting]
    else:
        round_row.resting = list(drawn.resting)
        round_row.drawn_from = results_before(tournament, number)
    waiting = [matchup for matchup in matchups if not (matchup.games or spare_only)]
    _replace(tournament, waiting, {number: drawn.tables})


def draw_round_robin(tournament: Tournament) -> None:
    """Schedule the games still to be played, after the last round that has begun."""
    current = tournament.round.number if tournament.rounds else 1
    first = current + any(matchup.games for matchup in tournament.in_round(current))
    movable = [m for m in tournament.matchups if m.row.round_number >= first and not m.games]
    moving = {matchup.row.id for matchup in movable}
    staying = [m for m in tournament.matchups if m.row.id not in moving]
    settled = [(m.row.sides[0][0], m.row.sides[1][0]) for m in staying]
    busy = [
        {
            side[0]
            for matchup in tournament.in_round(n)
            if matchup.games
            for side in matchup.row.sides
        }
        for n in range(first, len(tournament.rounds) + 1)
    ]
    rounds = remaining_rounds(tournament.present, settled, tournament.format.meetings, busy)
    tables: dict[int, Sequence[Table]] = {first + n: each.tables for n, each in enumerate(rounds)}
    for number in tables:
        _round_row(tournament, number)
    _replace(tournament, movable, tables)
    _drop_rounds_after(tournament, max([*tables, *(m.row.round_number for m in staying)]))


def draw_bracket(tournament: Tournament) -> None:
    """A matchup for every match. Those that are really played get their round's table numbers."""
    seeds = {each.seed: each.number for each in tournament.entrants.values() if each.seed}
    nodes = bracket(bracket_size(max(seeds)), double=tournament.format.lives == 2)
    matches = Knockout(nodes, seeds).matches()
    rows = {matchup.row.node: matchup.row for matchup in tournament.matchups}
    begun = {m.row.node: m.row.table_number for m in tournament.matchups if m.games}
    for wave in range(1, nodes[-1].wave + 1):
        _round_row(tournament, wave)
        keys = [node.key for node in nodes if node.wave == wave]
        taken = {begun.get(key) for key in keys}
        tables = (number for number in count(1) if number not in taken)
        for key in keys:
            row = rows.pop(key) if key in rows else _new_matchup(tournament, node=key)
            row.round_number = wave
            row.table_number = begun.get(key) or (0 if matches[key].is_bye else next(tables))
            db.session.add(row)
    for row in rows.values():
        db.session.delete(row)
    _drop_rounds_after(tournament, nodes[-1].wave)


def _replace(
    tournament: Tournament, old: Sequence[Matchup], tables: dict[int, Sequence[Table]]
) -> None:
    """Swap `old` for `tables`. A pairing in both keeps its day and, if it can, its table."""
    spare = {table_of(matchup.row.sides): matchup.row for matchup in old}
    going = {matchup.row.id: matchup.row for matchup in old}
    staying = [m.row for m in tournament.matchups if m.row.id not in going]
    for number, wanted in tables.items():
        rows = [
            spare.pop(table)
            if table in spare
            else _new_matchup(tournament, sides=[*map(list, table)])
            for table in wanted
        ]
        taken = {row.table_number for row in (*staying, *rows) if row.round_number == number}
        free = (each for each in count(1) if each not in taken)
        for row in rows:
            if row.round_number != number:
                row.round_number, row.table_number = number, next(free)
            going.pop(row.id, None)
            db.session.add(row)
    for row in going.values():
        db.session.delete(row)


def _new_matchup(tournament: Tournament, **columns: object) -> MatchupRow:
    return MatchupRow(id=new_id(), tournament_id=tournament.row.id, **columns)


def _round_row(tournament: Tournament, number: int) -> RoundRow:
    if number not in tournament.rounds:
        row, before = tournament.row, tournament.rounds.get(number - 1)
        day = before.day + timedelta(days=row.days_apart) if before else row.first_day
        tournament.rounds[number] = RoundRow(tournament_id=row.id, number=number, day=day)
        db.session.add(tournament.rounds[number])
    return tournament.rounds[number]


def _drop_rounds_after(tournament: Tournament, last: int) -> None:
    for number in [number for number in tournament.rounds if number > last]:
        db.session.delete(tournament.rounds.pop(number))


def seeded_teams(roster: Roster, order: Sequence[str]) -> list[str]:
    """The teams' ids, making any that the league lacks. The caller holds the transaction."""
    return [
        ensure_team(roster, "", [roster.players[each] for each in ids]).id if ids[1:] else ids[0]
        for ids in partnerships(roster, order)
    ]
