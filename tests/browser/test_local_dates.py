"""Dates follow the browser's locale, and only stored moments follow its zone."""

import pytest
from playwright.sync_api import expect

REDRAW = """(iso) => {
  const time = document.querySelector("time");
  time.dateTime = iso;
  time.firstChild.nodeValue = "as the server wrote it";
}"""


@pytest.mark.parametrize(
    ("locale", "zone", "shown"),
    [
        # That night, Los Angeles skipped from 2:00 to 3:00.
        (
            "en-US",
            "America/Los_Angeles",
            ["March 2025", "Mar 9, 2025", "Mar 9, 2025, 2:30 AM", "Dec 24, 8:52 PM"],
        ),
        (
            "de-DE",
            "Pacific/Kiritimati",
            ["März 2025", "9. März 2025", "9. März 2025, 2:30", "25. Dez., 18:52"],
        ),
    ],
)
def test_a_games_date_never_shifts_and_a_moment_does(new_phone, locale, zone, shown):
    month, day, wall_time, moment = shown
    phone = new_phone(locale=locale, timezone_id=zone)
    phone.clock.set_fixed_time("2026-12-26T12:00:00Z")
    game = {"date": "2025-03-09T02:30", "hands": [{"points": [500, 0]}]}
    made = phone.request.post("/api/v1/games", data=game).json()
    phone.request.get(f"/join/{made['keeper_key']}")
    phone.goto("/history")
    expect(phone.locator("time")).to_have_text([month, day])
    phone.goto(f"/games/{made['id']}/review")
    expect(phone.locator("time").first).to_have_text(wall_time)
    phone.evaluate(REDRAW, "2026-12-25T04:52:00Z")
    expect(phone.locator("time").first).to_have_text(moment)
