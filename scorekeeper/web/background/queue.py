"""Calls that take turns in one background process, which runs only while it is wanted."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from flask import current_app

from scorekeeper.progress import Progress
from scorekeeper.store.settings import Settings
from scorekeeper.web.background.process import Process

T = TypeVar("T")
_Call = tuple[Future[Any], Callable[..., Any], tuple[object, ...]]


class Queue:
    def __init__(self, settings: Settings, idle_seconds: float) -> None:
        self._settings, self._idle_seconds = settings, idle_seconds
        self._calls, self._lock = SimpleQueue[_Call](), Lock()
        self._process: Process | None = None
        self._has_thread = False

    @property
    def progress(self) -> Progress:
        """Of the call whose turn it is."""
        process = self._process
        return process.progress if process else Progress()

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        future = Future[T]()
        with self._lock:
            self._calls.put((future, function, arguments))
            if not self._has_thread:
                self._has_thread = True
                Thread(target=self._work, daemon=True).start()
        return future

    def _work(self) -> None:
        while call := self._next_call():
            future, function, arguments = call
            if not future.set_running_or_notify_cancel():
                continue
            try:
                if not (self._process and self._process.is_alive):
                    self._stop_process()
                    self._process = Process(self._settings)
                future.set_result(self._process.call(function, *arguments))
            except Exception as error:
                future.set_exception(error)

    def _next_call(self) -> _Call | None:
        try:
            return self._calls.get(timeout=self._idle_seconds)
        except Empty:
            with self._lock:
                if not self._calls.empty():
                    return self._calls.get()
                self._stop_process()
                self._has_thread = False
                return None

    def _stop_process(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None


def queue_for(purpose: str, idle_seconds: float) -> Queue:
    """This web process's own."""
    new = Queue(current_app.config["SETTINGS"], idle_seconds)
    queue: Queue = current_app.extensions.setdefault(f"background {purpose}", new)
    return queue
