import pytest

from scorekeeper.competition.rosters import PastedTeam, read_players, read_teams
from scorekeeper.scoring import SpadesError
from scorekeeper.text import folded


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nBo Li\nCy",
        "\ufeffName\r\n Ana \r\n\r\nBo   Li\r\nCy\r\n",
        "Ana, Bo Li; Cy,",
        "Players:\n1. Ana\n2) Bo Li\n3.Cy",
        "- Ana\n• Bo\u00a0Li\n* Cy",
        '1\t"Ana"\t\n2\tBo Li\t\n\t\n3\tCy',
    ],
)
def test_a_list_of_players_however_it_was_written(text):
    assert read_players(text) == ["Ana", "Bo Li", "Cy"]


def test_names_that_only_look_like_list_marks_or_headings():
    names = ["Ray King, Jr.", "50 Cent", "Player 1", "-ish"]
    assert read_players("\n".join(names)) == names


@pytest.mark.parametrize(
    ("line", "name", "players"),
    [
        ("Aces", "Aces", ()),
        ("Team 1", "Team 1", ()),
        ("Salt & Pepper:", "Salt & Pepper", ()),
        ("Ana & Bo", "", ("Ana", "Bo")),
        ("1. Ana and Bo", "", ("Ana", "Bo")),
        ("Ana/Bo", "", ("Ana", "Bo")),
        ("Aces: Ana, Bo", "Aces", ("Ana", "Bo")),
        ("Team\tPlayer 1\tPlayer 2\nAces\tAna\tBo", "Aces", ("Ana", "Bo")),
        ("Aces, Ana & Bo", "Aces", ("Ana", "Bo")),
    ],
)
def test_a_team(line, name, players):
    assert read_teams(line) == [PastedTeam(name, players)]


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_players, " \n", "at least one name"),
        (read_players, "Ana\nBo\n\nANA", "Line 4: ANA is already on line 1"),
        (read_players, "Ana\n" + "x" * 61, "Line 2: a name"),
        (read_players, "\n".join(f"P{n}" for n in range(501)), "at most 500"),
        (read_teams, "Ana & Bo\nCy & Bo", "Line 2: Bo is already on line 1"),
        (read_teams, "Ana & Bo & Cy", "Line 1: a team has two players, not 3"),
        (read_teams, "Aces\n&", "Line 2: there is no name"),
    ],
    ids=range(7),
)
def test_a_list_that_cannot_be_used_says_why(read, text, message):
    with pytest.raises(SpadesError, match=message):
        read(text)


def test_spellings_that_are_the_same_name():
    assert folded("  JOSE\u0301  O’Neil") == folded("josé o'neil")
    assert folded("Jose") != folded("José")
