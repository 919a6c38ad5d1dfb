"""A whole game in Firefox and in WebKit. Every other browser test runs in Chromium."""

import json
import shutil
from urllib.request import Request, urlopen

import pytest

from tests.support.engines import eventually, firefox, webkit
from tests.support.server import Server

pytestmark = [
    pytest.mark.ci_only,
    # These come from within the drivers' own libraries.
    pytest.mark.filterwarnings("ignore:'telnetlib' is deprecated"),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
    pytest.mark.filterwarnings("ignore:unclosed <socket"),
]

BIDS = (3, 3, 3, 3)


def api(server, path, body=None, key=""):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key}"}
    data = body and json.dumps(body).encode()
    with urlopen(Request(f"{server.url}/api/v1/{path}", data, headers)) as answer:
        return json.load(answer)


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_game_is_played_corrected_left_and_scored_offline(engine, migrated_folder, tmp_path):
    data = shutil.copytree(migrated_folder, tmp_path / "data")
    with Server(data) as server, engine(tmp_path) as window:
        game = api(server, "games", {"rules": {"target": 150}, "hands": []})

        def expect_stored(*tricks):
            eventually(
                lambda: api(server, f"games/{game['id']}", key=game["keeper_key"])["game"]["hands"],
                lambda hands: [hand["tricks"] for hand in hands] == list(tricks),
            )

        window.go(f"{server.url}/join/{game['keeper_key']}")
        window.tap(*BIDS, 7)
        window.expect(".total", "61", "60")

        window.tap(".cell", "Correct this hand", "Change books", 8, "Save")
        window.expect(".total", "62", "−60")
        expect_stored([8, 5])

        window.tap("Menu", "How we play", "Share", "Close")
        window.back()
        window.expect(".total", "62", "−60")
        window.expect(".overlay.open")

        eventually(lambda: window.run("return !!navigator.serviceWorker.controller"))
        server.kill()
        window.tap(*BIDS, 7)
        window.expect(".total", "123", "0")
        window.go(f"{server.url}/games/{game['id']}")
        window.expect(".total", "123", "0")
        window.tap(*BIDS, 6)
        window.expect("#question", "We won")
        window.expect(".total", "183", "61")

        server.start()
        expect_stored([8, 5], [7, 6], [6, 7])
        window.expect("#fallback:not([hidden])")
