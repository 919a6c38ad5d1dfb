"""What each web process runs."""

from flask import Flask

from scorekeeper.actions.backups import Watch
from scorekeeper.store.settings import Settings
from scorekeeper.web import create_app


def site(settings: Settings | None = None) -> Flask:
    app = create_app(settings)
    Watch(app).start()
    return app
