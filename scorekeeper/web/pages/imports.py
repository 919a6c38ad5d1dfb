"""Importing: choose a file, check what was understood, bring it in, and undo."""

import io
from collections import Counter
from dataclasses import replace

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.imports import uploads
from scorekeeper.actions.imports.commit import import_upload
from scorekeeper.actions.imports.previews import make_preview, read_upload
from scorekeeper.actions.imports.undo import MOST_UNDONE_IN_A_REQUEST, undo_import
from scorekeeper.actions.imports.work import NOTHING_IMPORTED
from scorekeeper.actions.jobs import queue_job
from scorekeeper.exchange.any_file import GAME_FILE
from scorekeeper.exchange.file_kinds import check_file
from scorekeeper.exchange.sheets.columns import ROLES
from scorekeeper.exchange.sizes import (
    MAX_EXPORT_BYTES,
    MAX_JSON_BYTES,
    MAX_SHEET_BYTES,
    MEGABYTE,
    SheetError,
)
from scorekeeper.progress import Progress
from scorekeeper.queries.imports import past
from scorekeeper.queries.imports.abridged import asks_about_columns
from scorekeeper.queries.imports.destination import rule_choices
from scorekeeper.queries.imports.preview import Preview, kept_preview
from scorekeeper.queries.imports.stored import opened
from scorekeeper.queries.jobs import find_job
from scorekeeper.queries.leagues.games import leagues_of
from scorekeeper.scoring import score_game
from scorekeeper.store.models.access import Role
from scorekeeper.store.models.imports import Import, Upload
from scorekeeper.store.models.jobs import IMPORT, PREVIEW, UNDO
from scorekeeper.store.models.leagues import League
from scorekeeper.text import sentence
from scorekeeper.web.background.jobs import wake_worker
from scorekeeper.web.forms.import_answers import answer_fields, posted_answers
from scorekeeper.web.http.gate import device, load_league
from scorekeeper.web.http.rate_limits import limited
from scorekeeper.web.http.security import MAX_REQUEST_BYTES, allows_bytes
from scorekeeper.web.paging import page_of_query

blueprint = Blueprint("imports", __name__, url_prefix="/import")

GAMES_ON_A_PAGE = IMPORTS_ON_A_PAGE = 10


@blueprint.route("", methods=["GET", "POST"])
@allows_bytes(MAX_JSON_BYTES + MEGABYTE, in_files=MAX_EXPORT_BYTES + MEGABYTE)
@limited("import")
def upload() -> ResponseReturnValue:
    league = _destination(request.form.get("into", request.args.get("league")))
    if request.method == "GET":
        return _start_page(league)
    chosen, pasted = request.files.get("file"), request.form.get("pasted", "")
    if not (chosen or pasted.strip()):
        return _start_page(league, "choose a file, or paste some rows"), 422
    name, file = (chosen.filename, chosen.stream) if chosen else ("", io.BytesIO(pasted.encode()))
    try:
        check_file(file)
    except SheetError as error:
        return _start_page(league, str(error), pasted), 422
    given = uploads.new_upload(device(), league.id if league else None, name or "", file)
    read = None if given.is_large else read_upload(given, file)
    if reading := read and read[0]:
        if reading.problems and not (reading.columns or reading.questions or reading.games):
            return _start_page(league, reading.problems[0], pasted), 422
        if reading.kind == GAME_FILE and not league and (done := import_upload(given, read=read)):
            return redirect(url_for("table.show", game_id=past.only_game_of(done)))
    uploads.keep_upload(given, file)
    if read:
        uploads.keep_value(given, "reading_id", read)
    return redirect(url_for(".preview", upload_id=given.id))


@blueprint.get("/<upload_id>")
def preview(upload_id: str) -> ResponseReturnValue:
    given, job = past.find_upload(upload_id), find_job(upload_id)
    if _find_import(upload_id):
        return redirect(url_for(".result", import_id=upload_id))
    given = _own(given)
    if not given.is_large:
        return _preview_page(given, make_preview(given))
    if job and job.error is None:
        return _waiting_page(job.kind, job.progress, given)
    if kept := kept_preview(given):
        return _preview_page(given, kept, job.error if job else None)
    if job and job.error and job.kind == PREVIEW:
        return _start_page(_destination(given.league_id), job.error), 422
    if job and job.error:
        flash(sentence(job.error), "error")
    queue_job(upload_id, PREVIEW)
    return _waiting_page(PREVIEW, Progress(), given)


@blueprint.post("/<upload_id>")
@allows_bytes(MAX_REQUEST_BYTES)
@limited("import")
def answer(upload_id: str) -> ResponseReturnValue:
    if not _find_import(upload_id):
        _own(past.find_upload(upload_id))
        uploads.keep_answers(upload_id, posted_answers(request.form))
        if "import" in request.form and (given := past.find_upload(upload_id)):
            if given.is_large:
                queue_job(upload_id, IMPORT, in_place_of=(PREVIEW,))
                wake_worker()
            elif not import_upload(given):
                flash(NOTHING_IMPORTED, "error")
    page = request.form.get("page", type=int)
    return redirect(
        url_for(".preview", upload_id=upload_id, page=page, _anchor="games" if page else None)
    )


