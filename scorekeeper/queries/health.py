"""Whether the database is well, and how recent its backups are."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import exc, select, text

from scorekeeper.store import snapshots, soundness
from scorekeeper.store.database import db, open_file
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.settings import Settings
from scorekeeper.store.soundness import Trouble

OVERDUE_AFTER = timedelta(days=2)
_QUICK_TO_VERIFY_BYTES = 20_000_000


@dataclass(frozen=True)
class Backup:
    file: Path
    made_at: datetime
    """In UTC, as stored moments are."""
    size: int


def file_trouble() -> Trouble | None:
    """What is known to be wrong with the SQLite file. It reads nothing from it."""
    if (opened := open_file()) is None:
        return None
    if moved := opened.trouble():
        return moved
    if soundness.known_to_be_damaged(opened.path):
        return Trouble.DAMAGED
    return None if soundness.is_writable(opened.path) else Trouble.READ_ONLY


def trouble_behind(error: BaseException) -> Trouble | None:
    """The lasting cause of a failure, if it has one. Damage is noted for every process to see."""
    cause, known = getattr(error, "orig", error), file_trouble()
    if known or not soundness.means_damage(cause):
        return known
    if opened := open_file():
        soundness.note_damage(opened.path, str(cause))
    return Trouble.DAMAGED


def find_trouble() -> Trouble | None:
    """Cheap enough for every phone to ask: a few `stat` calls and one row."""
    if known := file_trouble():
        return known
    try:
        db.session.execute(select(GameRow.version).limit(1)).all()
    except exc.DatabaseError as error:
        if found := trouble_behind(error):
            return found
        raise
    if open_file() is None and db.session.scalar(text("SHOW transaction_read_only")) == "on":
        return Trouble.READ_ONLY
    return None


def look_for_trouble() -> Trouble | None:
    """As `find_trouble`, but a small file is read whole. A large one is read every hour anyway."""
    opened = open_file()
    if opened and not file_trouble() and opened.path.stat().st_size <= _QUICK_TO_VERIFY_BYTES:
        with suppress(soundness.Damaged):
            soundness.verify(opened.path)
    return find_trouble()


def last_sound_backup(settings: Settings) -> Backup | None:
    if (file := snapshots.newest_sound_backup(settings.backups)) is None:
        return None
    made_at = snapshots.made_at(file).astimezone(UTC).replace(tzinfo=None)
    return Backup(file, made_at, file.stat().st_size)


def backups_have_stopped(settings: Settings) -> bool:
    """Only on SQLite does the site make backups by itself."""
    newest = snapshots.backups_in(settings.backups)[:1] if open_file() else []
    return any(datetime.now() - snapshots.made_at(file) > OVERDUE_AFTER for file in newest)
