"""What is previewed is what is saved, and what the preview's form may and may not say."""

import html
import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from openpyxl import load_workbook
from sqlalchemy import select

from scorekeeper.actions.imports import previews
from scorekeeper.actions.imports.work import run_import_jobs
from scorekeeper.exchange.reading import Block, ColumnChoice, ShownRow
from scorekeeper.queries.imports.past import find_upload
from scorekeeper.store.database import db
from scorekeeper.store.models.games import GameRow
from scorekeeper.web.forms.import_answers import posted_answers
from tests.exchange.files import SAMPLES, read, totals
from tests.support.client import text_of
from tests.support.importing import answer, import_file, upload
from tests.support.league import Club
from tests.web.rules.forms import fields_of

FILES = sorted([*SAMPLES.iterdir(), *Path(SAMPLES.parent, "family-sheets").iterdir()])
REFUSED = "one-team-per-file.csv"
RESULTS = "Date,Home,Away,Home,Away\n1/2/2024,Aces,Kings,510,300\n8/2/2024,Kings,Aces,505,90\n"


def send(visitor, page, changes=None):
    return visitor.post(page.request.path, fields_of(page) | (changes or {}), follow_redirects=True)


def part(page, start, end="</section>"):
    return page.text.partition(start)[2].partition(end)[0]


def first_answers(page):
    """For each question that has no answer yet, its first option or a name."""
    asked, filled = part(page, 'id="asked"'), fields_of(page)
    answers = {}
    for tag, name, rest in re.findall(
        r'(?s)<(input|select)[^>]* name="(answer:[^"]*)"(?=(.*))', asked
    ):
        values = rest.partition(">")[0] if tag == "input" else rest
        first = re.search(r'value="([^"]+)"', values)
        if not filled.get(name := html.unescape(name)):
            answers.setdefault(name, html.unescape(first[1]) if first else "Pat")
    return answers


def previewed(visitor, page):
    """The sides, scores, date and winner of each game, read from the pages."""
    games = []
    for number in range(1, 1 + int(re.search(r"Page 1 of (\d+)|$", page.text)[1] or 1)):
        listed = part(visitor.get(f"{page.request.path}?page={number}"), 'id="games"', "</ul>")
        for game in listed.split('<li class="item">')[1:]:
            sides = re.findall(r'(?s)class="clip">(.*?)</span>\s*<span>(.*?)</span>\s*</div>', game)
            figures = [re.sub(r"[^-\d]", "", score.replace("−", "-")) for _, score in sides]
            day = re.search(r'datetime="(.{10})|$', game)[1]
            winner = next((n for n, (_, score) in enumerate(sides) if "Won" in score), None)
            names = [html.unescape(name) for name, _ in sides]
            games.append((names, [int(each or 0) for each in figures], day, winner))
    return games


def saved(app):
    with app.app_context():
        return [
            (row.side_names, row.scores or [0, 0], (row.game().date or "")[:10] or None, row.winner)
            for row in db.session.scalars(select(GameRow).order_by(GameRow.created_at))
        ]


def kept_answers(app, page):
    with app.app_context():
        return find_upload(page.request.path.rpartition("/")[2]).answers


@pytest.mark.parametrize("in_league", [False, True], ids=["casual", "league"])
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_what_is_previewed_is_what_is_saved(app, visitor, file, in_league):
    device = visitor.device
    with app.app_context():
        into = Club(device, teams="", players="").id if in_league else ""
    page = upload(visitor, file.read_bytes(), into=into, name=file.name)
    page = visitor.get(page.location) if page.location else page
    for _ in range(5):
        if answers := first_answers(page):
            page = send(visitor, page, answers)
    if file.name == REFUSED:
        assert 'name="import"' not in page.text and "notice error" in page.text
        return
    assert 'name="import"' in page.text, text_of(page)[:600]
    shown = previewed(visitor, page)
    assert send(visitor, page, {"import": "yes"}).request.path.endswith("/result")
    assert shown and saved(app) == shown


