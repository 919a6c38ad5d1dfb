"""Many tables at once: four phones polling each second, and a tap saved every ten."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles

from benchmarks.hosting.site import Site, Table
from benchmarks.hosting.taps import TAPS_A_HAND
from benchmarks.hosting.wire import Connection

POLL_SECONDS = 1.0


@dataclass
class Tally:
    polls: list[float] = field(default_factory=list)
    saves: list[float] = field(default_factory=list)
    errors: int = 0
    lost: int = 0
    doubled: int = 0

    def percentile(self, rank: int, times: list[float] | None = None) -> float:
        """In milliseconds, over every request unless `times` are given."""
        return 1000 * quantiles(times or self.polls + self.saves, n=100)[rank - 1]


def play(
    site: Site,
    tables: list[Table],
    ports: list[int],
    seconds: float,
    hand_seconds: float = 50,
    halfway: Callable[[], None] = lambda: None,
    until: Callable[[], bool] = lambda: False,
) -> Tally:
    """A request that fails is sent again to the next server, as a proxy and the queue would."""
    tally, random = Tally(), Random(1)
    end = time.perf_counter() + seconds

    async def ask(
        wire: Connection, times: list[float], line: str, headers: str = "", body: bytes = b""
    ) -> bytes:
        started = time.perf_counter()
        for _ in range(20):
            status, reply = await wire.ask(line, headers, body)
            if status in (200, 304):
                times.append(time.perf_counter() - started)
                return reply
            tally.errors += 1
            wire.close()
            wire.port = ports[(ports.index(wire.port) + 1) % len(ports)]
        raise RuntimeError(f"no server answers: {status}")

    async def beats(every: float) -> AsyncIterator[None]:
        """On a fixed beat, so that a slow server does not get less to do."""
        due = time.perf_counter() + random.uniform(0, every)
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            if until():
                return
            yield
            due += every

    async def poll(table: Table, phone: str) -> None:
        wire, version = Connection(random.choice(ports), phone), 0
        line = f"GET /api/v1/games/{table.id}/changes"
        async for _ in beats(POLL_SECONDS):
            if reply := await ask(wire, tally.polls, line, f'If-None-Match: "{version}"\r\n'):
                version = json.loads(reply)["version"]
        wire.close()

    async def keep_score(table: Table) -> None:
        wire = Connection(random.choice(ports), table.phones[0])
        line = f"POST /api/v1/games/{table.id}/changes"
        async for _ in beats(hand_seconds / TAPS_A_HAND):
            body = json.dumps({"changes": [table.next_tap()]}).encode()
            reply = json.loads(await ask(wire, tally.saves, line, body=body))
            tally.errors += reply["answers"][0]["verdict"] != "applied"
            tally.doubled += reply["version"] > table.version
        wire.close()

    async def everyone() -> None:
        asyncio.get_running_loop().call_later(seconds / 2, halfway)
        phones = [poll(table, phone) for table in tables for phone in table.phones]
        await asyncio.gather(*phones, *map(keep_score, tables))

    asyncio.run(everyone())
    for table in tables:
        stored = site.taps_stored(table)
        tally.lost += max(0, table.version - stored)
        tally.doubled += max(0, stored - table.version)
    return tally


def with_one_server_killed(site: Site, tables: int, seconds: float, hand_seconds: float) -> Tally:
    playing = site.tables(tables, hands=0)
    with site.served() as first, site.served() as second:
        return play(site, playing, [first.port, second.port], seconds, hand_seconds, first.kill)
