"""Saving a change that was worked out from an earlier reading."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import TypeVar

from sqlalchemy import delete, select

from scorekeeper.clock import now
from scorekeeper.store.database import db
from scorekeeper.store.models.forms import FormSave
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.leagues import League
from scorekeeper.store.models.rule_sets import RuleSetRow
from scorekeeper.store.transactions import take_lock, writing

SAVES_KEPT_FOR = timedelta(days=2)

T = TypeVar("T")
Versioned = League | GameRow | RuleSetRow
"""A league's version covers all that is in it, except the hands of a running game."""


class Outdated(Exception):
    """Something changed after it was read. Read it again."""


def save_if_unchanged(rows: Sequence[Versioned], save: Callable[[], T]) -> T:
    """Call `save` only if these rows are still as they were loaded, with no writer in between."""
    read = []
    for row in rows:
        column = RuleSetRow.updated_at if isinstance(row, RuleSetRow) else type(row).version
        read.append((select(column).filter_by(id=row.id), getattr(row, column.key)))
    game_ids = [row.id for row in rows if isinstance(row, GameRow)]
    with writing():
        for game_id in game_ids:
            take_lock(db.session.connection(), f"game {game_id}")
        if any(db.session.scalar(query) != version for query, version in read):
            raise Outdated
        return save()


def remember_save(saved: FormSave) -> None:
    with writing():
        db.session.execute(delete(FormSave).where(FormSave.saved_at < now() - SAVES_KEPT_FOR))
        db.session.merge(saved)
