"""A browser without scripts: it keeps its cookies and sends the CSRF token."""

import html
import re
from functools import cached_property

from scorekeeper.actions.access import link_key
from scorekeeper.actions.games import create_game
from scorekeeper.scoring.gamefile import read_game
from scorekeeper.store.ids import new_id
from scorekeeper.web.http.gate import DEVICE_COOKIE, device


def text_of(response):
    """A page's words, as a reader would see them."""
    body = re.sub(r"(?s)<(script|head)\b.*?</\1>", "", response.text)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


class Visitor:
    def __init__(self, app):
        self.app, self.client = app, app.test_client()
        self.get = self.client.get

    @cached_property
    def token(self):
        return self.get("/api/v1/token").json["token"]

    @cached_property
    def device(self):
        self.get("/")
        cookie = f"{DEVICE_COOKIE}={self.client.get_cookie(DEVICE_COOKIE).value}"
        with self.app.test_request_context(headers={"Cookie": cookie}):
            return device()

    def post(self, path, data=None, **options):
        headers = {"X-CSRFToken": self.token} | options.pop("headers", {})
        return self.client.post(path, data=data, headers=headers, **options)

    def create(self, game=None, **options):
        """Store a game file as this visitor's, and return its id."""
        creator = self.device
        with self.app.app_context():
            return create_game(read_game({"hands": []} | (game or {})), creator, **options).id

    def join(self, scope, scope_id, role):
        with self.app.app_context():
            key = link_key(scope, scope_id, role)
        assert self.get(f"/join/{key}").status_code == 302
        return self

    def state(self, game_id):
        return self.get(f"/api/v1/games/{game_id}/changes").json["state"]

    def send(self, game_id, *changes):
        return self.post(f"/api/v1/games/{game_id}/changes", json={"changes": list(changes)})

    def put(self, game_id, slot, value, **more):
        """Send one change based on the game as it stands, and return its answer."""
        base = self.state(game_id)["revisions"].get(slot)
        change = {"id": new_id(), "slot": slot, "value": value, "base": base} | more
        return self.send(game_id, change).json["answers"][0]
