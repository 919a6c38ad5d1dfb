"""The API's OpenAPI document."""

from scorekeeper.scoring.values import Json
from scorekeeper.web.api.schemas import ID, SCHEMAS, TEXT, WHOLE, ref
from scorekeeper.web.http.rate_limits import PASSPHRASE_HEADER

LONGEST_IDEMPOTENCY_KEY = 255

_PROBLEMS = {
    400: "A caller without a key sent no CSRF token.",
    403: "The key may only watch, or the site needs its passphrase.",
    404: "No such game, or the key is missing, wrong or replaced.",
    409: "Something else stands there, or a hand’s number leaves a gap.",
    410: "The game was deleted.",
    412: "If-Match does not hold for a new hand.",
    413: "The body is too large.",
    422: "The body cannot be used; `detail` says why and where.",
    429: "Too many new games; see Retry-After.",
    503: "The database could not be written; nothing was saved.",
}
_HAND = {"bids": [[3, 4], [3, 3]], "tricks": [8, 5]}
_ETAG = {"ETag": {"description": "The game’s version.", "required": True, "schema": TEXT}}
_UNCHANGED = {"description": "The game is still at that version.", "headers": _ETAG}


def _body(schema: str, example: Json) -> Json:
    content = {"application/json": {"schema": ref(schema), "example": example}}
    return {"required": True, "content": content}


def _answer(description: str, schema: str, **more: Json) -> Json:
    content = {"application/json": {"schema": ref(schema)}}
    return {"description": description, "content": content, **more}


def _problems(*statuses: int) -> Json:
    content = {"application/problem+json": {"schema": ref("Problem")}}
    return {str(each): {"description": _PROBLEMS[each], "content": content} for each in statuses}


def _header(name: str, description: str, schema: Json = TEXT) -> Json:
    return {"name": name, "in": "header", "description": description, "schema": schema}


def _in_path(name: str, schema: Json) -> Json:
    return {"name": name, "in": "path", "required": True, "schema": schema}


_GAME_ID = _in_path("game_id", ID)
_IF_NONE_MATCH = _header("If-None-Match", "The ETag of the last answer.")

_CREATE = {
    "operationId": "createGame",
    "summary": "Create a game from a game file",
    "security": [],
    "parameters": [
        _header(
            "Idempotency-Key",
            "Random and secret, such as a UUID. A retry gets the first answer.",
            TEXT | {"maxLength": LONGEST_IDEMPOTENCY_KEY},
        ),
        _header(PASSPHRASE_HEADER, "The site’s passphrase, if it has one."),
    ],
    "requestBody": _body("Game", {"rules": {"target": 350}, "hands": [_HAND]}),
    "responses": {"201": _answer("The game and its links.", "Created")}
    | _problems(403, 413, 422, 429, 503),
}
_READ = {
    "operationId": "readGame",
    "summary": "The game file and its score",
    "parameters": [_GAME_ID, _IF_NONE_MATCH],
    "responses": {"200": _answer("The game.", "ScoredGame", headers=_ETAG), "304": _UNCHANGED}
    | _problems(404, 410),
}
_PUT_HAND = {
    "operationId": "putHand",
    "summary": "Add or correct the hand with this number",
    "parameters": [
        _GAME_ID,
        _in_path("number", WHOLE | {"minimum": 1}),
        _header("If-Match", "The current ETag, or * for any hand there. Needed to replace one."),
    ],
    "requestBody": _body("Hand", _HAND),
    "responses": {
        "200": _answer("The same hand stood, or it was corrected.", "ScoredGame", headers=_ETAG),
        "201": _answer("The hand was added.", "ScoredGame", headers=_ETAG),
    }
    | _problems(400, 403, 404, 409, 410, 412, 413, 422, 503),
}
_POLL = {
    "operationId": "readState",
    "summary": "The state that the change log has built",
    "parameters": [_GAME_ID, _IF_NONE_MATCH],
    "responses": {"200": _answer("The state.", "Snapshot", headers=_ETAG), "304": _UNCHANGED}
    | _problems(404, 410),
}
_SUBMIT = {
    "operationId": "sendChanges",
    "summary": "Append changes, in order and each exactly once",
    "parameters": [_GAME_ID],
    "requestBody": _body("Changes", {"changes": [{"id": "c1", "slot": "hand:h2", "value": _HAND}]}),
    "responses": {"200": _answer("An answer to each change, and the state.", "Answers")}
    | _problems(400, 403, 404, 410, 413, 422, 503),
}
_UPLOAD = {
    "operationId": "uploadOfflineGame",
    "summary": "Create a game under its own id, for the browser that started it with no signal",
    "description": "The id is 24 random small letters and digits. A repeat changes nothing.",
    "security": [],
    "parameters": [_header("X-CSRFToken", "From /api/v1/token, with its cookie.")],
    "requestBody": _body("Game", {"id": "k3v9d0q7m2c8h5t1b6n4r0se", "hands": []}),
    "responses": {"200": _answer("The game is stored.", "Uploaded")}
    | _problems(400, 403, 409, 413, 422, 429, 503),
}
_TOKEN = {
    "operationId": "readToken",
    "summary": "A CSRF token, for pages that use a cookie in place of a key",
    "security": [],
    "responses": {"200": _answer("Send it as X-CSRFToken.", "Token")},
}


def document() -> Json:
    key = {"type": "http", "scheme": "bearer", "description": "The last part of a link."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Spades Scorekeeper", "version": "1"},
        "security": [{"key": []}],
        "paths": {
            "/api/v1/games": {"post": _CREATE},
            "/api/v1/games/{game_id}": {"get": _READ},
            "/api/v1/games/{game_id}/hands/{number}": {"put": _PUT_HAND},
            "/api/v1/games/{game_id}/changes": {"get": _POLL, "post": _SUBMIT},
            "/api/v1/offline-games": {"post": _UPLOAD},
            "/api/v1/token": {"get": _TOKEN},
        },
        "components": {"schemas": SCHEMAS, "securitySchemes": {"key": key}},
    }
