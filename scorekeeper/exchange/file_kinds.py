"""What can be told of a file at a glance: whether it is ours, too large, or quick to read."""

import os
import re
import zipfile
from typing import IO

from scorekeeper.exchange.sizes import (
    MAX_EXPORT_BYTES,
    MAX_JSON_BYTES,
    MAX_SHEET_BYTES,
    SheetError,
    check_size,
)

ZIP = b"PK\x03\x04"
QUICK_BYTES, QUICK_ROWS, QUICK_CELLS, QUICK_OBJECTS = 500_000, 1200, 20_000, 5000
_START_BYTES = 4000
_OUR_ARCHIVE = re.compile(rb'\{\s*"format":\s*"spades-archive/')
_OUR_CSV = re.compile(rb"(?:\xef\xbb\xbf)?Date,(?:Team 1|Hand),[^\n]*,Game ID\r?\n")
_OUR_FIRST_SHEET = re.compile(rb">Date<.*?>Team 1<.*?>Game ID<", re.DOTALL)
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file: save it as .xlsx or CSV",
    b"%PDF": "a PDF: import the spreadsheet that it was made from",
    b"\x89PNG": "a picture: type its figures into a spreadsheet, or paste them",
    b"\xff\xd8\xff": "a picture: type its figures into a spreadsheet, or paste them",
}


def size_of(file: IO[bytes]) -> int:
    return file.seek(0, os.SEEK_END)


def start_of(file: IO[bytes], size: int = _START_BYTES) -> bytes:
    file.seek(0)
    return file.read(size)


def check_file(file: IO[bytes]) -> None:
    """Refuse a file of a kind or a size that can never be read."""
    for signature, what in _OTHER_FILES.items():
        if start_of(file).startswith(signature):
            raise SheetError(f"this is {what}")
    if is_our_archive(file) or is_our_spreadsheet(file):
        check_size(size_of(file), MAX_EXPORT_BYTES, "an export")
    else:
        check_size(size_of(file), MAX_JSON_BYTES, "a file")
        if _first_sign(start_of(file)) not in b"{[/`":  # JSON, a comment, or a code fence
            check_size(size_of(file), MAX_SHEET_BYTES, "a sheet")


def is_our_archive(file: IO[bytes]) -> bool:
    return bool(_OUR_ARCHIVE.match(start_of(file)))


def is_our_spreadsheet(file: IO[bytes]) -> bool:
    if not (start := start_of(file)).startswith(ZIP):
        return bool(_OUR_CSV.match(start))
    try:
        with zipfile.ZipFile(file) as package, package.open("xl/worksheets/sheet1.xml") as sheet:
            return bool(_OUR_FIRST_SHEET.search(sheet.read(_START_BYTES)))
    except Exception:  # a damaged file fails in many ways, which its reader will report
        return False


def is_quick_to_read(file: IO[bytes]) -> bool:
    """Whether it holds so few games that they can be read and saved within a request."""
    if size_of(file) > QUICK_BYTES:
        return False
    data = start_of(file, QUICK_BYTES)
    if data.startswith(ZIP):
        try:
            with zipfile.ZipFile(file) as package:
                return sum(member.file_size for member in package.infolist()) <= QUICK_BYTES
        except Exception:  # it will be refused as quickly
            return True
    if _first_sign(data) in (b"{", b"["):
        # Checking a practice game's cards takes as long as reading hundreds of objects.
        return data.count(b"{") + 300 * data.count(b'"moves"') <= QUICK_OBJECTS
    cells = sum(map(data.count, (b",", b";", b"\t", b"|")))
    return max(data.count(b"\n"), data.count(b"\r")) <= QUICK_ROWS and cells <= QUICK_CELLS


def _first_sign(data: bytes) -> bytes:
    """In any of the encodings that we read."""
    return data.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n")[:1]
