"""Every write to a league raises its version, and some add a line to its record of changes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqlalchemy import case, insert, literal, select, update

from scorekeeper.clock import milliseconds
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.league_record import (
    CORRECTED,
    FINISHED,
    RESTORED,
    VOIDED,
    LeagueEvent,
)
from scorekeeper.store.models.leagues import League
from scorekeeper.store.transactions import at_commit, writing
from scorekeeper.text import day_and_time, number_text

Columns = Mapping[str, Any]
"""A row of `games`."""
_WHO_AND_WHEN = ("side_names", "players", "played_at")
_RESULT = ("status", "winner", "reason", "scores", *_WHO_AND_WHEN)


@contextmanager
def changing_league(league_id: str) -> Iterator[None]:
    """The transaction for any write to a league."""
    with writing():
        raise_version(league_id)
        yield


def raise_version(league_id: str) -> None:
    """It jumps to the time, so that no number comes twice even after a backup is restored."""
    now = milliseconds()
    higher = case((League.version < now, now), else_=League.version + 1)
    raising = update(League).filter_by(id=league_id).values(version=higher)
    at_commit(f"league {league_id}", raising.execution_options(synchronize_session="fetch"))


def note(league_id: str, text: str, reason: str = "", game_id: str | None = None) -> None:
    db.session.add(LeagueEvent(league_id=league_id, game_id=game_id, text=text, reason=reason))


def record_game_change(
    before: Columns, after: Columns, reason: str = "", kind: str | None = None
) -> None:
    """Tell a game's league, if it has one, that the game's row has changed.

    The hands of a running game count for nothing in the league, so they leave it untouched.
    """
    voiding = bool(before["deleted_at"]) != bool(after["deleted_at"])
    running = before["status"] == after["status"] == "playing" and not voiding
    if not after["league_id"] or (running and _same(before, after, _WHO_AND_WHEN)):
        return
    raise_version(after["league_id"])
    if voiding:
        entry = {"kind": VOIDED if after["deleted_at"] else RESTORED}
    elif running or _same(before, after, _RESULT):
        return
    elif before["status"] == "playing":
        entry = {"kind": FINISHED}
    else:
        entry = {"kind": kind or CORRECTED, "was": _describe(before, after)}
    entry |= {"game_id": after["id"], "text": _describe(after, before), "reason": reason}
    league = select(League.id, *map(literal, entry.values())).filter_by(id=after["league_id"])
    db.session.execute(insert(LeagueEvent).from_select(["league_id", *entry], league))


def describe(game: GameRow) -> str:
    """The result in a line, as the record has it."""
    columns = {name: getattr(game, name) for name in _RESULT}
    return _describe(columns, columns)


def _same(one: Columns, other: Columns, names: tuple[str, ...]) -> bool:
    return all(one[name] == other[name] for name in names)


def _describe(game: Columns, other: Columns) -> str:
    """The result in a line, with its players and its date if the other version's differ."""
    names, winner = list(game["side_names"]), game["winner"]
    if game["players"] != other["players"]:
        for side, players in enumerate(game["players"]):
            who = " & ".join(player["name"] for player in players)
            names[side] += f" ({who})" if who and who != names[side] else ""
    if game["reason"] == "forfeited":
        ending = "a double forfeit" if winner is None else f"{names[winner]} won by forfeit"
        line = f"{' vs. '.join(names)}: {ending}"
    elif game["scores"]:
        line = ", ".join(
            f"{n} {number_text(s)}" for n, s in zip(names, game["scores"], strict=True)
        )
        how = "in play" if game["status"] == "playing" else game["reason"]
        line += f" ({how})" if how in ("in play", "conceded", "abandoned") else ""
    else:
        line = f"{' vs. '.join(names)}: {'a tie' if winner is None else names[winner] + ' won'}"
    day = day_and_time(game["played_at"])
    return line if game["played_at"] == other["played_at"] else f"{line}, on {day}"
