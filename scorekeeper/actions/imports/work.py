"""The jobs that large imports need, as a background process runs them."""

from scorekeeper.actions.imports.clearing import clear_hidden
from scorekeeper.actions.imports.commit import import_upload
from scorekeeper.actions.imports.previews import make_preview
from scorekeeper.actions.imports.undo import undo_import
from scorekeeper.actions.imports.uploads import remove_spare_parts
from scorekeeper.actions.jobs import Work, run_jobs
from scorekeeper.queries.imports.past import find_import, find_upload
from scorekeeper.scoring import SpadesError
from scorekeeper.store.models.jobs import CLEAR, IMPORT, PREVIEW, UNDO
from scorekeeper.store.short_writes import ShortWrites, without_waiting_for_the_disk

NOTHING_IMPORTED = "Nothing was imported."


def run_import_jobs() -> None:
    works: dict[str, Work] = {PREVIEW: _preview, IMPORT: _import, UNDO: undo_import, CLEAR: _clear}
    with without_waiting_for_the_disk():
        run_jobs(works, clean_up=_clear)


def _preview(upload_id: str, writes: ShortWrites) -> None:
    if upload := find_upload(upload_id):
        make_preview(upload)


def _import(upload_id: str, writes: ShortWrites) -> None:
    upload = find_upload(upload_id)
    if not (import_upload(upload, writes) if upload else find_import(upload_id)):
        raise SpadesError(NOTHING_IMPORTED)


def _clear(import_id: str, writes: ShortWrites) -> None:
    clear_hidden(import_id, writes)
    remove_spare_parts()
