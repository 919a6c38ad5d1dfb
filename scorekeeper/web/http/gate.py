"""The one gate: who is asking, and whether they may."""

import hashlib

from flask import Flask, Response, abort, g, request

from scorekeeper.queries.access import role_in, role_in_game, role_of_key
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_key
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.models.games import PRACTICE, GameRow
from scorekeeper.store.models.leagues import League
from scorekeeper.web.http.security import COOKIE_LIFETIME

DEVICE_COOKIE = "spades_device"
_NOT_FOUND = (
    "It isn’t here, or this browser has no link to it. Ask for a link from whoever made it."
)
_REFUSALS = {
    Role.KEEPER: "You can watch this, but not change it.",
    Role.MANAGER: "Only whoever made this, or runs its league, can do that.",
    Role.OWNER: "Only the owner of this site can do that.",
}


def install(app: Flask) -> None:
    app.after_request(_keep_cookie)
    app.jinja_env.globals["Role"] = Role


def device() -> str:
    """This browser's id."""
    if "device" not in g:
        cookie = request.cookies.get(DEVICE_COOKIE, "")
        g.device_cookie = cookie if len(cookie) == 26 and cookie.isalnum() else new_key()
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


def require(scope: str, scope_id: str, need: Role) -> Role:
    """Let the browser through if it has the role in that scope. Sets `g.role`."""
    return _admit(role_in(device(), (scope, scope_id)), need)


def load_game(game_id: str, need: Role, *, deleted_too: bool = False) -> GameRow:
    """The game, if the browser or the key has the role. Sets `g.role`."""
    game = db.session.get(GameRow, game_id)
    if game is None:
        abort(404, _NOT_FOUND)
    key = bearer_key()
    role = _admit(role_in_game(device(), game) if key is None else role_of_key(key, game), need)
    if game.deleted_at and not deleted_too:
        way_back = "You can restore it from Deleted games, on the home page."
        abort(410, f"This game was deleted. {way_back if role >= Role.MANAGER else ''}".strip())
    if game.kind == PRACTICE and need is Role.KEEPER:
        abort(403, "A practice game is scored from the cards that were played.")
    return game


def _admit(role: Role, need: Role) -> Role:
    if role is Role.NONE:
        abort(404, _NOT_FOUND)
    if role < need:
        abort(403, _REFUSALS[need])
    g.role = role
    return role


def _keep_cookie(response: Response) -> Response:
    # Sent again with every page, so that it lapses only after long disuse.
    if "device_cookie" in g and (response.mimetype == "text/html" or request.method != "GET"):
        response.set_cookie(
            DEVICE_COOKIE,
            g.device_cookie,
            max_age=COOKIE_LIFETIME,
            httponly=True,
            samesite="Lax",
            secure=request.is_secure,
        )
    return response


def load_league(league_id: str, need: Role) -> League:
    """Sets `g.role`."""
    require(LEAGUE, league_id, need)
    return db.session.get(League, league_id) or abort(404)
