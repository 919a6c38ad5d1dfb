"""Live tables beside long work, through the real server: `python -m benchmarks.imports [RESULTS]`.

The same tables play idle, then beside 16 people in the Statistics of a league of RESULTS results,
then beside an import of 10/3 as many rows, and then beside its undoing. Memory needs Linux.
"""

import html
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from datetime import date, timedelta
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from benchmarks.browsing import Browser, Page
from benchmarks.hosting import crowd
from benchmarks.hosting.site import Site
from benchmarks.server import Server
from scorekeeper.actions.access import link_key
from scorekeeper.actions.leagues.settings import create_league
from scorekeeper.store.models.access import LEAGUE, Role
from scorekeeper.store.settings import Settings

RESULTS, PLAYERS, PEOPLE = 30_000, 500, 16
TABLES, HAND_SECONDS, ROUND_SECONDS, READING_SECONDS = 20, 10, 20, 2


def results(count: int) -> bytes:
    """Partners rotate, which gives statistics the most partnerships to list."""
    chance, rows = random.Random(count), ["Date,Home,Away,Home,Away"]
    for game in range(count):
        one, two, three, four = (f"Ann {n}" for n in chance.sample(range(PLAYERS), 4))
        day = date(2005, 1, 1) + timedelta(days=game // 15)
        scores = f"{chance.randint(500, 600)},{chance.randint(2, 499)}"
        rows.append(f"{day},{one} & {two},{three} & {four},{scores}")
    return "\n".join(rows).encode()


def _organizer(url: str, key: str) -> Browser:
    (browser := Browser(url)).get(f"/join/{key}")
    return browser


def _expect(page: Page, words: str) -> Page:
    if page.status != 200 or words not in page.body.decode():
        raise SystemExit(f"{page.path} answered {page.status}, without “{words}”")
    return page


def _import(url: str, key: str, league_id: str, count: int) -> str:
    """Returns the path that undoes it."""
    browser = _organizer(url, key)
    preview = browser.when_ready(browser.upload(results(count), league_id))
    _expect(preview, f"Import {count:,} games")
    done = browser.when_ready(browser.post(preview.path, {"import": "yes"}))
    return _expect(done, f"{count:,} games from").path.replace("/result", "/undo")


def _undo(url: str, key: str, path: str) -> None:
    browser = _organizer(url, key)
    _expect(browser.when_ready(browser.post(path)), "Import undone")


def _pages(browser: Browser, league_id: str, player: int) -> Iterator[Page]:
    index = _expect(browser.when_ready(browser.get(f"/leagues/{league_id}/stats")), "See all")
    yield index
    profile = html.unescape(re.findall(r'href="([^"]*/profile[^"]*)"', index.body.decode())[player])
    for path, words in ((f"{index.path}/records", "Highest score"), (profile, "Head to head")):
        yield _expect(browser.when_ready(browser.get(path)), words)


def _crowd_in_statistics(url: str, key: str, league_id: str) -> dict[str, int]:
    """They all arrive at once, and each reads three pages twice. Returns each kind's largest."""
    people, sizes = [_organizer(url, key) for _ in range(PEOPLE)], dict[str, int]()

    def browse(number: int) -> None:
        for _ in range(2):
            pages = _pages(people[number], league_id, number)
            for name, page in zip(("Statistics", "Records", "a profile"), pages, strict=True):
                sizes[name] = max(sizes.get(name, 0), len(page.body))
                time.sleep(READING_SECONDS)

    with ThreadPoolExecutor(PEOPLE) as threads:
        list(threads.map(browse, range(PEOPLE)))
    return sizes


def _repeat_views(url: str, leagues: list[tuple[str, str]]) -> list[float]:
    """For each kind of page, the second league's time against the first's, asked in turn."""
    browsers = [_organizer(url, key) for key, _ in leagues]
    paths = [
        [p.path for p in _pages(b, id, 0)] for b, (_, id) in zip(browsers, leagues, strict=True)
    ]

    def seconds(league: int, page: int) -> float:
        started = time.perf_counter()
        _expect(browsers[league].get(paths[league][page]), "</main>")
        return time.perf_counter() - started

    return [median(seconds(1, page) / seconds(0, page) for _ in range(40)) for page in range(3)]


def _family(pid: int) -> Iterator[int]:
    yield pid
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in task.read_text().split():
                yield from _family(int(child))


class _Memory:
    """The peak of any one of the server's processes, and of all that they have grown together."""

    def __init__(self, server: Server) -> None:
        self._pid, self.largest, self.added = server.process.pid, 0, 0
        self._before = sum(self._read("VmRSS"))

    def look(self) -> None:
        self.largest = max([self.largest, *self._read("VmHWM")])
        self.added = max(self.added, sum(self._read("VmRSS")) - self._before)

    def _read(self, name: str) -> Iterator[int]:
        for pid in _family(self._pid):
            with suppress(OSError):
                found = re.findall(rf"{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
                yield from (int(kilobytes) * 1024 // 10**6 for kilobytes in found)


def _play_until(site: Site, server: Server, is_over: Callable[[], bool]) -> crowd.Tally:
    """In rounds of new games, since a longer game costs more to save than the idle ones did."""
    total = crowd.Tally()
    while not is_over():
        tables = site.tables(TABLES, hands=0)
        tally = crowd.play(site, tables, [server.port], ROUND_SECONDS, HAND_SECONDS, until=is_over)
        total.polls += tally.polls
        total.saves += tally.saves
        total.errors += tally.errors + tally.lost + tally.doubled
    return total


def main(count: int = RESULTS) -> None:
    # The visitors have a process of their own, so that they do not delay the tables' stopwatch.
    visitors = ProcessPoolExecutor(1, get_context("spawn"))
    with tempfile.TemporaryDirectory() as folder, visitors:
        site = Site(Settings(Path(folder)))
        with site.app.app_context():
            ids = [create_league(name, None).id for name in ("Small", "Large", "Importing")]
            small, large, importing = [(link_key(LEAGUE, id, Role.MANAGER), id) for id in ids]
        with site.served() as server:
            visitors.submit(_import, server.url, *small, count // 10).result()
            visitors.submit(_import, server.url, *large, count).result()

        def beside(
            name: str, server: Server, work: Callable[..., object], *given: object
        ) -> object:
            memory = _Memory(server)
            started, running = time.perf_counter(), visitors.submit(work, *given)
            with ThreadPoolExecutor(1) as thread:
                playing = thread.submit(_play_until, site, server, running.done)
                while not running.done():
                    memory.look()
                    time.sleep(0.5)
            tallies.append(tally := playing.result())
            print(f"{name}, {time.perf_counter() - started:.0f} s: {_against(tally, tallies[0])}")
            print(
                f"  largest process {memory.largest} MB; all grew by {memory.added} MB", flush=True
            )
            return running.result()

        tallies: list[crowd.Tally] = []
        with site.served() as server:
            beside("Idle", server, time.sleep, ROUND_SECONDS)
            name = f"{PEOPLE} people in the Statistics of {count:,} results"
            sizes = beside(name, server, _crowd_in_statistics, server.url, *large)
            print(f"  bytes in the largest pages: {sizes}")
            ratios = visitors.submit(_repeat_views, server.url, [small, large]).result()
            times = ", ".join(f"{ratio:.2f}" for ratio in ratios)
            print(f"  their repeat views, against a tenth of the results: {times}")
        with site.served() as server:
            beside("Warming up a new server", server, time.sleep, 3)
            rows = count * 10 // 3
            undo = beside(f"Importing {rows:,} rows", server, _import, server.url, *importing, rows)
            beside("Undoing it", server, _undo, server.url, importing[0], undo)
        site.close()


def _against(tally: crowd.Tally, idle: crowd.Tally) -> str:
    parts = [f"{tally.errors} errors"]
    for name in ("polls", "saves"):
        times = getattr(tally, name)
        if len(times) >= 10:
            p95, usual = tally.percentile(95, times), idle.percentile(95, getattr(idle, name))
            worst = f"worst {1000 * max(times):.0f} ms"
            parts.append(
                f"{len(times):,} {name}, p95 {p95:.1f} ms, {p95 / usual:.2f} times, {worst}"
            )
    return "; ".join(parts)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
