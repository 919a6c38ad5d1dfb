"""The queries that a tournament's pages make, for the smallest field and for the largest.

Each has three rounds played, or as many as leave it unfinished.
"""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from flask import Flask
from sqlalchemy import event

from scorekeeper.actions.access import owner_key
from scorekeeper.actions.leagues.settings import create_league
from scorekeeper.actions.tournaments.changing import changing
from scorekeeper.actions.tournaments.draw import call_round
from scorekeeper.actions.tournaments.play import end_game
from scorekeeper.actions.tournaments.setup import TournamentPlan, create_tournament
from scorekeeper.competition.formats.catalog import FORMATS
from scorekeeper.scoring.game import Final
from scorekeeper.store.database import db
from scorekeeper.store.settings import Settings
from scorekeeper.web import create_app

PAGES = ("", "/standings", "/schedule", "/field", "/wall", "/codes", "/tables/1")
SIZES, REPEATS = (4, 40), 5


def main() -> None:
    print(f"Queries with {SIZES[0]} / {SIZES[1]} entrants. Target: the same for both.")
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder)))
        with app.app_context():
            key = owner_key()
            urls = {format: [_tournament(format, size) for size in SIZES] for format in FORMATS}
        client = app.test_client()
        client.get(f"/join/{key}")

        def cost(url: str) -> tuple[int, float]:
            times = []
            for _ in range(REPEATS):
                with counting_queries(app) as statements:
                    start = time.process_time()
                    if client.get(url).status_code != 200:
                        raise RuntimeError(f"{url} did not open")
                    times.append(time.process_time() - start)
            return len(statements), statistics.median(times)

        for format, (small, large) in urls.items():
            for page in PAGES:
                (few, quick), (many, slow) = cost(small + page), cost(large + page)
                print(
                    f"{format:20}{page or '/':12}{few:3} / {many:2} queries   "
                    f"{quick * 1000:4.0f} / {slow * 1000:3.0f} ms   {slow / quick:4.1f} times"
                )
        with app.app_context():
            db.engine.dispose()


@contextmanager
def counting_queries(app: Flask) -> Iterator[list[object]]:
    statements: list[object] = []

    def record(*arguments: object) -> None:
        statements.append(arguments[2])

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", record)
    try:
        yield statements
    finally:
        event.remove(engine, "before_cursor_execute", record)


def _tournament(format: str, size: int) -> str:
    league = create_league("Club", None)
    names = "\n".join(f"Entrant {number}" for number in range(size))
    row = create_tournament(league, TournamentPlan("Night", format, date(2025, 3, 7)), names)
    for number in range(1, 4 if size > SIZES[0] else 2):
        with changing(row) as tournament:
            for matchup in tournament.in_round(number):
                end_game(tournament, matchup, Final((500, 300)))
        call_round(row, number + 1)
    return f"/leagues/{league.id}/tournaments/{row.id}"


if __name__ == "__main__":
    main()
