"""Following a tournament: the round in play, the standings or the bracket, and the schedule."""

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.queries.tournaments.corrections import stale_matches, stale_pairing
from scorekeeper.queries.tournaments.seeding import order_now, partnerships
from scorekeeper.queries.tournaments.tournament import Tournament, playoff_of
from scorekeeper.store.models.access import Role
from scorekeeper.web.pages.tournaments import wording
from scorekeeper.web.pages.tournaments.common import (
    TOURNAMENTS_URL,
    load_tournament,
    tournament_url,
)

blueprint = Blueprint("tournaments", __name__, url_prefix=TOURNAMENTS_URL)
blueprint.add_app_template_global(tournament_url)
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(tournament_words=wording))


@blueprint.get("/<tournament_id>")
def show(league_id: str, tournament_id: str) -> ResponseReturnValue:
    tournament = Tournament(load_tournament(league_id, tournament_id, Role.WATCHER))
    runs_it = g.role >= Role.MANAGER
    order = order_now(tournament) if runs_it else None
    return render_template(
        "tournaments/show.html",
        t=tournament,
        playoff=playoff_of(tournament.row),
        stale=stale_matches(tournament),
        pairing=stale_pairing(tournament) if runs_it else None,
        seeds=partnerships(tournament.roster, order) if order else None,
    )


@blueprint.get("/<tournament_id>/standings")
def standings(league_id: str, tournament_id: str) -> ResponseReturnValue:
    tournament = Tournament(load_tournament(league_id, tournament_id, Role.WATCHER))
    return render_template("tournaments/standings.html", t=tournament)


@blueprint.get("/<tournament_id>/schedule")
def schedule(league_id: str, tournament_id: str) -> ResponseReturnValue:
    tournament = Tournament(load_tournament(league_id, tournament_id, Role.WATCHER))
    only = request.args.get("for", type=int)
    return render_template(
        "tournaments/schedule.html",
        t=tournament,
        only=only if only in tournament.entrants else None,
    )
