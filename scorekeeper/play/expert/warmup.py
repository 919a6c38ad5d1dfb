"""Getting Expert ready in the background, the first time that practice needs it."""

import logging
import subprocess
import sys
import threading
from enum import StrEnum
from pathlib import Path

import scorekeeper
from scorekeeper.play import expert

_COMPILE = "from scorekeeper.play import expert; expert.warm_up()"
_LONGEST_COMPILE_SECONDS = 600

_begun = threading.Lock()
_failed = threading.Event()


class Readiness(StrEnum):
    READY = "ready"
    WARMING = "warming"
    MISSING = "missing"
    """Not installed, or it would not load."""


def readiness() -> Readiness:
    """Never waits. Asking is what starts the warm-up."""
    if expert.is_ready():
        return Readiness.READY
    if not is_available():
        return Readiness.MISSING
    if _begun.acquire(blocking=False):
        threading.Thread(target=_warm_up, name="expert-warm-up", daemon=True).start()
    return Readiness.WARMING


def is_available() -> bool:
    return expert.installed() and not _failed.is_set()


def _warm_up() -> None:
    try:
        _compile_elsewhere()
        expert.warm_up()
    except Exception:
        logging.getLogger(__name__).exception("Expert would not load")
        _failed.set()


def _compile_elsewhere() -> None:
    """Compiling holds the GIL, which would slow every page. Another process fills the cache."""
    subprocess.run(
        [sys.executable, "-c", _COMPILE],
        cwd=Path(scorekeeper.__file__).parents[1],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=_LONGEST_COMPILE_SECONDS,
        check=False,
    )
