"""The ways in which a person or the system asks the server to stop."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CTRL_CLOSE_EVENT = 2
_WINDOWS_WAITS_SECONDS = 5


def stop_signals() -> list[signal.Signals]:
    """Ctrl+C, `kill`, and closing the terminal, unless `nohup` has asked us to outlive it."""
    if sys.platform == "win32":
        return [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
    outlives_terminal = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([] if outlives_terminal else [signal.SIGHUP])]


@contextmanager
def stop_requests() -> Iterator[Callable[[], bool]]:
    """Whether a stop has been asked for. Until the block ends, asking again interrupts nothing."""
    asked: list[int] = []
    before = {n: signal.signal(n, lambda number, _: asked.append(number)) for n in stop_signals()}
    try:
        with _console_close(lambda: asked.append(_CTRL_CLOSE_EVENT)):
            yield lambda: bool(asked)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _console_close(ask: Callable[[], None]) -> Iterator[None]:
    """Windows ends the process when this handler returns, so it waits while we stop."""
    if sys.platform != "win32":
        yield
        return
    import ctypes

    def handle(event: int) -> bool:
        if event >= _CTRL_CLOSE_EVENT:  # the others are logging off and shutting down
            ask()
            time.sleep(_WINDOWS_WAITS_SECONDS)
        return event >= _CTRL_CLOSE_EVENT

    handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle)
    ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    _handlers.append(handler)
    yield


_handlers: list[object] = []
"""Windows holds only a pointer to each, so they must live as long as the process."""
