"""`scorekeeper.wsgi:app`, for a host that brings its own WSGI server.

It is set up by the `SCOREKEEPER_*` variables.
"""

import atexit

from scorekeeper.cli._worker import site
from scorekeeper.store.database import db, settle_file
from scorekeeper.store.settings import Settings
from scorekeeper.web.background.process import stop_all

__all__ = ["app"]

_settings = Settings.from_environment()
app = site(_settings)


@atexit.register
def _close() -> None:
    stop_all()
    with app.app_context():
        db.engine.dispose()
    settle_file(_settings)
