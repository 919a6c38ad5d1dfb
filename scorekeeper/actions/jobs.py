"""A queue of long work in the site's own database, which any server's worker may take from."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from threading import Event, Thread

from flask import current_app
from sqlalchemy import bindparam, delete, exc, update

from scorekeeper import progress
from scorekeeper.clock import now
from scorekeeper.queries.jobs import next_job
from scorekeeper.scoring import SpadesError
from scorekeeper.store.database import Base, db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.jobs import Job
from scorekeeper.store.short_writes import ShortWrites
from scorekeeper.store.transactions import writing

Work = Callable[[str, ShortWrites], object]
"""Takes the job's id. It must be safe to run again after a kill at any point."""
MOST_ATTEMPTS = 3
_REPORT_SECONDS = 0.7
_LOCK = "jobs"
_jobs = Base.metadata.tables["jobs"]
_OWN = (_jobs.c.id == bindparam("job_id")) & (_jobs.c.claim == bindparam("own_claim"))
_UPDATE_OWN, _DELETE_OWN = update(_jobs).where(_OWN), delete(_jobs).where(_OWN)
_log = logging.getLogger(__name__)


class TakenOver(Exception):
    """The job has been replaced, or another worker has it now."""


def queue_job(job_id: str, kind: str, *, in_place_of: tuple[str, ...] = ()) -> None:
    """Nothing happens if one is under way already, unless it is of a kind that this replaces."""
    with writing(_LOCK):
        earlier = db.session.get(Job, job_id, populate_existing=True)
        if earlier and earlier.error is None and earlier.kind not in in_place_of:
            return
        if earlier:
            db.session.delete(earlier)
            db.session.flush()
        db.session.add(Job(id=job_id, kind=kind))


def forget_failure(job_id: str) -> None:
    with writing(_LOCK):
        db.session.execute(delete(Job).where(Job.id == job_id, Job.error.is_not(None)))


def run_jobs(works: Mapping[str, Work], clean_up: Work) -> None:
    """Until none is left. `clean_up` follows any that fails."""
    while claim := _claim_next():
        with suppress(TakenOver), claim.reporting():
            writes, error = ShortWrites(claim.renew), None
            try:
                if claim.attempt > MOST_ATTEMPTS:
                    raise SpadesError("the server stopped each time that it tried this")
                works[claim.kind](claim.job_id, writes)
            except TakenOver:
                raise
            except SpadesError as refusal:
                error = str(refusal)
            except Exception:
                _log.exception("A background job failed")
                error = "the site could not finish this. Please try again"
            if error:
                db.session.close()
                clean_up(claim.job_id, writes)
            claim.finish(error)
        db.session.close()


class _Claim:
    def __init__(self, job: Job) -> None:
        self.job_id, self.kind, self.attempt = job.id, job.kind, job.attempts
        self._own = {"job_id": job.id, "own_claim": job.claim}

    def renew(self, **columns: object) -> None:
        """Inside a transaction, which then cannot commit after another worker has taken over."""
        values = self._own | {"heard_at": now()} | columns
        if not db.session.connection().execute(_UPDATE_OWN, values).rowcount:
            raise TakenOver

    def finish(self, error: str | None) -> None:
        with writing(_LOCK):
            if error:
                self.renew(error=error)
            else:
                db.session.connection().execute(_DELETE_OWN, self._own)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Store the progress, which also shows that this worker is alive."""
        context, ended = current_app.app_context(), Event()

        def report() -> None:
            with context, suppress(TakenOver):
                while not ended.wait(_REPORT_SECONDS):
                    with suppress(exc.SQLAlchemyError), writing(f"job {self.job_id}"):
                        self.renew(**progress.current()._asdict())

        progress.begin("")
        (reporter := Thread(target=report, daemon=True)).start()
        try:
            yield
        finally:
            ended.set()
            reporter.join()


def _claim_next() -> _Claim | None:
    with writing(_LOCK):
        if (job := next_job()) is None:
            return None
        job.claim, job.heard_at, job.attempts = new_id(), now(), job.attempts + 1
    return _Claim(job)
