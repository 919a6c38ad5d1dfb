"""A league's record of changes, which everyone in it can read.

A result can change at the table, through the API or on the league's own pages. So its entry is
written as the game's row is saved, and no way of changing a result can leave it out.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Index, Text, event, insert, inspect, literal, select
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.store.database import Base, db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.models.leagues import League, belongs_to
from scorekeeper.text import number_text

FINISHED, CORRECTED, VOIDED, RESTORED = "finished", "corrected", "voided", "restored"
RENAMED, NOTE = "renamed", "note"
_RESULT = ("status", "winner", "reason", "scores", "side_names", "players", "played_at")


class LeagueEvent(Base):
    """Appended, never altered."""

    __tablename__ = "league_events"
    __table_args__ = (Index(None, "league_id", "made_at"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=lambda: new_id())
    league_id: Mapped[str] = mapped_column(belongs_to("leagues"))
    game_id: Mapped[str | None] = mapped_column(index=True)
    kind: Mapped[str] = mapped_column(default=NOTE)
    text: Mapped[str] = mapped_column(Text)
    was: Mapped[str] = mapped_column(Text, default="")
    reason: Mapped[str] = mapped_column(Text, default="")
    made_at: Mapped[datetime] = mapped_column(default=now)


def note(league_id: str, text: str, reason: str = "", game_id: str | None = None) -> None:
    db.session.add(LeagueEvent(league_id=league_id, game_id=game_id, text=text, reason=reason))


@contextmanager
def recorded_as(**details: str) -> Iterator[None]:
    """Give a `reason`, or another `kind`, to the entries for results changed inside."""
    session = db.session()
    session.flush()
    session.info["league_event"] = details
    try:
        yield
        session.flush()
    finally:
        del session.info["league_event"]


@event.listens_for(GameRow, "after_update")
def _record_change(_: object, connection: Connection, game: GameRow) -> None:
    if game.league_id is None:
        return
    attributes = inspect(game).attrs
    after = {name: getattr(game, name) for name in (*_RESULT, "deleted_at")}
    before = after | {name: was for name in after for was in attributes[name].history.deleted}
    if bool(before["deleted_at"]) != bool(after["deleted_at"]):
        entry = {"kind": VOIDED if game.deleted_at else RESTORED}
    elif before == after or before["status"] == game.status == "playing":
        return
    elif before["status"] == "playing":
        entry = {"kind": FINISHED}
    else:
        entry = {"kind": CORRECTED, "was": _describe(before, after)}
    entry |= {"game_id": game.id, "text": _describe(after, before)}
    entry |= db.session().info.get("league_event", {})
    of_league = select(League.id, *map(literal, entry.values())).where(League.id == game.league_id)
    connection.execute(insert(LeagueEvent).from_select(["league_id", *entry], of_league))


def _describe(game: dict[str, Any], other: dict[str, Any]) -> str:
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
        line = f"{' vs. '.join(names)}: {'a draw' if winner is None else names[winner] + ' won'}"
    day = game["played_at"].replace("T", " ")
    return line if game["played_at"] == other["played_at"] else f"{line}, on {day}"
