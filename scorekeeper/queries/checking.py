"""Replaying every game, to find cached results that differ from what its hands say."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import func, select

from scorekeeper.scoring import SpadesError
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow, derived_columns

_BATCH = 200


@dataclass(frozen=True)
class Finding:
    game_id: str
    faults: list[str]
    fixable: bool = True


def game_count() -> int:
    return db.session.scalar(select(func.count()).select_from(GameRow)) or 0


def check_games() -> Iterator[Finding]:
    """A finding for every game; a sound one has no faults."""
    last = ""
    query = select(GameRow).order_by(GameRow.id).limit(_BATCH)
    while games := db.session.scalars(query.where(GameRow.id > last)).all():
        last = games[-1].id
        yield from [_check(game) for game in games]


def _check(game: GameRow) -> Finding:
    try:
        derived = derived_columns(game.game(), game.created_at)
    except (SpadesError, KeyError, TypeError) as error:
        return Finding(game.id, [f"cannot be replayed: {error}"], fixable=False)
    faults = [
        f"{column} is {getattr(game, column)!r}, but the hands give {value!r}"
        for column, value in derived.items()
        if getattr(game, column) != value
    ]
    return Finding(game.id, faults)
