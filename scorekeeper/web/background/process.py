"""A background process, as the web process sees it. The other end is `__main__.py`.

It is a plain subprocess on two pipes. `multiprocessing` would run the WSGI server's own main
module again, and its children outlive a parent that is killed.
"""

import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar, cast

from scorekeeper.progress import Progress
from scorekeeper.store.settings import Settings

T = TypeVar("T")
PROGRESS, ITEM, RESULT, ERROR = range(4)
_NICENESS = 5
"""Not the lowest priority: it must still get the CPU while it holds the database's write lock."""

_running: set["Process"] = set()


class Stopped(RuntimeError):
    """The process ended before it had answered."""


class Process:
    """Calls functions one at a time, each in an app context. It ends when its parent does."""

    def __init__(self, settings: Settings) -> None:
        self.progress = Progress()
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __package__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        _running.add(self)
        with suppress(OSError):
            if sys.platform != "win32":
                own = os.getpriority(os.PRIO_PROCESS, 0)
                os.setpriority(os.PRIO_PROCESS, self._child.pid, own + _NICENESS)
        self._send(settings)

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """The function must be a module's own, and what goes in and out must pickle."""
        self._send((function, arguments))
        return cast(T, self._receive()[1])

    def stream(self, generator: Callable[..., Iterator[T]], *arguments: object) -> Iterator[T]:
        """The process runs ahead of the reader only as far as the pipe holds."""
        self._send((generator, arguments))
        while (message := self._receive())[0] == ITEM:
            yield message[1]

    def stop(self) -> None:
        """Safe at any moment, since the work must survive a kill anyway."""
        _running.discard(self)
        self._child.kill()
        self._child.wait()
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(OSError):
                pipe.close()

    def _send(self, message: object) -> None:
        assert self._child.stdin
        with suppress(OSError, ValueError):  # it has ended, which `_receive` reports
            self._child.stdin.write(pickle.dumps(message))
            self._child.stdin.flush()

    def _receive(self) -> tuple[int, Any]:
        assert self._child.stdout
        while True:
            try:
                kind, value = pickle.load(self._child.stdout)
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                self.stop()
                raise Stopped("the background process has ended") from None
            if kind == ERROR:
                raise value
            if kind != PROGRESS:
                return kind, value
            self.progress = value


@atexit.register
def stop_all() -> None:
    for process in list(_running):
        process.stop()
