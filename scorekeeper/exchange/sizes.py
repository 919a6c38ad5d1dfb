"""How large a file may be. Each limit is far above real use, and is checked before the work."""

from scorekeeper.scoring.errors import SpadesError

MEGABYTE = 1_000_000
MAX_SHEET_BYTES = 10 * MEGABYTE
MAX_JSON_BYTES = 50 * MEGABYTE
MAX_EXPORT_BYTES = 800 * MEGABYTE
"""Our own files are read a part at a time, so they have no limit on rows."""
MAX_UNPACKED_BYTES = 60 * MEGABYTE
MAX_ROWS = 100_000
HEADING_ROOM = 100
"""Titles and headers do not count toward the rows."""
ROWS_IN_EXCEL = 1_048_576
MAX_COLUMNS = 100
MAX_SHEETS = 60


class SheetError(SpadesError):
    """A file of games that cannot be read. The message names the row where there is one."""


class TooLarge(SheetError):
    """A file with more bytes or rows than the limit."""


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise TooLarge(f"{what} may be at most {limit // MEGABYTE:,} MB")


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise TooLarge(f"a file may have at most {MAX_ROWS:,} rows: split it in parts")
