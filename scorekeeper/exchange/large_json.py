"""JSON that is too large to hold as Python objects: its long lists are read an entry at a time."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import IO, Any, NoReturn

from scorekeeper import progress
from scorekeeper.exchange.packed import PackedList
from scorekeeper.exchange.sizes import MAX_JSON_BYTES, MEGABYTE, SheetError, check_rows
from scorekeeper.scoring.json_text import MAX_NESTING, read_json
from scorekeeper.scoring.values import Json

_AHEAD = 100
"""A number that ends this near the end of what has been read may go on."""
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


def read_large_json(file: IO[bytes]) -> Json | PackedList[Any]:
    """A list, or an object whose lists and whose leagues' lists are packed. UTF-8 only."""
    stream = _Stream(file)
    value = PackedList(stream.entries()) if stream.next_sign() == "[" else stream.members()
    if stream.next_sign():
        stream.fail("extra data")
    return value


def count_games(file: IO[bytes]) -> None:
    """Refuse a list of too many games, or too many of BG Stats' plays, without keeping any."""
    stream = _Stream(file)

    def count() -> None:
        for number, _ in enumerate(stream.within("[", "]"), 1):
            check_rows(number)
            stream.value_text()

    if stream.next_sign() == "[":
        return count()
    for key in stream.keys():  # noqa: SIM118
        if key == "plays" and stream.next_sign() == "[":
            return count()
        stream.value_text()
    return None


class _Stream:
    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        self._file, self._decoder = file, codecs.getincrementaldecoder("utf-8-sig")()
        self._text, self._at, self._passed = "", 0, 0

    def members(self, *, is_top: bool = True) -> Json:
        found: Json = {}
        for key in self.keys():
            if key in found:
                self.fail("a key is given twice")
            if self.next_sign() != "[":
                found[key] = read_json(self.value_text())
            elif is_top and key == "leagues":
                found[key] = [self.members(is_top=False) for _ in self.within("[", "]")]
            else:
                found[key] = PackedList(self.entries())
        return found

    def entries(self) -> Iterator[Any]:
        return (read_json(self.value_text()) for _ in self.within("[", "]"))

    def keys(self) -> Iterator[str]:
        for _ in self.within("{", "}"):
            if self.next_sign() != '"':
                self.fail("expecting a name in double quotes")
            key = json.loads(self.value_text())
            self._take(":")
            yield key

    def within(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each entry, which the caller must read."""
        self._take(opening)
        if self.next_sign() != closing:
            yield
            while self.next_sign() == ",":
                self._take(",")
                yield
        self._take(closing)

    def value_text(self) -> str:
        self.next_sign()
        while True:
            try:
                _, end = _DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                self.fail(f"it is nested more than {MAX_NESTING} levels deep")
            except ValueError:
                if not self._read_more():
                    self.fail("it is damaged or cut short")
                continue
            if len(self._text) - end > _AHEAD or not self._read_more():
                start, self._at = self._at, end
                return self._text[start:end]

    def next_sign(self) -> str:
        """Empty at the end of the file."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def fail(self, cause: str) -> NoReturn:
        place = self._passed + self._at + 1
        raise SheetError(f"this is not valid JSON: {cause}, near character {place:,}") from None

    def _take(self, sign: str) -> None:
        if self.next_sign() != sign:
            self.fail(f"expecting '{sign}'" if self.next_sign() else "it is cut short")
        self._at += 1

    def _read_more(self) -> bool:
        waiting = len(self._text) - self._at
        if waiting > MAX_JSON_BYTES:
            self.fail("an entry is damaged or far too long")
        if not (data := self._file.read(max(MEGABYTE, waiting))):
            return False
        progress.advance(len(data))
        self._passed += self._at
        self._text, self._at = self._text[self._at :] + self._decoder.decode(data), 0
        return True
