"""Exporting a game, a league or everything."""

import re
from datetime import date

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.queries import exports
from scorekeeper.queries.exports import Selection
from scorekeeper.queries.leagues.games import leagues_of
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.leagues import League
from scorekeeper.web.http.gate import device, load_game, load_league

blueprint = Blueprint("exports", __name__)

ARCHIVE, WORKBOOK = "all.json", "all.xlsx"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@blueprint.get("/export")
def index() -> ResponseReturnValue:
    league, selection = _chosen()
    return render_template(
        "exports/index.html", league=league, selection=selection, leagues=leagues_of(device())
    )


@blueprint.get("/export/<file>")
def download(file: str) -> ResponseReturnValue:
    league, selection = _chosen()
    return _attachment(selection, file, f"{league.name if league else 'spades'} {date.today()}")


@blueprint.get("/games/<game_id>/export")
def game(game_id: str) -> ResponseReturnValue:
    return render_template("exports/game.html", game=load_game(game_id, need=Role.WATCHER))


@blueprint.get("/games/<game_id>/export/<file>")
def download_game(game_id: str, file: str) -> ResponseReturnValue:
    row = load_game(game_id, need=Role.WATCHER)
    return _attachment(exports.one_game(row), file, f"spades {row.played_at[:10]} {row.id[:4]}")


def _chosen() -> tuple[League | None, Selection]:
    if league_id := request.args.get("league"):
        league = load_league(league_id, need=Role.WATCHER)
        return league, exports.one_league(league)
    return None, exports.everything(device())


def _attachment(selection: Selection, file: str, title: str) -> Response:
    from scorekeeper.exchange.export.spreadsheets import (
        write_csv,  # slow to load
        write_workbook,  # slow to load
    )

    tables, (table, _, extension) = exports.tables_of(selection), file.partition(".")
    if file == ARCHIVE:
        response = Response(exports.archive_of(selection), mimetype="application/json")
    elif file == WORKBOOK:
        sheets = {name.capitalize(): rows for name, rows in tables.items()}
        response = Response(write_workbook(sheets), mimetype=_XLSX)
    elif table in tables and extension == "csv":
        response, title = (
            Response(write_csv(tables[table]), mimetype="text/csv"),
            f"{title} {table}",
        )
    else:
        abort(404)
    name = "-".join(re.findall(r"[a-z0-9]+", title.lower()))
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.{extension}")
    return response
