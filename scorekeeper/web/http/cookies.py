"""Reading our two cookies among other apps', and deciding when it is safe to set them.

A browser holds our cookies back from requests that another site starts. Setting one in answer
would overwrite the one that it holds, and with it the browser's only way to its games.
"""

import re
from datetime import timedelta

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.sansio.http import parse_cookie
from werkzeug.utils import cached_property

LIFETIME = timedelta(days=400)  # the longest that browsers allow
_SESSION_ARRIVED = "scorekeeper.session_arrived"
_FRAMES = ("iframe", "frame", "fencedframe", "embed", "object")


def install(app: Flask) -> None:
    app.config.update(
        PERMANENT_SESSION_LIFETIME=LIFETIME,
        SESSION_COOKIE_NAME="spades_session",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
    )
    app.request_class, app.session_interface = _Request, _Sessions()


def may_set_cookies() -> bool:
    """Whether this request would have brought any cookie of ours that the browser holds."""
    if request.environ.get(_SESSION_ARRIVED):
        return True  # only we can sign it, and both cookies travel together
    if request.method not in ("GET", "HEAD"):
        return False
    headers = request.headers
    if headers.get("Sec-Fetch-Site") == "cross-site":
        in_frame = headers.get("Sec-Fetch-Dest") in _FRAMES
        return headers.get("Sec-Fetch-Mode") == "navigate" and not in_frame
    # Plain HTTP has no Sec-Fetch headers. There the browser itself refuses a SameSite cookie that
    # is set for another site's frame or picture. Only another site's script sends Origin on a GET.
    return "Origin" not in headers or "Sec-Fetch-Site" in headers


def header_was_lost() -> bool:
    """Some servers blank a header that has a non-ASCII byte. No browser sends an empty one."""
    return request.headers.get("Cookie") == ""


class _Request(Request):
    @cached_property
    def cookies(self) -> ImmutableMultiDict[str, str]:
        """Each is read alone, so that a stray quote or byte in one cannot hide another."""
        header = (
            self.headers.get("Cookie", "").encode("latin-1", "replace").decode(errors="replace")
        )
        # A server joins repeated headers with commas.
        pieces = re.split("[;,]", header)
        return ImmutableMultiDict([pair for each in pieces for pair in parse_cookie(each).items()])


class _Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Of several cookies with our name, the one that we signed."""
        if (serializer := self.get_signing_serializer(app)) is None:
            return None
        for value in request.cookies.getlist(self.get_cookie_name(app)):
            try:
                data = serializer.loads(value, max_age=int(LIFETIME.total_seconds()))
            except BadSignature:
                continue
            request.environ[_SESSION_ARRIVED] = True
            return self.session_class(data)
        return self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if may_set_cookies():
            super().save_session(app, session, response)

    def get_cookie_secure(self, app: Flask) -> bool:
        """One site may be reached over both HTTPS and plain home Wi-Fi."""
        return request.is_secure
