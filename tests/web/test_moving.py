import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from scorekeeper.actions import moving
from scorekeeper.actions.access import grant, replace_link
from scorekeeper.clock import now
from scorekeeper.store.database import db
from scorekeeper.store.models.access import GAME, LEAGUE, Grant, Role
from tests.support.client import text_of


def offer(visitor):
    page = visitor.post("/move", follow_redirects=True)
    return re.search(r'value="http://localhost(/move/\w+)"', page.text)[1]


def grants(visitor):
    columns = select(Grant.scope, Grant.scope_id, Grant.role, Grant.link_key)
    query = columns.filter_by(device=visitor.device)
    with visitor.app.app_context():
        return set(db.session.execute(query))


def test_every_grant_comes_along_and_nothing_is_lost(app, new_visitor):
    old, new = new_visitor(), new_visitor()
    old.create()
    old.join(GAME, new.create(), Role.WATCHER)
    for scope in (LEAGUE, "anything else"):
        device = old.device
        with app.app_context():
            grant(device, scope, "x", Role.MANAGER)
    old_had, new_had = grants(old), grants(new)
    link = offer(old)
    assert "2 games 1 league" in text_of(new.get(link))
    assert new.post(link).status_code == 302
    assert (grants(old), grants(new)) == (old_had, old_had | new_had)


def test_only_the_first_tap_uses_the_link(new_visitor):
    old, preview, new, late = (new_visitor() for _ in range(4))
    game, link = old.create(), offer(old)
    preview.get(link), preview.client.head(link), old.get(link)
    new.post(link)
    assert "has been used" in text_of(late.post(link))
    statuses = [each.get(f"/games/{game}").status_code for each in (preview, new, late)]
    assert statuses == [404, 200, 404]


@pytest.mark.parametrize(("seconds", "status"), [(570, 302), (600, 404)])
def test_the_link_lasts_ten_minutes(new_visitor, monkeypatch, seconds, status):
    old = new_visitor()
    old.create()
    made = now()
    monkeypatch.setattr(moving, "now", lambda: made)
    link = offer(old)
    monkeypatch.setattr("scorekeeper.queries.moving.now", lambda: made + timedelta(seconds=seconds))
    assert new_visitor().post(link).status_code == status


def test_a_newer_link_or_cancelling_ends_the_old_one(visitor, new_visitor):
    visitor.create()
    first, second = offer(visitor), offer(visitor)
    assert new_visitor().post(first).status_code == 404
    visitor.post("/move/cancel")
    assert new_visitor().post(second).status_code == 404


def test_moving_is_no_escape_from_a_replaced_link(app, new_visitor):
    game = new_visitor().create()
    old, new = new_visitor().join(GAME, game, Role.KEEPER), new_visitor()
    new.post(offer(old))
    with app.app_context():
        replace_link(GAME, game, Role.KEEPER)
    assert new.get(f"/games/{game}").status_code == 404


def test_a_new_browser_is_told_where_to_start(visitor):
    assert "Nothing to move" in text_of(visitor.post("/move", follow_redirects=True))


def test_a_pasted_link_opens_here_and_never_leads_to_another_site(visitor):
    pasted = visitor.post("/move/open", {"link": " Join us: https://spades.example/join/abc23 "})
    assert pasted.location == "/join/abc23"
    wrong = visitor.post("/move/open", {"link": "//spades.example"})
    assert (wrong.status_code, 'value="//spades.example"' in wrong.text) == (422, True)
