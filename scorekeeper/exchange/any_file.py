"""Any file of games → a reading. Its contents say what kind of file it is, never its name.

Each reader is loaded only when it is needed, so that scoring a game file starts quickly.
"""

import io
import re
from contextlib import suppress
from itertools import chain
from typing import IO

from scorekeeper import progress
from scorekeeper.exchange.file_kinds import (
    ZIP,
    check_file,
    is_our_archive,
    is_our_spreadsheet,
    size_of,
    start_of,
)
from scorekeeper.exchange.large_json import count_games, read_large_json
from scorekeeper.exchange.packed import PackedList
from scorekeeper.exchange.reading import Choices, Found, Reading
from scorekeeper.exchange.sizes import (
    MAX_JSON_BYTES,
    MAX_SHEET_BYTES,
    MEGABYTE,
    SheetError,
    TooLarge,
    check_rows,
    check_size,
)
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.scoring.json_text import decode, read_json
from scorekeeper.scoring.sheet import score_game
from scorekeeper.scoring.values import Json

GAME_FILE, GAME_FILES, BG_STATS = "game file", "list of game files", "BG Stats file"
ARCHIVE = "Spades Scorekeeper export"
MOST_READ_WHOLE = 2 * MEGABYTE
"""Of JSON. Read whole, it takes twenty times its size in memory."""
_FENCE = re.compile(r"^```[a-z]*[ \t]*(?=[\r\n]|\Z)", re.MULTILINE)
_JSON = re.compile(r'\s*(?://|/\*|\{|\[\s*(?:[][{"]|[0-9](?![0-9]*[-/.:][0-9]+[-/.:\], ])|\Z))')
"""A chat's lines begin with a bracket too, and a date or a time."""
_OBJECTS_IN_UTF8 = re.compile(rb"(?:\xef\xbb\xbf)?\s*(\[\s*)?\{(?!\0)")


def read_file(data: bytes | IO[bytes], choices: Choices | None = None) -> Reading:
    """Never raises for a bad file: its faults are the reading's `problems`."""
    reading = Reading(choices or Choices())
    with reading.at(""):
        _read(io.BytesIO(data) if isinstance(data, bytes) else data, reading)
        if not (reading.games or reading.problems or reading.archive):
            raise SheetError(" ".join(["there are no games in this file.", *reading.left_out])[:-1])
    return reading


def _read(file: IO[bytes], reading: Reading) -> None:
    check_file(file)
    size = size_of(file)
    progress.begin("Opening the file", size)
    if size > MOST_READ_WHOLE and (start := _OBJECTS_IN_UTF8.match(start_of(file))):
        with suppress(UnicodeDecodeError):  # another encoding, which is read whole
            if not is_our_archive(file):
                count_games(file)
                progress.begin("Opening the file", size)
            if start[1] or is_our_archive(file):
                return _read_json(read_large_json(file), reading)
    try:
        return _read_whole(file, size, reading)
    except TooLarge:
        if not is_our_spreadsheet(file):
            raise
    from scorekeeper.exchange.export.reading_back import read_our_csv, read_our_workbook

    if start_of(file).startswith(ZIP):
        return read_our_workbook(file, reading)
    return read_our_csv(file, size, reading)


def _read_whole(file: IO[bytes], size: int, reading: Reading) -> None:
    check_size(size, MAX_JSON_BYTES, "a file")
    file.seek(0)
    data = file.read()
    text = None if data.startswith(ZIP) else _FENCE.sub("", decode(data).lstrip("\ufeff"))
    if text is not None and (_JSON.match(text) or not text.strip()):
        _read_json(read_json(text), reading)
        return
    check_size(size, MAX_SHEET_BYTES, "a sheet")
    from scorekeeper.exchange.files.grid import read_text
    from scorekeeper.exchange.sheets.games import read_sheets

    if text is None:
        from scorekeeper.exchange.files.workbook import read_workbook

        grids, hidden = read_workbook(data)
        reading.passed_over([f"“{name}”" for name in hidden], "as hidden tabs")
    else:
        grids = [read_text(text)]
    del data, text  # the games need their memory
    progress.begin("Reading the rows", sum(len(grid.rows) for grid in grids))
    read_sheets(grids, reading)


def _read_archive(data: Json, reading: Reading) -> None:
    """Its games are listed too, those in no league first."""
    from scorekeeper.exchange.archive.document import read_archive

    reading.archive = archive = read_archive(data)
    everywhere = [archive.games, *(league.games for league in archive.leagues)]
    listing = progress.counting("Listing the games", chain(*everywhere), sum(map(len, everywhere)))
    kept = (each for each in listing if not each.record.times["deleted_at"])
    reading.games = PackedList(
        Found(each.game, f"game {number}", season=each.season, record=each.record)
        for number, each in enumerate(kept, 1)
    )


def _read_json(data: object, reading: Reading) -> None:
    if isinstance(data, dict) and "spades-archive/" in str(data.get("format")).lower():
        reading.kind = ARCHIVE
        _read_archive(data, reading)
    elif isinstance(data, dict) and "plays" in data:
        from scorekeeper.exchange.bgstats import read_bgstats

        reading.kind = BG_STATS
        read_bgstats(data, reading)
    elif isinstance(data, PackedList) or _is_list_of_objects(data):
        assert isinstance(data, PackedList | list)
        reading.kind, reading.games = GAME_FILES, PackedList()
        check_rows(len(data))
        progress.begin("Reading the games", len(data))
        for number, each in enumerate(data, 1):
            with reading.at(f"game {number}"):
                reading.games.append(_game(each, f"game {number}"))
    else:
        reading.kind = GAME_FILE
        reading.games.append(_game(data))


def _is_list_of_objects(data: object) -> bool:
    return isinstance(data, list) and bool(data) and all(isinstance(each, dict) for each in data)


def _game(data: object, place: str = "") -> Found:
    game = read_game(data)
    score_game(game)
    return Found(game, place)
