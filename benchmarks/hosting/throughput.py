"""Requests a second, each beside the bare app's in the same run."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from statistics import median

from benchmarks.hosting.site import Site, Table
from benchmarks.hosting.taps import TAPS_A_HAND
from benchmarks.hosting.wire import Connection

CONNECTIONS, TABLES, HANDS_BEFORE, ROUNDS = 8, 200, 11, 5
"""After a hand to warm up, the rounds are hands 13 to 17."""
_GZIP = "Accept-Encoding: gzip\r\n"
Ask = Callable[[Connection, Table], Awaitable[tuple[int, bytes]]]


async def _seconds_each(port: int, tables: list[Table], ask: Ask, status: int = 200) -> float:
    waiting, connections = iter(tables), [Connection(port) for _ in range(CONNECTIONS)]

    async def keep_asking(connection: Connection, tables: Iterable[Table]) -> None:
        for table in tables:
            answer, body = await ask(connection, table)
            assert answer == status, (answer, body[:200])
        connection.close()

    started = time.perf_counter()
    await asyncio.gather(*(keep_asking(each, waiting) for each in connections))
    return (time.perf_counter() - started) / len(tables)


def _read(wire: Connection, table: Table) -> Awaitable[tuple[int, bytes]]:
    return wire.ask(f"GET /read/{table.id}", table.phones[0])


def _insert(wire: Connection, table: Table) -> Awaitable[tuple[int, bytes]]:
    return wire.ask("POST /insert", table.phones[0])


def _poll(wire: Connection, table: Table) -> Awaitable[tuple[int, bytes]]:
    headers = table.phones[0] + f'If-None-Match: "{table.version}"\r\n'
    return wire.ask(f"GET /api/v1/games/{table.id}/changes", headers)


def _page(wire: Connection, table: Table) -> Awaitable[tuple[int, bytes]]:
    return wire.ask(f"GET /games/{table.id}", table.phones[0] + _GZIP)


def _tap(wire: Connection, table: Table) -> Awaitable[tuple[int, bytes]]:
    body = json.dumps({"changes": [table.next_tap()]}).encode()
    return wire.ask(f"POST /api/v1/games/{table.id}/changes", table.phones[0] + _GZIP, body)


def measure(site: Site) -> None:
    tables, rounds = site.tables(TABLES, HANDS_BEFORE), []
    with site.served(bare=True) as bare, site.served() as ours:
        runs: dict[str, tuple[int, list[Table], Ask, int]] = {
            "insert": (bare.port, tables * 2, _insert, 200),
            "tap": (ours.port, tables, _tap, 200),
            "read": (bare.port, tables * 2, _read, 200),
            "page": (ours.port, tables, _page, 200),
            "poll": (ours.port, tables * 8, _poll, 304),
        }
        for _ in range(ROUNDS + 1):
            seconds: Counter[str] = Counter()
            for _ in range(TAPS_A_HAND):
                seconds.update(
                    {name: asyncio.run(_seconds_each(*run)) for name, run in runs.items()}
                )
            rounds.append({name: TAPS_A_HAND / total for name, total in seconds.items()})
    assert all(len(site.hands_stored(table)) == HANDS_BEFORE + ROUNDS + 1 for table in tables)
    del rounds[0]
    for label, name, baseline in (
        ("An unchanged poll", "poll", "read"),
        ("Saving a tap", "tap", "insert"),
        ("The table's first view after a change", "page", "read"),
    ):
        rate, bare_rate = (median(each[key] for each in rounds) for key in (name, baseline))
        ratio = median(each[name] / each[baseline] for each in rounds)
        print(f"{label}: {rate:,.0f}/s, {ratio:.0%} of the bare {baseline}'s {bare_rate:,.0f}/s")
