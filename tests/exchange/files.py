"""Sample files, and short ways to read them."""

import io
from pathlib import Path

from openpyxl import Workbook

from scorekeeper.exchange.any_file import read_file
from scorekeeper.exchange.reading import Choices
from scorekeeper.scoring import score_game
from scorekeeper.scoring.rules_json import read_rules

SAMPLES = Path(__file__).parent / "samples"
FAMILY_SHEETS = Path(__file__).parent / "family-sheets"
# The game that the samples hold, as their author gives it.
RUNNING_TOTALS = [
    *((62, 50), (213, 111), (143, 164), (196, 105)),
    *((259, 145), (211, 396), (301, 436), (361, 506)),
]


def sample(name):
    return (SAMPLES / name).read_bytes()


def read(data, rules=None, **answers):
    data = data.encode() if isinstance(data, str) else data
    return read_file(data, Choices(read_rules(rules or {}), answers))


def games(data, rules=None, **answers):
    return [found.game for found in read(data, rules, **answers).checked().games]


def totals(game):
    return [row.position.scores for row in score_game(game).rows]


def results(data, **answers):
    return [(*game.side_names, *score_game(game).scores) for game in games(data, **answers)]


def problem(data, **answers):
    return read(data, **answers).problems[0]


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
