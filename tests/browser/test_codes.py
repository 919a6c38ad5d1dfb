"""From the owner's one button to a friend's camera: each kind of QR code is read and followed."""

import io
from urllib.parse import urlsplit

import pytest
import zxingcpp
from click.testing import CliRunner
from PIL import Image
from playwright.sync_api import expect

from scorekeeper.cli import main
from scorekeeper.store.settings import Settings
from tests.support.browser import HOME_WIFI_HOST, assert_usable
from tests.support.client import Visitor
from tests.support.night import Night
from tests.support.practice import Seat
from tests.support.server import Server
from tests.support.site import close, open_app


class OnStubbedWifi(Server):
    def command(self):
        python, _, _, *words = super().command()
        return [python, "-m", "tests.support.stubbed_wifi", *words]


def scan(page):
    """As a camera would: from the pixels on the screen."""
    page.locator(".qr:visible").first.scroll_into_view_if_needed()
    return zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))[0].text


def press(page, name):
    page.get_by_role("button", name=name).click()


@pytest.fixture
def stored(tmp_path):
    """The paths of a game, a tournament and a practice hand that are on the site."""
    app = open_app(tmp_path)
    visitor = Visitor(app)
    game = visitor.create({"sides": ["Aces", "Kings"]})
    night, seat = Night.of(visitor, "round_robin", 4), Seat.start(visitor, level="easy")
    seat.set().play_hand()
    close(app)
    return (
        f"/games/{game}",
        night,
        f"{seat.url}/hands/1",
        visitor.client.get_cookie("spades_device"),
    )


@pytest.mark.slow
def test_one_button_lets_phones_in_and_every_code_leads_where_it_says(tmp_path, stored, new_phone):
    game, night, hand, cookie = stored
    with OnStubbedWifi(tmp_path) as server:
        owner = new_phone(server.url)
        owner.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": server.url}])
        owner.goto(f"{game}/share")
        expect(owner.locator("main")).to_contain_text("until its owner lets phones in")
        link = CliRunner().invoke(main, ["owner-link", "--data", str(tmp_path)]).output
        owner.goto(urlsplit(link.strip()).path)
        owner.goto(f"{game}/share")
        expect(owner.locator(".qr")).to_have_count(0)
        expect(owner.get_by_label("For this computer only")).to_be_visible()
        assert_usable(owner)

        press(owner, "Let phones in")
        assert scan(owner).startswith(f"http://ethernet.test:{server.port}/join/")
        assert Settings(tmp_path).phones_choice() is True
        owner.get_by_text("Wi-Fi help and settings").click()
        assert_usable(owner)
        press(owner, HOME_WIFI_HOST)

        def follow(path, *taps):
            owner.goto(path)
            for name in taps:
                owner.get_by_text(name, exact=True).click()
            friend, url = new_phone(), scan(owner)
            assert url.startswith(f"http://{HOME_WIFI_HOST}:{server.port}/")
            assert friend.goto(url).status == 200
            return friend

        def lands_on(path, *taps):
            return urlsplit(follow(path, *taps).url).path

        assert lands_on("/phones") == "/"
        assert lands_on(f"{game}/share/tv") == f"{game}/scoreboard"
        for tab, may_keep_score in (("watch", 403), ("keep", 200)):
            friend = follow(f"{game}/share/{tab}")
            assert urlsplit(friend.url).path == game
            assert friend.goto(f"{friend.url}/share/keep").status == may_keep_score
        assert lands_on(f"{night.club.url}/links") == night.club.url
        assert lands_on(f"{night.url}/codes").startswith(("/games/", f"{night.url}/tables/1"))
        assert lands_on("/rules/presets/board", "Share").startswith("/rules/link/")
        assert lands_on(hand, "Share this deal").startswith("/practice/deals/")
        assert lands_on("/recover", "Make my recovery link").startswith("/recover/")
        moved = follow("/move", "Make the link")
        press(moved, "Bring them to this phone")
        expect(moved.get_by_role("link", name="Aces")).to_be_visible()

        owner.goto(f"{night.url}/codes")
        owner.get_by_text("Wi-Fi help and settings").click()
        press(owner, "Stop letting phones in")
        expect(owner.get_by_role("button", name="Let phones in")).to_be_visible()
        expect(owner.locator(".qr")).to_have_count(0)
