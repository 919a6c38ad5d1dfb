"""How soon a watcher sees the keeper's tap: `python -m benchmarks.watchers`.

Three Chromium pages and a real server on loopback. Each page notes, by the computer's clock, when
the tap lands or the score changes. The baseline is one poll's round trip.
"""

import random
import statistics
import tempfile

from playwright.sync_api import Browser, Page

from benchmarks.chromium import launch
from benchmarks.server import Server

HANDS, TARGET_MS = 30, 2000
NOTE_TAPS = "addEventListener('click', () => { window.noted = Date.now() }, true)"
NOTE_SCORES = """new MutationObserver(() => { window.noted = Date.now() })
  .observe(document.querySelector(".total"), {subtree: true, characterData: true})"""
ROUND_TRIP = """async (id) => {
  const start = performance.now();
  await fetch(`/api/v1/games/${id}/changes`, {cache: 'no-store'});
  return performance.now() - start;
}"""


def new_phone(browser: Browser, site: str) -> Page:
    return browser.new_page(
        base_url=site,
        viewport={"width": 360, "height": 640},
        has_touch=True,
        is_mobile=True,
        service_workers="block",
    )


def tap(page: Page, *numbers: int) -> None:
    for number in numbers:
        page.locator(".keys").get_by_role("button", name=str(number), exact=True).tap()


def watching(page: Page, path: str) -> Page:
    page.goto(path)
    page.evaluate(NOTE_SCORES)
    return page


def main() -> None:
    pauses = random.Random(1)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, launch() as browser:
        page = new_phone(browser, server.url)
        game = {"rules": {"target": None}, "hands": []}
        made = page.request.post("/api/v1/games", data=game).json()
        page.goto(f"/join/{made['keeper_key']}")
        page.evaluate(NOTE_TAPS)
        screens = {
            "table": watching(new_phone(browser, server.url), f"/join/{made['watch_key']}"),
            "scoreboard": watching(new_phone(browser, server.url), f"/tv/{made['watch_key']}"),
        }
        delays: dict[str, list[float]] = {name: [] for name in screens}
        for hand in range(1, HANDS + 1):
            tap(page, 3, 3, 3, 3)
            page.wait_for_timeout(pauses.uniform(0, 1000))  # so that taps fall all through a poll
            tap(page, 6)
            for name, screen in screens.items():
                screen.locator(".total").first.get_by_text(f"{60 * hand:,}", exact=True).wait_for()
                delays[name].append(screen.evaluate("noted") - page.evaluate("noted"))
        baseline = statistics.median(page.evaluate(ROUND_TRIP, made["id"]) for _ in range(20))
    print(f"one poll: {baseline:.0f} ms")
    for name, times in delays.items():
        median = statistics.median(times)
        print(
            f"{name}: median {median:.0f} ms ({median / baseline:.0f}× one poll), "
            f"worst {max(times):.0f} ms of {HANDS} hands; target {TARGET_MS} ms"
        )


if __name__ == "__main__":
    main()
