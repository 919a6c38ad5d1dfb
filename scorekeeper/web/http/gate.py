"""The one gate: who is asking, and whether they may."""

import hashlib
import re

from flask import Flask, Response, abort, g, request

from scorekeeper.queries.access import (
    Caller,
    admit,
    admit_to_game,
    could_be_key,
    game_and_role,
    longest_known,
    role_in,
)
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_key
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.leagues import League
from scorekeeper.web.http import cookies

DEVICE_COOKIE = "spades_device"
_DEVICE_VALUE = re.compile("[A-Za-z0-9]{26}")


def install(app: Flask) -> None:
    app.after_request(_keep_cookie)
    app.jinja_env.globals["Role"] = Role


def device() -> str:
    """This browser's id."""
    if "device" not in g:
        sent = list(filter(_DEVICE_VALUE.fullmatch, request.cookies.getlist(DEVICE_COOKIE)))
        if len(set(sent)) > 1:
            # Another app uses our cookie's name. Set none, in case we pick the wrong one.
            g.device = longest_known([*map(device_of, sent)]) or device_of(sent[-1])
        else:
            g.device_cookie = sent[0] if sent else new_key()
            g.device = device_of(g.device_cookie)
    return str(g.device)


def device_of(cookie: str) -> str:
    """The database knows only a hash, so a backup holds no usable cookie."""
    return hashlib.sha256(cookie.encode()).hexdigest()[:32]


def bearer_key() -> str | None:
    """The API key, if one was sent. Only the API takes keys, and then it ignores cookies."""
    if not request.path.startswith("/api/") or "Authorization" not in request.headers:
        return None
    given = request.authorization
    return (given.token or "") if given and given.type == "bearer" else ""


def caller() -> Caller:
    if (key := bearer_key()) is None:
        return Caller(device=device())
    return Caller(key=key if could_be_key(key) else "")


def require(scope: str, scope_id: str, need: Role) -> None:
    """Let the browser through if it has the role in that scope. Sets `g.role`."""
    g.role = admit(role_in(device(), (scope, scope_id)), need)


def load_game(game_id: str, need: Role, *, deleted_too: bool = False) -> GameRow:
    """The game, if the browser or the key has the role. Sets `g.role`."""
    game, held = game_and_role(game_id, caller())
    g.role = admit_to_game(game, held, need, deleted_too=deleted_too)
    return game or abort(404)


def _keep_cookie(response: Response) -> Response:
    # Sent again with every page, so that it lapses only after long disuse.
    due = "device_cookie" in g and (response.mimetype == "text/html" or request.method != "GET")
    if due and cookies.may_set_cookies() and not cookies.header_was_lost():
        response.set_cookie(
            DEVICE_COOKIE,
            g.device_cookie,
            max_age=cookies.LIFETIME,
            httponly=True,
            samesite="Lax",
            secure=request.is_secure,
        )
    return response


def load_league(league_id: str, need: Role) -> League:
    """Sets `g.role`."""
    require(LEAGUE, league_id, need)
    return db.session.get(League, league_id) or abort(404)
