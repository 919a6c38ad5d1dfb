"""The ASGI app in front of Flask. A request gets a thread only once all of it has arrived."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import partial
from io import BytesIO
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import HTTPException

from scorekeeper.server.bodies import Body, ClientLeft, Receive, Room
from scorekeeper.server.bridge import Answer, environ_of
from scorekeeper.server.connections import Connection
from scorekeeper.web.http.admission import REFUSAL, TABLE, Lane, body_limit

Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Headers = list[tuple[bytes, bytes]]

_BUSY = b"The site is busy. Nothing was changed; try again in a moment."
_BUSY_HEADERS = [(b"content-type", b"text/plain"), (b"retry-after", b"5")]


class Front:
    """An app that names no lanes, such as the benchmark's baseline, runs in the table's."""

    def __init__(self, app: Flask) -> None:
        self.app, self.room = app, Room()
        self.lane_of: Callable[[str], Lane] = app.extensions.get("lane_of", lambda path: TABLE)
        self.unchanged: Callable[[Mapping[str, Any]], Headers | None] = app.extensions.get(
            "unchanged_poll", lambda scope: None
        )
        self.threads: dict[Lane, ThreadPoolExecutor] = {}
        self.queued: dict[Lane, int] = {}

    async def __call__(self, scope: Mapping[str, Any], receive: Receive, send: Send) -> None:
        if headers := self.unchanged(scope):
            return await _send_whole(send, 304, headers, b"")
        environ, body = environ_of(scope), Body(self.room)
        try:
            await self._take_in(environ, body, receive)
            await self._answer(environ, receive, send)
        except ClientLeft:
            pass
        finally:
            body.close()
        return None

    async def _take_in(self, environ: WSGIEnvironment, body: Body, receive: Receive) -> None:
        chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
        declared = None if chunked else int(environ.get("CONTENT_LENGTH", 0))
        try:
            await body.read(receive, declared, partial(body_limit, self.app, environ))
        except HTTPException as refusal:
            body.close()
            environ.update({REFUSAL: refusal, "wsgi.input": BytesIO(), "CONTENT_LENGTH": "0"})
        else:
            environ.update({"wsgi.input": body.file, "CONTENT_LENGTH": str(body.size)})

    async def _answer(self, environ: WSGIEnvironment, receive: Receive, send: Send) -> None:
        lane = self.lane_of(environ["PATH_INFO"])
        if lane not in self.threads:
            self.threads[lane], self.queued[lane] = ThreadPoolExecutor(lane.threads, lane.name), 0
        # A request that waits for a thread holds a connection, and the table must find one free.
        if lane is not TABLE and self.queued[lane] >= Connection.capacity // 3:
            return await _send_whole(send, 503, _BUSY_HEADERS, _BUSY)
        # An empty context, never a copy: Flask would reuse any other request's `g` found in one.
        # It is kept because a streamed response may continue on another thread.
        loop, context = asyncio.get_running_loop(), Context()
        run: Callable[..., Any] = context.run
        on_thread = partial(loop.run_in_executor, self.threads[lane], run)
        self.queued[lane] += 1
        try:
            answer: Answer = await on_thread(Answer, self.app, environ)
        finally:
            self.queued[lane] -= 1
        await send(answer.start)
        await send(_body(answer.first_slice, more=not answer.finished))
        if not answer.finished:
            await _send_rest(answer, on_thread, receive, send)
        return None


async def _send_rest(
    answer: Answer, on_thread: Callable[..., Awaitable[Any]], receive: Receive, send: Send
) -> None:
    hung_up = asyncio.ensure_future(receive())
    try:
        while not (answer.finished or hung_up.done()):
            await send(_body(await on_thread(answer.next_slice), more=not answer.finished))
        await on_thread(answer.close)
    finally:
        hung_up.cancel()


async def _send_whole(send: Send, status: int, headers: Headers, body: bytes) -> None:
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send(_body(body, more=False))


def _body(chunk: bytes, *, more: bool) -> dict[str, Any]:
    return {"type": "http.response.body", "body": chunk, "more_body": more}
