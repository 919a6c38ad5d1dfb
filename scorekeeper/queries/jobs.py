"""Long work, as a page that waits for it sees it."""

from sqlalchemy import select

from scorekeeper.store.database import db
from scorekeeper.store.models.jobs import Job


def find_job(job_id: str) -> Job | None:
    return db.session.get(Job, job_id, populate_existing=True)


def next_job() -> Job | None:
    """The oldest that no worker is doing."""
    waiting = select(Job).where(Job.error.is_(None)).order_by(Job.created_at)
    return next((job for job in db.session.scalars(waiting) if job.needs_a_worker), None)
