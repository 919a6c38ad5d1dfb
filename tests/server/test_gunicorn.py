"""`scorekeeper.wsgi:app` under the hosting page's gunicorn command."""

import re
import shlex
import signal
import socket
import sys

import pytest
from sqlalchemy import make_url

from benchmarks.browsing import Browser
from tests.support.postgres import scratch_database
from tests.support.server import ROOT, Server
from tests.support.wire import Wire, answer_on

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="gunicorn does not run there")


class Gunicorn(Server):
    def command(self):
        line = re.search(r"(?m)^gunicorn .*", (ROOT / "docs/hosting.md").read_text("utf-8"))[0]
        self.env = self.env | {"SCOREKEEPER_DATA": str(self.folder), "HOME": str(self.folder)}
        return [sys.executable, "-m", *shlex.split(line.replace(":8000", f":{self.port}"))]


def test_the_variables_set_it_up_and_it_leaves_one_whole_file(tmp_path):
    variables = {"URL": "https://spades.example.org", "PROXIES": "1", "PASSPHRASE": "aces"}
    with Gunicorn(tmp_path, env={f"SCOREKEEPER_{k}": v for k, v in variables.items()}) as server:
        wire = Wire(server)
        assert wire.ask("POST", "/games").status == 403
        wire.headers["X-Passphrase"] = "aces"
        game = wire.new_game()
        assert [wire.save(game, 1).status, wire.poll(game, 1).status] == [200, 304]
        shared = wire.ask("GET", f"/games/{game}/share", headers={"X-Forwarded-Proto": "https"})
        assert "https://spades.example.org/join/" in shared.text
        assert "Secure" in shared.headers["Set-Cookie"]

        promised = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": 36}
        with wire.begin("POST", "/leagues/new", promised, b"name=Fridayclose+Ni") as short:
            short.shutdown(socket.SHUT_WR)
            assert answer_on(short).status == 400
        assert "Fridayclose" not in wire.ask("GET", "/leagues").text

        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(30) == 0
    assert [file.name for file in tmp_path.glob("scorekeeper.*")] == ["scorekeeper.sqlite"]


@pytest.mark.ci_only
@pytest.mark.parametrize("kind", [Server, Gunicorn])
def test_a_database_url_works_as_a_hosting_platform_gives_it(tmp_path, kind):
    with scratch_database() as scratch:
        url = make_url(scratch)
        url = url.set(drivername="postgres", password=url.password or "p@ss/w%rd")
        options = "?sslmode=prefer&channel_binding=prefer&options=-c%20search_path%3Dpublic"
        given = url.render_as_string(hide_password=False) + options
        with kind(tmp_path, env={"SCOREKEEPER_DATABASE": given}) as server:
            wire = Wire(server)
            game = wire.new_game()
            assert [wire.save(game, 1).status, wire.poll(game, 1).status] == [200, 304]
    assert not list(tmp_path.glob("*.sqlite"))


def test_a_large_import_runs_in_the_background_and_lets_go_of_the_file(tmp_path):
    with Gunicorn(tmp_path) as server:
        browser = Browser(server.url)
        waiting = browser.upload(b"Home,Away,Home,Away\nAces,Kings,500,300" + b"\n" * 2000)
        assert waiting.status == 202
        done = browser.when_ready(browser.post(waiting.path, {"import": "yes"}), pause=0.2)
        assert b"1 game from" in done.body
        server.process.terminate()
        assert server.process.wait(60) == 0
    assert [file.name for file in tmp_path.glob("scorekeeper.*")] == ["scorekeeper.sqlite"]
