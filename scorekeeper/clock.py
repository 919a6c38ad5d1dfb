"""The time: as it is stored, as game clocks count it, and as a game is dated."""

import time
from datetime import UTC, datetime


def now() -> datetime:
    """UTC without a zone, as every timestamp is stored."""
    return datetime.now(UTC).replace(tzinfo=None)


def milliseconds() -> int:
    """Since 1970."""
    return time.time_ns() // 1_000_000


def table_time() -> str:
    """This computer's local time, to date a game whose phone did not say its own."""
    return datetime.now().isoformat(timespec="minutes")
