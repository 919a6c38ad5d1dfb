"""What formulas leave behind in a workbook."""

from scorekeeper.exchange import sizes
from scorekeeper.exchange.files import workbook as reader
from tests.exchange.files import problem, results, workbook

HEADER = ["Home", "Away", "Home", "Away"]


def test_a_score_that_is_off_in_its_last_digits_is_whole():
    data = workbook(Games=[HEADER, ["Aces", "Kings", 506.0000000000001, 360.9999999999999]])
    assert results(data) == [("Aces", "Kings", 506, 361)]


def test_rows_of_blank_formulas_do_not_count_toward_the_limit(monkeypatch):
    for module in (sizes, reader):
        monkeypatch.setattr(module, "MAX_ROWS", 50)
    game, blank = ["Aces", "Kings", 506, 361], [None, None, None, None, '=IF(A3="","",1)']
    assert results(workbook(Games=[HEADER, game, *[blank] * 200])) == [tuple(game)]
    monkeypatch.setattr(reader, "_grids", None)  # a full one is refused before it is parsed
    assert "at most 50 rows" in problem(workbook(Games=[HEADER, *[[*game, blank[-1]]] * 200]))
