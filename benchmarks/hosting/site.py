"""A database with games in it, and servers on it."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from scorekeeper.actions.access import grant
from scorekeeper.actions.games import create_game
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id, new_key
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.settings import Settings
from scorekeeper.store.transactions import writing
from scorekeeper.web import create_app
from scorekeeper.web.http.gate import DEVICE_COOKIE, device_of

HAND = {"bids": [[3, 4], [3, 3]], "tricks": [7, 6]}
PHONES = 4


@dataclass
class Table:
    id: str
    phones: list[str]
    """Each phone's headers: its cookies and its CSRF token."""
    hands: int

    def next_hand(self) -> bytes:
        self.hands += 1
        change = {"id": new_id(), "slot": f"hand:h{self.hands}", "value": HAND}
        return json.dumps({"changes": [change]}).encode()


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.app = settings, create_app(settings)
        client = self.app.test_client()
        token = client.get("/api/v1/token").get_json()["token"]
        session = client.get_cookie(self.app.config["SESSION_COOKIE_NAME"])
        assert session
        self._headers = f"; {session.key}={session.value}\r\nX-CSRFToken: {token}\r\n"

    def tables(self, count: int, hands: int) -> list[Table]:
        """Games with no target, each kept by four phones."""
        game, tables = read_game({"rules": {"target": None}, "hands": [HAND] * hands}), []
        with self.app.app_context(), writing():
            for _ in range(count):
                game_id, cookies = create_game(game, None).id, [new_key() for _ in range(PHONES)]
                for cookie in cookies:
                    grant(device_of(cookie), GAME, game_id, Role.KEEPER)
                phones = [f"Cookie: {DEVICE_COOKIE}={each}{self._headers}" for each in cookies]
                tables.append(Table(game_id, phones, hands))
        return tables

    def hands_stored(self, table: Table) -> list[str]:
        with self.app.app_context():
            return db.session.get_one(GameRow, table.id).state().hand_slots

    def close(self) -> None:
        with self.app.app_context():
            db.engine.dispose()

    @contextmanager
    def served(self, *, bare: bool = False) -> Iterator["Server"]:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        words = ["benchmarks.hosting.bare"] if bare else ["scorekeeper", "serve", "--port"]
        where = {
            "SCOREKEEPER_DATA": str(self.settings.data),
            "SCOREKEEPER_DATABASE": self.settings.database or "",
        }
        process = subprocess.Popen(
            [sys.executable, "-m", *words, str(port)],
            cwd=Path(__file__).parents[2],
            env=os.environ | where,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        )
        server = Server(port, process)
        try:
            server.wait_until_ready()
            yield server
        finally:
            server.kill()


@dataclass
class Server:
    port: int
    process: subprocess.Popen[bytes]

    def wait_until_ready(self) -> None:
        for _ in range(600):
            connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
            with suppress(OSError):
                connection.request("GET", "/healthz")
                connection.getresponse().read()
                return connection.close()
            connection.close()
            time.sleep(0.1)
        raise RuntimeError("the server did not start")

    def kill(self) -> None:
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def megabytes(self) -> float:
        """The proportional memory of the server and its worker. Linux only."""
        pid = self.process.pid
        family = [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
        totals = "".join(Path(f"/proc/{each}/smaps_rollup").read_text() for each in family)
        return sum(map(int, re.findall(r"^Pss: +(\d+)", totals, re.MULTILINE))) / 1024
