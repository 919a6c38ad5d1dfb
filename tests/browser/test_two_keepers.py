"""A phone is never quietly wrong: beside another, out of touch, shut out, or after a restore."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOME_WIFI_HOST, assert_usable
from tests.support.server import Server
from tests.support.table import Table, cut_off, join, stored_tricks

# By team, so that the same taps mean the same hand whoever deals: We's bid, They's, We's books.
HANDS = [(7, 6, 7), (5, 4, 8), (4, 8, 4), (6, 5, 6), (7, 6, 9), (6, 6, 5)]


def keep(table, *numbers):
    for number in numbers:
        we, they, books = HANDS[number - 1]
        expect(table.question).to_contain_text("bid?")
        we_first = table.question.text_content().startswith("We")
        table.tap(*((we, they) if we_first else (they, we)), books)
    return table


def books_of(*numbers):
    return [[HANDS[n - 1][2], 13 - HANDS[n - 1][2]] for n in numbers]


def restore_signal(table):
    table.page.context.unroute("**/api/**")


@pytest.fixture
def tables(new_phone):
    first = Table.of(new_phone(), {"rules": {"bids_by": "team"}})
    return first, join(new_phone(), first, "keep")


def test_a_tap_that_repeats_the_other_phones_is_not_counted_and_it_says_so(tables):
    first, second = tables
    first.tap(7)
    note = second.page.locator("#note")
    expect(note).to_have_text("Another phone entered: We bid 7.")
    second.tap(7)
    expect(note).to_contain_text("Your tap was not counted.")
    second.tap(7).tap(8).expect_scores(71, -70)


@pytest.mark.parametrize(
    ("online", "offline", "answer"),
    [
        ((1, 2), (2,), None),
        ((1, 3), (1, 2, 3, 4), None),
        ((3,), (1, 2), "These came first"),
        ((1,), (2, 3), "Those came first"),
        ((2, 3), (1, 2), None),
        ((1, 2), (5, 6), "Those came first"),
    ],
)
def test_a_phone_that_missed_hands_lines_its_own_up(tables, online, offline, answer):
    first, second = tables
    cut_off(second)
    keep(first, *online).wait_until_saved()
    keep(second, *offline)
    restore_signal(second)
    if answer:
        second.press(answer)
    second.wait_until_saved()
    assert stored_tricks(first) == books_of(*sorted({*online, *offline}))
    expect(second.question).to_contain_text("bid?")


def test_both_keepers_keep_both_and_there_are_two_hands(tables):
    first, second = tables
    cut_off(second)
    keep(first, 1).wait_until_saved()
    keep(second, 2)
    restore_signal(second)
    for table in tables:
        expect(table.question).to_have_text("Two phones disagree on hand 1")
    assert_usable(first.page)
    for table in tables:
        cut_off(table)
        table.press("Left came first")
    for table in tables:
        restore_signal(table)
        table.wait_until_saved()
    assert stored_tricks(first) == books_of(1, 2)


def test_an_undo_made_out_of_touch_takes_no_old_hand_out_of_the_score(tables):
    first, second = tables
    keep(first, 1)
    cut_off(second.expect_scores(70, 60))
    second.press("Undo")
    keep(first, 2).wait_until_saved()
    restore_signal(second)
    expect(first.question).to_have_text("Two phones disagree on hand 1")
    first.expect_scores(123, 101).press("Correct it")
    expect(first.page.locator("#title")).to_contain_text("hand 1", ignore_case=True)
    expect(second.question).to_contain_text("bid?")
    assert stored_tricks(first) == books_of(1, 2)


def take_off_50(table):
    table.menu("Adjust points").page.locator("[name=points]").fill("50")
    return table


def test_a_dialog_closes_when_the_other_keeper_gets_there_first(tables):
    first, second = tables
    first.tap(7, 6)
    expect(second.question).to_contain_text("books?")
    take_off_50(second)
    take_off_50(first).press("Adjust")
    expect(second.page.locator("#dialog")).to_be_hidden()
    expect(second.page.locator("#note")).to_have_text("Another phone changed hand 1.")
    second.menu("Misdeal or dealer")
    first.menu("Misdeal or dealer").press("West deals again")
    expect(second.page.locator("#dialog")).to_be_hidden()


def test_an_adjustment_is_kept_beside_the_other_phones_books_and_correction(tables):
    first, second = tables
    first.tap(7, 6)
    expect(second.question).to_contain_text("books?")
    cut_off(second)
    take_off_50(second).press("Adjust")
    first.tap(7).wait_until_saved()
    restore_signal(second)
    second.press("It is one hand: keep it all")
    first.expect_scores(20, 60).open_hand(1).press("Correct this hand")
    second.open_hand(1).press("Adjust points").press("Remove")
    first.expect_scores(70, 60).press("Change books").tap(8).press("Save")
    second.expect_scores(71, -60)


def test_a_phone_that_may_no_longer_write_follows_the_game(new_phone):
    creator = Table.start(new_phone())
    other = join(join(new_phone(), creator, "watch").page, creator, "keep")
    token = {"X-CSRFToken": creator.page.request.get("/api/v1/token").json()["token"]}
    creator.page.request.post(f"/games/{creator.id}/share/keep/replace", headers=token)
    other.tap(5)
    expect(other.status).to_contain_text("Not recorded: You can watch this, but not change it.")
    creator.tap(3, 3, 4, 3, 8)
    other.expect_scores(71, -60).page.reload()
    other.expect_scores(71, -60).press("See it")
    expect(other.page.locator("#dialog")).to_contain_text("We bid 5")


def test_after_a_restore_the_phone_offers_back_what_the_site_lost(
    new_phone, migrated_folder, tmp_path
):
    data, backup = shutil.copytree(migrated_folder, tmp_path / "site"), tmp_path / "backup"
    with Server(data) as server:
        page = new_phone(server.url)
        table = keep(Table.of(page, {"rules": {"bids_by": "team"}}), 1).wait_until_saved()
        server.kill()
        shutil.copytree(data, backup)
        server.start()
        newer = Table.of(page.context.new_page(), {"rules": {"bids_by": "team"}})
        keep(newer, 3).wait_until_saved().page.close()
        keep(table, 2, 3).wait_until_saved()
        server.kill()
        keep(table, 4)
        server.folder = backup
        server.start()

        expect(table.question).to_have_text("The site has lost 3 hands")
        page.reload()
        expect(table.question).to_have_text("The site has lost 3 hands")
        assert_usable(page)
        table.press("Put them back").wait_until_saved()
        assert stored_tricks(table) == books_of(1, 2, 3, 4)

        page.goto("/")
        expect(page.locator("#waiting")).to_contain_text("The site no longer has this game.")
        page.get_by_role("button", name="Put it back").click()
        page.wait_for_url("**/games/*")
        assert stored_tricks(Table(page).wait_until_saved()) == books_of(3)


def test_choosing_the_restored_sites_copy_sends_nothing_and_deletes_nothing(
    new_phone, migrated_folder, tmp_path
):
    data, backup = shutil.copytree(migrated_folder, tmp_path / "site"), tmp_path / "backup"
    with Server(data) as server:
        table = Table.of(new_phone(server.url), {"rules": {"bids_by": "team"}})
        keep(table, 1).wait_until_saved()
        server.kill()
        shutil.copytree(data, backup)
        server.start()
        keep(table, 2).wait_until_saved()
        server.kill()
        keep(table, 3)
        server.folder = backup
        server.start()
        table.press("Use the site’s").expect_scores(70, 60).wait_until_saved()
        assert stored_tricks(table) == books_of(1)
        table.press("See it").press("Send it again").wait_until_saved()
        assert stored_tricks(table) == books_of(1, 2, 3)


def test_a_named_game_starts_with_no_signal_on_plain_http(new_phone, migrated_folder, tmp_path):
    with Server(shutil.copytree(migrated_folder, tmp_path / "site")) as server:
        page = new_phone(f"http://{HOME_WIFI_HOST}:{server.port}")
        page.goto("/games/new", wait_until="networkidle")
        for seat, name in enumerate(("Ana", "Bo", "Cy", "Di")):
            page.locator(f"[name=seat{seat}]").fill(name)
        server.kill()
        page.get_by_role("button", name="Start the game").dblclick()
        table = Table(page)
        expect(table.question).to_have_text("Ana: bid?")
        table.tap(3, 3, 4, 3, 8).expect_scores(71, -60)
        server.start()
        page.wait_for_url("**/games/*")
        table.wait_until_saved().page.goto("/")
        expect(page.locator("main .item")).to_contain_text(["Ana & Cy 71"])
        assert (
            page.evaluate("Object.keys(localStorage).filter(k => k.includes(':game:')).length") == 1
        )


def test_deleting_with_no_signal_says_so_and_stays_at_the_table(phone):
    table = Table.start(phone).tap(3)
    phone.context.set_offline(True)
    table.menu("Delete the game")
    expect(phone.locator("#dialog")).to_contain_text("No signal")
    table.press("Close").tap(3)


def test_the_shared_result_waits_for_hands_that_are_still_on_the_phone(phone):
    table = Table.start(phone)
    cut_off(table)
    table.tap(3, 3, 4, 3, 8).page.goto(f"/games/{table.id}/share/result")
    expect(phone.locator("#waiting")).to_contain_text("1 hand waiting on this phone")
    restore_signal(table)
    expect(phone.locator("#text")).to_contain_text("We: 71")
