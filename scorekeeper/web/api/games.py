"""The JSON API for simple programs. The change log beneath it is in `changes`."""

from flask import Blueprint, Response, abort, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.api import ANY, Put, create_once, put_hand
from scorekeeper.scoring import SpadesError, load_game, score_game
from scorekeeper.scoring.gamefile import write_game
from scorekeeper.scoring.hand_json import write_hand
from scorekeeper.scoring.json_text import read_json
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.web.api.changes import protect_cookie_callers
from scorekeeper.web.api.openapi import LONGEST_IDEMPOTENCY_KEY, document
from scorekeeper.web.http import gate
from scorekeeper.web.http.errors import failure
from scorekeeper.web.http.network import public_url
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.http.security import csrf

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")
csrf.exempt(blueprint)


@blueprint.get("/openapi.json")
def openapi() -> ResponseReturnValue:
    return document()


@blueprint.post("/games")
@limited("create")
def create() -> ResponseReturnValue:
    key = request.headers.get("Idempotency-Key")
    if key and len(key) > LONGEST_IDEMPOTENCY_KEY:
        raise SpadesError(f"an Idempotency-Key has at most {LONGEST_IDEMPOTENCY_KEY} characters")
    made = create_once(load_game(request.get_data()), key)
    answer = {
        "id": made.game_id,
        "keeper_key": made.keeper_key,
        "watch_key": made.watch_key,
        "keeper_url": public_url(url_for("home.open_link", key=made.keeper_key)),
        "watch_url": public_url(url_for("home.open_link", key=made.watch_key)),
    }
    return answer, 201, {"Location": url_for(".read", game_id=made.game_id)}


@blueprint.get("/games/<game_id>")
def read(game_id: str) -> ResponseReturnValue:
    row = gate.load_game(game_id, need=Role.WATCHER)
    unchanged = request.if_none_match.contains_weak(str(row.version))
    return _tagged(Response(status=304) if unchanged else _scored(row), row)


@blueprint.put("/games/<game_id>/hands/<any_int:number>")
def put(game_id: str, number: int) -> ResponseReturnValue:
    gate.load_game(game_id, need=Role.KEEPER)
    protect_cookie_callers()
    if number < 1:
        abort(404, "Hands are numbered from 1.")
    # RFC 9110 would refuse a weak tag, but a proxy that compresses weakens ours.
    if_match = {ANY} if request.if_match.star_tag else request.if_match.as_set(include_weak=True)
    answer = put_hand(game_id, number, read_json(request.get_data()), if_match)
    row = answer.game
    if answer.outcome is Put.GAP:
        following = len(row.game().hands) + 1
        detail = f"That would leave a gap: the next hand is number {following}."
        response = failure(409, detail, code="gap", next=following, version=row.version)
    elif answer.outcome is Put.CONDITION_FAILED:
        cause = f"There is no hand {number} yet" if ANY in if_match else "The game has changed"
        detail = f"{cause}, so If-Match does not hold. Read the game again, or leave If-Match out."
        response = failure(412, detail, version=row.version)
    elif answer.standing:
        detail = f"A different hand {number} stands. To replace it, send the ETag in If-Match."
        standing = write_hand(answer.standing)
        response = failure(409, detail, code="different", hand=standing, version=row.version)
    else:
        response = _scored(row)
        response.status_code = 201 if answer.outcome is Put.ADDED else 200
    return _tagged(response, row)


def _scored(row: GameRow) -> Response:
    game = row.game()
    return jsonify(version=row.version, game=write_game(game), result=score_game(game).to_json())


def _tagged(response: Response, row: GameRow) -> Response:
    response.set_etag(str(row.version))
    return response
