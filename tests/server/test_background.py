"""Large imports through real servers and real background processes."""

import os
import signal
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pytest
from sqlalchemy import func, select, update

from benchmarks.browsing import Browser
from benchmarks.imports import results
from scorekeeper.store.database import open_engine
from scorekeeper.store.models import all_tables
from tests.support.postgres import scratch_database
from tests.support.server import Server

ROWS = 1500
games, jobs = (all_tables().tables[name] for name in ("games", "jobs"))


def wait_until(condition):
    deadline = time.monotonic() + 240
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def stored(engine):
    with engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(games))


def begin_import(server, engine):
    browser = Browser(server.url)
    waiting = browser.upload(results(ROWS))
    assert waiting.status == 202
    waiting = browser.post(waiting.path, {"import": "yes"})
    wait_until(lambda: stored(engine))
    return browser, waiting


def finish_on(server, engine, browser, waiting):
    browser.url = server.url
    assert 0 < stored(engine) < ROWS, "the kill came too late"
    assert b"Nothing to export yet" in browser.get("/export").body
    with engine.begin() as connection:  # spares the test the wait for the lease to run out
        connection.execute(update(jobs).values(heard_at=datetime(2000, 1, 1)))
    done = browser.when_ready(browser.get(waiting.path), pause=0.2)
    assert b"1,500 games from" in done.body
    assert stored(engine) == ROWS
    assert browser.get("/export/games.csv").body.count(b"\n") == 1 + ROWS


def is_running(server):
    """Whether any process is left in the server's group."""
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, group = stat.read_text().rpartition(")")[2].split()[:3]
            if int(group) == server.process.pid and state != "Z":
                return True
    return False


@pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="looks for processes in /proc")
def test_the_worker_dies_with_a_killed_server_and_the_import_ends_whole(tmp_path):
    file = tmp_path / "scorekeeper.sqlite"
    with Server(tmp_path) as server:
        with open_engine(file) as engine:
            browser, waiting = begin_import(server, engine)
            web = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children")
            for pid in (server.process.pid, *map(int, web.read_text().split())):
                os.kill(pid, signal.SIGKILL)  # not the worker, which must notice by itself
            server.process.wait()
            wait_until(lambda: not is_running(server))
            finish_on(server.start(), engine, browser, waiting)
        server.process.terminate()
        server.process.wait()
        wait_until(lambda: not is_running(server))
    assert not list(tmp_path.glob("*-wal"))


@pytest.mark.ci_only
def test_on_postgresql_another_server_finishes_the_import(tmp_path):
    with (
        scratch_database() as url,
        Server(tmp_path / "one", "--database", url) as first,
        Server(tmp_path / "two", "--database", url) as second,
        open_engine(url) as engine,
    ):
        browser, waiting = begin_import(first, engine)
        first.kill()
        finish_on(second, engine, browser, waiting)
