"""One fixture: its game, a result typed in, a forfeit, and its date."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form

from scorekeeper.actions.tournaments.corrections import lift_ruling
from scorekeeper.actions.tournaments.play import count_game, open_game, record_result
from scorekeeper.actions.tournaments.setup import move_fixture
from scorekeeper.competition.formats.rounds import FixtureError
from scorekeeper.queries.tournaments.fixture import Fixture
from scorekeeper.queries.tournaments.play import played_elsewhere, stamp
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.scoring import values
from scorekeeper.scoring.game import Ended, Final
from scorekeeper.store.models.access import Role
from scorekeeper.web.pages.tournaments.common import (
    TOURNAMENTS_URL,
    go_to,
    load_tournament,
    refusal_flashed,
    refusal_shown_on,
)
from scorekeeper.web.pages.tournaments.forms import day_form, score_form
from scorekeeper.web.pages.tournaments.wording import side_names
from scorekeeper.web.starting import local_time

blueprint = Blueprint("matchups", __name__, url_prefix=TOURNAMENTS_URL)

_FIXTURE = "/<tournament_id>/fixtures/<fixture_id>"
_FORFEITING = {"home": 0, "away": 1, "both": None}


@blueprint.get(_FIXTURE)
def fixture(league_id: str, tournament_id: str, fixture_id: str) -> ResponseReturnValue:
    tournament, found = _load(league_id, tournament_id, fixture_id, Role.WATCHER)
    return _page(tournament, found, score_form(side_names(tournament, found)))


@blueprint.post(f"{_FIXTURE}/play")
def play(league_id: str, tournament_id: str, fixture_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.KEEPER)
    with refusal_flashed():
        return redirect(url_for("table.show", game_id=open_game(row, fixture_id, local_time())))
    return go_to("tournaments.show", row)


@blueprint.post(f"{_FIXTURE}/score")
def score(league_id: str, tournament_id: str, fixture_id: str) -> ResponseReturnValue:
    tournament, found = _load(league_id, tournament_id, fixture_id, Role.KEEPER)
    row, form = tournament.row, score_form(side_names(tournament, found))
    if form.validate():
        final = Final((form["home"].data, form["away"].data))
        with refusal_shown_on(form):
            record_result(row, fixture_id, final, request.form.get("seen", ""), local_time())
            return go_to("tournaments.show", row)
    return _page(*_load(league_id, tournament_id, fixture_id, Role.KEEPER), form), 422


@blueprint.post(f"{_FIXTURE}/forfeit")
def forfeit(league_id: str, tournament_id: str, fixture_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.KEEPER)
    with refusal_flashed():
        who = values.one_of(request.form.get("who"), "who forfeits", _FORFEITING)
        ending = Ended("forfeited", _FORFEITING[who])
        record_result(row, fixture_id, ending, request.form.get("seen", ""), local_time())
    return go_to("tournaments.show", row)


@blueprint.post(f"{_FIXTURE}/count")
def count(league_id: str, tournament_id: str, fixture_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.KEEPER)
    with refusal_flashed():
        count_game(row, fixture_id, request.form.get("game", ""))
    return go_to("tournaments.show", row)


@blueprint.route(f"{_FIXTURE}/date", methods=["GET", "POST"])
def fixture_date(league_id: str, tournament_id: str, fixture_id: str) -> ResponseReturnValue:
    tournament, found = _load(league_id, tournament_id, fixture_id, Role.MANAGER)
    form = day_form(found.day)
    if request.method == "POST" and form.validate():
        move_fixture(tournament.row, fixture_id, form["day"].data)
        return go_to("matchups.fixture", tournament.row, fixture_id=fixture_id)
    page = render_template("tournaments/date.html", t=tournament, fixture=found, form=form)
    return page, 422 if form.errors else 200


@blueprint.post(f"{_FIXTURE}/lift-ruling")
def lift(league_id: str, tournament_id: str, fixture_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    with refusal_flashed():
        lift_ruling(row, fixture_id)
    return go_to("tournaments.show", row)


def _load(
    league_id: str, tournament_id: str, fixture_id: str, need: Role
) -> tuple[Tournament, Fixture]:
    tournament = Tournament(load_tournament(league_id, tournament_id, need))
    try:
        return tournament, tournament.fixture(fixture_id)
    except FixtureError as error:
        abort(404, str(error))


def _page(tournament: Tournament, found: Fixture, form: Form) -> str:
    return render_template(
        "tournaments/matchup.html",
        t=tournament,
        fixture=found,
        form=form,
        seen=stamp(found),
        elsewhere=played_elsewhere(tournament, found),
    )
