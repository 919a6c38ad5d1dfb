"""Our own spreadsheets, past the limits for other people's: read some games at a time."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, groupby, islice
from typing import IO, Any

import openpyxl

from scorekeeper import progress
from scorekeeper.exchange.files.grid import Grid, Row, csv_lines, filled_rows
from scorekeeper.exchange.files.workbook import damaged_workbook, sheet_lines
from scorekeeper.exchange.packed import PackedList
from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.games import read_sheets
from scorekeeper.exchange.sizes import (
    MAX_EXPORT_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    SheetError,
    check_rows,
    check_size,
)

_GAMES_AT_ONCE = 500
_ROW_END = b"</row>"
_OUR_SHEET = re.compile(r"(Games|Hands)(?: \d+)?")


class _Rows:
    """The rows of one of our tables, whose last column names the game."""

    def __init__(self, name: str, lines: Iterable[Sequence[str]], *, is_text: bool) -> None:
        self.name, self.is_text = name, is_text
        rows = (Row(n, row.cells) for n, line in enumerate(lines, 1) for row in filled_rows([line]))
        self._header = next(rows, Row(1, ()))
        last = len(self._header.cells) - 1
        under = (row for row in rows if row.cells != self._header.cells)
        self._games = groupby(under, lambda row: row[last])
        self._next = next(self._games, None)

    def take(self, among: set[str] | None = None) -> tuple[Grid, set[str]]:
        """The next games, and their ids; with `among`, only as long as they are among those."""
        rows, ids = [self._header], set[str]()
        while self._next and (self._next[0] in among if among else len(ids) < _GAMES_AT_ONCE):
            ids.add(self._next[0])
            rows += islice(self._next[1], MAX_ROWS)
            check_rows(len(rows))
            self._next = next(self._games, None)
        return Grid(self.name, rows, self.is_text), ids


def read_our_csv(file: IO[bytes], size: int, reading: Reading) -> None:
    def text_lines() -> Iterator[str]:
        while line := text.readline(MEGABYTE):
            yield line

    def parts() -> Iterator[list[Grid]]:
        rows = _Rows("", csv_lines(text_lines(), ",", strict=True), is_text=True)
        while (taken := rows.take())[1]:
            yield [taken[0]]
            progress.begin("Reading the file", size, done=file.tell())

    file.seek(0)
    text = io.TextIOWrapper(file, "utf-8-sig")
    try:
        _read_parts(parts(), reading)
    except (csv.Error, UnicodeDecodeError):
        raise SheetError("this export is damaged: download it again") from None
    finally:
        text.detach()


def read_our_workbook(file: IO[bytes], reading: Reading) -> None:
    with damaged_workbook(), warnings.catch_warnings(action="ignore"):
        progress.begin("Reading the file", _count_rows(file))
        with closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as book:
            _read_parts(_workbook_parts(book.worksheets), reading)


def _workbook_parts(sheets: Sequence[Any]) -> Iterator[list[Grid]]:
    def rows_of(name: str) -> _Rows:
        own = [s for s in sheets if (ours := _OUR_SHEET.fullmatch(s.title)) and ours[1] == name]
        return _Rows(name, chain.from_iterable(map(sheet_lines, own)), is_text=False)

    games, hands = rows_of("Games"), rows_of("Hands")
    while (taken := games.take())[1]:
        detailed, has_rows = hands.take(taken[1])
        yield [taken[0], detailed] if has_rows else [taken[0]]
    if hands.take()[1]:
        raise SheetError("its Games and Hands no longer match, and it is too large to sort out")


def _count_rows(file: IO[bytes]) -> int:
    """Also makes sure that nothing which openpyxl holds whole is too large."""
    with zipfile.ZipFile(file) as package:
        sheets = [each for each in package.infolist() if "worksheets/sheet" in each.filename]
        in_all, in_sheets = (
            sum(m.file_size for m in each) for each in (package.infolist(), sheets)
        )
        check_size(in_all - in_sheets, MAX_UNPACKED_BYTES, "a workbook’s unpacked contents")
        check_size(in_sheets, MAX_EXPORT_BYTES, "a workbook’s unpacked sheets")
        count = 0
        for sheet in sheets:
            with package.open(sheet) as xml:
                while block := xml.read(MEGABYTE):
                    if len(block) == MEGABYTE and _ROW_END not in block:
                        raise SheetError("this workbook has a row that is far too long")
                    count += block.count(_ROW_END)
    return count


def _read_parts(parts: Iterable[list[Grid]], reading: Reading) -> None:
    games = PackedList[Found]()
    for grids in parts:
        read_sheets(grids, reading)
        games.extend(reading.games)
        if reading.problems:
            break
    reading.games = games
