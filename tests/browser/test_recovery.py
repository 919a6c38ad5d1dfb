"""The two ways back: a browser's recovery link, and the owner's backup."""

import re
import sqlite3
from contextlib import closing

from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from tests.support.browser import assert_usable


def test_a_phone_that_lost_its_cookies_gets_its_games_back(phone):
    phone.goto("/move")
    phone.get_by_role("link", name="Your recovery link").click()
    phone.get_by_role("button", name="Make my recovery link").click()
    link = phone.get_by_role("textbox", name="Your recovery link").input_value()
    assert_usable(phone)
    phone.goto("/")
    phone.get_by_role("button", name="Start a game").click()
    phone.wait_for_url("**/games/*")
    phone.goto("about:blank")
    phone.context.clear_cookies()
    phone.goto(re.search("/recover/.*", link)[0])
    expect(phone.get_by_label("This is my own phone")).to_be_checked()
    phone.get_by_role("button", name="Bring them to this phone").click()
    expect(phone.get_by_role("heading", name="In play")).to_be_visible()


def test_the_owner_sees_progress_and_gets_a_sound_backup(site, phone):
    link = CliRunner().invoke(main, ["owner-link", "--data", str(site.folder)]).output
    phone.goto(re.search("/join/.*", link)[0])
    phone.get_by_role("link", name="Your site and its backups").click()
    assert_usable(phone)
    held = []
    phone.route("**/owner/backup", lambda route: held.append(route))
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Download a backup").click()
        expect(phone.get_by_role("progressbar")).to_be_visible()
        while not held:
            phone.wait_for_timeout(20)
        held[0].continue_()
    expect(phone.get_by_text(download.value.suggested_filename)).to_be_visible()
    with closing(sqlite3.connect(download.value.path())) as backup:
        assert backup.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert backup.execute("SELECT name FROM secrets LIMIT 1").fetchall()
