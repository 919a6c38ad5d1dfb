"""Between ASGI, which the event loop speaks, and WSGI, which Flask speaks."""

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

SLICE_BYTES = 256_000
"""A longer response is sent a slice at a time, as the client takes it."""
_UNPREFIXED = {"HTTP_CONTENT_TYPE": "CONTENT_TYPE", "HTTP_CONTENT_LENGTH": "CONTENT_LENGTH"}


def environ_of(scope: Mapping[str, Any]) -> WSGIEnvironment:
    """All but the body. As WSGI requires, each byte of the path and headers is one character."""
    host, port = scope["server"] or ("localhost", 80)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, raw in scope["headers"]:
        if b"_" in name:  # X_Forwarded_For must not pass for the header that a proxy sets
            continue
        key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
        key, value = _UNPREFIXED.get(key, key), raw.decode("latin-1")
        if key in environ:
            value = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") + value
        environ[key] = value
    return environ


class Answer:
    """A WSGI app's response. The constructor, `next_slice` and `close` run on a thread."""

    def __init__(self, app: WSGIApplication, environ: WSGIEnvironment) -> None:
        self.start: dict[str, Any] = {}
        self.finished = False
        self._pending = bytearray()
        self._response: Iterable[bytes] | None = app(environ, self._start_response)
        self._chunks = iter(self._response)
        self.first_slice = self.next_slice()

    def next_slice(self) -> bytes:
        try:
            while self._response is not None and len(self._pending) <= SLICE_BYTES:
                if (chunk := next(self._chunks, None)) is None:
                    self.close()
                else:
                    self._pending += chunk
        except BaseException:
            self.close()
            raise
        taken = bytes(self._pending[:SLICE_BYTES])
        del self._pending[:SLICE_BYTES]
        self.finished = self._response is None and not self._pending
        return taken

    def close(self) -> None:
        response, self._response = self._response, None
        if close := getattr(response, "close", None):
            close()

    def _start_response(
        self, status: str, headers: list[tuple[str, str]], exc_info: object = None, /
    ) -> Callable[[bytes], object]:
        encoded = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        self.start = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}
        return self._pending.extend
