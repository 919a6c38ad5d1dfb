import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from scorekeeper.exchange.export import spreadsheets, tables
from scorekeeper.exchange.export.tables import Listed, hand_rows
from scorekeeper.scoring import score_game
from scorekeeper.scoring.game import Ended, Final, Game, Player, Side
from scorekeeper.scoring.gamefile import read_game
from tests.exchange.files import games, read

AWKWARD = [
    *("=1+1", "+1", "-1", "@SUM(A1)", "'=1+1", "=SUM(A1)/SUM(B1)", "#REF!", "007", "1e5"),
    *("Total", "Zoë, \"Z\"; Ω", "n/a", "Bye", "Draw", "1-2", "2024-01-31"),
    *("A;=1+1;", "＝1+1", "A; ＋1", 'A;"=1+1"', "A;'=1+1", ";@A;-B"),
]  # fmt: skip


def published_games():
    cases = json.loads((Path(__file__).parents[1] / "scoring/published-cases.json").read_text())
    cases = cases["cases"] if isinstance(cases, dict) else cases
    return [replace(read_game(case["game"]), id=f"g{n}") for n, case in enumerate(cases)]


def write_csv(rows):
    return b"".join(spreadsheets.write_csv(rows))


def write_workbook(sheets):
    return b"".join(spreadsheets.write_workbook(sheets))


def game_rows(listed):
    return tables.game_rows(listed, max(each.game.rules.seating.sides for each in listed))


def as_workbook(listed):
    return write_workbook({"Games": game_rows(listed), "Hands": hand_rows(listed)})


WRITERS = {
    "games": lambda listed: write_csv(game_rows(listed)),
    "hands": lambda listed: write_csv(hand_rows(listed)),
    "workbook": as_workbook,
}


def named(name):
    sides = (Side(name, (Player(name), Player("Cy"))), Side("Kings"))
    return replace(read_game({"hands": [{"bids": [6, 5], "tricks": [8, 5]}]}), sides=sides, id="g")


@pytest.mark.parametrize("kind", ["hands", "workbook"])
def test_every_published_game_comes_back_with_its_rules_and_scores(kind):
    originals = published_games()
    back = read(WRITERS[kind]([Listed(game) for game in originals])).checked().games
    for original, found in zip(originals, back, strict=True):
        assert found.game.rules == original.rules
        assert score_game(found.game).position == score_game(original).position
        assert not found.differences


def test_every_kind_of_result_comes_back():
    endings = [
        {"final": Final((361, 506))},
        {"final": Final((400, 400))},
        {"final": Final(winner=1)},
        {"final": Final((300, 100)), "ended": Ended("conceded", 0)},
        {"ended": Ended("forfeited", 1)},
        {"ended": Ended("forfeited")},
        {"ended": Ended("abandoned")},
    ]
    sides = (Side("Aces"), Side("", (Player("Bo"), Player("Di"))))
    originals = [Game(sides=sides, date="2025-03-07T23:30", notes="a\nb", **e) for e in endings]
    for kind in ("games", "workbook"):
        assert games(WRITERS[kind]([Listed(game) for game in originals])) == originals


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("name", AWKWARD)
def test_names_come_back_unchanged(kind, name):
    (game,) = games(WRITERS[kind]([Listed(named(name))]))
    assert game.sides == named(name).sides


def test_a_total_row_added_under_our_own_hands_is_passed_over():
    data = WRITERS["hands"]([Listed(named("Ana"))]) + b"Total,4,10,,,11,13,112,112,2"
    assert [score_game(game).scores for game in games(data)] == [(62, 50)]


def test_no_name_is_written_as_a_formula():
    listed = [Listed(named(name)) for name in AWKWARD]
    cells = [c for row in csv.reader(io.StringIO(WRITERS["games"](listed).decode())) for c in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    sheet = openpyxl.load_workbook(io.BytesIO(as_workbook(listed)))["Games"]
    assert [(cell.value, cell.data_type) for cell in sheet["B"][1:]] == [(n, "s") for n in AWKWARD]


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whatever_the_rows_are_split_on(separator):
    noted = Game(final=Final((500, 300)), notes="a\n=1+1\t=2+2")
    data = WRITERS["games"]([Listed(game) for game in (*map(named, AWKWARD), noted)])
    cells = [c for row in csv.reader(io.StringIO(data.decode()), delimiter=separator) for c in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝＋－＠"))]
    assert games(data)[-1].notes == noted.notes


def test_rows_past_the_end_of_a_sheet_go_on_to_another(monkeypatch):
    monkeypatch.setattr("scorekeeper.exchange.export.spreadsheets.ROWS_IN_EXCEL", 3)
    book = openpyxl.load_workbook(io.BytesIO(write_workbook({"N": iter([[n] for n in "habcde"])})))
    columns = {sheet.title: "".join(cell.value for cell in sheet["A"]) for sheet in book}
    assert columns == {"N": "hab", "N 2": "hcd", "N 3": "he"}


@pytest.mark.parametrize("kind", ["hands", "workbook"])
def test_misdeals_come_back(kind):
    hands = [{"bids": [6, 5], "tricks": [8, 5], "misdeals": count} for count in (2, 0, 1)]
    (found,) = read(WRITERS[kind]([Listed(read_game({"id": "g", "hands": hands}))])).checked().games
    assert [hand.misdeals for hand in found.game.hands] == [2, 0, 1]


@pytest.mark.parametrize("kind", WRITERS)
def test_an_undated_game_under_a_dated_one_comes_back_undated(kind):
    listed = [replace(named("Ana"), date="2025-03-07"), replace(named("Bo"), id="h")]
    assert [game.date for game in games(WRITERS[kind]([Listed(g) for g in listed]))] == [
        "2025-03-07",
        None,
    ]
