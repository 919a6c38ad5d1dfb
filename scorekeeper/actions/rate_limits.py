"""Counting how often something is done, in fixed periods."""

import time

from sqlalchemy import delete, select

from scorekeeper.store.database import db
from scorekeeper.store.models.counters import Counter
from scorekeeper.store.transactions import writing

PERIOD_SECONDS = 600


def seconds_to_next_period() -> int:
    return PERIOD_SECONDS - int(time.time()) % PERIOD_SECONDS


def is_spent(allowances: dict[str, int]) -> bool:
    counters = select(Counter.name, Counter.count).where(
        Counter.period == _period(), Counter.name.in_(allowances)
    )
    return any(count >= allowances[name] for name, count in db.session.execute(counters))


def spend(allowances: dict[str, int]) -> bool:
    """Count one more against each name, unless any has used up its allowance."""
    # Looking first keeps a flood of refusals away from the write lock.
    if is_spent(allowances):
        return False
    with writing("counters"):
        if is_spent(allowances):
            return False
        period = _period()
        db.session.execute(delete(Counter).where(Counter.period < period))
        for name in allowances:
            counter = db.session.get(Counter, (period, name))
            if counter is None:
                db.session.add(Counter(period=period, name=name, count=1))
            else:
                counter.count += 1
    return True


def _period() -> int:
    return int(time.time()) // PERIOD_SECONDS
