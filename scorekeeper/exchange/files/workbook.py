"""Rows of text cells, from an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime, time
from itertools import islice
from typing import Any

import openpyxl

from scorekeeper.exchange.files.grid import Grid, filled_rows
from scorekeeper.exchange.sizes import (
    HEADING_ROOM,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    ROWS_IN_EXCEL,
    SheetError,
    check_rows,
    check_size,
)

_STRIKE = re.compile(rb'<strike(?! val="(?:0|false)")')
_ROW_END = b"</row>"
_VALUE = re.compile(rb"<[vt](?: [^<>]*)?(?<!/)>[^<\s]")


def read_workbook(data: bytes) -> tuple[list[Grid], list[str]]:
    """The visible sheets, with formulas as last calculated; and the names of the hidden ones."""
    with damaged_workbook(), warnings.catch_warnings(action="ignore"):  # of features we don't read
        _check_packing(data)
        return _grids(data)


@contextmanager
def damaged_workbook() -> Iterator[None]:
    try:
        yield
    except SheetError:
        raise
    except Exception as error:  # a damaged file fails in zipfile, zlib, XML and openpyxl's own ways
        raise SheetError("this workbook is damaged: save it again as .xlsx or CSV") from error


def _check_packing(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        # zipfile never unpacks more of a member than its declared size.
        unpacked = sum(member.file_size for member in package.infolist())
        check_size(unpacked, MAX_UNPACKED_BYTES, "a workbook’s unpacked contents")
        if not any(name.endswith("workbook.xml") for name in package.namelist()):
            raise SheetError("this is not an Excel workbook: save the sheet as .xlsx or CSV")
        sheets = (package.read(name) for name in package.namelist() if "worksheets/" in name)
        check_rows(sum(map(_rows_with_values, sheets)) - HEADING_ROOM)


def _rows_with_values(xml: bytes) -> int:
    """Far quicker than parsing. A formula that was filled down, and shows nothing, has no value."""
    count = position = 0
    while count <= MAX_ROWS + HEADING_ROOM and (value := _VALUE.search(xml, position)):
        if (position := xml.find(_ROW_END, value.end())) < 0:
            break
        count += 1
    return count


def _grids(data: bytes) -> tuple[list[Grid], list[str]]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    with closing(book):
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(sheets) > MAX_SHEETS:
            raise SheetError(f"a workbook may have at most {MAX_SHEETS} sheets")
        hidden = [sheet.title for sheet in book.worksheets if sheet not in sheets]
        grids, has_strikes = list[Grid](), _has_strikes(data)
        for sheet in sheets:
            if rows := filled_rows(sheet_lines(sheet), sum(len(grid.rows) for grid in grids)):
                struck = _struck_rows(sheet, rows[-1].number) if has_strikes else set()
                rows = [replace(r, is_struck=True) if r.number in struck else r for r in rows]
                grids.append(Grid(sheet.title, rows, is_text=False, tab=sheet.title))
    return grids if len(grids) != 1 else [replace(grids[0], name="")], hidden


def _has_strikes(data: bytes) -> bool:
    """Reading the cells' fonts takes a second pass, which few workbooks need."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        styles = (package.read(name) for name in package.namelist() if name.endswith("styles.xml"))
        return any(map(_STRIKE.search, styles))


def _struck_rows(sheet: Any, last: int) -> set[int]:
    rows = enumerate(sheet.iter_rows(max_row=last, max_col=MAX_COLUMNS), 1)
    return {n for n, row in rows if any(c.value is not None and c.font.strike for c in row)}


def sheet_lines(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs record them wrongly
    for values in islice(sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True), ROWS_IN_EXCEL):
        cells = [_text(value) for value in values] if values.count(None) < len(values) else []
        while cells and not cells[-1]:
            cells.pop()
        yield cells


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat()
    # A formula's sum can be off in its last digits, which no spreadsheet shows.
    if isinstance(value, float) and round(value, 9).is_integer():
        return str(round(value))
    return "" if value is None else str(value)
