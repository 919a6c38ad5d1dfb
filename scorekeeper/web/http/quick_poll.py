"""Answers an unchanged poll with one query, before Flask is involved.

Nearly every request is one. Anything but a plain "nothing new, and you may see it" goes on to
the real view, so this can only ever say 304.
"""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from scorekeeper.queries.poll import VersionReader
from scorekeeper.store.database import db
from scorekeeper.web.http.gate import DEVICE_COOKIE, device_of

_PATH = re.compile(r"/api/v1/games/([\w-]{1,64})/changes", re.ASCII)
_COOKIE = re.compile(rf"(?:^|; ){DEVICE_COOKIE}=(\w+)(?:;|$)", re.ASCII)


def install(app: Flask) -> None:
    with app.app_context():
        read_version = VersionReader(db.engine)
    app.wsgi_app = _QuickPoll(app.wsgi_app, read_version)  # type: ignore[method-assign]


class _QuickPoll:
    def __init__(self, site: WSGIApplication, read_version: VersionReader) -> None:
        self.site, self.read_version = site, read_version

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if (
            (etag := environ.get("HTTP_IF_NONE_MATCH"))
            and environ["REQUEST_METHOD"] == "GET"
            and "HTTP_AUTHORIZATION" not in environ
            and (path := _PATH.fullmatch(environ["PATH_INFO"]))
            and (cookie := _COOKIE.search(environ.get("HTTP_COOKIE", "")))
            and (version := self.read_version(path[1], device_of(cookie[1]))) is not None
            and etag.removeprefix("W/") == f'"{version}"'
        ):
            start_response(
                "304 Not Modified", [("ETag", etag), ("Cache-Control", "private, no-cache")]
            )
            return []
        return self.site(environ, start_response)
