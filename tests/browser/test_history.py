import re

from playwright.sync_api import expect

from tests.support.browser import assert_usable
from tests.support.past_games import result, the_game
from tests.support.table import Table


def keep(page, *games):
    for game in games:
        created = page.request.post("/api/v1/games", data=game)
        page.request.get(f"/join/{created.json()['keeper_key']}")


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_from_a_search_to_a_review_and_what_if_without_scripts(new_phone):
    phone = new_phone(java_script_enabled=False)
    keep(phone, the_game(), result("Ed Flo", "Gus Hal"))
    phone.goto("/history")
    phone.get_by_label("Player, team or note").fill("ana")
    phone.get_by_text("Filters").click()
    phone.get_by_label("Result").select_option(label="Lost by the name searched")
    phone.get_by_role("button", name="Show games").click()
    expect(phone.get_by_text("1 on")).to_be_visible()
    expect(phone.get_by_text("Ed & Flo")).to_have_count(0)
    follow(phone, "Ana & Cy")
    follow(phone, "Date and notes")
    phone.get_by_label("Notes").fill("At the lake")
    phone.get_by_role("button", name="Save").click()
    expect(phone.locator(".note")).to_have_text("At the lake")
    follow(phone, "What if")
    follow(phone, "Change any rule")
    phone.get_by_label("Start from").select_option(label="Short")
    phone.get_by_role("button", name="Rescore").click()
    expect(phone.locator("#verdict")).to_have_text("Ana & Cy would have won, after hand 2")


def test_the_pages_are_usable(phone):
    keep(phone, the_game(), the_game(notes="Again"))
    phone.goto("/history")
    phone.get_by_text("Filters").click()
    assert_usable(phone)
    for link in ("Records", "Players", re.compile("^Ana Won"), "Nils made", "Hand 2"):
        follow(phone, link)
        phone.wait_for_load_state()
        assert_usable(phone)
    expect(phone.locator("#hand-2")).to_be_in_viewport()
    phone.goto(phone.url.partition("#")[0] + "/what-if?rules=no_bags")
    assert_usable(phone)


def test_a_game_from_the_pad_is_reviewed_and_printed(new_phone):
    phone = new_phone(timezone_id="Asia/Kolkata")
    table = Table.start(phone).tap(3, 3, 4, 3, 8).expect_scores(71, -60)
    table.press("Undo").tap(7).expect_scores(70, 60).wait_until_saved()
    table.menu("Review")
    expect(phone.locator(".corrections h3")).to_have_text(
        ["Hand 1 was removed, by undo or redo", "Hand 1 was entered again"]
    )
    expect(phone.locator("time").first).not_to_contain_text("UTC")
    expect(phone.get_by_role("button", name="Print")).to_be_visible()
    phone.emulate_media(media="print")
    expect(phone.get_by_text("Bid 7, took 7")).to_be_visible()
    expect(phone.locator("a:visible, button:visible")).to_have_count(0)
