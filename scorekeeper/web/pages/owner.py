"""The owner's page: the state of the data, its backups, and what to do about trouble."""

import sqlite3
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, render_template, send_file
from flask.typing import ResponseReturnValue

from scorekeeper.actions.backups import back_up_now
from scorekeeper.queries import health
from scorekeeper.queries.access import admit, role_in
from scorekeeper.scoring import SpadesError
from scorekeeper.store.database import open_file
from scorekeeper.store.models.access import Role
from scorekeeper.store.safety import restore_command
from scorekeeper.store.settings import Settings
from scorekeeper.store.snapshots import KEPT_OF_EACH_KIND
from scorekeeper.web.http.gate import device

blueprint = Blueprint("owner", __name__, url_prefix="/owner")


@blueprint.before_request
def only_the_owner() -> None:
    # Every site has this page, so a stranger is told whose it is, not that it is missing.
    admit(role_in(device()) or Role.WATCHER, Role.OWNER)


@blueprint.get("")
def show() -> str:
    return _page()


@blueprint.post("/backup")
def download() -> ResponseReturnValue:
    """Made and sent in one request: the next one might reach another server."""
    try:
        return _send(back_up_now(_settings()))
    except (OSError, sqlite3.Error, SpadesError) as error:
        return _page(failure=getattr(error, "strerror", None) or str(error)), 503


@blueprint.get("/backup")
def download_last() -> ResponseReturnValue:
    backup = health.last_sound_backup(_settings()) or abort(404, "There is no sound backup yet.")
    return _send(backup.file)


def _send(file: Path) -> Response:
    response = send_file(
        file, "application/vnd.sqlite3", as_attachment=True, download_name=f"spades-{file.name}"
    )
    response.headers["Cache-Control"] = "no-store"  # it holds every link's key
    return response


def _page(failure: str = "") -> str:
    settings, opened = _settings(), open_file()
    backup = health.last_sound_backup(settings)
    return render_template(
        "owner/index.html",
        trouble=health.look_for_trouble(),
        failure=failure,
        file=opened and opened.path,
        folder=settings.backups,
        backup=backup,
        stopped=health.backups_have_stopped(settings),
        kept=KEPT_OF_EACH_KIND,
        command=restore_command(settings, backup.file if backup else Path("FILE")),
    )


def _settings() -> Settings:
    settings: Settings = current_app.config["SETTINGS"]
    return settings
