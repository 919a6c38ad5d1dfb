"""Tournament night: a QR code for each table, where it leads, and the wall."""

from flask import (
    Blueprint,
    Response,
    abort,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from scorekeeper.actions.access import join, link_key
from scorekeeper.clock import milliseconds
from scorekeeper.queries.access import find_link
from scorekeeper.queries.tournaments.tournament import Tournament, playoff_of
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.tournaments import TournamentRow
from scorekeeper.web.http.gate import device
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.pages.tournaments.common import load_tournament

blueprint = Blueprint("night", __name__)

_TOURNAMENT = "/leagues/<league_id>/tournaments/<tournament_id>"


@blueprint.get(f"{_TOURNAMENT}/codes")
def codes(league_id: str, tournament_id: str) -> ResponseReturnValue:
    row = load_tournament(league_id, tournament_id, Role.MANAGER)
    key = link_key(LEAGUE, league_id, Role.KEEPER)
    tournament = Tournament(row)
    tables = max((matchup.row.table_number for matchup in tournament.matchups), default=1)
    # One to spare, for latecomers.
    paths = {
        number: url_for(".scan", key=key, tournament_id=row.id, number=number)
        for number in range(1, tables + 2)
    }
    return render_template("night/codes.html", t=tournament, paths=paths)


@blueprint.get("/join/<key>/<tournament_id>/<int:number>")
@limited("join")
def scan(key: str, tournament_id: str, number: int) -> ResponseReturnValue:
    """A table's code is the league's link to keep score, with the table's number after it."""
    link = find_link(key)
    if link is None or link.scope != LEAGUE:
        abort(404, "This code doesn’t work. Its link may have been replaced: ask for a new sheet.")
    place = {"league_id": link.scope_id, "tournament_id": tournament_id}
    join(device(), key)
    return redirect(url_for(".table", number=number, **place))  # type: ignore[arg-type]


@blueprint.get(f"{_TOURNAMENT}/tables/<int:number>")
def table(league_id: str, tournament_id: str, number: int) -> ResponseReturnValue:
    """Straight into the table's game if it is running; else a page whose script starts it."""
    tournament = _latest_stage(load_tournament(league_id, tournament_id, Role.WATCHER))
    here = (m for m in tournament.in_round(tournament.round.number) if m.row.table_number == number)
    matchup = next(here, None)
    if matchup and matchup.running:
        return redirect(url_for("table.show", game_id=matchup.running.game.id))
    return render_template("night/table.html", t=tournament, matchup=matchup, number=number)


@blueprint.get(f"{_TOURNAMENT}/wall")
def wall(league_id: str, tournament_id: str) -> ResponseReturnValue:
    tournament = _latest_stage(load_tournament(league_id, tournament_id, Role.WATCHER))
    response = make_response(render_template("night/wall.html", t=tournament))
    response.add_etag()
    return response.make_conditional(request)


@blueprint.after_app_request
def _tell_the_time(response: Response) -> Response:
    """A round's clock must read the same on every screen, even if their own clocks are off."""
    if "tournament_id" in (request.view_args or {}):
        response.headers["X-Time"] = str(milliseconds())
    return response


def _latest_stage(row: TournamentRow) -> Tournament:
    """The codes on the tables, and the wall, continue into a playoff."""
    return Tournament(playoff_of(row) or row)
