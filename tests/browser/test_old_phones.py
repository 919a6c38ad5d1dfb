"""Chromium with what iOS 15.0 lacks taken away, and the table when its script fails."""

import pytest
from playwright.sync_api import expect

from tests.support.practice import deal_link
from tests.support.table import Table, stored_tricks

# Each came after Safari 15.0, by MDN's compatibility data.
AS_IOS_15 = """
const lacking = [
  [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
  [String.prototype, "at isWellFormed"],
  [Object, "groupBy hasOwn"],
  [Promise, "withResolvers"],
  [AbortSignal, "any timeout"],
  [Crypto.prototype, "randomUUID"],
  [Navigator.prototype, "locks wakeLock"],
  [Element.prototype, "checkVisibility"],
  [HTMLElement.prototype, "hidePopover inert popover showPopover togglePopover"],
  [HTMLFormElement.prototype, "requestSubmit"],
  [HTMLDialogElement.prototype, "close show showModal"],
  [SubmitEvent.prototype, "submitter"],
  [window, "BroadcastChannel HTMLDialogElement requestIdleCallback structuredClone"],
];
for (const [owner, names] of lacking) for (const name of names.split(" ")) delete owner[name];
"""


@pytest.fixture
def old_phone(phone):
    phone.add_init_script(AS_IOS_15)
    return phone


def test_an_old_phone_scores_corrects_and_sends_a_hand(old_phone):
    table = Table.start(old_phone).tap(3, 3, 3, 3, 7).expect_scores(61, 60)
    assert old_phone.evaluate("typeof [].toSorted") == "undefined"
    table.open_hand(1)
    expect(old_phone.get_by_role("dialog")).to_contain_text("Hand 1, dealt by")
    table.press("Correct this hand").press("Change books").tap(8).press("Save")
    table.expect_scores(62, -60).wait_until_saved()
    assert stored_tricks(table) == [[8, 5]]


def test_an_old_phone_bids_at_the_practice_table(old_phone):
    old_phone.goto(deal_link({"table": "solo4", "blind_nil_points": None}))
    old_phone.get_by_role("button", name="Play this deal").click()
    old_phone.get_by_role("button", name="Menu").click()
    old_phone.get_by_role("button", name="Close").click()
    old_phone.evaluate("window.stayed = true")
    old_phone.get_by_role("group", name="Bid").get_by_role("button", name="4").click()
    expect(old_phone.locator(".south .books-taken")).to_contain_text("4")
    assert old_phone.evaluate("window.stayed")


def score_by_the_plain_form(page):
    page.get_by_role("link", name="Enter hand 1").click()
    for label, value in {"We: bid": "7", "They: bid": "6", "We: books": "8"}.items():
        page.get_by_label(label).select_option(value)
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".total")).to_have_text(["71", "−60"])


def test_the_plain_form_scores_a_hand_when_the_script_does_not_load(phone):
    phone.route("**/bundles/table.js*", lambda route: route.abort())
    phone.goto("/")
    phone.get_by_role("button", name="Start a game").click()
    score_by_the_plain_form(phone)


@pytest.fixture
def failing_phone(chromium, site):
    """Unlike on other phones, a script's error does not fail the test."""
    with chromium.new_context(
        base_url=site.url, has_touch=True, service_workers="block"
    ) as context:
        yield context.new_page()


def test_the_plain_form_scores_a_hand_when_the_script_fails_at_once(failing_phone):
    failing_phone.add_init_script("delete Array.prototype.flat")
    failing_phone.goto("/")
    with failing_phone.expect_event("pageerror"):
        failing_phone.get_by_role("button", name="Start a game").click()
    score_by_the_plain_form(failing_phone)


def test_the_plain_form_is_offered_when_the_script_fails_later(failing_phone):
    table = Table.start(failing_phone)
    offer = failing_phone.get_by_role("link", name="Use the plain form")
    expect(offer).to_be_hidden()
    failing_phone.evaluate("delete Array.prototype.flat")
    table.tap(3)
    offer.click()
    score_by_the_plain_form(failing_phone)
