"""Slips, remarks and changes of habit: read rightly, asked about, or named as faults."""

import io

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from tests.exchange.files import games, problem, read, results, workbook

LEAGUE = "Date,Home,Away,Home,Away,Notes\n2025-03-07,Aces,Kings,506,361,\n"
FIRST = ("Aces", "Kings", 506, 361)


def answered(sheet, *values):
    """Its results, once each open question has had the next of `values`."""
    asked = read(sheet).unanswered
    assert len(asked) == len(values)
    return results(sheet, **{each.key: value for each, value in zip(asked, values, strict=True)})


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (
            "Date,Aces,Kings\n1/17/25,510,320\n1/24/25,Ask,Mom\n1/31/25,420,540",
            '"Ask" is not',
        ),
        ("Aces,Kings\n510,320\n5OO,3OO\n420,540", 'row 3: "5OO" is not a score'),
        (f"{LEAGUE}2025-03-14,,Jacks,410,520", "row 3: a team’s name is missing"),
        (f"{LEAGUE}2025-03-14,Kings,Jacks,410,520\n2025-03-21,Aces,Aces,500,2", "against itself"),
        ("Pair 1,Pair 2,Games won,Games won\nAces,Kings,2,1", "only counts of games won"),
    ],
)
def test_a_slip_is_a_fault_and_never_the_start_of_another_reading(sheet, message):
    assert message in problem(sheet)


@pytest.mark.parametrize(
    ("more", "answer", "expected"),
    [
        ("2025-03-14,Aces,Jacks,510,300,VOID", "leave", [FIRST]),
        ("2025-03-14,Aces,Jacks,510,300,VOID", "count", [FIRST, ("Aces", "Jacks", 510, 300)]),
        ("2025-03-14,~~Aces~~,~~Jacks~~,510,300", "leave", [FIRST]),
        ("2025-03-07,Aces,Kings,361,506,correction", "replace", [("Aces", "Kings", 361, 506)]),
        ("2025-03-14,Aces,Jacks,,,Jacks won 510-300", "leave", [FIRST]),
        ("Makeup game: Bag Ladies 505 Aces 410", "leave", [FIRST]),
    ],
)
def test_a_row_in_doubt_is_a_question(more, answer, expected):
    assert answered(LEAGUE + more, answer) == expected


def test_a_row_struck_out_in_a_workbook_is_a_question_and_a_hidden_tab_is_listed():
    book, file = Workbook(), io.BytesIO()
    for row in (["Home", "Away", "Home", "Away"], FIRST, ["Aces", "Jacks", 510, 300]):
        book.active.append(row)
    book.active["C3"].font = Font(strike=True)
    book.create_sheet("Old").sheet_state = "hidden"
    book.save(file)
    assert answered(file.getvalue(), "leave") == [FIRST]
    assert "Left out, as hidden tabs: “Old”." in read(file.getvalue()).left_out


def test_an_unused_column_of_names_or_scores_is_a_question_and_any_other_is_listed():
    sheet = "Home,Away,Home,Away,Home partner,Extra,Margin,Snacks\n"
    sheet += "Ana,Bo,506,361,Cy,210,145,chips\nBo,Ana,510,300,Di,444,210,dip"
    roles = ["name:0", "name:1", "final:0", "final:1"]
    reading = read(sheet, **{f"column::{n}": role for n, role in enumerate(roles)})
    left_out = " ".join(reading.left_out)
    assert all(f"“{heading}”" in left_out for heading in ("Extra", "Margin", "Snacks"))
    assert "unused:5" in [each.key for each in reading.unanswered]
    assert not {"unused:6", "unused:7"} & set(reading.questions)


def test_titles_totals_and_other_tables_are_all_listed():
    sheet = f"Sunday league\n{LEAGUE}2025-03-14,Aces,Jacks,,\nTotal,,,506,361\n\nTeam,W,L\nAces,1,0"
    assert read(sheet).checked().left_out == [
        "Left out, as titles and remarks: row 1 (“Sunday league”).",
        "Left out, with no result: row 4 (“2025-03-14, Aces, Jacks”).",
        "Left out, as totals: row 5 (“Total, 506, 361”).",
        "Left out, as tables with no games: from row 7 (“Team, W, L”).",
    ]


