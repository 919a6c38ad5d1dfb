"""Long work that waits, runs or has failed. A job that succeeds is deleted."""

from datetime import datetime, timedelta

from sqlalchemy import Text
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.progress import Progress
from scorekeeper.store.database import Base

PREVIEW, IMPORT, UNDO, CLEAR = "preview", "import", "undo", "clear"
LEASE = timedelta(seconds=15)
"""A job whose worker has been silent for so long is taken over."""


class Job(Base):
    __tablename__ = "jobs"

    id: Mapped[str] = mapped_column(primary_key=True)
    """That of the upload or import that it works on, which has one job at a time."""
    kind: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    claim: Mapped[str | None]
    """New for each attempt. A worker may write only while this is still its own."""
    heard_at: Mapped[datetime | None]
    attempts: Mapped[int] = mapped_column(default=0)
    stage: Mapped[str] = mapped_column(default="")
    done: Mapped[int] = mapped_column(default=0)
    total: Mapped[int] = mapped_column(default=0)
    error: Mapped[str | None] = mapped_column(Text)

    @property
    def progress(self) -> Progress:
        return Progress(self.stage, self.done, self.total)

    @property
    def needs_a_worker(self) -> bool:
        return self.error is None and (self.heard_at is None or self.heard_at < now() - LEASE)
