"""The first page of history with 100,000 games stored, against the same page with 1,000.

Both sites are built first and then asked in turn, so that a busy machine slows them alike.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from flask import Flask
from flask.testing import FlaskClient
from sqlalchemy import insert, inspect

from scorekeeper.actions.access import grant
from scorekeeper.actions.games import create_game
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id, new_key
from scorekeeper.store.models.access import GAME, LEAGUE, SERVER, Grant, Role
from scorekeeper.store.models.games import GameRow
from scorekeeper.store.settings import Settings
from scorekeeper.store.transactions import writing
from scorekeeper.web import create_app
from scorekeeper.web.http.gate import DEVICE_COOKIE, device

SMALL, LARGE, TARGET = 1_000, 100_000, 1.5
FEW, ROUNDS, BATCH = 30, 60, 5_000
OWNER, HOLDS_FEW, HOLDS_ALL = "the owner", f"a browser with the oldest {FEW}", "a browser with all"
IN_LEAGUE = "a league with half of them"
BROWSERS = (OWNER, HOLDS_FEW, HOLDS_ALL, IN_LEAGUE)
_GAME = {
    "sides": [{"players": ["Ana", "Cy"]}, {"players": ["Bo", "Di"]}],
    "hands": [{"bids": [[3, 4], [3, 2]], "tricks": [7, 6]}] * 8,
}


def main() -> None:
    with _site(SMALL) as small, _site(LARGE) as large:
        print(f"Median of {ROUNDS} requests. Target for history: at most {TARGET} times.")
        for name, path in (("History", "/history"), ("Home", "/")):
            for browser in BROWSERS:
                pairs = [
                    (_seconds(small[browser], path), _seconds(large[browser], path))
                    for _ in range(ROUNDS)
                ]
                few, many = (statistics.median(times) for times in zip(*pairs, strict=True))
                print(
                    f"{name:8}{browser:31}{SMALL:,} games {few * 1000:5.1f} ms   "
                    f"{LARGE:,} games {many * 1000:5.1f} ms   {many / few:.2f} times"
                )


def _seconds(client: FlaskClient, path: str) -> float:
    start = time.perf_counter()
    page = client.get(path)
    elapsed = time.perf_counter() - start
    if "Ana &amp; Cy" not in page.text:
        raise RuntimeError(f"{path} lists no games")
    return elapsed


@contextmanager
def _site(games: int) -> Iterator[dict[str, FlaskClient]]:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder)))
        browsers = {name: _browser(app) for name in BROWSERS}
        with app.app_context():
            _fill(games, {name: held_by for name, (_, held_by) in browsers.items()})
        yield {name: client for name, (client, _) in browsers.items()}
        with app.app_context():
            db.engine.dispose()


def _browser(app: Flask) -> tuple[FlaskClient, str]:
    client, cookie = app.test_client(), new_key()
    client.set_cookie(DEVICE_COOKIE, cookie)
    with app.test_request_context(headers={"Cookie": f"{DEVICE_COOKIE}={cookie}"}):
        return client, device()


def _fill(games: int, devices: dict[str, str]) -> None:
    """Store copies of one real game's row, an hour apart, with one in five left unfinished."""
    model, league_id = create_game(read_game(_GAME), None), new_id()
    columns = {each.key: getattr(model, each.key) for each in inspect(GameRow).column_attrs}
    grant(devices[OWNER], SERVER, "", Role.OWNER)
    grant(devices[IN_LEAGUE], LEAGUE, league_id, Role.WATCHER)
    with writing():
        db.session.delete(model)
        for first in range(0, games, BATCH):
            rows, grants = [], []
            for number in range(first, min(games, first + BATCH)):
                played = datetime(2010, 1, 1) + timedelta(hours=number)
                own = {"id": new_id(), "played_at": played.isoformat(timespec="minutes")}
                own["status"] = "won" if number % 5 else "playing"
                rows.append(columns | own | {"league_id": league_id if number % 2 else None})
                grants += [
                    {
                        "device": devices[name],
                        "scope": GAME,
                        "scope_id": own["id"],
                        "role": Role.MANAGER,
                    }
                    for name in ((HOLDS_ALL, HOLDS_FEW) if number < FEW else (HOLDS_ALL,))
                ]
            db.session.execute(insert(GameRow).execution_options(render_nulls=True), rows)
            db.session.execute(insert(Grant), grants)


if __name__ == "__main__":
    main()
