"""Rows → CSV or an Excel workbook. Text stays text, even where it looks like a formula."""

import codecs
import csv
import io
import re
import tempfile
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from itertools import chain, islice
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from scorekeeper.exchange.export.tables import Cell, Rows
from scorekeeper.exchange.files.formulas import FORMULA_SIGNS, guarded
from scorekeeper.exchange.sizes import ROWS_IN_EXCEL

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MEASURED_ROWS, _WIDEST = 200, 32
_ROWS_AT_ONCE, _BYTES_AT_ONCE = 500, 65_536


def write_csv(rows: Rows) -> Iterator[bytes]:
    """With a BOM, without which Excel misreads UTF-8."""
    yield codecs.BOM_UTF8
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text).writerows(map(_csv_cell, row) for row in some)
        yield text.getvalue().encode()


def _csv_cell(value: Cell) -> Cell:
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes")
    return guarded(value) if isinstance(value, str) else value


def write_workbook(sheets: Mapping[str, Rows], *, narrowest: int = 0) -> Iterator[bytes]:
    """openpyxl keeps the rows on disk, and can give the first byte only after the last row."""
    book = Workbook(write_only=True)
    for title, rows in (part for each in sheets.items() for part in _in_sheets(*each)):
        sheet: Any = book.create_sheet(title)
        header, *first = islice(rows, _MEASURED_ROWS)
        for number, column in enumerate(zip(header, *first, strict=True), 1):
            width = max(narrowest, *(len(str(value or "")) + 2 for value in column))
            sheet.column_dimensions[get_column_letter(number)].width = min(width, _WIDEST)
        sheet.freeze_panes = "A2"
        sheet.append([_heading(sheet, str(text)) for text in header])
        for row in chain(first, rows):
            sheet.append([_workbook_cell(sheet, value) for value in row])
    with tempfile.TemporaryFile() as file:
        book.save(file)
        file.seek(0)
        while part := file.read(_BYTES_AT_ONCE):
            yield part


def _in_sheets(title: str, rows: Rows) -> Iterator[tuple[str, Rows]]:
    """What will not fit on one sheet goes on to the next."""
    header = next(rows)
    yield title, chain([header], islice(rows, ROWS_IN_EXCEL - 1))
    for number, row in enumerate(rows, 2):
        yield f"{title} {number}", chain([header, row], islice(rows, ROWS_IN_EXCEL - 2))


def _heading(sheet: Any, text: str) -> object:
    cell = WriteOnlyCell(sheet, text)
    cell.font = Font(bold=True)
    return cell


def _workbook_cell(sheet: Any, value: Cell) -> object:
    if isinstance(value, date):
        cell = WriteOnlyCell(sheet)
        cell.value = value
        cell.number_format = "yyyy-mm-dd hh:mm" if isinstance(value, datetime) else "yyyy-mm-dd"
        return cell
    if not isinstance(value, str):
        return value
    text = _NOT_IN_XML.sub("", value)
    if not text.startswith((*FORMULA_SIGNS, "#")):
        return text or None
    cell = WriteOnlyCell(sheet, text)
    cell.data_type, cell.quotePrefix = "s", True  # the prefix keeps it text when it is edited
    return cell
