"""Keeping what was read from a large file in little memory, and between requests."""

import io
import pickle
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from datetime import date, datetime
from typing import Any, TypeVar, overload

T = TypeVar("T")
_BLOCK = 500
_OUR_VALUES = ("scorekeeper.scoring.", "scorekeeper.exchange.", "scorekeeper.queries.imports.")


class PackedList(Sequence[T]):
    """A list that can only grow. It compresses its items, and gives back copies of them."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._blocks: list[bytes] = []
        self._rest: list[T] = []
        self.extend(items)

    def append(self, item: T) -> None:
        self._rest.append(item)
        if len(self._rest) == _BLOCK:
            self._blocks.append(zlib.compress(pack(self._rest), level=1))
            self._rest = []

    def extend(self, items: Iterable[T]) -> None:
        for item in items:
            self.append(item)

    def __len__(self) -> int:
        return _BLOCK * len(self._blocks) + len(self._rest)

    def __iter__(self) -> Iterator[T]:
        for number in range(len(self._blocks) + 1):
            yield from self._block(number)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return list(self)[index]
        number, place = divmod(range(len(self))[index], _BLOCK)
        return self._block(number)[place]

    def _block(self, number: int) -> list[T]:
        if number == len(self._blocks):
            return self._rest
        items: list[T] = unpack(zlib.decompress(self._blocks[number]))
        return items


def pack(value: object) -> bytes:
    return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)


def unpack(data: bytes) -> Any:
    return _OnlyValues(io.BytesIO(data)).load()


class _OnlyValues(pickle.Unpickler):
    """Packed values are stored in the database, and a restored backup must not run code."""

    def find_class(self, module: str, name: str) -> Any:
        if module == "datetime" or module.startswith(_OUR_VALUES):
            found = super().find_class(module, name) if name.isidentifier() else None
            if found in (PackedList, date, datetime) or is_dataclass(found):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a plain value")
