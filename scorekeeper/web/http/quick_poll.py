"""Answers an unchanged poll with one query, before Flask is involved.

Nearly every request is one. Anything but a plain "nothing new, and you may see it" goes on to
the real view, so this can only ever say 304.
"""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from scorekeeper.queries.poll import NoWaitVersionReader, VersionReader
from scorekeeper.store.database import db
from scorekeeper.web.http.gate import DEVICE_COOKIE, device_of

_PATH = re.compile(r"/api/v1/games/([\w-]{1,64})/changes", re.ASCII)
_COOKIE = re.compile(rf"(?:^|; ){DEVICE_COOKIE}=(\w+)(?:;|$)", re.ASCII)
_CACHING = "private, no-cache"


def install(app: Flask) -> None:
    with app.app_context():
        engine = db.engine
    app.wsgi_app = partial(_on_a_thread, app.wsgi_app, VersionReader(engine))  # type: ignore[method-assign]
    # The event loop may read a local file, but must never wait for a database across a network.
    if engine.dialect.name == "sqlite":
        app.extensions["unchanged_poll"] = partial(_on_the_event_loop, NoWaitVersionReader(engine))


def _on_the_event_loop(
    read: VersionReader, scope: Mapping[str, Any]
) -> list[tuple[bytes, bytes]] | None:
    """Given an ASGI request, the headers of its 304, or `None` if it needs more than that."""
    if scope["method"] != "GET" or not (path := _PATH.fullmatch(scope["path"])):
        return None
    headers = dict(scope["headers"])
    etag, cookies = headers.get(b"if-none-match", b""), headers.get(b"cookie", b"")
    if b"authorization" not in headers and _is_current(
        read, path[1], etag.decode("latin-1"), cookies.decode("latin-1")
    ):
        return [(b"etag", etag), (b"cache-control", _CACHING.encode())]
    return None


def _on_a_thread(
    site: WSGIApplication, read: VersionReader, environ: WSGIEnvironment, start: StartResponse
) -> Iterable[bytes]:
    if (
        (etag := environ.get("HTTP_IF_NONE_MATCH"))
        and environ["REQUEST_METHOD"] == "GET"
        and "HTTP_AUTHORIZATION" not in environ
        and (path := _PATH.fullmatch(environ["PATH_INFO"]))
        and _is_current(read, path[1], etag, environ.get("HTTP_COOKIE", ""))
    ):
        start("304 Not Modified", [("ETag", etag), ("Cache-Control", _CACHING)])
        return []
    return site(environ, start)


def _is_current(read: VersionReader, game_id: str, etag: str, cookies: str) -> bool:
    if not (etag and (cookie := _COOKIE.search(cookies))):
        return False
    version = read(game_id, device_of(cookie[1]))
    return version is not None and etag.removeprefix("W/") == f'"{version}"'
