from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.competition.ranking import RANK_BY, TIE_BREAKS, Deduction, Ranking
from scorekeeper.competition.results import Result, result_of
from scorekeeper.competition.standings import standings
from scorekeeper.scoring import score_game
from scorekeeper.scoring.gamefile import read_game


def played(home, away, home_score=500, away_score=400):
    winner = None if home_score == away_score else int(away_score > home_score)
    return Result((tuple(home), tuple(away)), (home_score, away_score), winner)


def forfeit(winner, loser):
    return Result(((winner,), (loser,)), winner=0, forfeit=True)


def order(table, among=None):
    return "".join(row.entrant for row in table if among is None or row.entrant in among)


def row_of(table, entrant):
    return next(row for row in table if row.entrant == entrant)


def test_a_record_counts_every_kind_of_result():
    results = [
        played("A", "B", 510, 300),
        played("B", "A", 520, -40),
        played("A", "B", 450, 450),
        forfeit("A", "B"),
        forfeit("B", "A"),
        Result((("A",), ("B",)), forfeit=True),
    ]
    record = row_of(standings(results), "A").record
    assert (record.played, record.wins, record.losses, record.draws) == (6, 2, 2, 1)
    assert (record.forfeit_wins, record.forfeit_losses, record.double_forfeits) == (1, 1, 1)
    assert (record.points_for, record.points_against) == (470, 820)
    assert (record.percentage, record.margin) == (Decimal("0.333"), Decimal("-116.7"))
    assert "".join(record.form) == "LDWLF"


def test_a_league_may_count_a_draws_points():
    [row, _] = standings([played("A", "B", 450, 450)], Ranking(draws_score=True))
    assert (row.record.points_for, row.record.points_against) == (450, 450)


def test_halves_round_away_from_zero():
    results = [played("A", "B", 500, 410)] * 3 + [played("A", "B", 501, 410)]
    assert [str(row.record.margin) for row in standings(results)] == ["90.3", "-90.3"]


def test_a_forfeit_between_tied_teams_counts_for_head_to_head():
    table = standings([forfeit("A", "B"), played("B", "X", 500, 0), played("Y", "A", 500, 0)])
    assert order(table, "AB") == "AB"
    assert row_of(table, "A").decided_by == row_of(table, "B").decided_by == "head_to_head"


def test_head_to_head_among_three_counts_only_their_games():
    among_them = [played("C", "B"), played("C", "A"), played("B", "A")]
    outside = [played("A", "X", 900, 0)] * 2 + [played("B", "X", 700, 0), played("X", "B")]
    table = standings(among_them + outside + [played("X", "C")] * 2 + [played("X", "Y")])
    assert {row_of(table, team).record.percentage for team in "ABC"} == {Decimal("0.5")}
    assert order(table, "ABC") == "CBA"
    assert {row_of(table, team).decided_by for team in "ABC"} == {"head_to_head"}


def test_a_circle_of_wins_falls_to_margin():
    table = standings([played("A", "B", 500, 490), played("B", "C", 500, 100), played("C", "A")])
    assert [(row.entrant, row.decided_by) for row in table] == [(t, "margin") for t in "BAC"]


def test_those_still_level_start_the_tie_breaks_again():
    # Margins: C +99, A and B −49.5 each. B has more points, but A beat B.
    results = [played("A", "B", 500, 400), played("B", "C", 901, 900), played("C", "A", 500, 301)]
    table = standings(results)
    assert [(row.entrant, row.decided_by) for row in table] == [
        ("C", "margin"),
        ("A", "head_to_head"),
        ("B", "head_to_head"),
    ]


def test_head_to_head_is_passed_over_when_one_of_the_tied_has_met_no_other():
    results = [played("A", "B"), played("X", "A"), played("B", "Y", 900, 0)]
    table = standings([*results, played("C", "Y", 500, 499), played("X", "C")])
    assert order(table, "ABC") == "BAC"
    assert row_of(table, "B").decided_by == "margin"


def test_teams_level_on_everything_share_a_place():
    table = standings([played("A", "B"), played("C", "D")])
    assert [(row.place, row.shared) for row in table] == [(1, True)] * 2 + [(3, True)] * 2


def test_the_organizer_orders_the_tie_breaks():
    results = [played("A", "X", 500, 0), played("B", "Y", 600, 590)]
    assert order(standings(results), "AB") == "AB"
    assert order(standings(results, Ranking(tie_breaks=("points_for", "margin"))), "AB") == "BA"


