"""What each web process runs."""

from flask import Flask

from scorekeeper.actions.backups import Watch
from scorekeeper.web import create_app


def site() -> Flask:
    app = create_app()
    Watch(app).start()
    return app
