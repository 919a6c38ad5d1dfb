"""Runs the examples in docs/api.md, in order."""

import json
import re

from tests.support.server import ROOT

PLACEHOLDER = re.compile(r"<[a-z ]+>")


def parse(message):
    head, _, body = message.strip().partition("\n\n")
    first, *headers = head.splitlines()
    return first.split(), dict(each.split(": ", 1) for each in headers), body


def assert_shortened(shown, actual, learned):
    if isinstance(shown, dict):
        for key, value in shown.items():
            assert_shortened(value, actual[key], learned)
    elif isinstance(shown, list):
        for pair in zip(shown, actual, strict=True):
            assert_shortened(*pair, learned)
    elif isinstance(shown, str) and PLACEHOLDER.fullmatch(shown):
        assert learned.setdefault(shown, actual) == actual
    else:
        assert actual == shown


def test_every_example_gets_the_answer_shown(app):
    client, learned = app.test_client(use_cookies=False), {}
    examples = re.findall(r"(?s)```http\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"))
    assert len(examples) >= 10
    for example in examples:
        request, answer = example.split("HTTP/1.1 ")
        (method, path), headers, body = parse(PLACEHOLDER.sub(lambda m: learned[m[0]], request))
        response = client.open(path, method=method, headers=headers, data=body)
        (status, *_), headers, body = parse(answer)
        assert response.status_code == int(status), example
        assert_shortened(headers, response.headers, learned)
        assert_shortened(json.loads(body or "null"), response.json if body else None, learned)