def test_two_readings_that_both_fit_are_shown_by_their_first_games():
    (question,) = read("Seat 1,Seat 2,Seat 3,Seat 4,Score,Score\nAna,Bo,Cy,Di,506,361").unanswered
    assert list(question.examples.values())[:2] == [
        "Ana & Bo 506, Cy & Di 361",
        "Ana & Cy 506, Bo & Di 361",
    ]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Hand,Us,Them\n1,40,50\n2,40,40\n3,80,90\n4,61,52", [("Us", "Them", 221, 232)]),
        ("Us,Them\n61,51\n+70,-60\n=131,=-9\n+80,+52\n=211,=43", [("Us", "Them", 211, 43)]),
        ("WE\tTHEY\n6/7 61\t5/6 51\n7/6 -9\t6/7 112", [("We", "They", -9, 112)]),
        ("Us bid,Them bid,Us,Them\nboard,eight,41,80\nsix,6,101,141", [("Us", "Them", 101, 141)]),
        ("Aces: 61, 131, 211\nKings: 51, 111, 161", [("Aces", "Kings", 211, 161)]),
        ("Home,Away,Score\nAces,Kings,505 -40", [("Aces", "Kings", 505, -40)]),
        ("Matchup,Home score,Away score\nKings @ Aces,506,361", [FIRST]),
        ("N/S,E/W,N/S Score,E/W Score\nAces,Kings,506,361", [FIRST]),
        ("|Matchup|Score|\n|Kings vs **Aces**|506-361|", [("Kings", "Aces", 361, 506)]),
        ("Team,Game 1,Total\nAces,506,506\nKings,361,361", [FIRST]),
        ("Date,Ana,Bo,Cy,Di,Score\n1/17/25,W,L,W,L,512-340", [("Ana & Cy", "Bo & Di", 512, 340)]),
        (
            "Player 1,Player 2,Player 3,Player 4,Score 1&3,Score 2&4\nAna,Bo,Cy,Di,506,361",
            [("Ana & Cy", "Bo & Di", 506, 361)],
        ),
        (
            "Ana & Cy,Bo & Di\n510,320\nSwitched: Ana & Bo vs Cy & Di\n520,410",
            [("Ana & Cy", "Bo & Di", 510, 320), ("Ana & Bo", "Cy & Di", 520, 410)],
        ),
        (
            "Date,Us,Them,,,Us,Them\n1/17/25,506,361,,Best,506,510\n1/24/25,410,510,,Worst,410,361",
            [("Us", "Them", 506, 361), ("Us", "Them", 410, 510)],
        ),
    ],
)
def test_more_habits(sheet, expected):
    assert results(sheet) == expected


def test_a_tables_own_word_for_a_bid_is_asked_once():
    sheet = "We bid,We books,They bid,They books\nbig dog,8,5,5\nbig dog,9,4,4"
    assert answered(sheet, "8") == [("We", "They", 161, 90)]


def test_winners_who_keep_having_the_lower_score_are_a_question():
    sheet = "Winners,Losers,Score,Score\n" + "Aces,Kings,310,520\nKings,Aces,200,505\n" * 2
    assert [each.key for each in read(sheet).unanswered] == ["layout"]


def test_totals_that_start_again_are_another_game():
    sheet = "Us,Them\n81,50\n153,90\n213,160\n50,80\n91,160\n160,223"
    assert answered(sheet, "stopped") == [("Us", "Them", 213, 160), ("Us", "Them", 160, 223)]


def test_a_title_may_give_the_target():
    (game,) = games("Games to 200\nUs,Them\n81,50\n153,90\n213,160")
    assert game.rules.target == 200


def test_a_sheet_whose_own_winner_is_not_the_rules_is_a_question():
    sheet = "We bid,We books,We total,They bid,They books,They total\n"
    sheet += "".join(f"7,7,{70 * n},6,6,{60 * n}\n" for n in range(1, 7)) + "7,7,590,6,6,420"
    assert answered(sheet, "sheet") == [("We", "They", 590, 420)]
    assert answered(sheet, "ours") == [("We", "They", 490, 420)]


def test_a_column_first_filled_far_down_is_read():
    sheet = "Ana,Bo,Cy,Di,Ed\n" + "510,300,510,300,\n" * 320 + "505,200,505,,200"
    assert results(sheet)[-1] == ("Ana & Cy", "Bo & Ed", 505, 200)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Spades 3/17/2025\nUs,Them\n510,320\nBo owes $5 from 2/14/2025\n280,505", "03-17 03-17"),
        ("Us,Them\n510,320\nplayed 3/14/2025\n520,410\nplayed 3/21/2025", "03-14 03-21"),
        ("Spades 2024-25\nDate,Us,Them\nJan 7,506,361\nFeb 10,510,300", "01-07 02-10"),
        ("Month,Day,Year,Us,Them\nMarch,7,2025,512,340\nApril,14,2025,503,288", "03-07 04-14"),
        ("2025\nDate,Us,Them\n12/25,512,340\n11/28,503,288\n7/14,500,20", "12-25 11-28 07-14"),
    ],
)
def test_dates_from_around_the_games(sheet, expected):
    assert [game.date for game in games(sheet)] == [f"2025-{day}" for day in expected.split()]


def test_the_only_tabs_name_may_be_the_date_and_a_line_about_rules_is_not():
    rows = [["Us", "Them"], [510, 320]]
    assert games(workbook(**{"March 17 2025": rows}))[0].date == "2025-03-17"
    assert games("House rules agreed 1/15/2020\nUs,Them\n510,320")[0].date is None


@pytest.mark.parametrize(
    ("dates", "answer", "expected"),
    [
        ("Mar 8;Jan 18;Dec 28", "earlier", "2024-03-08 2024-01-18 2023-12-28"),
        ("Oct 4;Feb 2;Nov 1", "same", "2024-10-04 2024-02-02 2024-11-01"),
        ("3/7/24;3/8/24;13/3/24;3/10/24", "mdy", "2024-03-07 2024-03-08 2024-03-13 2024-03-10"),
    ],
)
def test_a_date_never_moves_by_months_unasked(dates, answer, expected):
    sheet = "Spades 2024\nDate,Us,Them\n" + "".join(f"{d},510,320\n" for d in dates.split(";"))
    (question,) = read(sheet).unanswered
    assert [game.date for game in games(sheet, **{question.key: answer})] == expected.split()
