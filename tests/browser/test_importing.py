import csv

from playwright.sync_api import expect

from tests.exchange.files import SAMPLES
from tests.support.browser import assert_usable

RESULTS = "Date\tHome\tAway\tHome\tAway\n1/2/2024\t=1+1\tKings\t510\t300\n"
RESULTS += "8/2/2024\tKing\tAces\t1\t0"


def test_a_paste_is_corrected_imported_exported_and_undone(phone):
    phone.goto("/import")
    assert_usable(phone)
    phone.get_by_label("Or paste rows").fill(RESULTS)
    phone.get_by_role("button", name="Continue").click()
    games = phone.locator("#games")
    expect(games).to_contain_text("Feb 8, 2024")
    phone.get_by_text("Columns").click()
    phone.get_by_text("Who is who").click()
    phone.get_by_label("Which day is").select_option("mdy")
    expect(games).to_contain_text("Aug 2, 2024")
    assert_usable(phone)
    phone.get_by_label("Is this Kings?").fill("Kings")
    phone.get_by_role("button", name="Import 2 games").click()
    expect(phone.get_by_role("heading", name="Imported")).to_be_visible()
    assert_usable(phone)
    result = phone.url

    phone.goto("/export")
    assert_usable(phone)
    with phone.expect_download() as download:
        phone.get_by_role("link", name="A row for each result").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows[1:]] == [
        ["2024-01-02", "'=1+1", "Kings"],
        ["2024-08-02", "Kings", "Aces"],
    ]

    phone.goto(result)
    phone.get_by_text("Not right?").click()
    phone.get_by_role("button", name="Undo this import").click()
    expect(phone.get_by_role("heading", name="Import undone")).to_be_visible()


def test_a_paper_sheet_is_imported_without_scripts(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.goto("/import")
    phone.get_by_label("A file").set_input_files(SAMPLES / "we-they.csv")
    phone.get_by_role("button", name="Continue").click()
    phone.get_by_label("Which rules").select_option("short")
    phone.get_by_role("button", name="Read it again").click()
    expect(phone.locator("#games")).to_contain_text("2 hands")
    phone.get_by_role("button", name="Import 1 game").click()
    expect(phone.get_by_text("1 game from we-they.csv")).to_be_visible()


def test_a_game_file_opens_at_its_table_and_can_be_exported(phone):
    phone.goto("/import")
    phone.get_by_label("Or paste rows").fill('{"hands": [{"bids": [6, 5], "tricks": [8, 5]}]}')
    phone.get_by_role("button", name="Continue").click()
    phone.wait_for_url("**/games/*")
    phone.goto(f"{phone.url}/export")
    expect(phone.get_by_role("link", name="Game file")).to_be_visible()
    assert_usable(phone)


def test_a_large_file_shows_progress_and_opens_each_step_by_itself(phone):
    soon = {"timeout": 120_000}
    large = {"name": "big.tsv", "mimeType": "text/plain", "buffer": RESULTS.encode() + b"\n" * 2000}
    phone.goto("/import")
    phone.get_by_label("A file").set_input_files(large)
    phone.get_by_role("button", name="Continue").click()
    expect(phone.get_by_role("heading", name="Reading your file")).to_be_visible()
    expect(phone.locator("#games")).to_contain_text("Feb 8, 2024", **soon)
    phone.get_by_label("Which day is").select_option("mdy")
    expect(phone.locator("#games")).to_contain_text("Aug 2, 2024", **soon)
    phone.get_by_role("button", name="Import 2 games").click()
    expect(phone.get_by_role("heading", name="Imported")).to_be_visible(**soon)


def test_tapping_a_column_redraws_the_game_and_keeps_the_place(phone):
    rows = "Date,Notes,Home,Away,Home,Away\n2024-03-01,At the lake house,Aces,Kings,510,300"
    phone.goto("/import")
    phone.get_by_label("Or paste rows").fill(rows)
    phone.get_by_role("button", name="Continue").click()
    phone.locator("#sheet summary").tap()
    grid, winner = phone.locator("#sheet .scroll"), phone.locator("#sheet .won")
    expect(winner).to_contain_text("Aces")
    assert_usable(phone)
    for place, role, label in [
        ("column E", "final:1", "Side 2"),
        ("column F", "final:0", "Side 1"),
    ]:
        menu = phone.get_by_label(place)
        menu.tap()
        phone.keyboard.press("Escape")
        expect(menu).to_be_focused()
        scrolled = grid.evaluate("grid => grid.scrollLeft")
        menu.select_option(role)
        expect(phone.locator("th", has=menu).locator(".role")).to_contain_text(label)
        assert grid.evaluate("grid => grid.scrollLeft") == scrolled > 0
    expect(winner).to_contain_text("Kings")
    phone.get_by_role("button", name="Import 1 game").click()
    phone.get_by_role("link", name="See the games").click()
    expect(phone.locator(".won")).to_contain_text("Kings")


def test_a_question_comes_first_and_stays_once_answered(phone):
    header = ",".join(f"{name} bid,{name} tricks" for name in ("Ana", "Bo", "Cy", "Di"))
    phone.goto("/import")
    phone.get_by_label("Or paste rows").fill(f"{header}\n3,3,4,4,2,3,3,3")
    phone.get_by_role("button", name="Continue").click()
    choice = phone.locator("#asked").get_by_label("Ana & Bo vs. Cy & Di")
    expect(choice).to_be_in_viewport()
    expect(phone.get_by_role("alert")).to_have_count(0)
    assert_usable(phone)
    choice.tap()
    expect(phone.get_by_role("button", name="Import 1 game")).to_be_in_viewport()
    expect(choice).to_be_checked()
    expect(choice).to_be_in_viewport()
    expect(phone.locator("#games")).to_contain_text("Ana & Bo")
