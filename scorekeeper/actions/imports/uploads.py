"""Keeping a file, and the user's answers about it, while it is previewed."""

from collections.abc import Mapping
from datetime import timedelta

from sqlalchemy import delete, func, select, update

from scorekeeper.clock import now
from scorekeeper.exchange.files.cells import tidy
from scorekeeper.exchange.sizes import MEGABYTE
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.imports import Upload
from scorekeeper.store.transactions import writing

KEPT_FOR, KEPT_FOR_EACH_BROWSER, KEPT_BYTES = timedelta(days=1), 3, 500 * MEGABYTE
MAX_ANSWERS, LONGEST_ANSWER = 5000, 200


def new_upload(device: str, league_id: str | None, name: str, data: bytes) -> Upload:
    name = " ".join(tidy(name).split())[-100:]
    return Upload(id=new_id(), device=device, league_id=league_id, name=name, data=data, answers={})


def keep_upload(upload: Upload) -> None:
    """Older uploads make way, so that files which nobody imports never fill the disk."""
    waiting = select(Upload.id, Upload.device, Upload.created_at, func.length(Upload.data))
    with writing():
        theirs, size = 1, len(upload.data)
        newest_first = db.session.execute(waiting.order_by(Upload.created_at.desc())).all()
        for upload_id, device, created_at, length in newest_first:
            theirs, size = theirs + (device == upload.device), size + length
            is_surplus = device == upload.device and theirs > KEPT_FOR_EACH_BROWSER
            if is_surplus or size > KEPT_BYTES or created_at < now() - KEPT_FOR:
                discard_upload(upload_id)
        db.session.add(upload)


def keep_answers(upload_id: str, answers: Mapping[str, str]) -> None:
    given = list(answers.items())[:MAX_ANSWERS]
    kept = {tidy(key)[:LONGEST_ANSWER]: tidy(value)[:LONGEST_ANSWER] for key, value in given}
    with writing():
        db.session.execute(update(Upload).filter_by(id=upload_id).values(answers=kept))


def discard_upload(upload_id: str) -> None:
    with writing():
        db.session.execute(delete(Upload).filter_by(id=upload_id))
