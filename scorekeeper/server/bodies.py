"""Takes a request's body in on the event loop, so that no thread ever waits for a client."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO, Any

from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, ServiceUnavailable

IN_MEMORY_BYTES = 64_000
"""A longer body goes to a temporary file. A hand is far shorter, so it never waits for room."""

Receive = Callable[[], Awaitable[Mapping[str, Any]]]


class ClientLeft(Exception):
    """The connection ended before the body did."""


@dataclass
class Room:
    """What is left of the temporary files that one process may hold at once."""

    files: int = 32
    bytes: int = 1_000_000_000


class Body:
    def __init__(self, room: Room) -> None:
        self.room, self.size = room, 0
        self.file: IO[bytes] = BytesIO()
        self._on_disk = False

    async def read(self, receive: Receive, declared: int | None, limit: Callable[[], int]) -> None:
        """Raises the HTTP error to answer with, as soon as it is known."""
        most = IN_MEMORY_BYTES if declared is not None and declared <= IN_MEMORY_BYTES else limit()
        if (declared or 0) > most:
            raise RequestEntityTooLarge
        more = True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ClientLeft
            chunk, more = message["body"], message["more_body"]
            if self.size + len(chunk) > most:
                raise RequestEntityTooLarge
            try:
                self._append(chunk)
            except OSError:
                raise _no_room() from None
        if declared not in (None, self.size):
            raise BadRequest("The request was cut short. Nothing was changed.")
        self.file.seek(0)

    def close(self) -> None:
        with suppress(OSError):  # a full disk fails once more as the file is flushed
            self.file.close()
        if self._on_disk:
            self._on_disk = False
            self.room.files += 1
            self.room.bytes += self.size

    def _append(self, chunk: bytes) -> None:
        if not self._on_disk and self.size + len(chunk) > IN_MEMORY_BYTES:
            if not self.room.files:
                raise _no_room()
            self.file.seek(0)
            chunk, self.size = self.file.read() + chunk, 0
            self.file = TemporaryFile()  # noqa: SIM115 - `close` closes it
            self._on_disk = True
            self.room.files -= 1
        if self._on_disk and len(chunk) > self.room.bytes:
            raise _no_room()
        self.file.write(chunk)
        self.file.flush()
        self.size += len(chunk)
        if self._on_disk:
            self.room.bytes -= len(chunk)


def _no_room() -> ServiceUnavailable:
    detail = "The site has no room for another upload just now. Nothing was changed; try again."
    return ServiceUnavailable(detail, retry_after=30)
