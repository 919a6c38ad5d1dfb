"""Games told in lines of prose, as in a group chat or a note, become the rows of a table."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorekeeper.exchange.files.cells import tidy
from scorekeeper.exchange.files.grid import Grid, Row
from scorekeeper.exchange.sheets.contents import Kind, kind_of_cell
from scorekeeper.exchange.sheets.dates import CLOCK, date_in
from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.exchange.sheets.sentences import Told, read_sentence
from scorekeeper.exchange.sheets.table import Table

_MOST_LINES, _LONGEST_LINE = 5000, 400
_SENDER = re.compile(r"\[[^\]]*\] *([^:]{1,40}): |[^a-z]*[ap]?m? - ([^:]{1,40}): ", re.IGNORECASE)
_NAME_AND_COLON = re.compile(r"([^\W\d][^:\d]{0,24}): +(?=\D)")
_LABEL = re.compile(
    r"\b(?:(game|gm|g|match)|(hand|round|rd|r|h|deal|after))(?: hand| round)? ?#?([0-9]{1,2})"
    r"\b(?![-/])[.:)]?|^[0-9]{1,2}[.)] |\b(?:semi|week|wk|table) #?[0-9]{1,2}\b",
    re.IGNORECASE,
)
_HAS_PROSE = re.compile(
    r"[^\W\d]{2}.* \(?-?[0-9]{2,3}(?![0-9/])|[0-9]{2}\)? .*[^\W\d]{2}| (beat|def\.?|lost to) "
)
_HEADER = (
    *("Date", "Game", "Hand", "Team 1", "Team 1 bid", "Team 1 books", "Team 1 score"),
    *("Team 2", "Team 2 bid", "Team 2 books", "Team 2 score", "Winner", "Etc"),
)


class _Marks(NamedTuple):
    date: str
    game: str
    hand: str


@dataclass
class _Line:
    row: Row
    marks: _Marks
    told: Told | None


def table_of_lines(grid: Grid) -> Table | None:
    """`None` if the grid is not prose."""
    rows = _lines_of(grid) if len(grid.rows) <= _MOST_LINES else []
    if not rows or not (_has_prose(grid) or _was_cut_at_spaces(grid)):
        return None
    lines = list(map(_read, rows))
    recurring = Counter(people_in(name) for line in lines if line.told for name in line.told.names)
    sides: tuple[str, ...] = ()
    games: list[Row] = []
    for line in _with_halves_joined(lines, recurring):
        told = line.told
        if told and len(set(map(people_in, told.names))) == 2 and _are_names(told, recurring):
            if people_in(told.names[0]) == people_in(sides[1] if sides else ""):
                told = told.turned() if people_in(told.names[1]) == people_in(sides[0]) else told
            sides = told.names
        elif told and not told.names and sides:
            told = replace(told, names=sides)
        else:
            told = None
        games.append(_row(line, told) if told and told.has_result else line.row)
    return _table(grid, games)


def _lines_of(grid: Grid) -> list[Row]:
    if not grid.text:
        return [replace(row, cells=(row.text,)) for row in grid.rows]
    lines = (tidy(line) for line in grid.text.splitlines())
    return [Row(number, (line,)) for number, line in enumerate(lines, 1) if re.search(r"\w", line)]


def _has_prose(grid: Grid) -> bool:
    """Whether words and scores share their cells. In a table, scores have cells of their own."""
    kinds = Counter(
        "prose" if _HAS_PROSE.search(cell[:_LONGEST_LINE]) else kind_of_cell(cell)
        for row in grid.rows[:300]
        for cell in row.filled
    )
    return 2 * kinds["prose"] > kinds[Kind.SCORES] + kinds[Kind.MARKS]


def _was_cut_at_spaces(grid: Grid) -> bool:
    lines = grid.text.splitlines()[:300]
    with_separators = sum(bool(re.search(r"[\t;,|]", line)) for line in lines)
    return 2 * with_separators < min(len(lines), len(grid.rows))


def _read(row: Row) -> _Line:
    text = row[0]
    if len(text) > _LONGEST_LINE:
        return _Line(row, _Marks("", "", ""), None)
    day, sender = date_in(text), ""
    if found := _SENDER.match(text):
        sender, text = found[1] or found[2], text[found.end() :]
        day = date_in(text) or day
    text = CLOCK.sub(" ", text.replace(day, " ") if day else text).strip(" -–*•>#,:\t")
    game = hand = ""
    for label in _LABEL.finditer(text):
        game, hand = (label[3] if label[1] else game), (label[3] if label[2] else hand)
    text = _LABEL.sub(" : ", text).strip(" :")
    if not sender and (found := _NAME_AND_COLON.match(text)):
        sender = found[1]
    return _Line(row, _Marks(day, game, hand), read_sentence(text, sender))


def _with_halves_joined(lines: list[_Line], recurring: Counter[frozenset[str]]) -> list[_Line]:
    """A side and its score on one line, and the other side's on the next."""

    def is_half(told: Told) -> bool:
        return len(told.names) == 1 and _are_names(told, recurring)

    joined: list[_Line] = []
    for line in lines:
        last = joined[-1] if joined else None
        if last and last.told and line.told and is_half(last.told) and is_half(line.told):
            row = replace(last.row, cells=(f"{last.row[0]} {line.row[0]}",))
            joined[-1] = _Line(row, last.marks, last.told.beside(line.told))
        else:
            joined.append(line)
    return joined


def _are_names(told: Told, recurring: Counter[frozenset[str]]) -> bool:
    """Any words can stand beside a number. Names come again, or look like names."""
    people = list(map(people_in, told.names))
    return all(
        len(each) == 2 or recurring[each] > 1 or all(word[0].isupper() for word in name.split())
        for name, each in zip(told.names, people, strict=True)
    )


def _row(line: _Line, told: Told) -> Row:
    figures = [(*each, "", "")[:2] for each in (told.names, told.bids, told.books, told.scores)]
    sides = [each[side] for side in (0, 1) for each in figures]
    winner = "" if told.winner is None else told.names[told.winner]
    return replace(line.row, cells=(*line.marks, *sides, winner, told.rest))


def _table(grid: Grid, rows: list[Row]) -> Table | None:
    games = [row for row in rows if len(row.cells) > 1]
    if not games:
        return None
    kept = [at for at in range(len(_HEADER)) if any(row[at] for row in games)]
    rows = [replace(r, cells=tuple(r[at] for at in kept)) if len(r.cells) > 1 else r for r in rows]
    first = next(at for at, row in enumerate(rows) if len(row.cells) > 1)
    grid = replace(grid, is_text=False, origins=tuple(f"part {n}" for n, _ in enumerate(kept, 1)))
    header = Row(rows[first].number - 1, tuple(_HEADER[at] for at in kept))
    name = f"{grid.name}, its lines" if grid.name else "the lines"
    return Table(grid, rows[:first], header, rows[first:], name, is_prose=True)
