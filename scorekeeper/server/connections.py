"""Listening sockets, and connections that cannot be held for ever by a client that goes quiet."""

import asyncio
import socket
import sys
from contextlib import suppress
from time import monotonic

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

QUIET_SECONDS = 30
"""How long a request that has begun may send nothing."""
MIN_BYTES_A_SECOND = 2000
IDLE_SECONDS = 130
"""Between requests. Longer than a proxy keeps a connection, so that the proxy hangs up first."""
MAX_HEADER_BYTES = 128_000
MAX_CONNECTIONS = 4096
_OTHER_FILES = 128
"""Open files kept free for the database, uploads and templates."""
_OFFER_OF_HTTP2 = b"\r\nUpgrade: h2c\r\n"


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    both = address == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((address, port), family=family, dualstack_ipv6=both)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def make_room() -> int:
    """Raise the limit on open files as far as is useful, and say how many connections fit."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + _OTHER_FILES
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return MAX_CONNECTIONS
    with suppress(OSError, ValueError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
        soft = most
    return max(soft - _OTHER_FILES, soft // 4)


class Connection(HttpToolsProtocol):
    """Adds what uvicorn leaves to a proxy: time limits, and limits on headers and connections."""

    capacity = MAX_CONNECTIONS

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.last_heard = monotonic()
        self.due = self.last_heard + QUIET_SECONDS
        self.header_bytes = 0
        if len(self.connections) > self.capacity:
            # Those whom we wait for give way to the newcomer, the longest silent first.
            others = (each for each in self.connections if isinstance(each, Connection))
            waiting = (each for each in others if each.waits_for_client())
            min(waiting, key=lambda each: each.last_heard).drop()

    def data_received(self, data: bytes) -> None:
        # Each byte buys a little time, so a trickle runs out as silence does.
        self.last_heard = monotonic()
        self.due = min(self.last_heard + QUIET_SECONDS, self.due + len(data) / MIN_BYTES_A_SECOND)
        if self.cycle is None or not self.cycle.more_body:
            data = _without_offer_of_http2(data)
        self.header_bytes += len(data)
        super().data_received(data)
        if self.header_bytes > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_body(self, body: bytes) -> None:
        self.header_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        self.header_bytes = 0
        self._be_patient()
        super().on_response_complete()

    def pause_writing(self) -> None:
        self._be_patient()
        super().pause_writing()

    def shutdown(self) -> None:
        """The server is stopping. It finishes what it is answering, but waits for no upload."""
        if self.cycle is not None and self.cycle.more_body:
            self.drop()
        else:
            super().shutdown()

    def waits_for_client(self) -> bool:
        """False only while the next move is ours."""
        cycle = self.cycle
        return cycle is None or cycle.more_body or cycle.response_complete or self.flow.write_paused

    def drop_if_overdue(self, now: float) -> None:
        if now > self.due and self.waits_for_client():
            self.drop()

    def drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()

    def _be_patient(self) -> None:
        self.due = monotonic() + IDLE_SECONDS + QUIET_SECONDS


def _without_offer_of_http2(data: bytes) -> bytes:
    """Java's client makes this offer with every request, and httptools then skips the body."""
    at = data.find(_OFFER_OF_HTTP2)
    if at < 0 or b"\r\n\r\n" in data[:at]:
        return data
    return data.replace(_OFFER_OF_HTTP2, b"\r\n", 1)