def test_only_what_the_user_changed_is_kept_as_an_answer(app, visitor):
    page = visitor.get(upload(visitor, RESULTS).location)
    guess = fields_of(page)["answer:dates"]
    other = {"dmy": "mdy", "mdy": "dmy"}[guess]
    assert kept_answers(app, send(visitor, page)) == {"rules": "standard"}
    page = send(visitor, send(visitor, page, {"answer:dates": other}))
    assert kept_answers(app, page) == {"rules": "standard", "dates": other}


def test_an_answer_whose_question_has_gone_stays_in_force(app, visitor):
    page = answer(visitor, upload(visitor, RESULTS).location, {"dates@2023": "mdy"})
    assert kept_answers(app, send(visitor, page))["dates@2023"] == "mdy"


@pytest.mark.parametrize(("layout", "left"), [("a", ["A", "B"]), ("b", ["B"])])
def test_another_layout_drops_what_was_said_of_its_blocks_columns(layout, left):
    form = {"shown:layout@A": "a", "answer:layout@A": layout}
    form |= {"answer:column:A:0": "date", "answer:column:B:0": "date"}
    columns = {f"column:{block}:0": "date" for block in left}
    assert posted_answers(form) == {"layout@A": layout} | columns


def test_another_shape_drops_the_layout_too():
    form = {"shown:shape": "rows", "answer:shape": "turned", "shown:layout": "2", "shown:x": ""}
    form |= {"answer:layout": "2", "answer:column::0": "date", "answer:x": "y"}
    assert posted_answers(form) == {"shape": "turned", "x": "y"}


def test_a_large_file_is_parsed_again_only_when_an_answer_changes(app, visitor, monkeypatch):
    monkeypatch.setattr("scorekeeper.exchange.file_kinds.QUICK_BYTES", 0)
    monkeypatch.setattr("scorekeeper.web.pages.imports.wake_worker", lambda: None)
    parsed, read_file = [], previews.read_file
    monkeypatch.setattr(previews, "read_file", lambda *given: parsed.append(1) or read_file(*given))

    def when_done(page):
        with app.app_context():
            run_import_jobs()
        return visitor.get(page.request.path, follow_redirects=True)

    first = when_done(visitor.get(upload(visitor, RESULTS).location))
    guess = fields_of(first)["answer:dates"]
    other = {"answer:dates": {"dmy": "mdy", "mdy": "dmy"}[guess]}
    assert (send(visitor, first).status_code, len(parsed)) == (200, 1)
    changed = when_done(send(visitor, first, other))
    assert (send(visitor, changed).status_code, len(parsed)) == (200, 2)
    assert part(changed, 'id="games"') != part(first, 'id="games"')
    changed_back = when_done(send(visitor, changed, {"answer:dates": guess}))
    assert part(changed_back, 'id="games"') == part(first, 'id="games"')
    when_done(send(visitor, first, other))
    removed = when_done(send(visitor, first))
    shown = previewed(visitor, removed)
    assert part(removed, 'id="games"') == part(first, 'id="games"')
    when_done(send(visitor, removed, {"import": "yes"}))
    assert (saved(app), len(parsed)) == (shown, 5)


@pytest.fixture
def adding(monkeypatch):
    """Adds to whatever is read."""

    def install(add, read_file=previews.read_file):
        def read_and_add(*given):
            add(reading := read_file(*given))
            return reading

        monkeypatch.setattr(previews, "read_file", read_and_add)

    return install


def test_a_question_is_no_error_and_stays_in_place_once_answered(visitor, adding):
    key = "who:" + "a long\ncell " * 30 + "."

    def ask(reading):
        with reading.within("Friday"):
            reading.ask(key, "Who won?", {"0": "Aces"}, "say who", examples={"0": "Aces 510"})
        reading.ask("me", "Who kept it?", {}, "say who kept it")

    adding(ask)
    page = visitor.get(upload(visitor, RESULTS).location)
    assert "Friday Who won? Aces Aces 510" in text_of(page)
    assert "to fix" not in page.text and 'name="import"' not in page.text
    as_a_browser = {name.replace("\n", "\r\n"): each for name, each in first_answers(page).items()}
    page = send(visitor, page, as_a_browser)
    assert "Who won?" in part(page, 'id="asked"') and 'name="import"' in page.text


