import csv

import pytest

from scorekeeper.exchange.reading import Difference
from scorekeeper.scoring import score_game
from tests.exchange.files import RUNNING_TOTALS, games, problem, read, sample, totals, workbook

SHEETS = {
    "we-they.csv": (8, (1, 6)),
    "two-columns-per-player.csv": (8, (1, 6)),
    "row-per-player.csv": (5, (9, 5)),
    "running-totals-long.csv": (8, (0, 0)),
}
WE_THEY = sample("we-they.csv").decode().replace("\r\n", "\n")
BY_PLAYER = sample("two-columns-per-player.csv").decode().replace("\r\n", "\n")
SAVED = {
    "as it is": lambda text: text,
    "semicolons": lambda text: text.replace(",", ";"),
    "UTF-16 with tabs": lambda text: text.replace(",", "\t").encode("utf-16"),
    "capitals": str.upper,
    "a title": lambda text: f"Friday night at Ana’s\n\n{text}",
    "blank rows": lambda text: text.replace("\n", "\n\n"),
    "a total row": lambda text: f"{text}Total,58,26,1746\n",
    "a typographic minus": lambda text: text.replace("-", "−"),
    "short nils": lambda text: text.replace("Blind Nil", "BN").replace("Nil", "N"),
    "a workbook": lambda text: workbook(Game=csv.reader(text.splitlines())),
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", SHEETS)
def test_each_sample_is_the_game_however_it_is_saved(name, how):
    (found,) = read(SAVED[how](sample(name).decode())).checked().games
    hands, bags = SHEETS[name]
    assert totals(found.game) == RUNNING_TOTALS[:hands]
    assert score_game(found.game).bags == bags
    assert not found.differences


@pytest.mark.parametrize(
    "sheet",
    [
        "Hand,We Bid,We Books,They Bid,They Books\n1,6,8,5,5\n2,5+N,6+0,6,7",
        "Hand,They Bid,We Bid,They Books,We Books\n2,6,N/5,7,0/6\n1,5,6,5,8",
        "Bid,Tricks,Score,Bid,Tricks,Score\n6,8,62,5,5,50\n5N,6,151,6,7,61",
        "Bid,,Won,,Total,\nUs,Them,Us,Them,Us,Them\n6,5,8,5,62,50\n5 nil,6,6,7,213,111",
        "#,We,,,,They,,,\n,Bid,Made,Score,Total,Bid,Made,Score,Total\n"
        "1,6,8,62,62,5,5,50,50\n2,Nil+5,6,151,213,6,7,61,111\n3,,,0,213,,,0,111\n4,,,,,,,,",
        "Hand,Team,Bid,Tricks,Score\n1,We,6,8,62\n,They,5,5,50\n2,We,5+nil,6,213\n,They,6,7,111",
        "Round,Ana & Cy,Bo & Di\n1,62,50\n2,213,111",
        "Hand,We points,They points\n1,62,50\n2,151,61",
        "Hand,Ana Bid,Ana Tricks,Bo Bid,Bo Tricks,Cy Bid,Cy Tricks,Di Bid,Di Tricks,We,They\n"
        "1,3,4,3,3,3,4,2,2,62,50\n2,0,0,3,4,5,6,3,3,213,111",
        "Hand,Team 1 Bid,Team 1 Tricks,Team 2 Bid,Team 2 Tricks,Team 1 Score,Team 2 Score\n"
        "1,6,8,5,5,62,50\n2,5 + Nil,6,6,7,213,111",
    ],
)
def test_other_layouts_of_the_first_two_hands(sheet):
    (found,) = read(sheet).checked().games
    assert totals(found.game) == RUNNING_TOTALS[:2]
    assert not found.differences


@pytest.mark.parametrize(
    "sheet",
    [
        WE_THEY.replace("WE,,,,THEY,,,", "WE,WE,WE,WE,THEY,THEY,THEY,THEY"),
        WE_THEY.replace("WE,,,,THEY,,,", ",WE,,,,THEY,,"),
        f"Target,500,Bags,10\n{WE_THEY},58,,361,,46,,506",
        "\n".join(",".join(line.split(",")[::-1]) for line in BY_PLAYER.splitlines()),
    ],
    ids=["names repeated", "names centered", "figures above and below", "right to left"],
)
def test_names_above_the_header_find_their_columns(sheet):
    assert totals(games(sheet)[0]) == RUNNING_TOTALS


def test_players_keep_their_seats_and_their_own_bids():
    (game,) = games(BY_PLAYER)
    assert game.player_names == ["North", "East", "South", "West"]
    assert game.hands[5].bids == ((3, 2), ("blind nil", 5))


def test_a_bare_column_of_scores_is_told_from_running_totals():
    sheet = "We,They\n62,50\n151,61\n-70,53\n53,-59\n63,40\n-48,251\n90,40\n60,70"
    assert totals(games(sheet)[0]) == RUNNING_TOTALS


def test_partners_are_asked_for_when_nothing_shows_them():
    sheet = "Ana,,Cy,,Bo,,Di,\n" + "Bid,Tricks," * 4 + "\n3,4,3,4,3,3,2,2"
    assert "does not show who are partners" in problem(sheet)
    unrelated = {"column::8": "notes"}
    assert "who are partners" in problem(sheet.replace("Tricks,\n", "Tricks,Etc\n"), **unrelated)
    assert games(sheet, partners="1")[0].side_names == ["Ana & Cy", "Bo & Di"]


def test_the_score_shows_whether_a_nil_was_made():
    hands = games(WE_THEY)[0].hands
    assert (hands[1].tricks[0], hands[3].tricks[1]) == ((6, 0), (4, 1))


def test_a_nil_that_no_score_settles_is_asked_about():
    sheet = "We Bid,We Tricks,They Bid,They Tricks\n4+nil,5,6,8"
    assert problem(sheet).startswith("row 2: the score does not show whether the nil")
    assert totals(games(sheet, **{"nil:row 2:0": "1"})[0]) == [(-59, 62)]


def test_a_slip_that_is_carried_on_marks_only_its_own_row():
    sheet = "We Bid,We Tricks,We Total,They Bid,They Tricks,They Total\n"
    sheet += "6,8,62,5,5,50\n7,7,142,6,6,110\n7,7,212,6,6,170"
    (found,) = read(sheet).games
    assert found.differences == (Difference("row 3", 2, 0, "in total", 142, 132),)
    assert totals(found.game)[-1] == (202, 170)
    assert totals(games(sheet, arithmetic="sheet")[0])[-1] == (212, 170)


def test_a_slip_that_is_put_right_marks_only_its_own_row():
    (found,) = read(WE_THEY.replace("143", "134")).games
    assert [each.place for each in found.differences] == ["row 5"]


def test_a_sheet_is_scored_by_the_rules_given():
    reading = read(BY_PLAYER, {"target": 200})
    assert totals(reading.games[0].game) == RUNNING_TOTALS[:2]
    assert "over before row 5" in reading.notes[0]


def test_games_one_under_another_keep_their_own_names():
    second = WE_THEY.replace("WE", "Aces").replace("THEY", "Kings")
    found = games(f"{WE_THEY}\n{WE_THEY}\n{second}")
    assert [game.side_names[0] for game in found] == ["We", "We", "Aces"]
    assert all(totals(game) == RUNNING_TOTALS for game in found)


def test_three_players_each_have_their_own_score():
    (game,) = games("Hand,Player,Bid,Tricks\n1,Ana,5,6\n1,Bo,nil,0\n1,Cy,12,11")
    assert (game.rules.table, totals(game)) == ("solo3", [(51, 100, -120)])


def test_a_last_hand_with_only_bids_is_still_in_play():
    (game,) = games("We Bid,We Tricks,They Bid,They Tricks\n6,8,5,5\n7,,4,")
    assert (len(game.hands), game.in_play.bids) == (1, ((7,), (4,)))


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (WE_THEY.replace("7,5,3", "7,4,3"), "row 5: the tricks add up to 12, not 13"),
        (WE_THEY.replace("7,5,3", "7?!,5,3"), 'row 5: "7?!" is not a bid'),
        (WE_THEY.replace("7,5,3", ",5,3"), "row 5: a bid is missing"),
        (BY_PLAYER.replace("nil,0,5,6", "nil,0,,6"), "row 4: a bid is missing"),
        (WE_THEY.replace("5+Nil,6", "Nil,6"), "row 4: a whole team cannot bid nil"),
        ("We Bid,They Bid\n6,5", "a column for a side’s tricks is missing in row 1"),
        ("Hand,Player,Total\n1,A,50\n1,B,60\n2,A,90", 'row 4: hand 2 has no row for "B"'),
    ],
)
def test_a_fault_names_its_row_and_cause(sheet, message):
    assert message in problem(sheet)
