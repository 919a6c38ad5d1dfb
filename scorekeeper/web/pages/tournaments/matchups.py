"""One matchup: its game, a result typed in, a forfeit, and its date."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.tournaments.corrections import lift_ruling
from scorekeeper.actions.tournaments.play import count_game, open_game, record_result
from scorekeeper.actions.tournaments.setup import move_matchup
from scorekeeper.competition.formats.rounds import TournamentError
from scorekeeper.queries.tournaments.matchup import Matchup
from scorekeeper.queries.tournaments.play import played_elsewhere, stamp
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.scoring import values
from scorekeeper.scoring.game import Ended, Final
from scorekeeper.store.models.access import Role
from scorekeeper.web.forms import refusal_flashed
from scorekeeper.web.pages.tournaments.common import TOURNAMENTS_URL, go_to, load_tournament
from scorekeeper.web.pages.tournaments.forms import day_form, score_form
from scorekeeper.web.pages.tournaments.wording import side_names
from scorekeeper.web.starting import local_time

blueprint = Blueprint("matchups", __name__, url_prefix=TOURNAMENTS_URL)

_MATCHUP = "/<tournament_id>/fixtures/<matchup_id>"
_FORFEITING = {"home": 0, "away": 1, "both": None}


@blueprint.get(_MATCHUP)
def matchup(league_id: str, tournament_id: str, matchup_id: str) -> ResponseReturnValue:
    return _page(*_load(league_id, tournament_id, matchup_id, Role.WATCHER))


@blueprint.post(f"{_MATCHUP}/play")
def play(league_id: str, tournament_id: str, matchup_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.KEEPER)
    with refusal_flashed():
        return redirect(url_for("table.show", game_id=open_game(row, matchup_id, local_time())))
    return go_to("tournaments.show", row)


@blueprint.post(f"{_MATCHUP}/score")
def score(league_id: str, tournament_id: str, matchup_id: str) -> ResponseReturnValue:
    return _page(*_load(league_id, tournament_id, matchup_id, Role.KEEPER))


@blueprint.post(f"{_MATCHUP}/forfeit")
def forfeit(league_id: str, tournament_id: str, matchup_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.KEEPER)
    with refusal_flashed():
        who = values.one_of(request.form.get("who"), "who forfeits", _FORFEITING)
        ending = Ended("forfeited", _FORFEITING[who])
        record_result(row, matchup_id, ending, request.form.get("seen", ""), local_time())
    return go_to("tournaments.show", row)


@blueprint.post(f"{_MATCHUP}/count")
def count(league_id: str, tournament_id: str, matchup_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.KEEPER)
    with refusal_flashed():
        count_game(row, matchup_id, request.form.get("game", ""))
    return go_to("tournaments.show", row)


@blueprint.route(f"{_MATCHUP}/date", methods=["GET", "POST"])
def matchup_date(league_id: str, tournament_id: str, matchup_id: str) -> ResponseReturnValue:
    tournament, found = _load(league_id, tournament_id, matchup_id, Role.MANAGER)
    form = day_form(found.day, tournament.league)

    def save() -> ResponseReturnValue:
        move_matchup(tournament.row, matchup_id, form.data["day"])
        return go_to("matchups.matchup", tournament.row, matchup_id=matchup_id)

    return form.respond("tournaments/date.html", save, t=tournament, matchup=found)


@blueprint.post(f"{_MATCHUP}/lift-ruling")
def lift(league_id: str, tournament_id: str, matchup_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    with refusal_flashed():
        lift_ruling(row, matchup_id)
    return go_to("tournaments.show", row)


def _load(
    league_id: str, tournament_id: str, matchup_id: str, need: Role
) -> tuple[Tournament, Matchup]:
    tournament = Tournament(load_tournament(league_id, tournament_id, need))
    try:
        return tournament, tournament.matchup(matchup_id)
    except TournamentError as error:
        abort(404, str(error))


def _page(tournament: Tournament, found: Matchup) -> ResponseReturnValue:
    row, form = tournament.row, score_form(side_names(tournament, found), tournament.league)

    def save() -> ResponseReturnValue:
        final = Final((form.data["home"], form.data["away"]))
        record_result(row, found.row.id, final, request.form.get("seen", ""), local_time())
        return go_to("tournaments.show", row)

    return form.respond(
        "tournaments/matchup.html",
        save,
        t=tournament,
        matchup=found,
        seen=stamp(found),
        elsewhere=played_elsewhere(tournament, found),
    )
