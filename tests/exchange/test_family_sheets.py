"""Sheets in layouts that families keep, each with the result that its author gives."""

from collections import Counter

import pytest

from scorekeeper.scoring import score_game
from tests.exchange.files import FAMILY_SHEETS, games, problem, read, results


def sheet(name):
    (path,) = FAMILY_SHEETS.glob(f"{name}.*")
    return path.read_bytes()


def records(found):
    won, lost = Counter(), Counter()
    for game in found:
        winner = score_game(game).outcome.winner
        won[game.side_name(winner)] += 1
        lost[game.side_name(1 - winner)] += 1
    return {name: (won[name], lost[name]) for name in won | lost}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "partners-a1-a2",
            {"Ana & Cy": (1, 0), "Bo & Di": (0, 1), "Cy & Di": (1, 0), "Ana & Bo": (0, 1)},
        ),
        ("three-games-in-a-row", {"Aces": (2, 3), "Kings": (3, 3), "Queens": (3, 2)}),
        ("zero-for-sat-out", {"Ana & Cy": (2, 1), "Bo & Di": (1, 1), "Bo & Ed": (0, 1)}),
        ("both-teams-report", {"Queens": (2, 0), "Aces": (1, 1), "Kings": (0, 2)}),
        ("cross-table", {"Aces": (1, 1), "Kings": (1, 1), "Queens": (1, 1)}),
        ("short-games-tally", {"Mom & Dad": (2, 2), "Kids": (2, 2)}),
        ("won-lost-headings", {"Queens": (1, 0), "Aces": (1, 1), "Kings": (0, 1)}),
        (
            "ditto-marks",
            {"Ana & Cy": (2, 1), "Bo & Di": (1, 2), "Ana & Bo": (1, 0), "Cy & Di": (0, 1)},
        ),
        ("chat-lines", {"Ana & Cy": (2, 1), "Bo & Di": (1, 2)}),
    ],
)
def test_records(name, expected):
    assert records(games(sheet(name))) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("paper-subtotals", [("Us", "Them", 211, 43)]),
        ("winning-losing-score", [("Aces", "Kings", 506, 361), ("Aces", "Queens", 310, 520)]),
        ("games-side-by-side", [("Us", "Them", 504, 253), ("Us", "Them", 204, 513)]),
        ("keepscore-export", [("Aces", "Kings", 531, 466)]),
        ("bid-slash-made", [("Us", "Them", 41, 183)]),
        ("bids-and-scores-only", [("Us", "Them", 41, 183)]),
        (
            "tabs-totals-and-points",
            [("Mom & Dad", "Ana & Cy", 510, 300), ("Mom & Ana", "Dad & Cy", 514, 323)],
        ),
    ],
)
def test_scores(name, expected):
    assert results(sheet(name)) == expected
    assert not read(sheet(name)).notes


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("dates-without-a-year", "2024-03-31 2024-11-28 2024-12-25"),
        ("date-once-a-night", "2024-01-06 2024-01-06 2024-02-17 2024-03-30 2024-03-30 2024-07-04"),
        ("date-in-the-title", "2024-11-28"),
        (
            "a-tab-for-each-year",
            "2023-02-03 2023-03-28 2024-02-03 2024-03-28 2025-02-03 2025-03-28",
        ),
        ("tabs-with-us-dates", "2024-03-01 2024-03-08 2024-04-05 2024-09-01 2024-10-01 2024-11-02"),
    ],
)
def test_dates(name, expected):
    assert [game.date for game in games(sheet(name))] == expected.split()


def test_totals_underneath_are_not_hands():
    assert len(games(sheet("paper-subtotals"))[0].hands) == 3


@pytest.mark.parametrize("name", ["bid-slash-made", "bids-and-scores-only"])
def test_books_are_found_in_a_cell_or_from_the_scores(name):
    assert score_game(games(sheet(name))[0]).bags == (1, 3)


def test_a_comma_may_join_partners():
    assert games(sheet("partners-with-commas"))[0].player_names == ["Mom", "Ana", "Dad", "Cy"]
    assert games(sheet("partners-with-commas"), joined="team")[0].side_name(0) == "Mom, Dad"


def test_each_winner_that_is_not_a_sides_name_is_asked_about():
    asked = read(sheet("winner-spelled-loosely")).unanswered
    assert [each.text.split("“")[1].split("”")[0] for each in asked] == ["Ana", "Anna & Cy", "Kids"]
    answers = {q.key: key for q in asked for key, name in q.options.items() if name == "Ana & Cy"}
    found = games(sheet("winner-spelled-loosely"), **answers)
    assert records(found) == {"Mom & Dad": (1, 4), "Ana & Cy": (4, 1)}


def test_whoever_kept_their_own_record_is_asked_for_their_name():
    assert [each.key for each in read(sheet("me-partner-against")).unanswered] == ["keeper"]
    found = records(games(sheet("me-partner-against"), keeper="Ana"))
    assert (found["Ana & Cy"], found["Ana & Bo"]) == ((2, 0), (0, 1))


def test_one_sides_sheet_is_refused_as_that():
    assert "only one side" in problem(sheet("one-team-per-file"))


@pytest.mark.parametrize("name", ["a-tab-for-each-year", "tabs-totals-and-points"])
def test_our_guesses_given_back_as_answers_change_nothing(name):
    assert games(sheet(name), **read(sheet(name)).answers_used) == games(sheet(name))


def test_an_answer_for_one_tab_leaves_the_others():
    found = games(sheet("a-tab-for-each-year"), **{"year@2024": "2020"})
    assert [game.date[:4] for game in found[::2]] == ["2023", "2020", "2025"]