def test_a_huge_reading_has_a_small_preview_whose_every_question_can_be_reached(visitor, adding):
    def swell(reading):
        for number in range(150):
            columns = tuple(ColumnChoice(f"column:{number}:{n}", "", "", "date") for n in range(9))
            reading.blocks.append(
                Block(f"{number}", columns, (ShownRow("", ("",) * 9, True),), 1, 1)
            )
            reading.left_out.append(f"Left out: row {number}.")
            reading.ask(f"ask:{number}", "Well?", {"yes": "Yes"}, f"row {number} is unclear")
            reading.guess(f"guess:{number}", "So?", {"yes": "Yes"}, "yes")

    adding(swell)
    page = visitor.get(upload(visitor, RESULTS).location)
    for words in ("130 more follow", "And 50 more like these", "139 more parts of the file"):
        assert words in text_of(page)
    assert len(page.data) < 700_000
    for _ in range(8):
        page = send(visitor, page, first_answers(page))
    assert send(visitor, page, {"import": "yes"}).request.path.endswith("/result")


def test_a_role_that_the_menu_lacks_is_not_changed_by_posting(app, visitor, adding):
    def rename(reading):
        block = reading.blocks[0]
        reading.blocks[0] = replace(block, columns=(replace(block.columns[0], role="new"),))

    adding(rename)
    page = send(visitor, visitor.get(upload(visitor, RESULTS).location))
    assert kept_answers(app, page) == {"rules": "standard"}


def test_the_grid_is_folded_unless_something_is_wrong(visitor):
    for rows, is_open in [(RESULTS, False), (RESULTS + "9/2/2024,Aces,Kings,5x0,3", True)]:
        page = visitor.get(upload(visitor, rows).location)
        assert ("open" in part(page, 'id="sheet"', ">")) == is_open


def test_us_and_them_are_not_listed_as_teams(visitor):
    page = visitor.get(upload(visitor, "Home,Away,Home,Away\nUs,Them,510,300").location)
    assert 'name="import"' in page.text and "Who is who" not in page.text


def test_every_earlier_import_can_be_reached(visitor):
    for number in range(11):
        import_file(visitor, RESULTS.replace("510", f"{600 + number}"), name=f"night-{number}.csv")
    refused = visitor.post(upload(visitor, RESULTS).location + "/discard")
    older = re.search(r'rel="next" href="([^"#]+)', refused.text)[1]
    assert "night-0.csv" not in refused.text and "night-0.csv" in visitor.get(older).text


def filled_in(visitor, name, extension, rows):
    address = f"/export/blank/{name}.{extension}"
    assert address in visitor.get("/import").text
    blank = visitor.get(address).data
    assert upload(visitor, blank).status_code in (302, 422)
    if extension == "csv":
        data = blank + "\r\n".join(rows).encode()
    else:
        book, file = load_workbook(io.BytesIO(blank)), io.BytesIO()
        for row in rows:
            book.active.append([int(cell) if cell.isdigit() else cell for cell in row.split(",")])
        book.save(file)
        data = file.getvalue()
    reading = read(data).checked()
    assert [each.text for each in reading.questions.values() if not each.sure] == []
    assert reading.left_out == []
    return [found.game for found in reading.games]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_the_blank_sheets_are_read_with_no_question(visitor, extension):
    [game] = filled_in(visitor, "results", extension, ["2025-03-07,Ana & Cy,Bo & Di,506,361"])
    assert (game.player_names, game.final.scores) == (["Ana", "Bo", "Cy", "Di"], (506, 361))
    hands = ["2025-03-07,1,6,8,62,5,5,50", ",2,5+nil,6,213,6,7,111"]
    hands += [",3,10,10,313,4,3,71", ",4,10,10,413,3,3,101", ",5,9,9,503,4,4,141"]
    again = [row.replace("03-07", "03-14") for row in hands]
    games = filled_in(visitor, "hands", extension, hands + again)
    assert [(game.date, len(game.hands), totals(game)[-1]) for game in games] == [
        ("2025-03-07", 5, (503, 141)),
        ("2025-03-14", 5, (503, 141)),
    ]
    assert visitor.get(f"/export/blank/other.{extension}").status_code == 404
