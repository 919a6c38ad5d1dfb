"""Trying the plausible readings of a sheet, and keeping the one that its own figures bear out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf

from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.accounting import unused_in
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.contents import Kind, kind_of_cell
from scorekeeper.exchange.sheets.evidence import MARGIN, surprise_of_games
from scorekeeper.exchange.sheets.examples import gist, in_words
from scorekeeper.exchange.sheets.headings import read_heading
from scorekeeper.exchange.sheets.layouts import Layout, layouts_of
from scorekeeper.exchange.sheets.names import Names
from scorekeeper.exchange.sheets.readers import may_hold_games, read_table, why_unreadable
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import Table
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.text import folded

_TRIED_ROWS, _MOST_OFFERED = 60, 4
_FAULT, _QUESTION, _LOST_ROW, _LOST_COLUMN, _ODD_NAME = 3.0, 0.3, 2.0, 2.0, 3.0
_WORTH_OFFERING = 4.0


@dataclass(frozen=True)
class Trial:
    key: str
    label: str
    cost: float
    """The evidence against it."""
    games: Sequence[Found] = ()
    faults: int = 0
    doubt: str = ""
    """Why it may be wrong, even if no other reading is better."""


def try_layouts(table: Table, reading: Reading, *, thorough: bool) -> list[tuple[Trial, Layout]]:
    """The first is what the headings say."""
    sample = replace(table, rows=table.rows[:_TRIED_ROWS]) if table.rows[_TRIED_ROWS:] else table
    tried: list[tuple[Trial, Layout]] = []
    best = inf
    for layout in layouts_of(table, reading.trial(), thorough=thorough):
        if layout.oddness < best + _WORTH_OFFERING:
            tried.append((_try(sample, layout, reading.trial()), layout))
            best = min(best, tried[-1][0].cost)
    return tried


def _try(table: Table, layout: Layout, reading: Reading) -> Trial:
    source = Source(table, Columns(layout.columns), Names(reading), reading)
    if why_unreadable(table, source.columns):
        return Trial(layout.key, layout.label, inf)
    try:
        games = read_table(source)
    except SpadesError:
        return Trial(layout.key, layout.label, inf)
    faults, unused = len(reading.faults), unused_in(source, games)
    if not games and not reading.problems:
        return Trial(layout.key, layout.label, inf)
    rows, odd_names = len(table.sampled_rows), [] if table.is_our_export else _odd_names(games)
    headed = [at for at in unused.columns if table.headings[at : at + 1] and _is_figure(table, at)]
    surprise = surprise_of_games(games)
    cost = (
        layout.oddness
        + surprise
        + _FAULT * faults
        + _QUESTION * len(reading.unanswered)
        + _LOST_ROW * (len(unused.doubtful_rows) + len(unused.rows["with no result"]) / 2)
        + (_LOST_COLUMN + rows) * len({*unused.doubtful_columns, *headed})
        + _ODD_NAME * min(len(odd_names), 4)
    )
    doubt, is_headings = "", layout.key == "headings"
    if odd_names and not is_headings and len(games) < 2:
        return Trial(layout.key, layout.label, inf)
    if (
        any(len(found.game.sides) > reading.choices.rules.seating.sides for found in games)
        and not is_headings
    ):
        cost, doubt = cost + len(games), "it seems to have more than two sides"
    if odd_names:
        doubt = f"“{odd_names[0]}” does not look like a name"
    elif surprise > 1.4 * rows + 1 and not layout.is_headed:
        doubt = "the figures do not look like Spades scores"
    return Trial(layout.key, layout.label, cost, games, faults, doubt)


def _is_figure(table: Table, index: int) -> bool:
    is_headed = table.headings[index].field in ("bid", "tricks")
    return is_headed and table.kinds[index] in (Kind.SMALL, Kind.SMALL_PAIRS)


def _odd_names(games: Sequence[Found]) -> list[str]:
    """Teams may be numbered, but scores, dates and headings are not names."""
    counts = Counter(
        name
        for found in games
        for side in found.game.sides
        for name in (side.name, *(player.name for player in side.players))
        if name
    )
    lineups = {found.game.sides for found in games}

    def is_odd(name: str) -> bool:
        kind, heading = kind_of_cell(name), read_heading(name)
        if kind is Kind.SCORES:
            return len(lineups) < 2 or 2 * len(counts) > 3 * len(games)
        is_heading = (
            heading.field in ("date", "total", "score", "bid", "hand") and not heading.owner
        )
        if kind is Kind.MARKS or kind is Kind.SMALL and not name.isdigit():
            return len(name) > 1 and folded(name) in (
                "yes",
                "no",
                "true",
                "false",
                "nil",
                "won",
                "lost",
            )
        is_label = kind is Kind.COUNTER and len(name) > 4 and len(lineups) < 2
        return (
            is_heading
            or is_label
            or kind is Kind.SCORE_PAIRS
            or (kind is Kind.DATES and not name[0].isalpha())
        )

    return list(filter(is_odd, counts))


def cost_of_leaving_out(table: Table) -> float:
    return _LOST_COLUMN + _FAULT * min(len(table.rows), _TRIED_ROWS) * may_hold_games(table)


def best_of(trials: Sequence[Trial]) -> Trial:
    """Where nothing reads well, the first is kept, since its faults will name the true cause."""
    return min([trials[0], *filter(_reads_well, trials[1:])], key=lambda trial: trial.cost)


def _reads_well(trial: Trial) -> bool:
    return sum(max(1, len(found.game.hands)) for found in trial.games) > trial.faults


def choose(key: str, trials: Sequence[Trial], reading: Reading, *, is_settled: bool = False) -> str:
    """The key of the best trial, or of the user's. `is_settled` if they have chosen the columns."""
    best = best_of(trials)
    others = sorted((each for each in trials if each.games), key=lambda each: each.cost)
    given = [each for each in others if each.key == reading.given(key)]
    near = (each for each in others if each.cost < best.cost + _WORTH_OFFERING and not each.faults)
    offered = _distinct([*given, best, *near])[:_MOST_OFFERED]
    offered.sort(key=lambda each: (each is not best, each.cost))
    if not best.games or (len(offered) == 1 and not best.doubt):
        return offered[0].key
    options = {each.key: each.label for each in offered}
    examples = {each.key: in_words(each.games) for each in offered}
    is_close = len(offered) > 1 and offered[1].cost < best.cost + MARGIN
    if is_settled or not (is_close or best.doubt):
        return reading.guess(
            key, "How is the sheet laid out?", options, best.key, examples=examples
        )
    why = best.doubt or "the sheet can be read in more than one way"
    text = f"We are not sure of this sheet: {why}. Which is right?"
    where = f"{reading.block}: " if reading.block else ""
    problem = f"{where}{why}: say which reading is right, or what each column is"
    return reading.ask(key, text, options, problem, examples=examples) or best.key


def _distinct(trials: Iterable[Trial]) -> list[Trial]:
    first: dict[object, Trial] = {}
    for trial in trials:
        first.setdefault(gist(trial.games), trial)
    return list(first.values())
