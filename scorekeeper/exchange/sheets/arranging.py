"""Which tables a sheet has: as it stands, cut apart, turned, or read as lines of prose."""

from dataclasses import dataclass, replace
from math import inf

from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.blocks import find_tables
from scorekeeper.exchange.sheets.choosing import (
    WORTH_OFFERING,
    Trial,
    best_of,
    choose,
    try_layouts,
)
from scorekeeper.exchange.sheets.compound import with_plain_cells
from scorekeeper.exchange.sheets.evidence import MARGIN
from scorekeeper.exchange.sheets.layouts import Layout
from scorekeeper.exchange.sheets.lines import table_of_lines
from scorekeeper.exchange.sheets.shapes import Shape, other_shapes
from scorekeeper.exchange.sheets.table import FIRST_ROWS, Table
from scorekeeper.exchange.sheets.weighing import cost_of_leaving_out

_CELLS_AT_LEISURE, _MOST_CELLS_TRIED = 10_000, 150_000
"""In all. Past the first, only a reading that could win is tried; past the second, none."""
_CELLS_IN_SETTING_UP = 40
_MOST_ROWS_REARRANGED = 5000
_DOUBT = 3.0
_AS_IT_STANDS = ("rows", "One table, as it stands")


@dataclass(frozen=True)
class Tried:
    table: Table
    layouts: list[tuple[Trial, Layout]]

    @property
    def best(self) -> Trial:
        best = best_of([trial for trial, _ in self.layouts])
        return best if best.cost < inf else replace(best, cost=cost_of_leaving_out(self.table))


class Arranger:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._cells_tried = 0

    def tables_of(self, grid: Grid, earlier: tuple[str, ...]) -> list[Tried]:
        tables = find_tables(grid, grid.name, earlier)
        lines = None if tables and tables[0].is_our_export else table_of_lines(grid)
        if lines is None:
            return [each for table in tables for each in self._shaped(table, self.reading)]
        trial = self.reading.trial()
        as_cells = [each for table in tables for each in self._shaped(table, trial)]
        is_headed = any(sum(h.is_known for h in each.table.headings) > 2 for each in as_cells)
        prose = Shape("lines", "Each line tells of a game or a hand", [lines], 0.5 + 3 * is_headed)
        with self.reading.within(grid.name):
            chosen = self._choose("prose", as_cells, [prose], self.reading)
        if chosen is not as_cells or not trial.questions:
            return chosen
        return [each for table in tables for each in self._shaped(table, self.reading)]

    def _shaped(self, table: Table, reading: Reading) -> list[Tried]:
        as_it_stands = [self._tried(table)]
        leeway = self._leeway(table)
        if leeway == -inf or len(table.rows) > _MOST_ROWS_REARRANGED:
            return as_it_stands
        best = as_it_stands[0].best
        to_beat = best.cost + leeway if best.games else inf
        shapes = [shape for shape in other_shapes(table) if shape.oddness < to_beat]
        with reading.within(table.name):
            return self._choose("shape", as_it_stands, shapes, reading)

    def _choose(
        self, key: str, plain: list[Tried], shapes: list[Shape], reading: Reading
    ) -> list[Tried]:
        parts, trials = {_AS_IT_STANDS[0]: plain}, [_together(*_AS_IT_STANDS, plain, 0)]
        for shape in shapes:
            parts[shape.key] = [self._tried(table) for table in shape.tables]
            trials.append(_together(shape.key, shape.label, parts[shape.key], shape.oddness))
        return parts[choose(key, trials, reading)]

    def _tried(self, table: Table) -> Tried:
        table = with_plain_cells(table)
        with self.reading.within(table.name):
            layouts = try_layouts(table, self.reading, self._leeway(table))
        cells = sum(len(row.cells) for row in table.rows[:FIRST_ROWS])
        self._cells_tried += len(layouts) * (cells + _CELLS_IN_SETTING_UP)
        return Tried(table, layouts)

    def _leeway(self, table: Table) -> float:
        if table.is_our_export or self._cells_tried > _MOST_CELLS_TRIED:
            return -inf
        return WORTH_OFFERING if self._cells_tried < _CELLS_AT_LEISURE else MARGIN / 2


def _together(key: str, label: str, parts: list[Tried], oddness: float) -> Trial:
    best = [part.best for part in parts]
    games = [found for each in best for found in each.games]
    faults, doubts = sum(each.faults for each in best), sum(bool(each.doubt) for each in best)
    # Nearly any table can be turned into something, so a turned one must read cleanly.
    is_turned = key.startswith("across")
    is_nameless = not all(side.name or side.players for each in games for side in each.game.sides)
    doubts += is_turned and is_nameless and not any(each.game.hands for each in games)
    if not (games or faults) or (
        is_turned and (doubts or any(each.drops_columns for each in best))
    ):
        return Trial(key, label, inf)
    cost = oddness + sum(each.cost for each in best) + _DOUBT * (doubts + is_turned * faults)
    return Trial(key, label, cost, games, faults)
