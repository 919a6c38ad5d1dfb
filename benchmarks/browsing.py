"""A browser without scripts, against the real server."""

import json
import time
from collections.abc import Mapping
from http.cookiejar import CookieJar
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from scorekeeper.web.http.gate import DEVICE_COOKIE, device_of

STILL_WORKING = 202
_BOUNDARY = "no-file-holds-this-line"


class Page(NamedTuple):
    status: int
    path: str
    """After any redirects."""
    body: bytes


class Browser:
    def __init__(self, url: str) -> None:
        self.url, self._cookies = url, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies))
        self.get("/")
        self._token = json.loads(self.get("/api/v1/token").body)["token"]
        self.device = next(
            device_of(c.value or "") for c in self._cookies if c.name == DEVICE_COOKIE
        )

    def get(self, path: str) -> Page:
        return self._open(Request(self.url + path))

    def post(self, path: str, form: Mapping[str, str] | None = None) -> Page:
        body = urlencode(form or {}).encode()
        return self._open(Request(self.url + path, body, {"X-CSRFToken": self._token}))

    def upload(self, data: bytes, league_id: str = "") -> Page:
        field = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="games"'
        body = f"{field}\r\n\r\n".encode() + data + f"\r\n--{_BOUNDARY}--\r\n".encode()
        headers = {
            "X-CSRFToken": self._token,
            "Content-Type": f"multipart/form-data; boundary={_BOUNDARY}",
        }
        return self._open(Request(f"{self.url}/import?league={league_id}", body, headers))

    def when_ready(self, page: Page, pause: float = 1.0) -> Page:
        """Reload a page of progress, as its script does."""
        while page.status == STILL_WORKING:
            time.sleep(pause)
            page = self.get(page.path)
        return page

    def _open(self, request: Request) -> Page:
        try:
            response = self._opener.open(request, timeout=300)
        except HTTPError as refusal:
            response = refusal
        with response:
            path = urlsplit(response.url)._replace(scheme="", netloc="").geturl()
            return Page(response.status, path, response.read())
