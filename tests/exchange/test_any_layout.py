"""True games, written down with random habits, come back right or are asked about."""

import csv
import io
import random
from collections import Counter

import pytest

from scorekeeper.scoring import score_game
from tests.exchange.files import read, workbook
from tests.exchange.habits.layouts import LAYOUTS, Habits

SHEETS_OF_EACH = 40


def saved(h, lines, year):
    title = h.pick([f"Spades {year}", f"Family spades, {year} season"])
    if isinstance(lines[0], str):
        return "\n".join([title, *lines])
    lines = [[title], *[[]] * h.sometimes(), *lines, *[[], ["Bring snacks"]] * h.sometimes(0.2)]
    how = h.pick([",", ",", "\t", ";", "Markdown", "workbook"])
    if how == "workbook":
        return workbook(Sheet1=[[None if cell == "" else cell for cell in row] for row in lines])
    if how == "Markdown":
        return "\n".join(
            f"| {' | '.join(map(str, row))} |" if row[1:] else "".join(row) for row in lines
        )
    text = io.StringIO()
    csv.writer(text, delimiter=how).writerows(lines)
    return text.getvalue()


def written_and_read(layout, seed):
    """The file, its reading, the true games and the games that were read."""
    h = Habits(random.Random(f"{layout.__name__} {seed}"))
    lines, games = layout(h)
    data = saved(h, lines, games[0].day.year)
    true, found, reading = Counter(), Counter(), read(data)
    for game in games:
        scores = game.scores if h.has_scores else (0, 0)
        sides = ((frozenset(game.sides[n]), scores[n], game.winner == n) for n in (0, 1))
        true[frozenset(sides), game.day.isoformat() if h.is_dated else None] += 1
    for game in (each.game for each in reading.games):
        sheet = score_game(game)
        sides = (
            (frozenset(name.split(" & ")), sheet.scores[n], sheet.outcome.winner == n)
            for n, name in enumerate(game.side_names)
        )
        found[frozenset(sides), game.date] += 1
    return data, reading, true, found


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_sheet_is_wrong_in_silence(layout):
    asked = 0
    for seed in range(SHEETS_OF_EACH):
        data, reading, true, found = written_and_read(layout, seed)
        assert not reading.faults, data
        assert reading.unanswered or found == true, data
        asked += bool(reading.unanswered)
    # Asking about everything would be safe, and useless.
    assert asked <= SHEETS_OF_EACH // 10
