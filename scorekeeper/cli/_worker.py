"""What each web process runs."""

from flask import Flask

from scorekeeper.actions.backups import Watch
from scorekeeper.store.settings import Settings
from scorekeeper.web import create_app
from scorekeeper.web.background.jobs import watch_jobs


def site(settings: Settings | None = None) -> Flask:
    app = create_app(settings)
    Watch(app).start()
    watch_jobs(app)
    return app
