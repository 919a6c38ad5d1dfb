"""PostgreSQL with more than one web process."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from benchmarks.hosting.crowd import with_one_server_killed
from benchmarks.hosting.site import Site
from scorekeeper.cli import main
from scorekeeper.store.settings import Settings
from tests.support.client import Visitor, text_of
from tests.support.postgres import scratch_database
from tests.support.site import close, open_app

pytestmark = pytest.mark.ci_only


def test_killing_one_of_two_servers_loses_and_doubles_nothing(tmp_path):
    with scratch_database() as url:
        site = Site(Settings(tmp_path, url))
        # Playwright may be holding this thread's event loop.
        with ThreadPoolExecutor(1) as pool:
            load = {"tables": 12, "seconds": 3, "hand_seconds": 1}
            tally = pool.submit(with_one_server_killed, site, **load).result()
        site.close()
    assert tally.errors > 0, "the kill was never felt"
    assert len(tally.saves) >= 150
    assert (tally.lost, tally.doubled) == (0, 0)


def test_after_a_copy_to_postgresql_the_same_cookies_open_the_same_games(tmp_path):
    visitor = Visitor(old := open_app(tmp_path))
    game = visitor.create()
    visitor.put(game, "hand:h1", {"bids": [7, 6], "tricks": [8, 5]})
    with scratch_database() as url:
        copy = ["copy", url, "--data", str(tmp_path)]
        assert CliRunner().invoke(main, copy).exit_code == 0
        assert "already in use" in CliRunner().invoke(main, copy).output
        visitor.client.application = new = open_app(tmp_path, url)
        visitor.put(game, "hand:h2", {"points": [100, 0]})
        assert "We 171" in text_of(visitor.get(f"/games/{game}"))
        close(new)
    visitor.client.application = old
    assert "We 71" in text_of(visitor.get(f"/games/{game}"))
    close(old)
