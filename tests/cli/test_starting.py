"""A person's start opens the browser and remembers about phones. A script's does neither."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from scorekeeper.store.settings import Settings
from tests.support.server import ROOT, Server, wait_until, workers_of
from tests.support.wire import Wire

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses all of 127.0.0.0/8")

ELSEWHERE = "127.0.0.2"
"""Still loopback, but like a phone it reaches only a server that listens on every address."""
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def lets_phones_in(server):
    with socket.socket() as probe:
        return probe.connect_ex((ELSEWHERE, server.port)) == 0


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The file in which a stand-in for the browser notes what it was asked to open."""
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.opened"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    return Path(f"{browser}.opened")


@contextmanager
def in_a_terminal(server, opened):
    """Yields the path that the browser was sent to. Leaving the block closes the terminal."""
    window, terminal = os.openpty()
    words = ["setsid", "--ctty", *server.command()]
    server.process = subprocess.Popen(
        words, cwd=ROOT, stdin=terminal, stdout=terminal, stderr=terminal
    )
    os.close(terminal)
    try:
        with os.fdopen(window, "rb"):
            wait_until(opened.exists)
            yield urlsplit(opened.read_text().strip()).path
        assert server.process.wait(30) == 0
        assert not server.is_ready() and not list(server.folder.glob("*-wal"))
    finally:
        server.kill()
        opened.unlink(missing_ok=True)


def test_phones_stay_out_until_the_owner_lets_them_in(tmp_path, opened):
    server = Server(tmp_path / "data")
    with in_a_terminal(server, opened) as welcome:
        owner = Wire(server)
        assert owner.ask("GET", welcome).headers["Location"] == "/phones"
        assert "Let phones in?" in owner.ask("GET", "/phones").text
        assert not lets_phones_in(server)
        for _ in range(2):
            assert owner.ask("POST", "/phones", "let_in=yes", FORM).status == 302
            phone = Wire(server, ELSEWHERE)
            assert phone.new_game()
            assert [who.ask("GET", "/owner").status for who in (phone, owner)] == [403, 200]

    with server:  # as a script starts it
        assert not lets_phones_in(server)
    assert not opened.exists()

    with in_a_terminal(server, opened) as welcome:
        assert owner.ask("GET", welcome).headers["Location"] == "/"
        with closing(HTTPConnection(ELSEWHERE, server.port, timeout=20)) as phone:
            phone.request("GET", "/healthz")
            assert phone.getresponse().read()
            assert owner.ask("POST", "/phones", "let_in=no", FORM).status == 302
            with pytest.raises(ConnectionError):
                phone.request("GET", "/healthz")
                phone.getresponse()
        assert (lets_phones_in(server), Settings(server.folder).phones_choice()) == (False, False)
        [worker] = workers_of(server)
        os.kill(worker, signal.SIGKILL)
        wait_until(lambda: worker not in workers_of(server) and server.is_ready())
        assert not lets_phones_in(server)
