"""Sheets with only their headings, to be filled in and imported."""

from collections.abc import Iterator

from scorekeeper.exchange.export.spreadsheets import write_csv, write_workbook
from scorekeeper.exchange.export.tables import Cell

_SIDES = [f"{side} {figure}" for side in ("We", "They") for figure in ("bid", "books", "total")]
_HEADINGS: dict[str, list[Cell]] = {
    "results": ["Date", "Team 1", "Team 2", "Score 1", "Score 2"],
    "hands": ["Date", "Hand", *_SIDES],
}
_ROOM_FOR_A_NAME = 16


def blank_sheet(name: str, extension: str) -> Iterator[bytes] | None:
    if name not in _HEADINGS or extension not in ("csv", "xlsx"):
        return None
    rows = iter([_HEADINGS[name]])
    if extension == "csv":
        return write_csv(rows)
    return write_workbook({name.capitalize(): rows}, narrowest=_ROOM_FOR_A_NAME)