@blueprint.post("/<upload_id>/discard")
def discard(upload_id: str) -> ResponseReturnValue:
    if not _find_import(upload_id):
        given, pasted = _own(past.find_upload(upload_id)), ""
        if not given.name:
            with opened(given) as file:
                file.seek(0)
                pasted = file.read(MAX_SHEET_BYTES).decode(errors="replace")
        uploads.discard_upload(upload_id)
        if not _find_import(upload_id):
            return _start_page(_destination(given.league_id), pasted=pasted)
    flash("The import had already finished. You can undo it below.")
    return redirect(url_for(".result", import_id=upload_id))


@blueprint.get("/<import_id>/result")
def result(import_id: str) -> ResponseReturnValue:
    job = find_job(import_id)
    done = _find_import(import_id) or abort(404)
    if job and job.kind == UNDO and job.error is None:
        return _waiting_page(UNDO, job.progress, done)
    return render_template(
        "imports/result.html",
        done=done,
        league=_destination(done.league_id),
        restored=past.leagues_from(done),
        error=job.error if job and job.kind == UNDO and not done.undone_at else None,
    )


@blueprint.post("/<import_id>/undo")
def undo(import_id: str) -> ResponseReturnValue:
    done = _find_import(import_id) or abort(404)
    if done.game_count <= MOST_UNDONE_IN_A_REQUEST:
        undo_import(import_id)
    elif not done.undone_at:
        queue_job(import_id, UNDO, in_place_of=(IMPORT, PREVIEW))
        wake_worker()
    return redirect(url_for(".result", import_id=import_id))


def _destination(league_id: str | None) -> League | None:
    return load_league(league_id, need=Role.MANAGER) if league_id else None


def _own(found: Upload | None) -> Upload:
    if found is None or found.device != device():
        abort(404, "This file is no longer waiting to be imported. Choose it again.")
    _destination(found.league_id)
    return found


def _find_import(import_id: str) -> Import | None:
    """A league's import is any of its organizers'; a casual one is its own browser's."""
    done = past.find_import(import_id)
    if done and (_destination(done.league_id) or past.is_own_import(done, device())):
        return done
    return None


def _start_page(league: League | None, problem: str = "", pasted: str = "") -> str:
    wake_worker()
    league_id = league.id if league else None
    earlier = page_of_query(past.earlier_imports(device(), league_id), IMPORTS_ON_A_PAGE)
    return render_template(
        "imports/upload.html",
        league=league,
        leagues=leagues_of(device(), Role.MANAGER),
        under_way=past.imports_under_way(device()),
        imports=replace(earlier, address=url_for(".upload", league=league_id, _anchor="earlier")),
        problem=problem and sentence(problem),
        pasted=pasted[:MAX_SHEET_BYTES],
        most_bytes=MAX_EXPORT_BYTES,
    )


def _waiting_page(kind: str, progress: Progress, subject: Upload | Import) -> tuple[str, int]:
    wake_worker()
    page = render_template("imports/waiting.html", kind=kind, progress=progress, subject=subject)
    return page, 202


def _preview_page(given: Upload, shown: Preview, error: str | None = None) -> str:
    pages = max(1, -(-len(shown.games) // GAMES_ON_A_PAGE))
    page = min(max(request.args.get("page", 1, type=int), 1), pages)
    games = shown.games[(page - 1) * GAMES_ON_A_PAGE : page * GAMES_ON_A_PAGE]
    return render_template(
        "imports/preview.html",
        upload=given,
        league=_destination(given.league_id),
        preview=shown,
        reading=shown.reading,
        counts=Counter(shown.counts),
        rule_choices=rule_choices(given),
        roles=ROLES,
        fields=answer_fields(shown.reading, given.answers),
        may_be_the_columns=any(map(asks_about_columns, shown.reading.unanswered)),
        sheet_is_open=_needs_the_sheet(given, shown),
        blocks=[
            (each, (found, score_game(found.game)) if (found := each.first_game) else None)
            for each in shown.reading.blocks
        ],
        games=[(found, score_game(found.game)) for found in games],
        page=page,
        pages=pages,
        error=error,
    )


def _needs_the_sheet(given: Upload, shown: Preview) -> bool:
    """Whether its columns may be at fault, or are being corrected."""
    reading = shown.reading
    return (
        bool(reading.problems)
        or not (shown.counts.get("read") or reading.unanswered)
        or any(map(asks_about_columns, reading.questions.values()))
        or any(column.key in given.answers for column in reading.columns)
    )
