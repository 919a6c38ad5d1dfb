"""A fixture's games, and the clock that a round's tables share."""

from dataclasses import replace

from scorekeeper.actions.changes import set_slot
from scorekeeper.actions.leagues.results import Ending, Entry, add_game, correct_result
from scorekeeper.actions.tournaments.changing import changing
from scorekeeper.clock import milliseconds
from scorekeeper.competition.formats.rounds import FixtureError
from scorekeeper.queries.tournaments.fixture import Fixture
from scorekeeper.queries.tournaments.play import played_elsewhere, stamp, time_left
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.scoring.game import Ended, Final
from scorekeeper.scoring.log import clock
from scorekeeper.scoring.log.change import CLOCK
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import db
from scorekeeper.store.models.league_record import note
from scorekeeper.store.models.leagues import LeagueGame, Season
from scorekeeper.store.models.tournaments import FixtureGameRow, TournamentRow

EXTRA_MINUTES = 5


def open_game(row: TournamentRow, fixture_id: str, local_time: str | None = None) -> str:
    """The id of the fixture's game: all four players may ask at once, and get the same one."""
    with changing(row) as tournament:
        fixture = tournament.fixture(fixture_id)
        if fixture.running:
            return fixture.running.game.id
        return add_fixture_game(tournament, fixture, None, local_time)


def record_result(
    row: TournamentRow, fixture_id: str, ending: Ending, seen: str, local_time: str | None = None
) -> None:
    """A final score or a forfeit. `seen` is the fixture's `stamp` when the form was shown."""
    with changing(row) as tournament:
        fixture = tournament.fixture(fixture_id)
        if seen != stamp(fixture):
            raise FixtureError("This fixture has changed since you opened it. Here it is now.")
        if fixture.match and ending == Ended("forfeited"):
            raise FixtureError("A knockout match needs a winner. Drop out any team that has left.")
        end_game(tournament, fixture, ending, local_time)


def end_game(
    tournament: Tournament, fixture: Fixture, ending: Ending, local_time: str | None = None
) -> None:
    if fixture.running is None:
        add_fixture_game(tournament, fixture, ending, local_time)
    elif isinstance(ending, Final) and fixture.running.game.hand_count:
        raise FixtureError("This game is being scored hand by hand. Finish it on its score sheet.")
    else:
        result = db.session.get_one(LeagueGame, fixture.running.game.id)
        correct_result(tournament.league, result, ending=ending)


def add_fixture_game(
    tournament: Tournament, fixture: Fixture, ending: Ending | None, local_time: str | None
) -> str:
    if not fixture.can_start or fixture.sides is None:
        raise FixtureError(
            "This fixture has been played."
            if fixture.is_done
            else "This match is waiting on an earlier one."
        )
    sides = [[tournament.member_id(number) for number in side] for side in fixture.sides]
    by_player = tournament.format.by_player
    entries = [Entry(players=tuple(ids)) if by_player else Entry(ids[0]) for ids in sides]
    round_row = tournament.rounds[fixture.row.round_number]
    rules = tournament.league.rules
    if timed := _clock_ends_games(tournament):
        rules = replace(rules, minutes=tournament.row.minutes)
    season = db.session.get_one(Season, tournament.row.season_id)
    result = add_game(
        tournament.roster, entries, ending, season=season, date=local_time, rules=rules
    )
    db.session.flush()
    _link(fixture, result.game_id)
    # A game made up after its round's time has gone gets a clock of its own.
    if timed and not ending and round_row.clock and time_left(tournament, round_row):
        set_slot(result.game_id, CLOCK, round_row.clock)
    return result.game_id


def count_game(row: TournamentRow, fixture_id: str, game_id: str) -> None:
    """Let a game that was begun from the league's own page stand for this fixture."""
    with changing(row) as tournament:
        fixture = tournament.fixture(fixture_id)
        if game_id not in [each.game_id for each in played_elsewhere(tournament, fixture)]:
            raise FixtureError("That game cannot count for this fixture.")
        _link(fixture, game_id)
        note(row.league_id, f"A game was counted in {row.name}", game_id=game_id)


def _link(fixture: Fixture, game_id: str) -> None:
    number = 1 + max((each.link.number for each in fixture.every_game), default=0)
    sides = [list(side) for side in fixture.sides or ()]
    db.session.add(
        FixtureGameRow(game_id=game_id, fixture_id=fixture.row.id, number=number, sides=sides)
    )


def set_clock(row: TournamentRow, number: int, action: str) -> None:
    """Start, pause, extend or reset a round's clock, on the wall and on every table's phone."""
    with changing(row) as tournament:
        if number not in tournament.rounds or row.minutes is None:
            raise FixtureError("That round has no clock.")
        round_row = tournament.rounds[number]
        round_row.clock = _clock_after(round_row.clock, action, row.minutes)
        for fixture in tournament.in_round(number) if _clock_ends_games(tournament) else ():
            if fixture.running:
                set_slot(fixture.running.game.id, CLOCK, round_row.clock)


def stop_games(row: TournamentRow, number: int) -> None:
    """End a round's running games as they stand. One with no hand scored is left alone."""
    with changing(row) as tournament:
        for fixture in tournament.in_round(number):
            if fixture.running and fixture.running.game.hand_count:
                end_game(tournament, fixture, Ended("stopped"))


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
        raise FixtureError("A clock can be started, paused, extended or reset.")
    return clocks[action]
