"""One page of a long list. `ui.pager` draws the links to the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import urlencode, urlsplit

from flask import abort, request
from sqlalchemy import Select, func, select

from scorekeeper.store.database import db

PAGE_SIZE = 30
T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    last: int
    total: int
    address: str = ""
    """The list's own, where another view may draw it. It may have arguments and an anchor."""

    def __iter__(self) -> Iterator[T]:
        return iter(self.items)

    def url(self, number: int) -> str:
        """The same address, with its other arguments, at another page."""
        if self.address:
            parts = urlsplit(self.address)
            return parts._replace(query=f"{parts.query}&page={number}".lstrip("&")).geturl()
        others = [pair for pair in request.args.items(multi=True) if pair[0] != "page"]
        return f"{request.script_root}{request.path}?{urlencode([*others, ('page', number)])}"


def page_of_list(items: Sequence[T], size: int = PAGE_SIZE) -> Page[T]:
    number, last = _asked_page(len(items), size)
    return Page(items[(number - 1) * size : number * size], number, last, len(items))


def page_of_query(query: Select[Any], size: int = PAGE_SIZE) -> Page[Any]:
    counting = select(func.count()).select_from(query.order_by(None).subquery())
    total = db.session.scalar(counting) or 0
    number, last = _asked_page(total, size)
    rows = db.session.scalars(query.limit(size).offset((number - 1) * size)).all()
    return Page(rows, number, last, total)


def _asked_page(total: int, size: int) -> tuple[int, int]:
    """The `?page=` in the address, and the last page."""
    last = max(1, -(-total // size))
    number = max(request.args.get("page", 1, type=int), 1)
    if number > last:
        abort(404, f"This list ends at page {last:,}.")
    return number, last
