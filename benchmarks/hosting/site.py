"""A database with games in it, and servers on it."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.hosting.taps import TAPS_A_HAND, taps
from benchmarks.server import Server
from scorekeeper.actions.access import grant
from scorekeeper.actions.changes import submit_changes
from scorekeeper.actions.games import create_game
from scorekeeper.queries.games import change_record
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.scoring.log.change import read_change
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id, new_key
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.settings import Settings
from scorekeeper.store.transactions import writing
from scorekeeper.web import create_app
from scorekeeper.web.http.gate import DEVICE_COOKIE, device_of

PHONES = 4


@dataclass
class Table:
    id: str
    phones: list[str]
    """Each phone's headers: its cookies and its CSRF token."""
    taps: Iterator[Json]
    version: int = 0

    def next_tap(self) -> Json:
        self.version += 1
        return next(self.taps)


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
        game, tables = read_game({"rules": {"target": None}, "hands": []}), []
        with self.app.app_context(), writing():
            for _ in range(count):
                game_id, cookies = create_game(game, None).id, [new_key() for _ in range(PHONES)]
                for cookie in cookies:
                    grant(device_of(cookie), GAME, game_id, Role.KEEPER)
                phones = [f"Cookie: {DEVICE_COOKIE}={each}{self._headers}" for each in cookies]
                tables.append(table := Table(game_id, phones, taps(game_id)))
                played = [read_change(table.next_tap()) for _ in range(hands * TAPS_A_HAND)]
                submit_changes(game_id, played)
        return tables

    def store_games(self, count: int) -> None:
        """Past games of 12 hands, which nobody is looking at."""
        game = read_game({"hands": [{"bids": [[3, 4], [3, 3]], "tricks": [7, 6]}] * 12})
        with self.app.app_context(), writing():
            for _ in range(count):
                create_game(game, new_id())

    def hands_stored(self, table: Table) -> list[str]:
        with self.app.app_context():
            return db.session.get_one(GameRow, table.id).state().hand_slots

    def taps_stored(self, table: Table) -> int:
        with self.app.app_context():
            return sum(change.verdict == "applied" for change in change_record(table.id))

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
