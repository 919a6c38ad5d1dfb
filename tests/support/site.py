from scorekeeper.store.database import db
from scorekeeper.store.settings import Settings
from scorekeeper.web import create_app
from scorekeeper.web.background.process import stop_all


def open_app(folder, database=None):
    app = create_app(Settings(folder, database))
    app.config["PROPAGATE_EXCEPTIONS"] = True
    return app


def close(app):
    stop_all()
    with app.app_context():
        db.engine.dispose()
