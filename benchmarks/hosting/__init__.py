"""The site under load, beside a bare Flask app. The method is in docs/performance.md."""

import tempfile
from pathlib import Path

from benchmarks.hosting import crowd, throughput
from benchmarks.hosting.site import Site
from scorekeeper.store.settings import Settings

TABLES, GAMES_STORED, SECONDS = 200, 1000, 120


def rates() -> None:
    with tempfile.TemporaryDirectory() as folder:
        throughput.measure(site := Site(Settings(Path(folder))))
        site.close()


def load() -> None:
    slowest = []
    for stored in (GAMES_STORED, 10 * GAMES_STORED):
        with tempfile.TemporaryDirectory() as folder:
            site = Site(Settings(Path(folder)))
            site.store_games(stored - TABLES)
            tables = site.tables(TABLES, hands=0)
            with site.served() as server:
                tally = crowd.play(site, tables, [server.port], SECONDS)
                print(f"{stored:,} games stored: {_summary(tally)}; {server.megabytes():.0f} MB")
            site.close()
        slowest.append(tally.percentile(99))
    print(f"p99 with ten times the games: {slowest[1] / slowest[0]:.2f} times")


def on_postgres(url: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Settings(Path(folder), url))
        throughput.measure(site)
        tally = crowd.with_one_server_killed(site, TABLES, SECONDS / 2, hand_seconds=50)
        print(f"Two servers, one killed halfway (its errors were sent again): {_summary(tally)}")
        site.close()


def _summary(tally: crowd.Tally) -> str:
    return (
        f"{len(tally.polls):,} polls, {len(tally.saves):,} taps, {tally.errors} errors, "
        f"{tally.lost} lost, {tally.doubled} doubled; p50 {tally.percentile(50):.1f} ms, "
        f"p99 {tally.percentile(99):.1f} ms; "
        f"taps alone p99 {tally.percentile(99, tally.saves):.1f} ms"
    )
