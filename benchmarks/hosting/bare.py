"""The baseline: a Flask app that does the least possible, on the same server and database."""

import sys

from flask import Flask
from sqlalchemy import Column, Integer, MetaData, Table, Text, bindparam, insert, select

from scorekeeper.server.supervisor import run_server
from scorekeeper.store.database import connect, db
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.settings import Settings

notes = Table(
    "bare_notes", MetaData(), Column("id", Integer, primary_key=True), Column("note", Text)
)
_READ = select(GameRow.__table__.c.version).where(GameRow.__table__.c.id == bindparam("id"))
_INSERT = insert(notes)


def create_app() -> Flask:
    app = Flask(__name__)
    connect(app, Settings.find())
    with app.app_context():
        engine = db.engine
    notes.create(engine, checkfirst=True)

    @app.get("/healthz")
    def health() -> str:
        return "ready"

    @app.get("/read/<game_id>")
    def read(game_id: str) -> str:
        with engine.connect() as connection:
            return str(connection.scalar(_READ, {"id": game_id}))

    @app.post("/insert")
    def write() -> str:
        with engine.begin() as connection:
            connection.execute(_INSERT, {"note": "a hand"})
        return "saved"

    return app


if __name__ == "__main__":
    run_server("benchmarks.hosting.bare:create_app", "127.0.0.1", int(sys.argv[1]), workers=1)
