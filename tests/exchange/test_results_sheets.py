from datetime import datetime

import pytest

from scorekeeper.scoring import score_game
from scorekeeper.scoring.game import Ended, Final
from tests.exchange.files import games, problem, read, results, workbook

CLEAN = "Date,Home,Away,Home,Away\n2024-01-31,Aces,Kings,510,-38\n2024-02-07,Kings,Jacks,420,1003\n"
EXPECTED = [("Aces", "Kings", 510, -38), ("Kings", "Jacks", 420, 1003)]

SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "a BOM and a sep line": ("sep=;\n" + CLEAN.replace(",", ";")).encode("utf-8-sig"),
    "a title and blank rows": "Sunday league, 2024\n\n" + CLEAN.replace("-38\n", "-38\n,,,,\n\n"),
    "a total row": CLEAN + "Total,,,930,965\n",
    "an unlabeled total row": CLEAN + ",,,930,965\n",
    "a footnote": CLEAN + "Sent in by the secretary\n",
    "the header again": CLEAN.replace("-38\n", "-38\nDate,Home,Away,Home,Away\n"),
    "a typographic minus": CLEAN.replace("-38", "−38"),
    "an accountant's minus": CLEAN.replace("-38", "(38)"),
    "thousands": CLEAN.replace("1003", '"1,003"'),
    "letter case": CLEAN.replace("07,Kings", "07, KINGS. "),
    "a code fence": f"```csv\n{CLEAN}```",
    "Markdown": "|Home|Away|Home|Away|\n|-|-|-|-|\n|Aces|Kings|510|-38|\n|Kings|Jacks|420|1003|",
    "spaces": "Home  Away  Home  Away\nAces  Kings  510  -38\nKings  Jacks  420  1003",
    "no header": CLEAN.partition("\n")[2],
    "German": "Datum;Heim;Gast;Punkte;Punkte\n"
    "31.1.24;Aces;Kings;510;-38\n7.2.24;Kings;Jacks;420;1003",
    "interleaved": "Team 1,Score,Team 2,Score\nAces,510,Kings,-38\nKings,420,Jacks,1003",
    "reversed": "Away,Home,Away,Home\n-38,510,Kings,Aces\n1003,420,Jacks,Kings",
    "camel case": "awayScore,homeTeam,awayTeam,homeScore\n-38,Aces,Kings,510\n1003,Kings,Jacks,420",
    "for and against": "Team,Opponent,PF,PA,W/L\nAces,Kings,510,-38,W\nKings,Jacks,420,1003,L",
    "a lone Score": "Team,Score,Opponent,Opp Score\nAces,510,Kings,-38\nKings,420,Jacks,1003",
    "one score cell": "Home,Away,Score\nAces,Kings,510 – -38\nKings,Jacks,420-1003",
    "two headers": "Team,,Score,\nHome,Away,Home,Away\nAces,Kings,510,-38\nKings,Jacks,420,1003",
    "sides above": "Home,,Away,\nTeam,Score,Team,Score\nAces,510,Kings,-38\nKings,420,Jacks,1003",
    "other columns": "Week,Round,Table,Team A,Team B,Score A,Score B,Winner,Margin\n"
    "1,1,4,Aces,Kings,510,-38,Aces,548\n2,Final,1,Kings,Jacks,420,1003,Jacks,583",
    "visitors first": "Week,Visitor,Pts,Home,Pts\n1,Kings,-38,Aces,510\n1,Jacks,1003,Kings,420",
    "one cell, away first": "Away,Home,Score\nKings,Aces,-38:510\nJacks,Kings,1003:420",
    "winner's score first": "Home,Away,Winner,Score\nAces,Kings,Aces,510 to -38\n"
    "Kings,Jacks,Jacks,1003-420",
    "both teams in a cell": "Match,Score\nAces vs Kings,510/-38\nKings v Jacks,420/1003",
    "figures above": "League,Sunday\nTeams,30,Weeks,9\n" + CLEAN,
    "a count of hands": "Home,Away,Home,Away,Hands\nAces,Kings,510,-38,9\nKings,Jacks,420,1003,14",
    "postponed": CLEAN + "2024-02-14,Aces,Jacks,PPD,PPD\n",
    "rounds and tables": "Round,Table,Team,Score\n1,1,Aces,510\n1,1,Kings,-38\n"
    "1,2,Kings,420\n1,2,Jacks,1003",
    "games to come": CLEAN + "2024-02-14,Aces,Jacks,,\n2024-02-14,Kings,BYE,,\n",
    "a row for each team": "Game,Team,Score\n1,Aces,510\n1,Kings,-38\n2,Kings,420\n2,Jacks,1003",
    "a workbook": workbook(
        Standings=[["Team", "Won", "Lost"], ["Aces", 1, 0]],
        Results=[
            ["Sunday league"],
            [],
            [None, "Date", "Home", "Away", "Home", "Away"],
            [None, datetime(2024, 1, 31), "Aces", "Kings", 510.0, -38],
            [None, datetime(2024, 2, 7), "Kings", "Jacks", "420", 1003],
        ],
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_is_saved_a_sheet_gives_the_same_games(how):
    assert results(SAVED[how]) == EXPECTED


def test_windows_1252_names_are_kept():
    assert results(CLEAN.replace("Aces", "Zoë’s").encode("cp1252"))[0][0] == "Zoë’s"


def test_numbered_teams_are_not_taken_for_scores():
    sheet = "Home,Away,Home,Away\n1,2,510,300\n3,1,420,505"
    assert results(sheet) == [("1", "2", 510, 300), ("3", "1", 420, 505)]


def test_a_family_tally_has_its_teams_in_the_header():
    sheet = "Date,Parents,Kids\n2024-01-31,510,300\n2024-02-07,420,505\nTotal,930,805"
    assert results(sheet) == [("Parents", "Kids", 510, 300), ("Parents", "Kids", 420, 505)]


@pytest.mark.parametrize(
    "sheet",
    [
        "Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\nAna,Cy,Bo,Di,510,300",
        "North,East,South,West,NS Score,EW Score\nAna,Bo,Cy,Di,510,300",
        "Home,Away,Home,Away\nAna & Cy,Bo/Di,510,300",
        "Winner 1,Winner 2,Loser 1,Loser 2,Winning score,Losing score\nAna,Cy,Bo,Di,510,300",
        "Player,Partner,Opponent 1,Opponent 2,Our score,Their score\nAna,Cy,Bo,Di,510,300",
        "Date,Ana,Ed,Bo,Cy,Di\n2024-01-31,510,,300,510,300",
        "Date,Ana,Bo,Cy,Di\n2024-01-31,510,300,510,300",
        "Game,Player,Score\n1,Ana,510\n1,Bo,300\n1,Cy,510\n1,Di,300",
    ],
)
def test_partners_are_read_as_players(sheet):
    (game,) = games(sheet)
    assert (game.player_names, game.final) == (["Ana", "Bo", "Cy", "Di"], Final((510, 300)))


def test_a_pair_is_one_team_in_either_order_unless_it_is_only_a_name():
    sheet = "Home,Away,Home,Away\nSalt & Pepper,Aces,510,300\nAces,pepper and salt,400,500"
    assert results(sheet)[1][1] == "Salt & Pepper"
    assert games(sheet, pairs="team")[0].sides[0].players == ()


def test_forfeits_are_a_guess_that_can_be_changed():
    sheet = "Home,Away,Home,Away\nA,B,1,0\nA,C,0,1\nB,C,0,0\nB,A,FF,W"
    forfeits = [Ended("forfeited", side) for side in (1, 0, None, 0)]
    assert [game.ended for game in games(sheet)] == forfeits
    assert games(sheet, forfeits="scores")[0].final == Final((1, 0))
    assert games(sheet, forfeits="wins")[1].final == Final(winner=1)


@pytest.mark.parametrize(
    "sheet",
    ["Loser,Winner\nKings,Aces", "Home,Away,Winner\nKings,Aces,aces", "A,B,A,B\nKings,Aces,L,W"],
)
def test_a_winner_needs_no_score(sheet):
    (game,) = games(sheet)
    assert game.side_name(score_game(game).outcome.winner) == "Aces"


def test_a_forfeit_column_may_be_ticked_or_name_the_team():
    sheet = "Home,Away,Home,Away,Forfeit\nX,Y,510,300,No\nX,Z,,,Z\nZ,Y,0,1,Yes\nX,Y,9,5,N"
    endings = [None, Ended("forfeited", 1), Ended("forfeited", 0), None]
    assert [game.ended for game in games(sheet)] == endings


def test_a_sheet_of_a_workbook_can_be_left_out():
    rows = [["Home", "Away", "Home", "Away"], ["Aces", "Kings", 510, 300]]
    book = workbook(May=rows, Copy=rows)
    assert (len(games(book)), len(games(book, **{"sheet:Copy": "leave"}))) == (2, 1)


def test_a_game_listed_for_each_of_its_teams_counts_once():
    rows = [("A", "B", 510, 300), ("B", "C", 400, 505), ("C", "A", 520, 10)]
    lines = [f"{a},{b},{x},{y}\n{b},{a},{y},{x}" for a, b, x, y in rows]
    assert results("Team,Opponent,For,Against\n" + "\n".join(lines)) == rows


def test_two_real_games_with_the_same_score_both_count():
    assert len(games("Home,Away,Home,Away\nA,B,510,300\nA,B,510,300")) == 2


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (CLEAN.replace("510", "5l0"), 'row 2: "5l0" is not a score'),
        (CLEAN.replace("510", "51.5"), 'row 2: "51.5" is not a score'),
        (CLEAN.replace("510", "#REF!"), 'row 2: "#REF!" is not a score'),
        (CLEAN.replace("420", ""), "row 3: one of the scores is missing"),
        (CLEAN.replace("Aces", ""), "row 2: a team’s name is missing"),
        (CLEAN.replace("Jacks", "kings"), 'row 3: "Kings" cannot play against itself'),
        (CLEAN.replace("1003", "1,003"), "row 3: it has more cells than the header"),
        (CLEAN.replace("Aces", '"Aces'), "row 2: a quotation mark is never closed"),
        (CLEAN.replace("02-07", "02-30"), 'row 3: "2024-02-30" is not a date'),
        ("Home,Away\nAces,Kings", "no columns for the two scores"),
        ("Home,Away,Home\nAces,Kings,510", "no columns for the two scores"),
        ("Team,Wins,Losses\nAces,3,1", "a table of standings"),
        ("Date,Home,Away,Home,Away", "no rows under the header"),
        ("", "the file is empty"),
    ],
)
def test_a_fault_names_its_row_and_cause(sheet, message):
    assert message in problem(sheet)


def test_columns_can_be_corrected():
    sheet = "x,y,p,q,r,s,t\nA,B,C,510,300,40,41"
    roles = ["name:1", "ignore", "name:0", "final:1", "final:0", "ignore", "ignore"]
    reading = read(sheet)
    answers = {column.key: role for column, role in zip(reading.columns, roles, strict=True)}
    assert results(sheet, **answers) == [("C", "A", 300, 510)]


def test_a_game_in_play_carries_on_from_its_score():
    [game] = games("Home,Away,Home,Away,Ended\nAces,Kings,262,64,in play\n")
    assert (score_game(game).scores, score_game(game).outcome.status) == ((262, 64), "playing")
