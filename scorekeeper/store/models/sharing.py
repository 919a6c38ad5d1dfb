"""What makes a retried creation safe, and the links that move a browser's games to another."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base


class Creation(Base):
    """The first answer to an `Idempotency-Key`. A retry never learns links made since."""

    __tablename__ = "creations"

    key_digest: Mapped[str] = mapped_column(primary_key=True)
    game_digest: Mapped[str]
    game_id: Mapped[str] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), index=True)
    keeper_key: Mapped[str]
    watch_key: Mapped[str]


class Move(Base):
    __tablename__ = "moves"

    key: Mapped[str] = mapped_column(primary_key=True)
    device: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[datetime]


class Recovery(Base):
    """A browser that a recovery link covers. The link brings back what all of them hold."""

    __tablename__ = "recoveries"

    device: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(index=True)
