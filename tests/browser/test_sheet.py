"""The sheet and the names, as drawn: with and without scripts, and on screens of every size."""

import pytest
from playwright.sync_api import expect

from tests.support import shared_phone
from tests.support.browser import assert_usable
from tests.support.layout import layout_problems, set_screen
from tests.support.table import Table

phone, shared_phones = shared_phone.phone, shared_phone.shared_phones


def teams(*names):
    return [{"players": list(names[side::2])} for side in (0, 1)]


def adjusted(side, points, reason=""):
    return {"adjust": [{"side": side, "points": points, "reason": reason}]}


EVENTFUL = {
    "sides": teams("Grandma Josephine", "Michael", "Christopher", "Michael B"),
    "rules": {"min_team_bid": 4, "max_sets": 3},
    "start": {"scores": [448, 295], "bags": [8, 5]},
    "hands": [
        {"bids": [["nil", 4], 7], "tricks": [[2, 3], 8], "misdeals": 1},
        {"bids": [10, 3], "tricks": [13, 0]} | adjusted(0, -50, "table talk"),
        {"bids": [[3, 3], [3, 3]], "tricks": [6, 7], "renege": 1},
        {"points": [100, 200]},
    ],
}
ALIKE = {
    "sides": teams("Michael", "Jennifer", "Michael B", "Stephanie"),
    "rules": {"blind_team_bid": {"min": 6, "made": 20, "set": 10}},
    "hands": [{"bids": [[3, 3], [3, 4]], "tricks": [6, 7]} | adjusted(0, -999_999)],
}
CUTTHROAT = {
    "sides": ["Grandma Josephine", "Michael", "Christopher", "Michael B"],
    "rules": {"table": "solo4"},
    "start": {"scores": [440, 450, 280, 0], "bags": [0, 0, 8, 7]},
    "hands": [
        {"bids": [3, 2, 3, 4], "tricks": [3, 2, 4, 4]} | adjusted(3, -999_999),
        {"bids": [3, "nil", 3, 4], "tricks": [2, 1, 6, 4], "renege": 3},
    ],
}
THREE = {
    "sides": ["Grandma Josephine", "Christopher", "Stephanie"],
    "rules": {"table": "solo3", "max_sets_in_a_row": 2},
    "hands": [{"bids": ["blind nil", 9, 9], "tricks": [0, 8, 9]}],
}
TV = {"sides": teams("Maria", "Denise", "James", "Marcus"), "hands": EVENTFUL["hands"][:1]}
SCREENS = [
    {"width": 320, "height": 568},
    {"width": 375, "height": 553},
    {"width": 852, "height": 393, "inset": 59},
    {"width": 568, "height": 320},
    {"width": 360, "height": 640, "text": "125%"},
    {"width": 390, "height": 844, "text": "150%"},
    {"width": 320, "height": 568, "text": "150%"},
]

# A cell is a link without scripts and a button with them, and only the script works out hints.
SAME_MARKUP = """async () => {
  const sent = new DOMParser().parseFromString(await (await fetch(location)).text(), "text/html");
  const shape = node => node instanceof Text ? node.data.trim() : {
    tag: node.matches("a.cell") ? "BUTTON" : node.tagName,
    attributes: ["scope", "colspan"].map(name => node.getAttribute(name)),
    classes: [...node.classList],
    children: [...node.childNodes].filter(each => !each.matches?.(".hint"))
      .map(shape).filter(Boolean),
  };
  return [sent, document].map(page =>
    ["scores", "sheet"].map(id => shape(page.getElementById(id))));
}"""
KEY_PLACES = """keys => keys.slice(0, 14).map(key => {
  const {x, y, width, height} = key.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
})"""


@pytest.mark.parametrize(
    "game",
    [
        {},
        EVENTFUL | {"in_play": {"bids": [7, [3, None]], "misdeals": 2} | adjusted(1, 50)},
        EVENTFUL | {"rules": {"table": "dummy", "target": 300, "bag_limit": 20}},
        CUTTHROAT,
        THREE,
        {
            "rules": {"table": "solo2", "first_hand_bids_itself": True},
            "hands": [{"tricks": [7, 6]}],
        },
        {"final": {"winner": 1}},
    ],
)
def test_the_server_and_the_script_draw_the_same_scores_and_sheet(phone, game):
    Table.of(phone, game)
    sent, drawn = phone.evaluate(SAME_MARKUP)
    assert sent == drawn


def test_a_row_shows_all_that_happened_in_its_hand(phone):
    table = Table.of(phone, EVENTFUL)
    expect(table.rows.nth(0)).to_contain_text("From paper with 8 bags")
    expect(table.rows.nth(1)).to_contain_text(
        "−238 set · 2 bags Nil failed, took 2 Reached 10 bags −100"
    )
    expect(table.rows.nth(2)).to_contain_text("Adjusted: table talk −50 Boston: every book")
    expect(table.rows.nth(3).locator(".events")).to_have_text(
        ["3 books for a renege", "Reneged: 3 books lost"]
    )
    expect(phone.locator(".remark")).to_have_text(["Dealt again after 1 misdeal", "Board is 4"])
    assert_usable(phone)


@pytest.mark.parametrize(
    ("game", "turns"),
    [
        (EVENTFUL, [["Nil", 4, 5, 3], [0]]),
        (ALIKE, [[3, 3], ["Nil", 4]]),
        (CUTTHROAT, [[3, "Blind nil", 4, 3]]),
        (THREE, [[5, 6, 5]]),
    ],
    ids=["long", "alike", "cutthroat", "three"],
)
def test_names_fit_and_the_keys_stay_put_on_every_screen(new_phone, game, turns):
    table, places = Table.of(page := new_phone(), game), {}
    for taps in [[], *turns]:
        table.tap(*taps)
        for number, screen in enumerate(SCREENS):
            set_screen(page, **screen)
            where = (screen, table.question.text_content())
            assert layout_problems(page, inset=screen.get("inset", 0)) == [], where
            now = page.locator(".keys button").evaluate_all(KEY_PLACES)
            assert places.setdefault(number, now) == now, where


@pytest.mark.parametrize("screen", [SCREENS[0], SCREENS[3]])
def test_notices_and_a_long_line_of_facts_do_not_move_the_keys(new_phone, screen):
    Table.of(page := new_phone(), EVENTFUL | {"rules": ALIKE["rules"]})
    set_screen(page, **screen)
    before, after = page.evaluate(
        """() => {
          const place = () => document.querySelector(".keys").getBoundingClientRect().toJSON();
          const before = place();
          document.querySelector(".ask p").append("Another phone entered Christopher’s bid: 4");
          document.querySelector("#status").innerHTML = "<p class=notice>No signal.</p>".repeat(3);
          return [before, place()];
        }"""
    )
    assert before == after


def test_the_last_totals_of_cutthroat_are_in_view_on_a_short_screen(new_phone):
    table = Table.of(page := new_phone(), CUTTHROAT)
    set_screen(page, 375, 553)
    for total in table.rows.last.locator("b").all():
        expect(total).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "game", [TV, EVENTFUL | {"hands": EVENTFUL["hands"][:1]}, CUTTHROAT, THREE]
)
def test_names_and_the_last_hand_fit_the_scoreboard(phone, game):
    phone.goto(f"/games/{Table.of(phone, game).id}/scoreboard")
    for width, height, inset in [(1280, 720, 0), (852, 393, 59), (360, 640, 0)]:
        set_screen(phone, width, height, inset=inset)
        assert layout_problems(phone, inset=inset) == [], (width, height)
