"""Who are partners, where a sheet has figures for each of four players."""

from collections.abc import Sequence
from contextlib import suppress

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.columns import Column
from scorekeeper.exchange.sheets.headings import Heading
from scorekeeper.exchange.sheets.sides import COMPASS, Headings, by_side, having, in_order
from scorekeeper.exchange.sheets.table import Table
from scorekeeper.scoring.bids import contract_of
from scorekeeper.scoring.errors import SpadesError
from scorekeeper.scoring.hand_score import POINTS_PER_TRICK

Grouping = tuple[tuple[int, ...], ...]
"""For each side, the positions of its players."""

IN_SEAT_ORDER: Grouping = ((0, 2), (1, 3))
SIDE_BY_SIDE: Grouping = ((0, 1), (2, 3))
PAIRINGS = (IN_SEAT_ORDER, SIDE_BY_SIDE, ((0, 3), (1, 2)))
_SCORES = ("points", "total", "score")


def alone(players: int) -> Grouping:
    return tuple((player,) for player in range(players))


def by_equal_scores(scores: Sequence[object]) -> Grouping:
    """Partners share a score. Players who share none play for themselves."""
    if len(scores) == 4:
        for pairing in PAIRINGS:
            if all(scores[first] == scores[second] for first, second in pairing):
                return pairing
    return alone(len(scores))


def by_mostly_equal_scores(scores: Sequence[Sequence[object]]) -> Grouping:
    """The same for four players' scores hand by hand, allowing for a few mistakes."""

    def agreement(pairing: Grouping) -> int:
        return sum(a == b for x, y in pairing for a, b in zip(scores[x], scores[y], strict=False))

    best = max(PAIRINGS, key=agreement)
    return best if agreement(best) > len(scores[0]) else alone(4)


def partners_in_columns(figures: Headings, table: Table, reading: Reading) -> list[Column]:
    """The side of each column in a sheet with a row for each hand."""
    leading = next((found for f in ("bid", *_SCORES) if (found := having(figures, f))), {})
    if len(leading) != 4:
        return by_side(figures, max(2, min(len(leading), 4)))
    each = {f: group for f in ("bid", "tricks", "bags", *_SCORES) if (group := having(figures, f))}
    own = {index: h for group in each.values() if len(group) == 4 for index, h in group.items()}
    shared = {index: heading for index, heading in figures.items() if index not in own}
    seats = by_side(own, 4)
    players = [figures[c.index] for c in sorted(seats, key=_seat) if c.index in leading]
    grouping = _grouping(players, seats, shared, table, reading)
    side_of = {seat: side for side, group in enumerate(grouping) for seat in group}
    columns = [Column(c.index, c.field, side_of[_seat(c)], c.owner) for c in seats]
    for column in by_side(shared, len(grouping)):
        named = _named(shared[column.index], players)
        side = side_of[named[0]] if named else column.side
        columns.append(Column(column.index, column.field, side, column.owner))
    return columns


def _seat(column: Column) -> int:
    return column.side or 0


def _named(heading: Heading, players: list[Heading]) -> tuple[int, ...]:
    """The two players that a heading such as "North & South" names."""
    words = f" {heading.owner} "
    named = tuple(seat for seat, player in enumerate(players) if f" {player.owner} " in words)
    return named if len(named) == 2 else ()


def _grouping(
    players: list[Heading], seats: list[Column], shared: Headings, table: Table, reading: Reading
) -> Grouping:
    if not reading.choices.rules.seating.has_partners:
        return alone(4)
    for heading in shared.values():
        if named := _named(heading, players):
            return next(pairing for pairing in PAIRINGS if named in pairing)
    for field in _SCORES:
        if scores := sorted((c for c in seats if c.field == field), key=_seat):
            return by_mostly_equal_scores([table.samples[column.index] for column in scores])
    if in_order([player.owner for player in players]) in COMPASS:
        return IN_SEAT_ORDER
    fits = {pairing: _sums_that_fit(pairing, seats, shared, table) for pairing in PAIRINGS}
    best, second, _ = sorted(PAIRINGS, key=lambda pairing: -fits[pairing])
    if fits[best] > fits[second]:
        return best
    if any(len(row.filled) == 2 and row[seats[0].index] for row in table.above[-2:-1]):
        return SIDE_BY_SIDE  # under their teams' names
    return _asked([player.name or f"Player {n}" for n, player in enumerate(players, 1)], reading)


def _asked(names: list[str], reading: Reading) -> Grouping:
    groupings = {str(n): grouping for n, grouping in enumerate((*PAIRINGS, alone(4)))}
    options = {
        key: " vs. ".join(" & ".join(names[seat] for seat in side) for side in grouping)
        for key, grouping in groupings.items()
    }
    problem = (
        "the sheet does not show who are partners: add a score column for each team, "
        f"with a heading such as “{names[0]} & {names[1]}”"
    )
    return groupings[reading.ask("partners", "Who are partners?", options, problem) or "0"]


def _sums_that_fit(pairing: Grouping, seats: list[Column], shared: Headings, table: Table) -> int:
    """How often a pair's plain score for a hand is a figure on the row, or the step to one."""
    fits, before = 0, dict.fromkeys(having(shared, *_SCORES), 0)
    for row in table.rows[:100]:
        now = {index: cells.number(row[index]) or 0 for index in before}
        written = {*now.values(), *(now[index] - before[index] for index in now)}
        before = now
        for pair in pairing:
            theirs = [(c.field, row[c.index]) for c in seats if c.side in pair]
            bids, books = ([text for f, text in theirs if f == each] for each in ("bid", "tricks"))
            fits += plain_points(bids, books) in written
    return fits


def plain_points(bids: list[str], books: list[str]) -> int | None:
    """For partners' bids and books as they are written, with no nils or penalties."""
    with suppress(SpadesError):
        bid = sum(contract_of(cells.bids(text)) for text in bids)
        took, points = sum(sum(cells.tricks(text)) for text in books), POINTS_PER_TRICK * bid
        return (points + took - bid if took >= bid else -points) or None
    return None
