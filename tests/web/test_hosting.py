"""Proxies, the passphrase, and rate limits."""

from dataclasses import replace

import pytest

from scorekeeper.actions import rate_limits as counting
from scorekeeper.actions.access import link_key, replace_link
from scorekeeper.store.models.access import GAME, Role
from scorekeeper.web import create_app
from scorekeeper.web.http import rate_limits
from tests.support.client import Visitor, text_of
from tests.support.site import close

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.9"}


@pytest.fixture(autouse=True)
def one_period(monkeypatch):
    monkeypatch.setattr(counting, "_period", lambda: 1)


@pytest.fixture
def hosted(app):
    """Makes another web process on the same database, with other settings."""
    others = []

    def host(**settings):
        others.append(create_app(replace(app.config["SETTINGS"], **settings)))
        return others[-1]

    yield host
    for other in others:
        close(other)


@pytest.mark.parametrize("proxies", [0, 1])
def test_forwarded_headers_are_trusted_only_when_configured(hosted, proxies):
    cookies = (
        Visitor(hosted(proxies=proxies)).get("/", headers=FORWARDED).headers.getlist("Set-Cookie")
    )
    assert ["Secure" in cookie for cookie in cookies] == [bool(proxies)] * 2


@pytest.mark.parametrize(("proxies", "second"), [(0, 429), (1, 302)])
def test_only_a_trusted_proxy_can_name_the_address(hosted, monkeypatch, proxies, second):
    monkeypatch.setitem(rate_limits.ALLOWANCES, "create", (9, 1, "games"))
    site = hosted(proxies=proxies)
    answers = [
        Visitor(site).post("/games", headers={"X-Forwarded-For": f"203.0.113.{n}"}) for n in (1, 2)
    ]
    assert [answer.status_code for answer in answers] == [302, second]


def test_the_passphrase_is_asked_once_and_the_form_goes_on(hosted):
    visitor = Visitor(hosted(passphrase="två ess"))
    asked = visitor.post("/games", {"local_time": "2025-03-07T20:00"})
    assert (asked.status_code, 'value="2025-03-07T20:00"' in asked.text) == (403, True)
    path = "/passphrase?then=/games&resend=1"
    assert "isn’t the passphrase" in text_of(visitor.post(path, {"passphrase": "guess"}))
    form = {"passphrase": "två ess", "local_time": "2025-03-07T20:00"}
    accepted = visitor.post(path, form)
    assert (accepted.status_code, accepted.location) == (307, "/games")
    assert visitor.post("/games").status_code == 302


def test_without_the_passphrase_no_route_creates_a_game_or_a_league(hosted):
    visitor = Visitor(hosted(passphrase="secret"))
    for path in ("/games", "/games/new", "/leagues/new", "/import", "/api/v1/games"):
        assert visitor.post(path).status_code == 403, path
    key = {"X-Passphrase": "secret"}
    assert visitor.post("/api/v1/games", json={"hands": []}, headers=key).status_code == 201


@pytest.mark.parametrize("then", ["//example.org", "https://example.org", "/\\example.org", "/%0a"])
def test_the_passphrase_page_leads_only_to_this_site(hosted, then):
    answer = Visitor(hosted(passphrase="a")).post(f"/passphrase?then={then}", {"passphrase": "a"})
    assert answer.location == "/"


def test_guessing_the_passphrase_is_cut_off(hosted):
    visitor = Visitor(hosted(passphrase="secret"))
    tries = [
        visitor.post("/passphrase", {"passphrase": word}) for word in [*"abcdefghij", "secret"]
    ]
    assert [answer.status_code for answer in tries] == [403] * 10 + [429]


def test_processes_share_a_limit_and_it_lapses(app, hosted, monkeypatch):
    monkeypatch.setitem(rate_limits.ALLOWANCES, "create", (9, 1, "games"))
    assert Visitor(app).post("/games").status_code == 302
    refused = Visitor(hosted()).post("/games")
    assert (refused.status_code, "Retry-After" in refused.headers) == (429, True)
    monkeypatch.setattr(counting, "_period", lambda: 2)
    assert Visitor(app).post("/games").status_code == 302


def test_failed_joins_are_limited_without_locking_out_forty_phones(app, visitor, new_visitor):
    assert [visitor.get("/join/wrong").status_code for _ in range(31)] == [404] * 30 + [429]
    game = visitor.create()
    with app.app_context():
        key = link_key(GAME, game, Role.WATCHER)
    for phone in (new_visitor() for _ in range(40)):
        answers = phone.get("/join/wrong"), phone.get(f"/join/{key}"), phone.post("/games")
        assert [answer.status_code for answer in answers] == [404, 302, 302]


def test_an_unchanged_poll_tells_nothing_to_those_who_may_not_see(app, visitor, new_visitor):
    game = visitor.create()
    watcher, stranger = new_visitor().join(GAME, game, Role.WATCHER), new_visitor()
    stranger.get("/")

    def polls():
        path, unchanged = f"/api/v1/games/{game}/changes", {"If-None-Match": '"0"'}
        return [
            who.get(path, headers=unchanged).status_code for who in (visitor, watcher, stranger)
        ]

    assert polls() == [304, 304, 404]
    with app.app_context():
        replace_link(GAME, game, Role.WATCHER)
    assert polls() == [304, 404, 404]
    visitor.put(game, "hand:h1", {"bids": [4, None]})
    assert polls() == [200, 404, 404]
