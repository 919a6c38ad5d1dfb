"""Seeing that the jobs in the database get a worker."""

import logging
from concurrent.futures import Future

from flask import current_app

from scorekeeper.actions.imports.work import run_import_jobs
from scorekeeper.queries.jobs import next_job
from scorekeeper.web.background.process import Stopped
from scorekeeper.web.background.queue import queue_for

_IDLE_SECONDS = 20


def wake_worker() -> None:
    """Whoever looks at a job calls this, so one that a kill interrupted goes on, on any server."""
    running: Future[None] | None = current_app.extensions.get("running jobs")
    if (running is None or running.done()) and next_job():
        running = queue_for("jobs", _IDLE_SECONDS).submit(run_import_jobs)
        running.add_done_callback(_log_failure)
        current_app.extensions["running jobs"] = running


def _log_failure(run: Future[None]) -> None:
    if (error := run.exception()) and not isinstance(error, Stopped):
        logging.getLogger(__name__).error("The background worker failed", exc_info=error)
