"""The plausible roles for a table's columns: by its headings first, and then by what they hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice, pairwise, product

from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.columns import Column, Columns
from scorekeeper.exchange.sheets.contents import Kind
from scorekeeper.exchange.sheets.guess import completed, guess_columns
from scorekeeper.exchange.sheets.hand_layouts import hand_layouts
from scorekeeper.exchange.sheets.headings import hint_of, is_aside
from scorekeeper.exchange.sheets.lineups import Lineup, lineups_of
from scorekeeper.exchange.sheets.table import Table

BY_HEADINGS = "headings"
LEAST_ODDNESS = 0.5
_MOST_TRIED = 60
_OUTCOMES = ("winner", "loser")


@dataclass(frozen=True)
class Layout:
    key: str
    label: str
    columns: list[Column]
    oddness: float
    """How much evidence it takes to prefer it to what the headings say."""
    is_headed: bool = False
    """Whether headings that we know leave no doubt of it."""


def layouts_of(table: Table, reading: Reading) -> Iterator[Layout]:
    guessed = guess_columns(table, reading)
    columns = Columns(guessed)
    is_headed = all(
        table.headings[c.index].is_known for c in guessed if c.field in ("name", "player", "final")
    )
    is_headed &= "bid" in columns.fields or (
        bool(columns.fields & {"name", "player"}) and not columns.has_hands
    )
    is_headed &= not table.is_prose
    yield Layout(BY_HEADINGS, _label(columns), guessed, 0, is_headed)
    seen = [[column.role for column in guessed]]
    others = sorted(islice(_others(table, columns), 10 * _MOST_TRIED), key=lambda each: each[0])
    for oddness, found in others[:_MOST_TRIED]:
        full = completed(found, table)
        if (roles := [column.role for column in full]) not in seen:
            seen.append(roles)
            yield Layout(str(len(seen)), _label(Columns(full)), full, oddness + 1 + is_headed)


def _label(columns: Columns) -> str:
    if columns.has_row_for_each_player:
        return "Each row is one side’s " + ("hand" if columns.has_hands else "game")
    return "Each row is a hand" if columns.has_hands else "Each row is a finished game"


def _others(table: Table, guessed: Columns) -> Iterator[tuple[float, list[Column]]]:
    counters = {heading.field for heading in table.headings}
    as_games, as_hands = (
        2.0 * ("hand" in counters),
        2.0 * ("game" in counters and "hand" not in counters),
    )
    yield from ((odd + as_hands, found) for odd, found in hand_layouts(table))
    own = [
        column
        for column in guessed.all
        if column.side is not None or column.field in ("name", "player", "final", "score")
    ]
    if guessed.fields.isdisjoint(("bid", "tricks", "points", "total")):
        other, oddness = ("final", as_games) if guessed.has_hands else ("score", as_hands)
        yield (
            oddness - 0.5,
            [replace(c, field=other) if c.field in ("final", "score") else c for c in own],
        )
    for oddness, found in _result_layouts(table):
        yield oddness + as_games, found


def _result_layouts(table: Table) -> Iterator[tuple[float, list[Column]]]:
    def holding(*kinds: Kind) -> list[int]:
        return [at for at in table.holding(*kinds) if not _is_aside(table, at)]

    scores, pairs, marks = holding(Kind.SCORES), holding(Kind.SCORE_PAIRS), holding(Kind.MARKS)
    for lineup in lineups_of(table):
        for oddness, found in _scores_for(lineup, scores, pairs, table):
            yield lineup.oddness + oddness, [*lineup.columns, *found]
    for name, figure in product(holding(Kind.NAMES)[:3], (scores or marks)[:2]):
        yield 0.5, [Column(name, "name"), Column(figure, "final")]
    if len(scores) > 1:  # a row for each team, and a column for each of its games
        games = [Column(at, "final") for at in scores if table.headings[at].field != "total"]
        yield from ((0.5, [Column(name, "name"), *games]) for name in holding(Kind.NAMES)[:2])
    for two, figure in product(pairwise(holding(Kind.NAMES)[:3]), scores[:1]):
        yield 1, [*(Column(at, "player") for at in two), Column(figure, "final")]
    ones = [at for at in holding(Kind.SMALL, Kind.COUNTER) if set(table.samples[at]) <= {"0", "1"}]
    never_won = [at for at in holding(Kind.EMPTY) if table.header[at] and table.headings[at].owner]
    if len(pairs) == 1 and len(marks) > 1:  # who won, and the score beside that
        yield from (
            (odd, [*found, Column(pairs[0], "scores")]) for odd, found in _tallies(table, marks)
        )
    for figures in (scores, sorted(marks + ones), sorted(marks + never_won)):
        yield from _tallies(
            table, [at for at in figures if table.headings[at].name or len(figures) == 2]
        )


def _is_aside(table: Table, index: int) -> bool:
    """A team may be called Full House, so a column that looks like its scores is still tried."""
    heading = table.header[index]
    kind = table.kinds[index]
    is_team = kind in (Kind.SCORES, Kind.MARKS) and len(table.holding(kind)) == 2
    return (is_aside(heading) and not is_team) or table.headings[index].field in ("notes", "season")


def _tallies(table: Table, figures: list[int]) -> Iterator[tuple[float, list[Column]]]:
    """The names are the headings."""
    names = [table.headings[at].name if table.samples[at] else table.header[at] for at in figures]
    if len(figures) == 2 and bool(names[0]) == bool(names[1]):
        yield 0, [Column(at, "final", side, names[side]) for side, at in enumerate(figures)]
    elif len(set(names)) == len(names) > 2:
        yield 0, [Column(at, "final", owner=name) for at, name in zip(figures, names, strict=True)]
    if len(figures) > 2:
        for two in islice(combinations(range(len(figures)), 2), 10):
            yield 1, [Column(figures[n], "final", side, names[n]) for side, n in enumerate(two)]


def _scores_for(
    lineup: Lineup, scores: list[int], pairs: list[int], table: Table
) -> Iterator[tuple[float, list[Column]]]:
    if pairs:
        yield 0, [Column(at, "scores") for at in pairs]
    if len(scores) > 2 and len(scores) % 2 == 0:  # several games in a row
        half = len(scores) // 2
        ways = [
            list(zip(scores[::2], scores[1::2], strict=True)),
            list(zip(scores[:half], scores[half:], strict=True)),
        ]
        is_blocked = scores[half - 1] < lineup.columns[-1].index or (
            hint_of(table.full_heading(scores[0]))
            == hint_of(table.full_heading(scores[1]))
            != hint_of(table.full_heading(scores[-1]))
        )
        for oddness, way in ((0, ways[is_blocked]), (1, ways[not is_blocked])):
            yield oddness, [each for two in way for each in _two_scores(lineup, two, table)]
    for two in islice(combinations(scores, 2), 10):
        yield 0, _two_scores(lineup, two, table)
    if not (scores or pairs):
        yield 0, []


def _two_scores(lineup: Lineup, two: Sequence[int], table: Table) -> list[Column]:
    hints = [hint_of(table.full_heading(at)) for at in two]
    if sorted(hints) == sorted(_OUTCOMES) and lineup.hints[0] not in _OUTCOMES:
        return [
            Column(at, "high" if hint == "winner" else "low")
            for at, hint in zip(two, hints, strict=True)
        ]
    if hints[0] != hints[1] and (
        hints[0] in ("second", "loser") or hints[1] in ("first", "winner")
    ):
        sides = (1, 0)
    elif any(hints) and hints[0] != hints[1]:
        sides = (0, 1)
    else:
        sides = (0, 1) if lineup.is_in_order else (1, 0)
    return [
        Column(at, "final", side, table.headings[at].name)
        for at, side in zip(two, sides, strict=True)
    ]
