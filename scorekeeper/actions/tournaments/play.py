"""A matchup's games, and the clock that a round's tables share."""

from dataclasses import replace

from scorekeeper.actions.changes import set_slot
from scorekeeper.actions.leagues.record import note
from scorekeeper.actions.leagues.results import Ending, Entry, add_game, correct_result
from scorekeeper.actions.tournaments.changing import changing
from scorekeeper.clock import milliseconds
from scorekeeper.competition.formats.rounds import TournamentError
from scorekeeper.queries.tournaments.matchup import Matchup
from scorekeeper.queries.tournaments.play import played_elsewhere, stamp, time_left
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.scoring.game import Ended, Final
from scorekeeper.scoring.log import clock
from scorekeeper.scoring.log.change import CLOCK
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import db
from scorekeeper.store.models.leagues import LeagueGame, Season
from scorekeeper.store.models.tournaments import MatchupGameRow, TournamentRow

EXTRA_MINUTES = 5


def open_game(row: TournamentRow, matchup_id: str, local_time: str | None = None) -> str:
    """The id of the matchup's game: all four players may ask at once, and get the same one."""
    with changing(row) as tournament:
        matchup = tournament.matchup(matchup_id)
        if matchup.running:
            return matchup.running.game.id
        return add_matchup_game(tournament, matchup, None, local_time)


def record_result(
    row: TournamentRow, matchup_id: str, ending: Ending, seen: str, local_time: str | None = None
) -> None:
    """A final score or a forfeit. `seen` is the matchup's `stamp` when the form was shown."""
    with changing(row) as tournament:
        matchup = tournament.matchup(matchup_id)
        if seen != stamp(matchup):
            raise TournamentError("This game has changed since you opened it. Here it is now.")
        if matchup.match and ending == Ended("forfeited"):
            raise TournamentError(
                "A knockout match needs a winner. If a team has left, record it as a dropout."
            )
        end_game(tournament, matchup, ending, local_time)


def end_game(
    tournament: Tournament, matchup: Matchup, ending: Ending, local_time: str | None = None
) -> None:
    if matchup.running is None:
        add_matchup_game(tournament, matchup, ending, local_time)
    elif isinstance(ending, Final) and matchup.running.game.hand_count:
        raise TournamentError(
            "This game is being scored hand by hand. Finish it on its score sheet."
        )
    else:
        result = db.session.get_one(LeagueGame, matchup.running.game.id)
        correct_result(tournament.league, result, ending=ending)


def add_matchup_game(
    tournament: Tournament, matchup: Matchup, ending: Ending | None, local_time: str | None
) -> str:
    if not matchup.can_start or matchup.sides is None:
        raise TournamentError(
            "This game has been played."
            if matchup.is_done
            else "This match is waiting on an earlier one."
        )
    sides = [[tournament.member_id(number) for number in side] for side in matchup.sides]
    by_player = tournament.format.by_player
    entries = [Entry(players=tuple(ids)) if by_player else Entry(ids[0]) for ids in sides]
    round_row = tournament.rounds[matchup.row.round_number]
    rules = tournament.league.rules
    if timed := _clock_ends_games(tournament):
        rules = replace(rules, minutes=tournament.row.minutes)
    season = db.session.get_one(Season, tournament.row.season_id)
    result = add_game(
        tournament.roster, entries, ending, season=season, date=local_time, rules=rules
    )
    db.session.flush()
    _link(matchup, result.game_id)
    # A game made up after its round's time has gone gets a clock of its own.
    if timed and not ending and round_row.clock and time_left(tournament, round_row):
        set_slot(result.game_id, CLOCK, round_row.clock | {"shared": True})
    return result.game_id


def count_game(row: TournamentRow, matchup_id: str, game_id: str) -> None:
    """Let a game that was begun from the league's own page stand for this matchup."""
    with changing(row) as tournament:
        matchup = tournament.matchup(matchup_id)
        if game_id not in [each.game_id for each in played_elsewhere(tournament, matchup)]:
            raise TournamentError("That game cannot count here.")
        _link(matchup, game_id)
        note(row.league_id, f"A game was counted in {row.name}", game_id=game_id)


def _link(matchup: Matchup, game_id: str) -> None:
    number = 1 + max((each.link.number for each in matchup.every_game), default=0)
    sides = [list(side) for side in matchup.sides or ()]
    db.session.add(
        MatchupGameRow(game_id=game_id, matchup_id=matchup.row.id, number=number, sides=sides)
    )


def set_clock(row: TournamentRow, number: int, action: str) -> None:
    """Start, pause, extend or reset a round's clock, on the wall and on every table's phone."""
    with changing(row) as tournament:
        if number not in tournament.rounds or row.minutes is None:
            raise TournamentError("That round has no clock.")
        round_row = tournament.rounds[number]
        round_row.clock = _clock_after(round_row.clock, action, row.minutes)
        for matchup in tournament.in_round(number) if _clock_ends_games(tournament) else ():
            if matchup.running:
                set_slot(matchup.running.game.id, CLOCK, round_row.clock | {"shared": True})


def stop_games(row: TournamentRow, number: int) -> None:
    """End a round's running games as they stand. One with no hand scored is left alone."""
    with changing(row) as tournament:
        for matchup in tournament.in_round(number):
            if matchup.running and matchup.running.game.hand_count:
                end_game(tournament, matchup, Ended("stopped"))


def _clock_ends_games(tournament: Tournament) -> bool:
    """In a match of several games, the round's clock is only a guide."""
    return tournament.row.minutes is not None and tournament.row.best_of == 1


def _clock_after(state: Json | None, action: str, minutes: int) -> Json:
    now = milliseconds()
    used = min(clock.elapsed(state, now), minutes * clock.MINUTE)
    clocks: dict[str, Json] = {
        "start": {"elapsed": used, "since": now},
        "pause": {"elapsed": used, "since": None},
        "reset": {"elapsed": 0, "since": None},
        "extend": {
            "elapsed": max(0, used - EXTRA_MINUTES * clock.MINUTE),
            "since": now if clock.is_running(state) else None,
        },
    }
    if action not in clocks:
        raise TournamentError("A clock can be started, paused, extended or reset.")
    return clocks[action]
