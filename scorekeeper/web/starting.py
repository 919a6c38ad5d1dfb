"""The hidden fields that `ui.start_fields()` puts in every form that starts a game."""

from contextlib import suppress

from flask import request

from scorekeeper.scoring import SpadesError
from scorekeeper.scoring.gamefile import read_date
from scorekeeper.store.ids import derived_id, new_id
from scorekeeper.web.http.gate import device


def wanted_id() -> str:
    return derived_id(device(), request.form.get("once") or new_id())


def local_time() -> str | None:
    """The time on the phone, so that a late game is listed under the table's own day."""
    with suppress(SpadesError):
        return read_date(request.form.get("local_time", ""))
    return None