@pytest.mark.parametrize(
    ("by", "leader"),
    [("percentage", "A"), ("wins", "B"), ("league_points", "C"), ("total_score", "D")],
)
def test_each_way_of_ranking(by, leader):
    results = [played("A", "P"), played("B", "Q"), played("B", "R"), played("S", "B", 500, 0)]
    results += [played("C", other, 9, 9) for other in "TUVWX"]
    results += [played("D", "S", 2000, 0), played("D", "P", 0, 1)]
    assert standings(results, Ranking(by=by))[0].entrant == leader


@pytest.mark.parametrize("by", RANK_BY)
def test_a_deduction_moves_a_team_down_however_the_table_is_ranked(by):
    ranking, results = Ranking(by=by), [played("A", "X", 501, 0), played("B", "Y", 500, 0)]
    assert order(standings(results, ranking), "AB") == "AB"
    deduction = Deduction("A", 2, ranking.deduction_unit, "Late")
    table = standings(results, ranking, deductions=[deduction])
    assert order(table, "AB") == "BA"
    assert row_of(table, "A").record.deductions == [deduction]


def test_a_loss_earns_its_points_only_if_played():
    table = standings([played("A", "B"), forfeit("A", "C")], Ranking(win_points=3, loss_points=1))
    assert {row.entrant: row.record.league_points for row in table} == {"A": 6, "B": 1, "C": 0}


def test_opponents_wins_break_a_tie():
    results = [played("A", "X"), played("B", "Y"), played("Y", "Z")]
    assert order(standings(results, Ranking(tie_breaks=("opponents",))), "AB") == "BA"


def test_whoever_has_not_played_comes_last():
    table = standings([played("A", "B", 500, -200)], Ranking(by="total_score"), entrants="NAB")
    assert order(table) == "ABN"
    assert table[-1].record.percentage is None


def test_partners_each_get_the_result():
    table = standings([played("AB", "CD", 500, 300), played("AC", "BD", 510, 200)])
    totals = {row.entrant: (row.record.wins, row.record.points_for) for row in table}
    assert totals == {"A": (2, 1010), "B": (1, 700), "C": (1, 810), "D": (0, 500)}


def test_a_solo_game_is_measured_against_the_best_of_the_others():
    table = standings([Result((("A",), ("B",), ("C",)), (310, 250, 90), 0)])
    assert [row.record.margin for row in table] == [60, -60, -220]
    drawn = standings([Result((("A",), ("B",), ("C",)), (200, 200, 90))])
    assert ["".join(row.record.form) for row in drawn] == ["D", "D", "L"]


def test_a_bye_is_a_win_without_points():
    [row] = standings([Result((("A",),), winner=0)])
    assert (row.record.wins, row.record.forfeit_wins, row.record.margin) == (1, 0, None)


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ({"final": {"scores": [361, 506]}}, ((361, 506), 1, False)),
        ({"final": {"winner": 0}}, ((), 0, False)),
        ({"ended": {"how": "forfeited", "side": 0}}, ((), 1, True)),
        ({"ended": {"how": "forfeited"}}, ((), None, True)),
        (
            {"hands": [{"points": [60, 50]}], "ended": {"how": "conceded", "side": 0}},
            ((60, 50), 1, False),
        ),
        ({"ended": {"how": "abandoned"}}, None),
        ({"hands": [{"points": [60, 50]}]}, None),
    ],
)
def test_a_games_result(file, expected):
    game = read_game(file)
    result = result_of(game, score_game(game), ["A", "B"])
    assert (result and (result.scores, result.winner, result.forfeit)) == expected


games = st.builds(
    lambda teams, scores: played(*teams[:2], *scores),
    st.permutations("ABCDEF"),
    st.tuples(*[st.sampled_from([-100, 300, 500])] * 2),
)
rankings = st.builds(
    Ranking, st.sampled_from(list(RANK_BY)), st.permutations(list(TIE_BREAKS)).map(tuple)
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(games, max_size=20), rankings)
def test_places_never_depend_on_the_order_of_entry(results, ranking):
    forward, backward = standings(results, ranking), standings(results[::-1], ranking)
    assert {r.entrant: r.place for r in forward} == {r.entrant: r.place for r in backward}
    assert sum(r.record.wins - r.record.losses for r in forward) == 0
    assert sum(r.record.points_for - r.record.points_against for r in forward) == 0
