"""Any file of games → a reading. Its contents say what kind of file it is, never its name.

Each reader is loaded only when it is needed, so that scoring a game file starts quickly.
"""

import re

from scorekeeper.exchange.reading import Choices, Found, Reading
from scorekeeper.exchange.sizes import (
    MAX_JSON_BYTES,
    MAX_SHEET_BYTES,
    SheetError,
    check_rows,
    check_size,
)
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.scoring.json_text import decode, read_json
from scorekeeper.scoring.sheet import score_game
from scorekeeper.scoring.values import Json

GAME_FILE, GAME_FILES, BG_STATS = "game file", "list of game files", "BG Stats file"
ARCHIVE = "Spades Scorekeeper export"
_ZIP = b"PK\x03\x04"
_FENCE = re.compile(r"^```[a-z]*[ \t]*(?=[\r\n]|\Z)", re.MULTILINE)
_JSON = re.compile(r'\s*(?://|/\*|\{|\[\s*(?:[][{"0-9]|\Z))')
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file: save it as .xlsx or CSV",
    b"%PDF": "a PDF: import the spreadsheet that it was made from",
    b"\x89PNG": "a picture: type its figures into a spreadsheet, or paste them",
    b"\xff\xd8\xff": "a picture: type its figures into a spreadsheet, or paste them",
}


def read_file(data: bytes, choices: Choices | None = None) -> Reading:
    """Never raises for a bad file: its faults are the reading's `problems`."""
    reading = Reading(choices or Choices())
    with reading.at(""):
        _read(data, reading)
        if not (reading.games or reading.problems or reading.archive):
            raise SheetError(" ".join(["there are no games in this file.", *reading.notes])[:-1])
    return reading


def _read(data: bytes, reading: Reading) -> None:
    check_size(len(data), MAX_JSON_BYTES, "a file")
    for signature, what in _OTHER_FILES.items():
        if data.startswith(signature):
            raise SheetError(f"this is {what}")
    text = None if data.startswith(_ZIP) else _FENCE.sub("", decode(data).lstrip("\ufeff"))
    if text is not None and (_JSON.match(text) or not text.strip()):
        _read_json(read_json(text), reading)
        return
    check_size(len(data), MAX_SHEET_BYTES, "a sheet")
    from scorekeeper.exchange.files.grid import read_text
    from scorekeeper.exchange.sheets.games import read_sheets

    if text is None:
        from scorekeeper.exchange.files.workbook import read_workbook

        read_sheets(read_workbook(data), reading)
    else:
        read_sheets([read_text(text)], reading)


def _read_archive(data: Json, reading: Reading) -> None:
    """Its games are listed too, those in no league first."""
    from scorekeeper.exchange.archive.document import read_archive

    reading.archive = archive = read_archive(data)
    everywhere = [*archive.games, *(each for league in archive.leagues for each in league.games)]
    kept = (each for each in everywhere if not each.record.times["deleted_at"])
    for number, each in enumerate(kept, 1):
        found = Found(each.game, f"game {number}", season=each.season, record=each.record)
        reading.games.append(found)


def _read_json(data: object, reading: Reading) -> None:
    if isinstance(data, dict) and "spades-archive/" in str(data.get("format")).lower():
        reading.kind = ARCHIVE
        _read_archive(data, reading)
    elif isinstance(data, dict) and "plays" in data:
        from scorekeeper.exchange.bgstats import read_bgstats

        reading.kind = BG_STATS
        read_bgstats(data, reading)
    elif isinstance(data, list) and data and all(isinstance(each, dict) for each in data):
        reading.kind = GAME_FILES
        check_rows(len(data))
        for number, each in enumerate(data, 1):
            with reading.at(f"game {number}"):
                reading.games.append(_game(each, f"game {number}"))
    else:
        reading.kind = GAME_FILE
        reading.games.append(_game(data))


def _game(data: object, place: str = "") -> Found:
    game = read_game(data)
    score_game(game)
    return Found(game, place)
