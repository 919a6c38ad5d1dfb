"""How far this process's long work has come.

A background process does one piece of work at a time, so the code that does it just counts here,
and another thread reports the count. Elsewhere nobody reads it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    stage: str = ""
    """Empty until the work has begun."""
    done: int = 0
    total: int = 0
    """0 when it is not known."""


_stage, _done, _total = "", 0, 0


def begin(stage: str, total: int = 0, done: int = 0) -> None:
    global _stage, _done, _total
    _stage, _done, _total = stage, done, total


def advance(steps: int = 1) -> None:
    global _done
    _done += steps


def counting(stage: str, items: Iterable[T], total: int) -> Iterator[T]:
    begin(stage, total)
    for item in items:
        yield item
        advance()


def current() -> Progress:
    """Work that has turned out longer than it said has no known total."""
    return Progress(_stage, _done, _total) if _done <= _total else Progress(_stage)
