"""A background process: it does what the web process asks, and ends when that one has gone."""

import gc
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Generator
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, BinaryIO

from scorekeeper import progress
from scorekeeper.web import create_app
from scorekeeper.web.background.process import ERROR, ITEM, PROGRESS, RESULT

_REPORT_SECONDS = 0.25


class _Parent:
    def __init__(self) -> None:
        self.requests = SimpleQueue[Any]()
        self._answers, self._sending = os.fdopen(os.dup(1), "wb"), Lock()
        incoming = os.fdopen(os.dup(0), "rb")
        # The pipes are now private, so a stray print cannot garble them.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        Thread(target=self._listen, args=(incoming,), daemon=True).start()
        Thread(target=self._report_progress, daemon=True).start()

    def send(self, kind: int, value: object) -> None:
        message = pickle.dumps((kind, value))
        try:
            with self._sending:
                self._answers.write(message)
                self._answers.flush()
        except OSError:
            os._exit(0)

    def _listen(self, incoming: BinaryIO) -> None:
        """The system closes the pipe however the parent ends, even by a kill."""
        try:
            while True:
                self.requests.put(pickle.load(incoming))
        except EOFError:
            pass
        except Exception:
            traceback.print_exc()
        os._exit(0)

    def _report_progress(self) -> None:
        reported = progress.current()
        while True:
            time.sleep(_REPORT_SECONDS)
            if reported != progress.current():
                self.send(PROGRESS, reported := progress.current())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C reaches this process too
    # A thread that holds the database's write lock must not wait long for the GIL.
    sys.setswitchinterval(0.0002)
    parent = _Parent()
    app = create_app(parent.requests.get())
    gc.freeze()
    gc.set_threshold(50_000)  # the work keeps many objects, and makes few cycles
    while True:
        function, arguments = parent.requests.get()
        try:
            with app.app_context():
                result = function(*arguments)
                if isinstance(result, Generator):
                    for item in result:
                        parent.send(ITEM, item)
                    result = None
            parent.send(RESULT, result)
        except Exception as error:
            error.add_note(f"In a background process:\n{traceback.format_exc()}")
            parent.send(ERROR, error)
        progress.begin("")


if __name__ == "__main__":
    main()
