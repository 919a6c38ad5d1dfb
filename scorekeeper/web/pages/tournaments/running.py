"""What only the organizer does."""

from flask import Blueprint, abort, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.tournaments import corrections
from scorekeeper.actions.tournaments.draw import call_round
from scorekeeper.actions.tournaments.field import arrive, withdraw
from scorekeeper.actions.tournaments.play import set_clock, stop_games
from scorekeeper.actions.tournaments.setup import (
    change_settings,
    move_round,
    set_tournament_deleted,
)
from scorekeeper.competition.formats.rounds import TournamentError
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.store.models.access import Role
from scorekeeper.web.forms import refusal_flashed
from scorekeeper.web.pages.tournaments.common import (
    TOURNAMENTS_URL,
    go_to,
    load_tournament,
    posted_number,
)
from scorekeeper.web.pages.tournaments.forms import arrival_form, day_form, settings_form

blueprint = Blueprint("directing", __name__, url_prefix=TOURNAMENTS_URL)


@blueprint.post("/<tournament_id>/round")
def run_round(league_id: str, tournament_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    with refusal_flashed():
        number, action = posted_number("round"), request.form.get("do", "")
        if action == "next":
            call_round(row, number + 1)
        elif action == "stop":
            stop_games(row, number)
        else:
            set_clock(row, number, action)
    return go_to("tournaments.show", row)


@blueprint.post("/<tournament_id>/settle")
def settle(league_id: str, tournament_id: str) -> ResponseReturnValue:
    """The organizer's choice after a correction."""
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    with refusal_flashed():
        match request.form.get("do"):
            case "let_stand":
                corrections.let_stand(row, request.form.get("match", ""), posted_number("team"))
            case "play_again":
                corrections.play_again(row, request.form.get("shown", "").split())
            case "pair_again" | "keep_pairs" as choice:
                again = choice == "pair_again"
                corrections.settle_pairing(row, posted_number("round"), again=again)
            case "seed_again" | "keep_seeds" as choice:
                corrections.settle_seeds(row, again=choice == "seed_again")
            case _:
                raise TournamentError("Choose one of the ways offered.")
    return go_to("tournaments.show", row)


@blueprint.route("/<tournament_id>/field", methods=["GET", "POST"])
def field(league_id: str, tournament_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    form = arrival_form(tournament := Tournament(row))

    def save() -> ResponseReturnValue:
        arrive(row, form.data["names"], request.form.getlist("member"))
        flash("Added. Games that have begun are unchanged.")
        return go_to("tournaments.show", row)

    return form.respond("tournaments/field.html", save, t=tournament)


@blueprint.post("/<tournament_id>/drop-out")
def drop_out(league_id: str, tournament_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    with refusal_flashed():
        withdraw(row, posted_number("entrant"), forfeit=request.form.get("do") == "forfeit")
        return go_to("tournaments.show", row)
    return go_to("directing.field", row)


@blueprint.route("/<tournament_id>/rounds/<int:number>/date", methods=["GET", "POST"])
def round_date(league_id: str, tournament_id: str, number: int) -> ResponseReturnValue:
    tournament = Tournament(row := load_tournament(league_id, tournament_id, Role.MANAGER))
    if number not in tournament.rounds:
        abort(404, "That round has not been drawn.")
    form = day_form(tournament.rounds[number].day, tournament.league)

    def save() -> ResponseReturnValue:
        move_round(row, number, form.data["day"], later_too=form.data["later_too"])
        return go_to("tournaments.schedule", row)

    return form.respond("tournaments/date.html", save, t=tournament, number=number)


@blueprint.route("/<tournament_id>/settings", methods=["GET", "POST"])
def settings(league_id: str, tournament_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    form = settings_form(tournament := Tournament(row))

    def save() -> ResponseReturnValue:
        change_settings(row, **form.data)
        return go_to("tournaments.show", row)

    return form.respond("tournaments/settings.html", save, t=tournament)


@blueprint.post("/<tournament_id>/delete")
def delete(league_id: str, tournament_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER, deleted_too=True)
    set_tournament_deleted(row, deleted := "restore" not in request.form)
    if not deleted:
        return go_to("tournaments.show", row)
    flash(f"{row.name} was deleted. Its games are still in the league.")
    return redirect(url_for("draws.index", league_id=league_id))
