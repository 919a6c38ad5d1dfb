"""What can be wrong with a SQLite file: damage, a log that is not its own, or its being moved."""

import os
import sqlite3
from contextlib import closing, suppress
from enum import StrEnum
from functools import cache
from pathlib import Path

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE_CODES = ("XX001", "XX002")
_JOURNAL_MODE_AT, _WAL_MODE = 18, b"\2"  # in the file's header


class Trouble(StrEnum):
    MISSING = "missing"
    REPLACED = "replaced"
    DAMAGED = "damaged"
    READ_ONLY = "read-only"


class Damaged(sqlite3.DatabaseError):
    def __init__(self, file: Path, finding: str) -> None:
        super().__init__(f"the database {file} is damaged ({finding})")


def read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True, timeout=30)


def means_damage(error: BaseException | None) -> bool:
    """Whether a driver's error says that stored data is broken, not just out of reach."""
    return (
        isinstance(error, Damaged)
        or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES
        or getattr(error, "sqlstate", None) in _POSTGRES_DAMAGE_CODES
    )


def damage_in(file: Path) -> str | None:
    """The first fault that SQLite finds. It reads every page, and compares indexes with tables."""
    try:
        with closing(read_only(file)) as database:
            finding: str = database.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        if not means_damage(error):
            raise
        return str(error)
    return None if finding == "ok" else finding.splitlines()[-1]


def verify(database: Path) -> None:
    """Read the whole of the site's database, and leave the verdict for every process to see."""
    finding = damage_in(database)
    note_damage(database, finding)
    if finding:
        raise Damaged(database, finding)


def note_damage(database: Path, finding: str | None) -> None:
    # A folder that cannot take the note is reported as read-only instead.
    with suppress(OSError):
        if finding:
            beside(database, "-damaged").write_text(finding, "utf-8")
        else:
            beside(database, "-damaged").unlink(missing_ok=True)


def known_to_be_damaged(database: Path) -> bool:
    return beside(database, "-damaged").exists()


def is_missing(database: Path) -> bool:
    return not database.exists() or database.stat().st_size == 0


def is_writable(database: Path) -> bool:
    """SQLite also writes its log, in the same folder."""
    parts = (database.parent, database, beside(database, "-wal"), beside(database, "-shm"))
    return all(os.access(part, os.W_OK) or not part.exists() for part in parts)


def beside(database: Path, ending: str) -> Path:
    return database.with_name(database.name + ending)


def has_foreign_log(database: Path) -> bool:
    """Whether a copy was put in the file's place, where SQLite would replay the old log into it.

    Backups, and the file after an orderly stop, are not in WAL mode, so they have no log.
    """
    log = beside(database, "-wal")
    # The second look rules out another process having just settled the file.
    return log.exists() and _journal_mode(database) != _WAL_MODE and log.exists()


class OpenFile:
    """The file that this process opened. SQLite goes on saving to it after it is deleted."""

    def __init__(self, path: Path) -> None:
        self.path, self._seen = path, path.stat()

    def trouble(self) -> Trouble | None:
        """One `stat`, unless the file has changed since the last look."""
        try:
            found = self.path.stat()
        except OSError:
            return Trouble.MISSING
        if not os.path.samestat(found, self._seen):
            return Trouble.REPLACED
        if (found.st_mtime_ns, found.st_size) != (self._seen.st_mtime_ns, self._seen.st_size):
            if has_foreign_log(self.path):
                return Trouble.REPLACED
            self._seen = found
        return None

    def is_detached(self) -> bool:
        """Whether its name is gone or is another file's. Open connections can still read it."""
        return not (self.path.exists() and os.path.samestat(self.path.stat(), self._seen))


def _journal_mode(database: Path) -> bytes:
    if os.name == "nt":
        with database.open("rb") as file:
            return file.read(_JOURNAL_MODE_AT + 1)[_JOURNAL_MODE_AT:]
    return os.pread(_descriptor(database, database.stat().st_ino), 1, _JOURNAL_MODE_AT)


@cache
def _descriptor(database: Path, inode: int) -> int:
    """Never closed: closing any descriptor of a file drops all of this process's locks on it."""
    return os.open(database, os.O_RDONLY)
