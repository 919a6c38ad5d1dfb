"""One web process."""

import asyncio
import gc
import pkgutil
import signal
import socket
import sys
from contextvars import Context
from importlib.util import find_spec
from multiprocessing import parent_process
from multiprocessing.connection import Connection as Pipe
from time import monotonic

import uvicorn
from flask import Flask

from scorekeeper.server.connections import IDLE_SECONDS, Connection, listen, make_room
from scorekeeper.server.front import Front
from scorekeeper.server.signals import stop_signals
from scorekeeper.web.background.process import stop_all
from scorekeeper.web.http.addresses import EVERYWHERE

FINISH_SECONDS = 2
"""How long the requests under way may take once the server is told to stop."""
_SWITCH_SECONDS = 0.001


def work(
    app_factory: str, address: str, port: int, shared: socket.socket | None, supervisor: Pipe
) -> None:
    """Tell the supervisor where the site listens, and serve until it sends anything or dies."""
    for number in stop_signals():
        signal.signal(number, lambda *_: None)  # the supervisor gets them too, and tells us
    Connection.capacity = make_room()
    app = pkgutil.resolve_name(app_factory)()
    server = Server(app, address, port, supervisor)
    gc.freeze()  # else every full collection walks all that was imported, and a request waits
    # How long a poll may wait for a busy thread to give up the interpreter. The default is 5 ms.
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        server.run([shared or listen(address, port)])
    finally:
        stop_all()  # they hold the database open, and a forked process skips `atexit`
        app.extensions.get("at_stop", lambda: None)()


class Server(uvicorn.Server):
    def __init__(self, app: Flask, address: str, port: int, supervisor: Pipe) -> None:
        config = uvicorn.Config(
            Front(app),
            interface="asgi3",
            http=Connection,
            loop="uvloop" if find_spec("uvloop") else "asyncio",
            ws="none",
            lifespan="off",
            workers=1,
            proxy_headers=False,  # the app decides whom to trust
            server_header=False,
            access_log=False,  # links carry keys
            log_level="error",
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=FINISH_SECONDS,
        )
        super().__init__(config)
        self.address, self.port, self.supervisor = address, port, supervisor
        self._moving = asyncio.Lock()
        app.extensions["listener"] = self

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.loop = asyncio.get_running_loop()
        self.listener = sockets[0] if sockets else None
        self.supervisor.send(self.address)

    def move_to(self, address: str) -> None:
        """For a view, in a lone worker: listen there instead, or raise `OSError` and stay."""
        # In an empty context, or the new listener would keep the view's request for good.
        Context().run(asyncio.run_coroutine_threadsafe, self._move_to(address), self.loop).result()

    async def _move_to(self, address: str) -> None:
        async with self._moving:
            if address != self.address:
                await self._listen_again(address)
        if address != EVERYWHERE:
            for connection in self._connections():
                if not connection.server or connection.server[0] != address:
                    connection.drop()

    async def _listen_again(self, address: str) -> None:
        for server in self.servers:
            server.close()
        await asyncio.sleep(0)  # the loop's next turn frees the port
        try:
            listener, self.address = listen(address, self.port), address
        except OSError:
            await self.startup([listen(self.address, self.port)])
            raise
        await self.startup([listener])

    async def on_tick(self, counter: int) -> bool:
        """Ten times a second. True stops the server."""
        if counter % 10 == 0:
            now = monotonic()
            for connection in self._connections():
                connection.drop_if_overdue(now)
            # On Windows, asyncio closes the listener if a client leaves while being accepted.
            if self.listener and self.listener.fileno() < 0 and not self._moving.locked():
                async with self._moving:
                    await self._listen_again(self.address)
        parent = parent_process()
        orphaned = parent is not None and not parent.is_alive()
        return orphaned or self.supervisor.poll() or await super().on_tick(counter)

    def _connections(self) -> list[Connection]:
        return [each for each in self.server_state.connections if isinstance(each, Connection)]
