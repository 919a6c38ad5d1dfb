"""Sending a page's form as a browser without scripts would."""

import re
from html.parser import HTMLParser

from tests.support.client import text_of


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.select, self.textarea = {}, None, None

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "select":
            self.select = given["name"]
        elif tag == "textarea":
            self.textarea = given["name"]
        elif tag == "option" and self.select:
            if "selected" in given or self.select not in self.sent:
                self.sent[self.select] = given["value"]
        elif tag == "input" and "name" in given:
            if given.get("type") not in ("radio", "checkbox") or "checked" in given:
                self.sent[given["name"]] = given.get("value", "")
        elif tag == "button" and given.get("name") == "seen":
            self.sent["seen"] = given["value"]

    def handle_data(self, data):
        if self.textarea:
            self.sent[self.textarea] = data.removeprefix("\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.select = self.textarea = None


def fields_of(page):
    parser = _Fields()
    parser.feed(page.text)
    return parser.sent


def send(visitor, page, changes=None):
    return visitor.post(page.request.full_path, fields_of(page) | (changes or {}))


def answer(visitor, page, label):
    """Press one of the buttons under the page's question."""
    button = re.search(f'name="answer" value="([^"]+)">{label}', page.text)
    assert button, text_of(page)
    return send(visitor, page, {"answer": button[1]})


def game_at(visitor, response):
    """The game file of the table that a form led to."""
    assert response.status_code == 302
    return visitor.get(f"{response.location}/game.json").json
