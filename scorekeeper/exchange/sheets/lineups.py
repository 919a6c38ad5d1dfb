"""Which columns of names could be the two sides of a game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from scorekeeper.exchange.files.cells import DITTOS
from scorekeeper.exchange.sheets.columns import Column
from scorekeeper.exchange.sheets.contents import Kind
from scorekeeper.exchange.sheets.headings import hint_of, is_aside, is_partner_heading, words_of
from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.exchange.sheets.table import Table

Group = Sequence[int]
_MOST_COLUMNS = 6


@dataclass(frozen=True)
class Lineup:
    columns: list[Column]
    """From left to right."""
    hints: tuple[str, str]
    """What the headings say of each side."""
    oddness: float

    @property
    def is_in_order(self) -> bool:
        return len(self.columns) < 2 or self.columns[0].side == 0


def lineups_of(table: Table) -> Iterator[Lineup]:
    names = [at for at in table.holding(Kind.NAMES) if _may_name_a_side(table, at)][:_MOST_COLUMNS]
    for size in (4, 3, 2, 1):
        for chosen in combinations(names, size):
            if not _names_anyone_twice(table, chosen):
                for oddness, first, second in _groupings(table, chosen):
                    yield _lineup(table, first, second, oddness)


def _may_name_a_side(table: Table, index: int) -> bool:
    heading = table.header[index]
    is_other = is_aside(heading) or table.headings[index].field in (
        "notes",
        "date",
        "season",
        "rules",
    )
    is_sparse = 3 * len(table.samples[index]) < len(table.sampled_rows) and not heading
    return not (is_sparse or (is_other and not hint_of(heading)))


def _names_anyone_twice(table: Table, chosen: Group) -> bool:
    """As a Winner column does, beside the teams."""
    rows = table.sampled_rows[:20]
    return any(
        2 * sum(bool(people_in(row[a]) & people_in(row[b]) - DITTOS) for row in rows) > len(rows)
        for a, b in combinations(chosen, 2)
    )


def _groupings(table: Table, chosen: Group) -> Iterator[tuple[float, Group, Group]]:
    hints = [hint_of(table.full_heading(at)) for at in chosen]
    partners = [is_partner_heading(table.full_heading(at)) for at in chosen]
    are_pairs = [_holds_pairs(table, at) for at in chosen]
    if len(chosen) == 1:
        if hints == ["second"]:
            yield 0, (), chosen
    elif len(chosen) == 2:
        are_alike = are_pairs[0] == are_pairs[1] or any(partners)
        is_headed = all(hints) or _share_people(table, *chosen)
        yield 1.0 * (not are_alike) + 1.0 * (not is_headed), chosen[:1], chosen[1:]
    elif len(chosen) == 3:
        if are_pairs == [False, False, True]:
            yield 0, chosen[:2], chosen[2:]
        elif partners[0] and not any(are_pairs):
            yield 0, chosen[:1], chosen[1:]
    elif not any(are_pairs):
        yield from _pairings(table, chosen, partners)


def _pairings(
    table: Table, four: Group, partners: list[bool]
) -> Iterator[tuple[float, Group, Group]]:
    """Partners side by side, or in the order of their seats."""
    a, b, c, d = four
    if c - b > 1 and b - a == d - c == 1:  # something stands between the pairs
        yield 0, (a, b), (c, d)
        return
    words = [words_of(table.full_heading(at)) for at in four]
    parts = [
        next((w for w in each if w not in words[0] or w not in words[1] or w not in words[2]), "")
        for each in words
    ]
    if (
        partners == [False, False, True, True]
        or (
            all(parts)
            and parts[0] == parts[2] != parts[1] == parts[3]
            and partners.count(True) != 2
        )
        or parts == ["north", "east", "south", "west"]
        or parts == ["n", "e", "s", "w"]
    ):
        yield 0, (a, c), (b, d)
    else:
        yield 0, (a, b), (c, d)
        if any("seat" in each for each in words) and d - a == 3:
            yield 0, (a, c), (b, d)


def _holds_pairs(table: Table, index: int) -> bool:
    sample = table.samples[index][:20]
    return 2 * sum(len(people_in(cell)) == 2 for cell in sample) > len(sample)


def _share_people(table: Table, first: int, second: int) -> bool:
    a, b = (frozenset[str]().union(*map(people_in, table.samples[at])) for at in (first, second))
    return bool(a & b)


def _lineup(table: Table, first: Group, second: Group, oddness: float) -> Lineup:
    """The winner, or Home, is the first side, wherever its columns are."""
    groups = [first, second]
    hints = [hint_of(table.full_heading(group[0])) if group else "" for group in groups]
    if (
        hints[0] != hints[1]
        and (hints[0] in ("loser", "second") or hints[1] == "winner")
        and hints != ["second", "loser"]
    ):
        groups, hints = groups[::-1], hints[::-1]
    columns = [
        Column(at, "player" if len(group) == 2 or is_keepers_partner(table, at) else "name", side)
        for side, group in enumerate(groups)
        for at in group
    ]
    return Lineup(sorted(columns, key=lambda column: column.index), (hints[0], hints[1]), oddness)


def is_keepers_partner(table: Table, index: int) -> bool:
    """Whether a column names only the partner of whoever kept the sheet."""
    words = words_of(table.header[index])
    return (
        is_partner_heading(table.header[index])
        and "partners" not in words
        and not _holds_pairs(table, index)
    )
