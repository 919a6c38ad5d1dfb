import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from scorekeeper.cli import _announce, main
from scorekeeper.store.settings import Settings
from scorekeeper.web.http.addresses import WIFI, Address
from tests.support.client import text_of
from tests.support.server import Server


def test_it_says_how_to_let_phones_in_and_keeps_the_owner_link_out_of_logs(tmp_path):
    with Server(tmp_path) as server:
        link = CliRunner().invoke(main, ["owner-link", "--data", str(tmp_path)]).output
        busy = CliRunner().invoke(main, ["--port", str(server.port), "--data", str(tmp_path)])
    assert "start it with --lan" in server.log.read_text()
    assert link.strip().rpartition("/")[2] not in server.log.read_text()
    assert (busy.exit_code, "Try another --port" in busy.output) == (1, True)


@pytest.mark.parametrize("terminal", [True, False])
def test_on_a_network_it_prints_the_address_with_a_qr_code(capsys, monkeypatch, terminal):
    monkeypatch.setattr(_announce, "lan_addresses", lambda: [Address("192.0.2.7", WIFI, "wlan0")])
    monkeypatch.setattr("sys.stdout.isatty", lambda: terminal)
    _announce.announce("0.0.0.0", 8000, "thekey", Settings(Path("data"), lan=True))
    printed = capsys.readouterr().out
    assert "http://192.0.2.7:8000" in printed and "█" in printed
    assert ("/join/thekey" in printed) == terminal


def test_the_owner_link_opens_every_game(app, visitor, new_visitor):
    visitor.create({"sides": ["Aces", "Kings"]})
    settings = app.config["SETTINGS"]
    where = ["--data", str(settings.data), "--database", settings.database or ""]
    path = re.search("/join/.*", CliRunner().invoke(main, ["owner-link", *where]).output)[0]
    assert "Aces" in text_of(new_visitor().get(path, follow_redirects=True))
