"""The change log over HTTP: what the table page polls, and where its queue is sent."""

from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from scorekeeper.actions.changes import submit_changes
from scorekeeper.clock import milliseconds
from scorekeeper.queries.games import has_changes
from scorekeeper.scoring import SpadesError, values
from scorekeeper.scoring.errors import at
from scorekeeper.scoring.json_text import read_json
from scorekeeper.scoring.log.change import Change, read_change
from scorekeeper.scoring.values import Json
from scorekeeper.store.models.access import Role
from scorekeeper.web.http.gate import bearer_key, caller, load_game
from scorekeeper.web.http.security import csrf, csrf_token

blueprint = Blueprint("changes_api", __name__, url_prefix="/api/v1")
csrf.exempt(blueprint)

MAX_BATCH = 200


def snapshot(version: int, state: Json) -> Json:
    return {"version": version, "now": milliseconds(), "state": state}


def protect_cookie_callers() -> None:
    """A key proves intent; a cookie does not, so it needs the page's CSRF token too."""
    if bearer_key() is None:
        csrf.protect()


@blueprint.get("/games/<game_id>/changes")
def poll(game_id: str) -> ResponseReturnValue:
    game = load_game(game_id, need=Role.WATCHER)
    if asked := request.args.getlist("has")[:MAX_BATCH]:
        return {"has": has_changes(game_id, asked)}
    unchanged = request.if_none_match.contains_weak(str(game.version))
    response = (
        Response(status=304) if unchanged else jsonify(snapshot(game.version, game.state_json))
    )
    response.set_etag(str(game.version))
    return response


@blueprint.post("/games/<game_id>/changes")
def submit(game_id: str) -> ResponseReturnValue:
    try:
        protect_cookie_callers()
        changes = _read_changes(read_json(request.get_data()))
    except (CSRFError, SpadesError):
        load_game(game_id, need=Role.KEEPER)  # a caller who has no access is told that first
        raise
    saved = submit_changes(game_id, changes, caller=caller())
    answers = [vars(answer) for answer in saved.answers]
    return snapshot(saved.version, saved.state.to_json()) | {"answers": answers}


def _read_changes(data: object) -> list[Change]:
    body, changes = values.fields(data, "the request", ("changes",), strict=True), []
    for number, item in enumerate(values.items(body.get("changes"), "changes", most=MAX_BATCH), 1):
        with at(f"change {number}"):
            changes.append(read_change(item))
    return changes


@blueprint.get("/token")
def token() -> ResponseReturnValue:
    """A fresh CSRF token, for a page that has outlived its own."""
    return {"token": csrf_token()}
