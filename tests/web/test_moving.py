import re
from datetime import timedelta

import pytest
from sqlalchemy import select

from scorekeeper.actions import moving
from scorekeeper.actions.access import grant, replace_link
from scorekeeper.actions.rule_sets import save_rule_set
from scorekeeper.clock import now
from scorekeeper.queries.rule_sets import rule_sets_of
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.store.database import db
from scorekeeper.store.models.access import GAME, LEAGUE, Grant, Role
from tests.support.client import text_of
from tests.support.importing import count, import_file, undo

SHEET = "Team 1,Score 1,Team 2,Score 2\nAces,510,Kings,320\nJacks,200,Tens,505\n"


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
    rules = re.search(r"/rules/link/1/\w+", visitor.get("/rules/presets/whiz").text)[0]
    assert visitor.post("/move/open", {"link": f"https://spades.example{rules}"}).location == rules
    wrong = visitor.post("/move/open", {"link": "//spades.example"})
    assert (wrong.status_code, 'value="//spades.example"' in wrong.text) == (422, True)


def save_rules(visitor, **named):
    device = visitor.device
    with visitor.app.app_context():
        for name, target in named.items():
            save_rule_set(device, name, read_rules({"target": target}))


def saved_rules(visitor):
    device = visitor.device
    with visitor.app.app_context():
        return sorted((row.name, row.rules.target) for row in rule_sets_of(device))


def test_rules_of_one_name_are_kept_once_or_told_apart(new_visitor):
    old, new = new_visitor(), new_visitor()
    save_rules(old, Same=300, Ours=250, Only=200)
    save_rules(new, same=300, Ours=400)
    for _ in range(2):
        new.post(offer(old))
    assert saved_rules(new) == [("Only", 200), ("Ours", 400), ("Ours (2)", 250), ("same", 300)]
    assert saved_rules(old) == [("Only", 200), ("Ours", 250), ("Same", 300)]


def test_earlier_imports_come_along_and_can_be_undone(app, new_visitor):
    first, second, third = (new_visitor() for _ in range(3))
    result = import_file(first, SHEET, name="old.csv")
    second.post(offer(first))
    assert third.get(result.request.path).status_code == 404
    third.post(offer(second))
    assert all("old.csv" in text_of(each.get("/import")) for each in (first, second, third))
    undo(third, result)
    assert count(app, "games") == 0


def recovery_link(visitor, **form):
    page = visitor.post("/recover", form, follow_redirects=True)
    return re.search(r'value="http://localhost(/recover/\w+)"', page.text)[1]


def covers_by_default(visitor, link):
    return " checked " in re.search(r'<input[^>]*name="cover"[^>]*>', visitor.get(link).text)[0]


def opens(visitor, *games):
    return [visitor.get(f"/games/{game}").status_code == 200 for game in games]


def test_a_recovery_link_brings_back_what_came_later_through_every_loss(new_visitor):
    first, second, third = (new_visitor() for _ in range(3))
    early, link = first.create(), recovery_link(first)
    late = first.create()
    assert covers_by_default(second, link)
    second.post(link, {"cover": "y"})
    latest = second.create()
    assert "3 games" in text_of(third.get(link))
    assert [third.post(link, {"cover": "y"}).status_code for _ in range(2)] == [302, 302]
    assert opens(third, early, late, latest) == [True] * 3


def test_a_preview_of_a_recovery_link_gets_nothing(visitor, new_visitor):
    game, link, preview = visitor.create(), recovery_link(visitor), new_visitor()
    preview.get(link), preview.client.head(link), preview.client.post(link)
    assert opens(preview, game) == [False]


def test_using_a_strangers_recovery_link_gives_them_nothing_unasked(new_visitor):
    stranger, guest = new_visitor(), new_visitor()
    game, link = guest.create(), recovery_link(stranger)
    assert not covers_by_default(guest, link)
    guest.post(link)
    stranger.post(link)
    assert opens(stranger, game) == [False]


def test_a_recovery_link_is_made_once_and_replaced_once(visitor, new_visitor):
    first, thief = recovery_link(visitor), new_visitor()
    assert recovery_link(visitor) == first
    thief.post(first, {"cover": "y"})
    key = first.rpartition("/")[2]
    second = recovery_link(visitor, replacing=key)
    assert recovery_link(visitor, replacing=key) == second != first
    game = visitor.create()
    assert (thief.post(first).status_code, opens(thief, game)) == (404, [False])
    stale = thief.post("/recover", {"replacing": key}, follow_redirects=True).text
    assert second not in stale and "already replaced" in stale
    assert visitor.post("/move/open", {"link": f"http://192.0.2.7{second}"}).location == second
