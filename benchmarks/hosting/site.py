"""A database with games in it, and servers on it."""

import json
import sys
from dataclasses import dataclass

from benchmarks.server import Server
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

    def served(self, *, bare: bool = False) -> Server:
        where = {
            "SCOREKEEPER_DATA": str(self.settings.data),
            "SCOREKEEPER_DATABASE": self.settings.database or "",
        }
        return (_BareServer if bare else Server)(self.settings.data, env=where)


class _BareServer(Server):
    def command(self) -> list[str]:
        return [sys.executable, "-m", "benchmarks.hosting.bare", str(self.port)]
