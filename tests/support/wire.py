"""Plain HTTP to a live server, for what a well-behaved client would never send."""

import json
import re
import socket
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse

HAND = {"bids": [[3, 4], [3, 3]], "tricks": [7, 6]}


def answer_on(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        response.text = response.read().decode()
        return response


class Wire:
    """One browser, with its cookies and CSRF token."""

    def __init__(self, server, host="127.0.0.1"):
        self.address, self.headers = (host, server.port), {}
        home = self.ask("GET", "/")
        cookies = [each.split(";")[0] for each in home.headers.get_all("Set-Cookie")]
        token = re.search(r'name="csrf_token" value="([^"]+)"', home.text)[1]
        self.headers = {"Cookie": "; ".join(cookies), "X-CSRFToken": token}

    def ask(self, method, path, body=None, headers=None):
        with closing(HTTPConnection(*self.address, timeout=20)) as connection:
            connection.request(method, path, body, self.headers | (headers or {}))
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def begin(self, method, path, headers=None, body=b""):
        """An open socket that has sent the headers, and `body` whatever they promised."""
        fields = {"Host": "localhost"} | self.headers | (headers or {})
        lines = [f"{method} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in fields.items()), "", ""]
        connection = socket.create_connection(self.address, timeout=20)
        connection.sendall("\r\n".join(lines).encode() + body)
        return connection

    def new_game(self):
        return self.ask("POST", "/games").headers["Location"].rpartition("/")[2]

    def save(self, game, number):
        change = {"id": f"change-{number:04}", "slot": f"hand:h{number}", "value": HAND}
        return self.ask("POST", f"/api/v1/games/{game}/changes", json.dumps({"changes": [change]}))

    def poll(self, game, version):
        headers = {"If-None-Match": f'"{version}"'}
        return self.ask("GET", f"/api/v1/games/{game}/changes", headers=headers)
