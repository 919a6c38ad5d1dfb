"""No other site, and no other app's cookie, replaces a browser's own."""

import re
from dataclasses import replace

import pytest

from scorekeeper.web import create_app
from scorekeeper.web.http.gate import DEVICE_COOKIE
from tests.support.client import text_of
from tests.support.site import close

STRANGE = "a" * 26


def cookies_set(response):
    return dict(
        re.match("(.*?)=([^;]*)", c).groups() for c in response.headers.getlist("Set-Cookie")
    )


def test_no_route_sets_a_cookie_for_a_post_that_came_without_ours(app):
    client, answered = app.test_client(use_cookies=False), set()
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<[^>]+>", "1", rule.rule)
        for method in rule.methods - {"GET", "HEAD"} | {"POST"}:
            response = client.open(path, method=method)
            answered.add(response.status_code)
            assert cookies_set(response) == {}, (method, path)
    assert {400, 405, 422} <= answered


@pytest.mark.parametrize(
    ("site", "mode", "destination", "gets_cookies"),
    [
        ("none", "navigate", "document", True),
        ("cross-site", "navigate", "document", True),
        ("same-origin", "cors", "empty", True),
        ("cross-site", "navigate", "iframe", False),
        ("cross-site", "navigate", "object", False),
        ("cross-site", "no-cors", "image", False),
        ("cross-site", "cors", "empty", False),
    ],
)
def test_only_a_get_that_would_bring_our_cookies_is_given_them(
    visitor, site, mode, destination, gets_cookies
):
    headers = {"Sec-Fetch-Site": site, "Sec-Fetch-Mode": mode, "Sec-Fetch-Dest": destination}
    assert len(cookies_set(visitor.get("/", headers=headers))) == (2 if gets_cookies else 0)


def test_another_sites_script_gets_none_over_plain_http(visitor):
    assert cookies_set(visitor.get("/", headers={"Origin": "http://elsewhere.test"})) == {}


def test_a_program_that_takes_a_token_and_posts_keeps_what_it_made(visitor):
    game = {"id": "k3v9d0q7m2c8h5t1b6n4r0se", "hands": []}
    assert visitor.post("/api/v1/offline-games", json=game).status_code == 200
    assert visitor.get(f"/api/v1/games/{game['id']}").status_code == 200


@pytest.mark.parametrize(
    "header",
    [
        "name=JosÃ©; OURS",  # UTF-8, as WSGI hands it over
        "name=Jos\xe9; OURS",
        'open="quote; OURS; close="',
        'json={"a": [1, 2]}; ; =; nameless; OURS',
        "first=header,OURS,third=header",
        f"{DEVICE_COOKIE}=short; spades_session=theirs; OURS",
        f"{DEVICE_COOKIE}={STRANGE}; OURS",
        f"OURS; {DEVICE_COOKIE}={STRANGE}",
    ],
)
def test_other_apps_cookies_hide_nothing_and_replace_nothing(app, visitor, header):
    game = visitor.create()
    ours = {n: visitor.client.get_cookie(n).value for n in (DEVICE_COOKIE, "spades_session")}
    cookie = header.replace("OURS", "; ".join(map("=".join, ours.items())))
    client = app.test_client(use_cookies=False)
    page = client.get("/", headers={"Cookie": cookie})
    assert game in page.text
    assert cookies_set(page).items() <= ours.items()
    headers = {"Cookie": cookie, "X-CSRFToken": visitor.token}
    assert client.post(f"/games/{game}/delete", headers=headers).status_code == 302


def test_a_header_that_the_server_blanked_is_explained_and_replaces_nothing(app):
    page = app.test_client(use_cookies=False).get("/", headers={"Cookie": ""})
    assert DEVICE_COOKIE not in cookies_set(page)
    assert "hidden, not lost" in text_of(page)


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_passphrase_with_an_accent_works_in_its_header(app, encoding):
    site = create_app(replace(app.config["SETTINGS"], passphrase="piqué"))
    headers = {"X-Passphrase": "piqué".encode(encoding).decode("latin-1")}
    made = site.test_client().post("/api/v1/games", json={"hands": []}, headers=headers)
    close(site)
    assert made.status_code == 201
