"""What the tournament pages share."""

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.scoring import values
from scorekeeper.store.database import db
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.tournaments import TournamentRow
from scorekeeper.web.http.gate import load_league

TOURNAMENTS_URL = "/leagues/<league_id>/tournaments"


def load_tournament(
    league_id: str, tournament_id: str, need: Role, *, deleted_too: bool = False
) -> TournamentRow:
    load_league(league_id, need=need)
    row = db.session.get(TournamentRow, tournament_id)
    if row is None or row.league_id != league_id:
        abort(404, "This league has no such tournament.")
    if row.deleted_at and not deleted_too:
        abort(410, "This tournament was deleted. Its organizer can restore it under Schedule.")
    return row


def tournament_url(endpoint: str, row: TournamentRow, **more: str | int | None) -> str:
    return url_for(endpoint, league_id=row.league_id, tournament_id=row.id, **more)  # type: ignore[arg-type]


def go_to(endpoint: str, row: TournamentRow, **more: str | int | None) -> ResponseReturnValue:
    return redirect(tournament_url(endpoint, row, **more))


def posted_number(name: str) -> int:
    return values.whole(request.form.get(name, ""), f"the {name}", 0, 10_000)
