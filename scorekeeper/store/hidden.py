"""Rows of an import that is still being written, or is being taken out. Nobody sees them.

They carry their import's id, so one flag on the import shows or hides them all at once. Every
query of the models leaves them out; a query of plain tables must ask for `shown` itself.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import ColumnElement, event, select, true
from sqlalchemy.orm import ORMExecuteState, with_loader_criteria

from scorekeeper.store.database import db
from scorekeeper.store.models.imports import Import, Importable

_imports = Import.__table__
_HIDDEN_IMPORTS = select(_imports.c.id).where(_imports.c.is_hidden == true()).correlate(None)


def shown(columns: Any) -> ColumnElement[bool]:
    """A condition on an `Importable` model, or on its table's columns."""
    condition: ColumnElement[bool] = columns.import_id.is_(None) | columns.import_id.not_in(
        _HIDDEN_IMPORTS
    )
    return condition


@contextmanager
def seeing_hidden() -> Iterator[None]:
    """For the code that writes and removes them."""
    info = db.session.info
    before, info["sees_hidden"] = info.get("sees_hidden"), True
    try:
        yield
    finally:
        info["sees_hidden"] = before


def install() -> None:
    if not event.contains(db.session, "do_orm_execute", _leave_out_hidden):
        event.listen(db.session, "do_orm_execute", _leave_out_hidden)


_ONLY_SHOWN = with_loader_criteria(
    Importable, lambda model: shown(model), include_aliases=True, propagate_to_loaders=False
)
_filtered = WeakKeyDictionary[Any, Any]()
"""A statement that is built once keeps its place in SQLAlchemy's cache."""


def _leave_out_hidden(query: ORMExecuteState) -> None:
    if query.is_select and not (query.is_column_load or query.session.info.get("sees_hidden")):
        if (filtered := _filtered.get(query.statement)) is None:
            filtered = _filtered[query.statement] = query.statement.options(_ONLY_SHOWN)
        query.statement = filtered
