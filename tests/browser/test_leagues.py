import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_usable
from tests.support.table import Table


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def side(page, name):
    return page.get_by_role("group", name=name, exact=True)


def start_league(page):
    page.goto("/leagues")
    follow(page, "Start a league")
    page.get_by_label("League name").fill("Sunday Club")
    press(page, "Start the league")
    follow(page, "Add teams")
    page.get_by_label("Teams", exact=True).fill("Aces: Ana, Bo\nKings: Cy, Di\nBartholomew & Flo")
    press(page, "Add teams")
    expect(page.get_by_text("Added 3 teams.")).to_be_visible()
    return page.url.partition("?")[0]


def choose_teams(page, home, away):
    side(page, "Home").get_by_label("Team", exact=True).select_option(label=home)
    side(page, "Away").get_by_label("Team", exact=True).select_option(label=away)


def enter_result(page, home, away, *scores):
    follow(page, "Enter a result")
    choose_teams(page, home, away)
    for name, score in zip(("Home", "Away"), scores, strict=True):
        side(page, name).get_by_label("Score").fill(str(score))
    press(page, "Save the result")
    expect(page.get_by_text("Result saved.")).to_be_visible()


@pytest.mark.slow
def test_a_league_from_pasted_names_to_standings(phone, new_phone):
    league = start_league(phone)
    phone.goto(f"{league}/links")
    keeper = new_phone()
    keeper.goto(phone.get_by_role("textbox", include_hidden=True).nth(1).input_value())
    follow(keeper, "Start a game")
    choose_teams(keeper, "Kings", "Aces")
    press(keeper, "Start the game")
    Table(keeper).tap(3, 3, 4, 3, 7).wait_until_saved()
    phone.goto(league)
    expect(phone.get_by_role("link", name=re.compile("Kings 70.*Aces 60"))).to_be_visible()

    enter_result(phone, "Aces", "Bartholomew & Flo", 510, -38)
    follow(phone, "Correct the result")
    phone.get_by_label("How it ended").select_option(label="Home forfeited")
    expect(side(phone, "Home").get_by_label("Score")).to_be_hidden()
    assert_usable(phone)
    press(phone, "Save the correction")
    expect(phone.get_by_text("Was: Aces 510, Bartholomew & Flo −38")).to_be_visible()
    assert_usable(phone)
    phone.goto(league)
    enter_result(phone, "Kings", "Aces", 520, 300)
    phone.goto(league)
    expect(phone.get_by_role("rowheader").first).to_have_text(re.compile("Kings on margin"))
    assert_usable(phone)
    follow(phone, re.compile(r"3\s*Aces"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Aces")
    assert_usable(phone)
    for page in ("results", "players", "fairest", "about", "links", "ranking", "add/teams"):
        assert phone.goto(f"{league}/{page}").ok
        assert_usable(phone)


def test_a_league_works_without_scripts(new_phone):
    page = new_phone(java_script_enabled=False)
    league = start_league(page)
    enter_result(page, "Kings", "Aces", 520, 300)
    page.goto(league)
    expect(page.get_by_role("row").nth(1)).to_have_text(re.compile(r"1\s*Kings\s*1\s*0\s*1.000"))
