"""A calm 503 when the database fails. The transaction has been rolled back by then."""

from contextlib import suppress

from flask import (
    Flask,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from sqlalchemy import exc

from scorekeeper.queries.access import role_in
from scorekeeper.queries.health import trouble_behind
from scorekeeper.store.database import db
from scorekeeper.store.models.access import Role
from scorekeeper.store.soundness import Trouble
from scorekeeper.web.http.errors import failure
from scorekeeper.web.http.gate import device

_PASSING = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
"""A full disk, a lost connection or a long wait."""
_POSTGRES_READ_ONLY = "25006"
_CAUSES = {
    Trouble.MISSING: "The file that holds the games is gone.",
    Trouble.REPLACED: "The file that holds the games was replaced.",
    Trouble.DAMAGED: "The stored games are damaged.",
    Trouble.READ_ONLY: "The site’s storage is read-only.",
}


def install(app: Flask) -> None:
    app.register_error_handler(exc.SQLAlchemyError, _database_failed)


def _database_failed(error: exc.SQLAlchemyError) -> ResponseReturnValue:
    reason = getattr(error, "orig", error)
    read_only = getattr(reason, "sqlstate", None) == _POSTGRES_READ_ONLY
    trouble = Trouble.READ_ONLY if read_only else trouble_behind(error)
    if not (trouble or isinstance(error, _PASSING)):
        raise error  # a fault of ours
    current_app.logger.error("The database failed: %s", reason)
    session.pop("_flashes", None)  # a view may have said "Saved" before the commit failed
    if trouble and request.endpoint == "home.index" and _is_owner():
        return redirect(url_for("owner.show"))
    cause = trouble and f"{_CAUSES[trouble]} Please tell the site’s owner."
    if request.method in ("GET", "HEAD"):
        detail = cause or "The games can’t be reached just now. Try again in a moment."
        response = failure(503, detail)
    elif request.form and not request.files:
        response = make_response(render_template("not_saved.html", cause=cause), 503)
    else:
        detail = cause or "the site can’t store anything just now. Try again."
        response = failure(503, f"Not saved: {detail[0].lower()}{detail[1:]}")
    response.retry_after = 5
    return response


def _is_owner() -> bool:
    with suppress(exc.SQLAlchemyError):
        db.session.rollback()
        return role_in(device()) is Role.OWNER
    return False
