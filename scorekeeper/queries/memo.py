"""Values that are worked out once, however many threads ask for them at the same moment."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock, RLock
from typing import TypeVar, cast

T = TypeVar("T")
_VALUES_KEPT = 64


class Memo:
    def __init__(self) -> None:
        self._values: dict[Hashable, object] = {}
        self._making = RLock()

    def keep(self, key: Hashable, make: Callable[[], T]) -> T:
        if (value := self._values.get(key)) is None:
            with self._making:
                if (value := self._values.get(key)) is None:
                    if len(self._values) >= _VALUES_KEPT:
                        self._values.clear()
                    value = self._values[key] = make()
        return cast(T, value)


class VersionedMemos:
    """A memo for each of the subjects last asked about, which starts afresh with each version."""

    def __init__(self, most: int) -> None:
        self._most, self._lock = most, Lock()
        self._memos = OrderedDict[Hashable, tuple[Hashable, Memo]]()

    def of(self, subject: Hashable, version: Hashable) -> Memo:
        with self._lock:
            kept = self._memos.pop(subject, None)
            memo = kept[1] if kept and kept[0] == version else Memo()
            self._memos[subject] = version, memo
            if len(self._memos) > self._most:
                self._memos.popitem(last=False)
            return memo

    def clear(self) -> None:
        with self._lock:
            self._memos.clear()
