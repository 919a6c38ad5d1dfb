"""The table page, as a thumb uses it."""

import re

from playwright.sync_api import expect


class Table:
    def __init__(self, page):
        self.page, self.taps = page, 0
        self.question = page.locator("#question")
        self.status = page.locator("#status")
        self.rows = page.locator("#sheet tbody tr:has(th)")
        expect(self.question).to_be_visible()

    @classmethod
    def start(cls, page):
        page.goto("/")
        page.get_by_role("button", name="Start a game").click()
        return cls(page)

    @classmethod
    def of(cls, page, game):
        """Open a game made from a game file, as its keeper."""
        created = page.request.post("/api/v1/games", data={"hands": []} | game)
        assert created.status == 201, created.text()
        page.goto(f"/join/{created.json()['keeper_key']}")
        return cls(page)

    @property
    def id(self):
        return self.page.url.rstrip("/").rpartition("/")[2]

    def key(self, label):
        return self.page.locator(".keys").get_by_role("button", name=str(label), exact=True)

    def tap(self, *labels):
        for label in labels:
            self.key(label).tap()
            self.taps += 1
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()
        return self

    def menu(self, name):
        self.press("Menu")
        self.page.locator("#menu").get_by_text(name, exact=True).tap()
        return self

    def open_hand(self, number):
        self.rows.filter(
            has=self.page.get_by_role("rowheader", name=str(number), exact=True)
        ).locator("button").first.tap()
        return self

    def side(self, side):
        return self.page.locator(".score").nth(side)

    def expect_scores(self, *scores):
        shown = [f"{score:,}".replace("-", "−") for score in scores]
        expect(self.page.locator(".total")).to_have_text(shown)
        return self

    def wait_until_saved(self):
        self.page.evaluate(_SAVED, self.id)
        return self


def join(page, table, which):
    share = table.page.evaluate(
        "url => fetch(url).then(r => r.text())", f"/games/{table.id}/share/{which}"
    )
    page.goto(re.search(r'value="(http[^"]+)"', share)[1])
    return Table(page)


def stored_tricks(table):
    game = table.page.evaluate("id => fetch(`/api/v1/games/${id}`).then(r => r.json())", table.id)
    return [hand["tricks"] for hand in game["game"]["hands"]]


def cut_off(table):
    """The page can still be loaded, but nothing that it sends gets through."""
    table.page.context.route("**/api/**", lambda route: route.abort())


def reconnect(table):
    table.page.context.unroute("**/api/**")
    table.wait_until_saved()


_SAVED = """async (id) => {
  const waiting = () => JSON.parse(localStorage.getItem(`spades:1:game:${id}`))?.waiting.length;
  for (const deadline = Date.now() + 60000; waiting(); ) {
    if (Date.now() > deadline) throw new Error("the queue never emptied");
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}"""
