"""A large file, written by a background process and sent as it comes."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import chain
from threading import BoundedSemaphore

from flask import Response, current_app
from werkzeug.exceptions import ServiceUnavailable

from scorekeeper.store.database import db
from scorekeeper.web.background.process import Process

MOST_AT_ONCE = 4
_PIECE_BYTES = 65_536
_places = BoundedSemaphore(MOST_AT_ONCE)


def streamed(write: Callable[..., Iterator[bytes]], *arguments: object) -> Response:
    """An error before the first byte gets its usual page. A later one cuts the download off."""
    if not _places.acquire(blocking=False):
        detail = "The site is busy with other large downloads. Try again in a minute."
        raise ServiceUnavailable(detail, retry_after=30)
    with ExitStack() as ending:
        ending.callback(_places.release)
        db.session.rollback()  # gives its connection back
        process = Process(current_app.config["SETTINGS"])
        ending.callback(process.stop)
        pieces = process.stream(_in_pieces, write, *arguments)
        response = Response(chain([next(pieces)], pieces))
        response.call_on_close(ending.pop_all().close)
    return response


def _in_pieces(write: Callable[..., Iterator[bytes]], *arguments: object) -> Iterator[bytes]:
    waiting = bytearray()
    for data in write(*arguments):
        waiting += data
        if len(waiting) >= _PIECE_BYTES:
            yield bytes(waiting)
            waiting.clear()
    yield bytes(waiting)
