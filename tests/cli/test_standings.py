import json

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main
from tests.competition.real_league import assert_is_published, every_sheet, results_file
from tests.exchange.files import SAMPLES

SHEET = """Date,Home,Away,Home,Away
2025-03-08,[b]Kings,Aces,1,0
2025-03-01,Aces,Jacks,510,-38
2025-03-01,Aces,[b]Kings,520,490
"""


def standings(*arguments, sheet=SHEET):
    return CliRunner().invoke(main, ["standings", *map(str, arguments)], input=sheet)


def rows(*arguments):
    return json.loads(standings(*arguments, "--json").stdout)["standings"]


@every_sheet
def test_a_real_leagues_sheets_give_its_published_tables(sheet):
    table = rows(results_file(sheet))
    assert_is_published(table, sheet)
    assert [row["pct"] for row in table] == sorted((row["pct"] for row in table), reverse=True)


def test_json_is_best_first_with_form_in_date_order():
    assert [(r["team"], r["form"], r["points_for"]) for r in rows("-")] == [
        ("Aces", "WWL", 1030),
        ("[b]Kings", "LW", 490),
        ("Jacks", "L", -38),
    ]


def test_the_printed_table_keeps_names_as_text():
    second = standings("-").stdout.splitlines()[2]
    assert " ".join(second.split()) == "2 [b]Kings 2 1 1 0 0.500 490 520 -30.0 0 LW"


def test_the_flags():
    assert rows("-", "--no-forfeits")[1]["points_for"] == 491
    level = "Home,Away,Home,Away\nA,X,500,0\nB,Y,600,590\n"
    for flags, leader in [([], "A"), (["--tie-break", "points_for"], "B")]:
        assert standings("-", *flags, sheet=level).stdout.splitlines()[1].split()[1] == leader
    assert rows("-", "--rank-by", "total_score")[-1]["team"] == "Jacks"


@pytest.mark.parametrize(
    ("sheet", "message"),
    [(SHEET + "2025-03-09,Aces,Jacks,lots,300\n", "row 5"), ('{"hands": []}', "no finished game")],
)
def test_a_file_that_gives_no_table_says_why(sheet, message):
    result = standings("-", "--json", sheet=sheet)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_players_are_ranked_where_partners_change():
    sheet = SAMPLES.parent / "family-sheets/rotating-partners-table.csv"
    table = [(row["player"], row["wins"], row["losses"]) for row in rows(sheet, "--players")]
    assert table == [("Ana", 4, 1), ("Cy", 2, 3), ("Bo", 2, 3), ("Di", 2, 3)]
    assert standings(sheet, "--players").stdout.split()[1] == "Player"
    assert "Guest" not in standings(SAMPLES / "BGStatsExport.json", "--players").stdout


def test_players_cannot_be_ranked_from_team_names():
    result = standings("-", "--players")
    assert result.exit_code == 1 and "it names no players" in result.stderr
