"""Trying the plausible readings of a sheet, and keeping the one that its own figures bear out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf

from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.accounting import LEAVE
from scorekeeper.exchange.sheets.columns import Columns
from scorekeeper.exchange.sheets.evidence import MARGIN
from scorekeeper.exchange.sheets.examples import gist, in_words
from scorekeeper.exchange.sheets.layouts import LEAST_ODDNESS, Layout, layouts_of
from scorekeeper.exchange.sheets.names import Names
from scorekeeper.exchange.sheets.readers import read_table, why_unreadable
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import FIRST_ROWS, Table
from scorekeeper.exchange.sheets.weighing import weigh
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.text import capital

_MOST_OFFERED = 4
WORTH_OFFERING = 4.0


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
    is_headed: bool = False
    drops_columns: bool = False


def try_layouts(table: Table, reading: Reading, leeway: float) -> list[tuple[Trial, Layout]]:
    """The first is what the headings say. Others are tried if they could come within `leeway`."""
    rows = [*table.rows[:FIRST_ROWS], *table.late_rows]
    sample = replace(table, rows=rows) if len(rows) < len(table.rows) else table
    tried: list[tuple[Trial, Layout]] = []
    best = inf
    for layout in layouts_of(table, reading.trial()):
        if layout.oddness < best + leeway or not tried:
            tried.append((_try(sample, layout, reading.trial()), layout))
            best = min(best, tried[-1][0].cost)
        if leeway == -inf or best + leeway <= LEAST_ODDNESS:
            break
    return tried


def _try(table: Table, layout: Layout, reading: Reading) -> Trial:
    source = Source(table, Columns(layout.columns), Names(reading), reading)
    try:
        games = None if why_unreadable(table, source.columns) else read_table(source)
    except SpadesError:
        games = None
    if games is None or not (games or reading.problems):
        return Trial(layout.key, layout.label, inf)
    weighed = weigh(source, games, layout)
    if weighed.cost == inf:
        return Trial(layout.key, layout.label, inf)
    faults = len(reading.faults)
    return Trial(layout.key, layout.label, weighed.cost, games, faults, *weighed[1:])


def best_of(trials: Sequence[Trial]) -> Trial:
    """Where nothing reads well, the first is kept, since its faults will name the true cause."""
    return min([trials[0], *filter(_reads_well, trials[1:])], key=lambda trial: trial.cost)


def _reads_well(trial: Trial) -> bool:
    return sum(max(1, len(found.game.hands)) for found in trial.games) > trial.faults


def choose(key: str, trials: Sequence[Trial], reading: Reading, *, is_settled: bool = False) -> str:
    """The key of the best trial, or of the user's. `is_settled` if they have chosen the columns."""
    best = best_of(trials)
    others = sorted(
        (each for each in trials if each.games and each.cost < inf), key=lambda each: each.cost
    )
    given = [each for each in others if each.key == reading.given(key)]
    # Plain headings are never overruled without a word.
    headed = [each for each in others if each.is_headed and each.faults < 2 and _reads_well(each)]
    near = (each for each in others if each.cost < best.cost + WORTH_OFFERING and not each.faults)
    near = (each for each in near if best.drops_columns or not each.drops_columns)
    offered = _distinct([*given, best, *headed, *near])[:_MOST_OFFERED]
    offered.sort(key=lambda each: (each is not best, each.cost))
    if not best.games or (len(offered) == 1 and not best.doubt):
        return offered[0].key
    options = _labels(offered)
    examples = {each.key: in_words(each.games) for each in offered}
    is_close = any(each.cost < best.cost + MARGIN or each.is_headed for each in offered[1:])
    if is_settled or not (is_close or best.doubt):
        return reading.guess(
            key, "How is the sheet laid out?", options, best.key, examples=examples
        )
    options |= LEAVE if best.doubt else {}
    why = best.doubt or "the sheet can be read in more than one way"
    text = f"{capital(why)}. Which reading is right?"
    where = f"{reading.block}: " if reading.block else ""
    problem = f"{where}{why}: say which reading is right, or what each column is"
    return reading.ask(key, text, options, problem, examples=examples) or best.key


def _labels(offered: list[Trial]) -> dict[str, str]:
    """Readings of one kind are told apart by who played."""
    kinds = [each.label for each in offered]
    lineups = [
        " vs. ".join(each.games[0].game.side_names) if each.games else "" for each in offered
    ]
    labels = lineups if len(set(kinds)) < len(set(lineups)) else kinds
    return {
        each.key: labels[at] + ", read another way" * (labels[at] in labels[:at])
        for at, each in enumerate(offered)
    }


def _distinct(trials: Iterable[Trial]) -> list[Trial]:
    first: dict[object, Trial] = {}
    for trial in trials:
        first.setdefault(gist(trial.games), trial)
    return list(first.values())
