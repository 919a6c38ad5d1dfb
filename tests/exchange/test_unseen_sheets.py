"""Sheets that a language model wrote as families would, without seeing the reader."""

import json
from collections import Counter
from pathlib import Path

import pytest

from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.scoring import score_game
from tests.exchange.files import read

FOLDER = Path(__file__).parent / "unseen-sheets"
CASES = json.loads((FOLDER / "answers.json").read_text(encoding="utf-8"))


def outline(sides, scores, winner, date):
    each = ((people_in(name), scores and scores[n], winner == n) for n, name in enumerate(sides))
    return frozenset(each), date


def as_read(game):
    sheet = score_game(game)
    has_scores = sheet.rows or game.start or (game.final and game.final.scores)
    scores = sheet.scores if has_scores else None
    return outline(game.side_names, scores, sheet.outcome.winner, game.date and game.date[:10])


@pytest.mark.parametrize("name", CASES)
def test_it_gives_its_authors_games(name):
    case = CASES[name]
    reading = read((FOLDER / name).read_bytes(), **case.get("answers", {})).checked()
    true = Counter(outline(*game) for game in case["games"])
    assert Counter(as_read(found.game) for found in reading.games) == true
