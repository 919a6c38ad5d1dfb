"""Importing: choose a file, check what was understood, bring it in, and undo."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.imports import uploads
from scorekeeper.actions.imports.commit import import_upload
from scorekeeper.actions.imports.undo import undo_import
from scorekeeper.exchange.any_file import GAME_FILE
from scorekeeper.exchange.sheets.columns import ROLES
from scorekeeper.exchange.sizes import MAX_JSON_BYTES, MAX_SHEET_BYTES, MEGABYTE
from scorekeeper.queries.imports.past import (
    find_upload,
    is_own_import,
    leagues_from,
    only_game_of,
    recent_imports,
)
from scorekeeper.queries.imports.plan import Plan, plan_import
from scorekeeper.queries.leagues.games import leagues_of
from scorekeeper.scoring import score_game
from scorekeeper.store.database import db
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.imports import Import, Upload
from scorekeeper.store.models.leagues import League
from scorekeeper.text import plural, sentence
from scorekeeper.web.http.gate import device, load_league
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.http.security import allows_bytes

blueprint = Blueprint("imports", __name__, url_prefix="/import")

ANSWER = "answer:"
GAMES_ON_A_PAGE = 10


@blueprint.route("", methods=["GET", "POST"])
@allows_bytes(MAX_JSON_BYTES + MEGABYTE)
@limited("import")
def upload() -> ResponseReturnValue:
    league = _destination(request.form.get("into", request.args.get("league")))
    if request.method == "GET":
        return _start_page(league)
    file, pasted = request.files.get("file"), request.form.get("pasted", "")
    name, data = (file.filename or "", file.read()) if file else ("", pasted.encode())
    if not (file or pasted.strip()):
        return _start_page(league, "choose a file, or paste some rows"), 422
    given = uploads.new_upload(device(), league.id if league else None, name, data)
    plan = plan_import(given)
    if plan.reading.problems and not (plan.reading.columns or plan.reading.questions or plan.new):
        return _start_page(league, plan.reading.problems[0], pasted), 422
    if plan.reading.kind == GAME_FILE and not league and (done := import_upload(given)):
        return redirect(url_for("table.show", game_id=only_game_of(done)))
    uploads.keep_upload(given)
    return redirect(url_for(".preview", upload_id=given.id))


@blueprint.get("/<upload_id>")
def preview(upload_id: str) -> ResponseReturnValue:
    if _find_import(upload_id):
        return redirect(url_for(".result", import_id=upload_id))
    return _preview_page(plan_import(_load_upload(upload_id)))


@blueprint.post("/<upload_id>")
@limited("import")
def answer(upload_id: str) -> ResponseReturnValue:
    if not _find_import(upload_id):
        _load_upload(upload_id)
        form = request.form.items()
        uploads.keep_answers(
            upload_id, {k.removeprefix(ANSWER): v for k, v in form if k.startswith(ANSWER)}
        )
        if "import" in request.form and not import_upload(_load_upload(upload_id)):
            flash("Nothing was imported.", "error")
    page = request.form.get("page", type=int)
    return redirect(
        url_for(".preview", upload_id=upload_id, page=page, _anchor="games" if page else None)
    )


@blueprint.post("/<upload_id>/discard")
def discard(upload_id: str) -> ResponseReturnValue:
    given = _load_upload(upload_id)
    league, pasted = (
        _destination(given.league_id),
        "" if given.name else given.data.decode(errors="replace"),
    )
    uploads.discard_upload(upload_id)
    return _start_page(league, pasted=pasted)


@blueprint.get("/<import_id>/result")
def result(import_id: str) -> ResponseReturnValue:
    done = _find_import(import_id) or abort(404)
    league, restored = _destination(done.league_id), leagues_from(done)
    return render_template("imports/result.html", done=done, league=league, restored=restored)


@blueprint.post("/<import_id>/undo")
def undo(import_id: str) -> ResponseReturnValue:
    done = _find_import(import_id) or abort(404)
    if put_aside := undo_import(done.id):
        where = "marked void" if done.league_id else "moved to Deleted games"
        flash(f"Changed since the import, so only {where}: {plural(put_aside, 'game')}.")
    return redirect(url_for(".result", import_id=import_id))


def _destination(league_id: str | None) -> League | None:
    return load_league(league_id, need=Role.MANAGER) if league_id else None


def _load_upload(upload_id: str) -> Upload:
    found = find_upload(upload_id, device())
    if found is None:
        abort(404, "This file is no longer waiting to be imported. Choose it again.")
    _destination(found.league_id)
    return found


def _find_import(import_id: str) -> Import | None:
    """A league's import is any of its organizers'; a casual one is its own browser's."""
    done = db.session.get(Import, import_id)
    if done and (_destination(done.league_id) or is_own_import(done, device())):
        return done
    return None


def _start_page(league: League | None, problem: str = "", pasted: str = "") -> str:
    return render_template(
        "imports/upload.html",
        league=league,
        leagues=leagues_of(device(), Role.MANAGER),
        imports=recent_imports(device(), league.id if league else None),
        problem=problem and sentence(problem),
        pasted=pasted[:MAX_SHEET_BYTES],
        most_bytes=MAX_JSON_BYTES,
    )


def _preview_page(plan: Plan) -> str:
    pages = max(1, -(-len(plan.new) // GAMES_ON_A_PAGE))
    page = min(max(request.args.get("page", 1, type=int), 1), pages)
    games = [each.found for each in plan.new]
    shown = games[(page - 1) * GAMES_ON_A_PAGE : page * GAMES_ON_A_PAGE]
    return render_template(
        "imports/preview.html",
        plan=plan,
        reading=plan.reading,
        roles=ROLES,
        shown=[(found, score_game(found.game)) for found in shown],
        page=page,
        pages=pages,
        forfeits=[
            found.game.ended
            for found in games
            if found.game.ended and found.game.ended.how == "forfeited"
        ],
        differences=[(found, each) for found in games for each in found.differences],
    )
