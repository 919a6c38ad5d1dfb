"""The real site with short time limits, little room, and pages that are slow or long on request."""

import sys
import threading

from flask import request, stream_with_context

from scorekeeper.cli import _worker
from scorekeeper.server import connections
from scorekeeper.server.supervisor import run_server
from tests.support.server import Server

QUIET_SECONDS, CONNECTIONS = 2, 60


def site():
    connections.QUIET_SECONDS = QUIET_SECONDS
    connections.Connection.capacity = CONNECTIONS
    app, released = _worker.site(), threading.Event()

    @app.get("/slow")
    @app.get("/practice/slow")
    def slow():
        return str(released.wait(60))

    @app.get("/api/v1/games/release")
    def release():
        released.set()
        return ""

    @app.get("/long")
    def long():
        return stream_with_context(request.args["word"] * 1000 for _ in range(500))

    return app


class ImpatientServer(Server):
    def command(self):
        self.env = self.env | {"SCOREKEEPER_DATA": str(self.folder)}
        return [sys.executable, "-m", __name__, str(self.port)]


if __name__ == "__main__":
    run_server("tests.support.impatient_site:site", "127.0.0.1", int(sys.argv[1]), workers=1)
