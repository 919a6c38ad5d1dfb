"""Seeing that the jobs in the database get a worker."""

import logging
import time
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from flask import Flask, current_app
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.actions.imports.work import run_import_jobs
from scorekeeper.queries.jobs import next_job
from scorekeeper.store.models.jobs import LEASE
from scorekeeper.web.background.process import Stopped
from scorekeeper.web.background.queue import queue_for

_IDLE_SECONDS = 20


def wake_worker() -> None:
    """Start this process's worker, if some job has none."""
    running: Future[None] | None = current_app.extensions.get("running jobs")
    if (running is None or running.done()) and next_job():
        running = queue_for("jobs", _IDLE_SECONDS).submit(run_import_jobs)
        running.add_done_callback(_log_failure)
        current_app.extensions["running jobs"] = running


def watch_jobs(app: Flask) -> None:
    """Take up any job that a kill interrupted, on this server or another."""

    def watch() -> None:
        while True:
            time.sleep(LEASE.total_seconds())
            with app.app_context(), suppress(SQLAlchemyError):
                wake_worker()

    Thread(target=watch, daemon=True).start()


def _log_failure(run: Future[None]) -> None:
    if (error := run.exception()) and not isinstance(error, Stopped):
        logging.getLogger(__name__).error("The background worker failed", exc_info=error)
