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

_ROW_END = b"</row>"
_VALUE = re.compile(rb"<[vt](?: [^<>]*)?(?<!/)>[^<\s]")


def read_workbook(data: bytes) -> list[Grid]:
    """The visible sheets, with the values that formulas had when it was saved."""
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


def _grids(data: bytes) -> list[Grid]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    with closing(book):
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(sheets) > MAX_SHEETS:
            raise SheetError(f"a workbook may have at most {MAX_SHEETS} sheets")
        grids: list[Grid] = []
        for sheet in sheets:
            if rows := filled_rows(sheet_lines(sheet), sum(len(grid.rows) for grid in grids)):
                grids.append(Grid(sheet.title, rows, is_text=False, tab=sheet.title))
    return grids if len(grids) != 1 else [replace(grids[0], name="")]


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
