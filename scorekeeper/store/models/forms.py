"""What each open form last saved, so that a double submit and Back can be recognized."""

from datetime import datetime

from sqlalchemy import JSON, Text
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.store.database import Base


class FormSave(Base):
    """It holds digests and ids, never what was typed."""

    __tablename__ = "form_saves"

    id: Mapped[str] = mapped_column(primary_key=True)
    """One for each time that a form is opened."""
    post: Mapped[str]
    """A digest of what was posted."""
    location: Mapped[str] = mapped_column(Text)
    """Where the browser was sent."""
    memory: Mapped[dict[str, str]] = mapped_column(JSON)
    saved_at: Mapped[datetime] = mapped_column(default=now, index=True)
