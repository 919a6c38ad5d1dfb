"""Files waiting in a preview, and the imports that can be undone."""

from datetime import datetime

from sqlalchemy import JSON, ColumnElement, ForeignKey, LargeBinary, false
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.store.database import Base
from scorekeeper.text import plural


class Importable:
    """A row that an import can bring, and that is hidden whenever that import is."""

    import_id: Mapped[str | None] = mapped_column(sort_order=1)


class Upload(Base):
    """Kept only until it is imported, or for a day."""

    __tablename__ = "uploads"

    id: Mapped[str] = mapped_column(primary_key=True)
    device: Mapped[str] = mapped_column(index=True)
    league_id: Mapped[str | None]
    name: Mapped[str]
    """Empty for pasted text."""
    size: Mapped[int] = mapped_column(server_default="0")
    is_large: Mapped[bool] = mapped_column(server_default=false())
    """Too much work for a request, so jobs read it and import it."""
    reading_id: Mapped[str | None]
    preview_id: Mapped[str | None]
    """The blobs that hold what was worked out from it. The file's own has the upload's id."""
    answers: Mapped[dict[str, str]] = mapped_column(JSON)
    created_at: Mapped[datetime] = mapped_column(default=now)


class UploadPart(Base):
    """A compressed piece of a blob, small enough for a short transaction."""

    __tablename__ = "upload_parts"

    blob_id: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    upload_id: Mapped[str] = mapped_column(index=True)
    data: Mapped[bytes] = mapped_column(LargeBinary)


class Import(Base):
    __tablename__ = "imports"

    id: Mapped[str] = mapped_column(primary_key=True)
    """Its upload's, so that a form sent twice imports once."""
    device: Mapped[str] = mapped_column(index=True)
    league_id: Mapped[str | None] = mapped_column(index=True)
    name: Mapped[str]
    game_count: Mapped[int]
    made: Mapped[dict[str, list[str]]] = mapped_column(JSON)
    """The ids of what it added besides games, by table."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    undone_at: Mapped[datetime | None]
    is_hidden: Mapped[bool] = mapped_column(server_default=false(), index=True)
    """While its rows are being written, and while they are being removed."""
    put_aside: Mapped[int] = mapped_column(server_default="0")
    """How many games its undoing kept, because they had been changed."""

    @classmethod
    def has_happened(cls) -> ColumnElement[bool]:
        return ~cls.is_hidden | cls.undone_at.is_not(None)

    @property
    def description(self) -> str:
        games = plural(self.game_count, "game")
        return f"{games} from {self.name or 'pasted text'}"


class ImportedGame(Base):
    __tablename__ = "imported_games"

    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )
    import_id: Mapped[str] = mapped_column(ForeignKey("imports.id", ondelete="CASCADE"), index=True)
    fingerprint: Mapped[str]
    """Of the game as its file had it, whatever has been renamed or corrected since."""
    source: Mapped[str]
    """Of the file and the game's place in it, however the file was read."""
    version: Mapped[int]
    """The game's, when it came in."""


class ImportedLeague(Base):
    __tablename__ = "imported_leagues"

    league_id: Mapped[str] = mapped_column(primary_key=True)
    import_id: Mapped[str] = mapped_column(ForeignKey("imports.id", ondelete="CASCADE"), index=True)
    origin: Mapped[str] = mapped_column(index=True)
    """Its id on the site where it began."""
