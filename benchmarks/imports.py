"""How an import's time and memory grow with its rows: `python -m benchmarks.imports`.

Each file is read, checked for duplicates and stored in an empty SQLite database. Time is the
process's CPU time, the better of two runs; memory is tracemalloc's peak in a run of its own.
"""

import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

from scorekeeper.actions.imports.commit import import_upload
from scorekeeper.actions.imports.uploads import new_upload
from scorekeeper.actions.leagues.settings import create_league
from scorekeeper.exchange.export.spreadsheets import write_csv, write_workbook
from scorekeeper.exchange.export.tables import Cell, Rows
from scorekeeper.store.database import db
from scorekeeper.store.settings import Settings
from scorekeeper.web import create_app

SMALL, LARGE, RUNS = 1_000, 10_000, 2
TEAMS, HANDS = 30, 6


def results(games: int) -> Rows:
    chance = random.Random(1)
    yield ["Date", "Home", "Away", "Home", "Away"]
    for game in range(games):
        home, away = chance.sample(range(1, TEAMS + 1), 2)
        day = date(2015, 1, 1) + timedelta(days=game // 15)
        yield [
            day,
            f"Team {home}",
            f"Team {away}",
            chance.randint(500, 600),
            chance.randint(2, 499),
        ]


def hands(games: int) -> Rows:
    chance = random.Random(1)
    yield ["Game", "Hand", "We bid", "We tricks", "They bid", "They tricks"]
    for game in range(1, games + 1):
        for hand in range(1, HANDS + 1):
            ours = chance.randint(4, 9)
            figures: list[Cell] = [chance.randint(4, 7), ours, chance.randint(4, 7), 13 - ours]
            yield [game, hand, *figures]


FILES: dict[str, tuple[Callable[[int], bytes], bool]] = {
    "results, CSV, into a league": (lambda games: write_csv(results(games)), True),
    "results, workbook, casual": (lambda games: write_workbook({"Games": results(games)}), False),
    f"{HANDS} hands a game, CSV, casual": (lambda games: write_csv(hands(games)), False),
}


@contextmanager
def importing(data: bytes, games: int, into_league: bool) -> Iterator[Callable[[], None]]:
    with tempfile.TemporaryDirectory() as folder, create_app(Settings(Path(folder))).app_context():
        league_id = create_league("League", "phone").id if into_league else None

        def run() -> None:
            done = import_upload(new_upload("phone", league_id, "file", data))
            if done is None or done.game_count != games:
                raise SystemExit("the import did not bring in every game")

        yield run
        db.session.remove()
        db.engine.dispose()


def seconds(data: bytes, games: int, into_league: bool) -> float:
    with importing(data, games, into_league) as run:
        start = time.process_time()
        run()
        return time.process_time() - start


def megabytes(data: bytes, games: int, into_league: bool) -> float:
    with importing(data, games, into_league) as run:
        tracemalloc.start()
        run()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak / 1e6


def main() -> None:
    print(f"From {SMALL:,} to {LARGE:,} games. Target: each grows at most {LARGE // SMALL} times.")
    for name, (make, into_league) in FILES.items():
        cases = [(make(games), games, into_league) for games in (SMALL, LARGE)]
        rounds = [[seconds(*case) for case in cases] for _ in range(RUNS)]
        quick, slow = map(min, zip(*rounds, strict=True))
        little, much = (megabytes(*case) for case in cases)
        print(
            f"{name}: {quick:.2f} s to {slow:.2f} s, {slow / quick:.1f} times; "
            f"{little:.1f} MB to {much:.1f} MB, {much / little:.1f} times",
            flush=True,
        )


if __name__ == "__main__":
    main()
