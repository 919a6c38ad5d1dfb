"""Starts the web processes, replaces any that dies, and stops them in order."""

import multiprocessing
import socket
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from scorekeeper.scoring import SpadesError
from scorekeeper.server.connections import listen
from scorekeeper.server.signals import stop_requests
from scorekeeper.server.worker import FINISH_SECONDS, work

_STOP_SECONDS = FINISH_SECONDS + 1.5
_PAUSE_SECONDS = 0.05


def run_server(
    app_factory: str,
    address: str,
    port: int,
    workers: int,
    *,
    when_ready: Callable[[], object] = lambda: None,
    when_stopped: Callable[[], object] = lambda: None,
) -> None:
    """Serve the Flask app that `module:function` makes, until asked to stop."""
    count = 1 if sys.platform == "win32" else workers
    with stop_requests() as stopping, ExitStack() as at_end:
        at_end.callback(when_stopped)
        # A lone worker has a socket of its own, so that it can move to another address.
        shared = at_end.enter_context(listen(address, port)) if count > 1 else None
        running = [_Worker(app_factory, address, port, shared) for _ in range(count)]
        at_end.callback(_stop, running)
        while not (stopping() or all(each.is_ready() for each in running)):
            if not all(each.process.is_alive() for each in running) and not stopping():
                raise SpadesError("the site could not start; the reason is above")
            time.sleep(_PAUSE_SECONDS)
        if not stopping():
            when_ready()
        while not stopping():
            for place, each in enumerate(running):
                alive, ready = each.process.is_alive(), each.is_ready()
                if not (alive or stopping()):
                    time.sleep(0 if ready else 1)  # one that cannot start must not spin
                    running[place] = _Worker(app_factory, each.address, port, shared)
            time.sleep(_PAUSE_SECONDS * 4)


class _Worker:
    def __init__(
        self, app_factory: str, address: str, port: int, shared: socket.socket | None
    ) -> None:
        self.address, self._ready = address, False
        self.pipe, self._its_end = multiprocessing.Pipe()
        # Forking saves importing everything again, but is safe only on Linux.
        if sys.platform == "linux":
            context = multiprocessing.get_context("fork")
        else:
            context = multiprocessing.get_context("spawn")
        arguments = (app_factory, address, port, shared, self._its_end)
        self.process = context.Process(target=work, args=arguments)
        self.process.start()

    def is_ready(self) -> bool:
        """It sends its address when it starts or moves, so that its successor listens there."""
        while self.pipe.poll():
            self.address, self._ready = self.pipe.recv(), True
        return self._ready


def _stop(workers: list[_Worker]) -> None:
    for each in workers:
        with suppress(OSError):
            each.pipe.send("stop")
    deadline = time.monotonic() + _STOP_SECONDS
    for each in workers:
        each.process.join(max(deadline - time.monotonic(), 0))
        each.process.kill()
        each.process.join()
