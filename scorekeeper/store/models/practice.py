"""The cards behind a practice game. Its scores are in `games`, like any other game's."""

from datetime import datetime

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import Base


class PracticeRow(Base):
    """A game has one row under its own id, and one more for the hand being tried again."""

    __tablename__ = "practice_tables"

    id: Mapped[str] = mapped_column(primary_key=True)
    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), index=True)

    # Replayed, these give every card. The seed and the first deal never leave the server.
    replay_version: Mapped[int]
    rules: Mapped[Json] = mapped_column(JSON)
    seed: Mapped[str]
    first_deal: Mapped[str | None]
    moves: Mapped[list[int | str]] = mapped_column(JSON)

    hand: Mapped[int] = mapped_column(default=0)
    """The hand on the table, from 0. A finished one stays until the player asks for the next."""
    version: Mapped[int] = mapped_column(default=0)
    """A move names the version that it was made on, so one sent twice is played once."""
    level: Mapped[str]
    watching: Mapped[bool]
    speed: Mapped[str]
    counting: Mapped[bool]
    seconds_played: Mapped[float] = mapped_column(default=0.0)
    moved_at: Mapped[datetime] = mapped_column(default=now)
