"""Rows of text cells, from CSV and its relatives."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from scorekeeper.exchange.files.cells import tidy
from scorekeeper.exchange.files.formulas import unguarded
from scorekeeper.exchange.sizes import HEADING_ROOM, MAX_COLUMNS, MAX_ROWS, SheetError, check_rows

_SEPARATORS = "\t;,|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_RULED_LINE = re.compile(r"[-:=_*+─—]*")
_LONGEST_PROSE = 500_000


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: tuple[str, ...]
    place: str = ""
    """Where it came from, if not from that row as it stands."""
    is_struck: bool = False

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


@dataclass(frozen=True, slots=True)
class Grid:
    name: str
    """Of a sheet, where a workbook has several."""
    rows: list[Row]
    is_text: bool = True
    tab: str = ""
    """The sheet's name, even if it is the only one."""
    text: str = ""
    """As it was typed, in case it is lines of prose. Empty for a large file."""
    origins: tuple[str, ...] = ()
    """Where each column came from, if the cells have been rearranged."""

    def place(self, row: Row) -> str:
        return f"{self.name} {row.place or f'row {row.number}'}".lstrip()

    def column_place(self, index: int) -> str:
        return self.origins[index] if index < len(self.origins) else f"column {letters(index)}"


def letters(index: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters(index // 26 - 1) if index > 25 else "") + chr(ord("A") + index % 26)


def filled_rows(lines: Iterable[Sequence[str]], already: int = 0) -> list[Row]:
    """`already` counts the rows of a workbook's earlier sheets."""
    rows: list[Row] = []
    shared: dict[str, str] = {}  # most cells repeat others, and need no memory of their own
    for number, line in enumerate(lines, 1):
        if _RULED_LINE.fullmatch((joined := "".join(line)).replace(" ", "")):
            continue
        if any(line[MAX_COLUMNS:]):
            raise SheetError(f"row {number}: a sheet may have at most {MAX_COLUMNS} columns")
        cells: Iterable[str] = map(tidy, line[:MAX_COLUMNS])
        if is_struck := "~~" in joined:  # as Markdown strikes out
            cells = (cell.replace("~~", "") for cell in cells)
        row = Row(number, tuple(shared.setdefault(cell, cell) for cell in cells), "", is_struck)
        if any(row.cells):
            rows.append(row)
            check_rows(already + len(rows) - HEADING_ROOM)
    return rows


def read_text(text: str) -> Grid:
    if text.count("\n") > 11 * MAX_ROWS or text.count("\r") > 11 * MAX_ROWS:
        check_rows(len(text))
    return Grid("", _rows(text), text=text if len(text) <= _LONGEST_PROSE else "")


def _rows(text: str) -> list[Row]:
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _separator_fit(text[:50_000], each))
    if separator not in text or separator in ' "' or _is_lined_up(text[:50_000], separator):
        gap = re.compile(" {2,}" if "  " in text else " ")
        return filled_rows(gap.split(line.strip(), MAX_COLUMNS - 1) for line in text.splitlines())
    text = _with_dittos_quoted(text, separator)
    try:
        return filled_rows(_lines(text, separator, strict=True))
    except csv.Error:
        return filled_rows(_forgiving_lines(text, separator))


def _is_lined_up(text: str, separator: str) -> bool:
    """Columns made with spaces, under a title that happens to have a comma."""
    lines = text.splitlines()[:200]
    with_gaps = sum(len(re.findall(r"\S {2,}", line)) > 1 for line in lines)
    return with_gaps > 2 * sum(separator in line for line in lines)


def _with_dittos_quoted(text: str, separator: str) -> str:
    """A typed ditto mark looks like the start of a quoted cell, and would swallow its neighbors."""
    edge = re.escape(separator)
    lone = re.compile(rf'(?:^|(?<={edge})) *" *(?={edge}|\r|$)', re.MULTILINE)
    if '"' not in text or not lone.search(text):
        return text
    quoted = lone.sub('""""', text)

    def even_rows(each: str) -> int:
        with suppress(csv.Error):
            return max(Counter(map(len, _lines(each, separator))).values())
        return 0

    return quoted if even_rows(quoted) > even_rows(text) else text


def _lines(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    return csv_lines(io.StringIO(text, newline=None), separator, strict=strict)


def csv_lines(source: Iterable[str], separator: str, *, strict: bool) -> Iterator[list[str]]:
    for line in csv.reader(source, delimiter=separator, skipinitialspace=True, strict=strict):
        yield [unguarded(cell) for cell in line[: 10 * MAX_COLUMNS]]


def _forgiving_lines(text: str, separator: str) -> Iterator[list[str]]:
    """Stray quotes do no harm, unless one swallows the rows after it."""
    number = 1
    with suppress(csv.Error):
        for line in _lines(text, separator):
            if any("\n" in cell and separator in cell for cell in line):
                break
            yield line
            number += 1
        else:
            return
    raise SheetError(f"row {number}: a quotation mark is never closed, or a cell is far too long")


def _separator_fit(text: str, separator: str) -> tuple[int, int]:
    """The true separator splits the most rows, and then into the most cells."""
    widths = [len(line) for line in islice(_lines(text, separator), 200) if len(line) > 1]
    return len(widths), sum(widths)
