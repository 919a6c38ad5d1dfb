"""Several phones at one table, on a plain http address, with everything going wrong."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from scorekeeper.scoring import load_game, score_game
from tests.support.browser import HOME_WIFI_HOST, assert_usable
from tests.support.server import Server
from tests.support.table import Table, cut_off, join, reconnect, stored_tricks

# Taps from the dealer's left, then Our books. We bid 7 and They 6 in both hands.
FIRST, SECOND = (3, 3, 4, 3, 8), (3, 3, 3, 4, 7)
AFTER_FIRST, AFTER_SECOND = (71, -60), (141, 0)


@pytest.fixture
def wifi_phone(new_phone, site):
    return lambda server=site: new_phone(f"http://{HOME_WIFI_HOST}:{server.port}")


def test_offline_in_mid_game_the_keeper_plays_on_to_the_end(wifi_phone):
    keeper = Table.start(wifi_phone())
    assert keeper.page.evaluate("isSecureContext") is False
    watcher = join(wifi_phone(), keeper, "watch")
    keeper.tap(*FIRST[:4])
    expect(watcher.side(0)).to_contain_text("Bid 7")
    keeper.tap(8).wait_until_saved()
    watcher.expect_scores(*AFTER_FIRST)

    keeper.page.context.set_offline(True)
    keeper.tap(3, 3, 3, 4, 9).press("Undo").tap(7).expect_scores(*AFTER_SECOND)
    keeper.tap(5, 1, 5, 1, 10).tap(1, 5, 1, 5, 10).tap(5, 1, 5, 1, 10)
    keeper.tap(1, 5, 1, 5, 10).expect_scores(541, 84)
    expect(keeper.question).to_have_text("We won")
    expect(keeper.status).to_have_text("No signal. 5 hands waiting on this phone.")
    watcher.expect_scores(*AFTER_FIRST)

    keeper.page.context.set_offline(False)
    watcher.expect_scores(541, 84)
    expect(keeper.status).to_be_empty()
    assert stored_tricks(keeper) == [[8, 5], [7, 6], *[[10, 3]] * 4]


def test_waiting_hands_outlive_a_reload_and_go_when_any_page_next_opens(wifi_phone):
    keeper = Table.start(wifi_phone())
    cut_off(keeper)
    keeper.tap(*FIRST).page.reload()
    keeper.tap(*SECOND).expect_scores(*AFTER_SECOND)
    context = keeper.page.context
    keeper.page.close()

    home = context.new_page()
    home.goto("/")
    expect(home.locator("#waiting")).to_contain_text("No signal. 2 hands waiting on this phone.")
    context.unroute("**/api/**")
    expect(home.locator("#waiting")).to_be_hidden()
    expect(home.get_by_role("link", name="We 141")).to_be_visible()


@pytest.mark.parametrize("fault", ["reply lost", "sent twice"])
def test_a_hand_that_reaches_the_server_twice_is_recorded_once(phone, fault):
    keeper = Table.start(phone)
    first_answers = {}

    def misbehave(route):
        body = route.request.post_data
        if body is None or body in first_answers:
            return route.continue_()
        first_answers[body] = route.fetch().status
        return route.abort() if fault == "reply lost" else route.continue_()

    phone.route("**/changes", misbehave)
    keeper.tap(*FIRST, *SECOND).wait_until_saved()
    assert set(first_answers.values()) == {200}
    keeper.expect_scores(*AFTER_SECOND)
    assert stored_tricks(keeper) == [[8, 5], [7, 6]]
    phone.unroute_all(behavior="wait")


def test_two_keepers_agree_on_one_hand_and_choose_on_the_next(wifi_phone):
    one = Table.start(wifi_phone())
    other = join(wifi_phone(), one, "keep")
    cut_off(other)
    one.tap(*FIRST, *SECOND).wait_until_saved()
    other.tap(*FIRST, *SECOND[:4], 9)
    reconnect(other)
    for table in (one, other):
        expect(table.question).to_have_text("Two phones disagree on hand 2")
        expect(table.page.locator(".versions .card")).to_contain_text(["took 7", "took 9"])
    assert_usable(one.page)
    one.press("Use this")
    other.expect_scores(143, -120)
    assert stored_tricks(other) == [[8, 5], [9, 4]]


def test_the_server_is_killed_and_restarted(wifi_phone, migrated_folder, tmp_path):
    with Server(shutil.copytree(migrated_folder, tmp_path / "site")) as server:
        keeper = Table.start(wifi_phone(server))
        watcher = join(wifi_phone(server), keeper, "watch")
        keeper.tap(*FIRST).wait_until_saved()
        server.kill()
        keeper.tap(*SECOND)
        expect(keeper.status).to_contain_text("1 hand waiting")
        expect(watcher.status).to_contain_text("out of date")
        server.start()
        watcher.expect_scores(*AFTER_SECOND)
        assert stored_tricks(watcher) == [[8, 5], [7, 6]]


def test_a_link_is_replaced_while_hands_wait(wifi_phone):
    creator = Table.start(wifi_phone())
    keeper = join(wifi_phone(), creator, "keep")
    cut_off(keeper)
    keeper.tap(*FIRST, *SECOND)
    share = creator.page.context.new_page()
    share.goto(f"/games/{creator.id}/share/keep")
    share.get_by_text("Replace this link").click()
    share.get_by_role("button", name="Make a new link").click()
    expect(share.get_by_role("status")).to_contain_text("new link")
    page = keeper.page
    page.context.unroute("**/api/**")

    for place in ("#status", "#waiting"):
        expect(page.locator(place)).to_contain_text("This link no longer works. 2 hands waiting")
        with page.expect_download() as export:
            page.locator(place).get_by_role("button", name="Export").click()
        assert score_game(load_game(export.value.path().read_bytes())).scores == AFTER_SECOND
        if place == "#status":
            page.reload()
    assert_usable(page)
    assert stored_tricks(creator) == []

    page.goto(share.locator("#link").input_value())
    creator.expect_scores(*AFTER_SECOND)


def test_hands_kept_in_the_first_stored_format_are_sent(phone):
    """Never edit this record: it stands for phones that have not been opened since."""
    table = Table.start(phone)
    game = table.id
    snapshot = phone.request.get(f"/api/v1/games/{game}/changes").json()
    hand = {"bids": [7, 6], "tricks": [8, 5]}
    waiting = [{"id": "a1", "slot": "hand:h1", "value": hand, "base": None}]
    kept = {"snapshot": snapshot, "waiting": waiting, "refused": []}
    phone.goto("/healthz")
    for key, value in ((game, json.dumps(kept)), ("damaged", '{"waiting":[{')):
        phone.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"spades:1:game:{key}", value])
    phone.goto("/")
    expect(phone.get_by_role("link", name="We 71").filter(has_not_text="waiting")).to_be_visible()


def test_a_browser_that_refuses_storage_still_keeps_score_and_says_so(phone):
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    table = Table.start(phone)
    phone.context.set_offline(True)
    table.tap(*FIRST).expect_scores(*AFTER_FIRST)
    expect(table.status).to_contain_text("1 hand waiting on this phone: keep this page open")
    phone.context.set_offline(False)
    expect(table.status).to_be_empty()
    assert stored_tricks(table) == [[8, 5]]


def test_on_plain_http_a_blank_video_keeps_the_screen_awake_or_the_menu_says_not(wifi_phone):
    table = Table.start(wifi_phone()).tap(3)
    video = table.page.locator("video")
    expect(video).to_have_js_property("paused", False)
    expect(video).to_have_js_property("videoWidth", 32)
    expect(video).to_be_in_viewport(ratio=1)

    table.page.route("**/blank.*", lambda route: route.abort())
    table.page.reload()
    table.press("Menu")
    expect(table.page.locator("#menu")).to_contain_text("can’t keep the screen awake")
