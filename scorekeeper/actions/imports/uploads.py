"""Keeping a file, and the user's answers about it, while it is previewed."""

import zlib
from collections.abc import Mapping
from datetime import timedelta
from itertools import count
from typing import IO

from sqlalchemy import ColumnElement, delete, insert, select, update

from scorekeeper.actions.jobs import forget_failure, queue_job
from scorekeeper.clock import now
from scorekeeper.exchange.file_kinds import is_quick_to_read, size_of
from scorekeeper.exchange.files.cells import tidy
from scorekeeper.exchange.sizes import MEGABYTE
from scorekeeper.queries.imports.stored import as_blob
from scorekeeper.queries.jobs import find_job
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.imports import Upload, UploadPart
from scorekeeper.store.models.jobs import CLEAR, IMPORT, PREVIEW, Job
from scorekeeper.store.short_writes import ShortWrites
from scorekeeper.store.transactions import writing

KEPT_FOR, KEPT_FOR_EACH_BROWSER, KEPT_BYTES = timedelta(days=1), 3, 500 * MEGABYTE
MAX_ANSWERS, LONGEST_ANSWER = 5000, 1000
"""A key may quote both a cell and a title, and must be kept whole to be matched."""
_PART_BYTES = MEGABYTE // 2


def new_upload(device: str, league_id: str | None, name: str, file: IO[bytes]) -> Upload:
    return Upload(
        id=new_id(),
        device=device,
        league_id=league_id,
        name=" ".join(tidy(name).split())[-100:],
        size=size_of(file),
        is_large=not is_quick_to_read(file),
        answers={},
    )


def keep_upload(upload: Upload, file: IO[bytes]) -> None:
    """Older uploads make way, so that files which nobody imports never fill the disk."""
    importing = select(Job.id).filter_by(kind=IMPORT, error=None)
    waiting = select(Upload.id, Upload.device, Upload.created_at, Upload.size)
    waiting = waiting.where(Upload.id.not_in(importing)).order_by(Upload.created_at.desc())
    with writing():
        theirs, in_all = 1, upload.size
        for upload_id, device, created_at, size in db.session.execute(waiting).all():
            theirs, in_all = theirs + (device == upload.device), in_all + size
            is_surplus = device == upload.device and theirs > KEPT_FOR_EACH_BROWSER
            if is_surplus or in_all > KEPT_BYTES or created_at < now() - KEPT_FOR:
                db.session.execute(delete(Upload).filter_by(id=upload_id))
        failed_long_ago = Job.error.is_not(None) & (Job.created_at < now() - KEPT_FOR)
        db.session.execute(delete(Job).where(failed_long_ago))
        db.session.add(upload)
    db.session.expunge(upload)
    remove_spare_parts()
    _write_blob(upload.id, upload.id, file)


def keep_value(upload: Upload, column: str, value: object) -> None:
    """Store a value, and then point the upload's `reading_id` or `preview_id` to it."""
    _write_blob(upload.id, blob_id := new_id(), as_blob(value))
    with writing():
        db.session.execute(update(Upload).filter_by(id=upload.id).values({column: blob_id}))
    if earlier := getattr(upload, column):
        _remove_parts(UploadPart.blob_id == earlier)
    setattr(upload, column, blob_id)


def keep_answers(upload_id: str, answers: Mapping[str, str]) -> None:
    given = list(answers.items())[:MAX_ANSWERS]
    kept = {tidy(key)[:LONGEST_ANSWER]: tidy(value)[:LONGEST_ANSWER] for key, value in given}
    with writing():
        forget_failure(upload_id)
        job = find_job(upload_id)
        if not (job and job.kind == IMPORT):
            db.session.execute(update(Upload).filter_by(id=upload_id).values(answers=kept))


def discard_upload(upload_id: str) -> None:
    """This also stops its import, and takes out what that has written."""
    with writing():
        db.session.execute(delete(Upload).filter_by(id=upload_id))
        if find_job(upload_id):
            queue_job(upload_id, CLEAR, in_place_of=(PREVIEW, IMPORT))
    remove_spare_parts()


def remove_spare_parts() -> None:
    """Those of uploads that have gone. A cascade would remove them in one long transaction."""
    _remove_parts(UploadPart.upload_id.not_in(select(Upload.id)))


def _remove_parts(which: ColumnElement[bool]) -> None:
    writes, parts = ShortWrites(), select(UploadPart.blob_id, UploadPart.number).where(which)
    for blob_id, number in db.session.execute(parts).all():
        with writes.turn(f"upload {blob_id}"):
            db.session.execute(delete(UploadPart).filter_by(blob_id=blob_id, number=number))


def _write_blob(upload_id: str, blob_id: str, file: IO[bytes]) -> None:
    writes, own = ShortWrites(), {"upload_id": upload_id, "blob_id": blob_id}
    file.seek(0)
    for number in count():
        if not (data := file.read(_PART_BYTES)):
            return
        part = own | {"number": number, "data": zlib.compress(data, level=1)}
        with writes.turn(f"upload {blob_id}"):
            db.session.execute(insert(UploadPart), [part])
