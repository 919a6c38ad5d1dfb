"""The role that a browser or a key has, and the games that it may see."""

from datetime import timedelta
from functools import cache

from sqlalchemy import ColumnElement, Select, bindparam, func, or_, select, true

from scorekeeper.clock import now
from scorekeeper.store.database import db
from scorekeeper.store.models.access import GAME, LEAGUE, SERVER, Grant, Link, Role
from scorekeeper.store.models.games import GameRow

LEAGUE_CORRECTION_TIME = timedelta(minutes=15)


def find_link(key: str) -> Link | None:
    return db.session.get(Link, key) if key.isascii() and key.isalnum() else None


def role_in(device: str, *places: tuple[str, str]) -> Role:
    """The browser's highest role in any of these scopes, or on the server as a whole."""
    given: dict[str, str] = {"device": device}
    for at, (scope, scope_id) in enumerate(((SERVER, ""), *places)):
        given |= {f"scope{at}": scope, f"id{at}": scope_id}
    found = db.session.scalar(_highest_role(1 + len(places)), given)
    return Role(found or Role.NONE)


@cache
def _highest_role(places: int) -> Select[int]:
    """Built once for each number of places: building it costs more than running it."""
    held = (
        (Grant.device == bindparam("device"))
        & (Grant.scope == bindparam(f"scope{at}"))
        & (Grant.scope_id == bindparam(f"id{at}"))
        for at in range(places)
    )
    return select(func.max(Grant.role)).where(or_(*held))


def role_in_game(device: str, game: GameRow) -> Role:
    return _in_time(role_in(device, *_places(game)), game)


def role_of_key(key: str, game: GameRow) -> Role:
    link = find_link(key)
    if link is None or (link.scope, link.scope_id) not in ((SERVER, ""), *_places(game)):
        return Role.NONE
    return _in_time(Role(link.role), game)


def granted_ids(device: str, scope: str, at_least: Role = Role.WATCHER) -> Select[str]:
    return select(Grant.scope_id).where(
        Grant.device == device, Grant.scope == scope, Grant.role >= int(at_least)
    )


def visible_games(device: str, at_least: Role = Role.WATCHER) -> ColumnElement[bool]:
    """A condition on `GameRow`. It includes deleted games, and those of the browser's leagues."""
    if role_in(device) is Role.OWNER:
        return true()
    return GameRow.id.in_(granted_ids(device, GAME, at_least)) | GameRow.league_id.in_(
        granted_ids(device, LEAGUE, at_least)
    )


def _places(game: GameRow) -> list[tuple[str, str]]:
    return [(GAME, game.id), *([(LEAGUE, game.league_id)] if game.league_id else [])]


def _in_time(role: Role, game: GameRow) -> Role:
    """A league's result is out of its keepers' hands soon after the game ends."""
    settled = game.finished_at is not None and now() - game.finished_at > LEAGUE_CORRECTION_TIME
    return Role.WATCHER if role is Role.KEEPER and game.league_id and settled else role
