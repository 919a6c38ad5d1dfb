"""Reading an upload once, and working out what its preview shows."""

import hashlib
from dataclasses import replace
from typing import IO

from scorekeeper.actions.imports.uploads import keep_value
from scorekeeper.exchange.any_file import read_file
from scorekeeper.exchange.packed import PackedList
from scorekeeper.exchange.reading import Reading
from scorekeeper.queries.imports.destination import choices_for
from scorekeeper.queries.imports.plan import Plan, is_about_reading
from scorekeeper.queries.imports.preview import Preview, preview_of
from scorekeeper.queries.imports.stored import opened, same_answers, stored_value
from scorekeeper.store.database import db
from scorekeeper.store.models.imports import Upload

ReadFile = tuple[Reading, str]
"""What was understood of a file, and the digest of its bytes."""


def read_upload(upload: Upload, file: IO[bytes]) -> ReadFile:
    choices = choices_for(upload)
    db.session.rollback()  # an open snapshot would keep SQLite's log from being emptied
    reading = read_file(file, choices)
    if isinstance(reading.games, list):
        reading.games = PackedList(reading.games)
    file.seek(0)
    return reading, hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]


def reading_of(upload: Upload) -> ReadFile:
    """The file is parsed again only if an answer has changed how it is read."""
    kept: ReadFile | None = stored_value(upload.reading_id)
    choices = choices_for(upload)
    if kept and kept[0].choices.rules == choices.rules:
        old, new = (
            {key: answer for key, answer in each.answers.items() if is_about_reading(key)}
            for each in (kept[0].choices, choices)
        )
        if same_answers(old, new, kept[0].answers_used):
            return replace(kept[0], choices=choices), kept[1]
    del kept
    with opened(upload) as file:
        read = read_upload(upload, file)
    keep_value(upload, "reading_id", read)
    return read


def make_preview(upload: Upload) -> Preview:
    """A large file's is kept, for the page that waits for it."""
    preview = preview_of(Plan(upload, *reading_of(upload)))
    if upload.is_large:
        keep_value(upload, "preview_id", preview)
    return preview
