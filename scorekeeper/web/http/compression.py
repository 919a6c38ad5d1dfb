"""Compress pages and JSON on the way out. ETags are left as they are."""

import zlib

from flask import Flask, Response, request

_WORTHWHILE_BYTES = 1000
_GZIP_FORMAT = 31
_TYPES = ("text/html", "application/json", "image/svg+xml", "text/javascript")


def install(app: Flask) -> None:
    app.after_request(_compress)


def _compress(response: Response) -> Response:
    whole = not (response.is_streamed or response.direct_passthrough)
    if not whole or response.mimetype not in _TYPES or response.content_encoding:
        return response
    response.vary.add("Accept-Encoding")
    if len(body := response.get_data()) >= _WORTHWHILE_BYTES and request.accept_encodings["gzip"]:
        response.set_data(zlib.compress(body, level=5, wbits=_GZIP_FORMAT))
        response.content_encoding = "gzip"
    return response
