"""A league's record of changes, which everyone in it can read."""

from datetime import datetime

from sqlalchemy import Index, Text
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.store.database import Base
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.leagues import belongs_to

FINISHED, CORRECTED, VOIDED, RESTORED = "finished", "corrected", "voided", "restored"
RENAMED, NOTE = "renamed", "note"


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
