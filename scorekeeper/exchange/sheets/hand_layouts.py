"""Which columns of figures could be two sides' bids, books and scores, whatever their headings."""

from collections.abc import Iterator, Sequence
from itertools import product

from scorekeeper.exchange.sheets.columns import IGNORE, Column
from scorekeeper.exchange.sheets.contents import Kind
from scorekeeper.exchange.sheets.headings import is_aside, read_heading
from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.exchange.sheets.table import HAND_FIGURES, Table

# By how many columns of a kind a side has, the roles that they may have, the likeliest first.
_ROLES: dict[Kind, dict[int, list[tuple[str, ...]]]] = {
    Kind.SMALL: {
        0: [()],
        1: [("bid",), ("bags",), ("tricks",)],
        2: [("bid", "tricks"), ("bid", "bags"), ("tricks", "bid"), ("bid", "bid")],
        3: [("bid", "tricks", "bags"), ("bid", "bid", "tricks"), ("tricks", "bid", "bags")],
        4: [
            ("bid", "tricks", "bid", "tricks"),
            ("bid", "bid", "tricks", "tricks"),
            ("bid", "bid", "tricks", "bags"),
            ("bid", "bid", IGNORE, "tricks"),
        ],
        5: [
            ("bid", "tricks", "bid", "tricks", "bags"),
            ("bid", "bid", "tricks", "tricks", "bags"),
            ("bid", "bid", IGNORE, "tricks", "bags"),
        ],
    },
    Kind.SMALL_PAIRS: {
        0: [()],
        1: [("bid_made",), ("made_bid",), ("bid",)],
        2: [("bid_made",) * 2, ("bid", "tricks")],
    },
    Kind.SCORES: {0: [()], 1: [("score",)], 2: [("points", "total"), ("total", "points")]},
}
_AGAINST_ITS_HEADING, _LESS_LIKELY = 4.0, 0.8


def hand_layouts(table: Table) -> Iterator[tuple[float, list[Column]]]:
    kinds = _figures(table)
    for oddness, sides in _halvings(kinds):
        names = _names(table, sides)
        shape = [kinds[at] for at in sides[0]]
        choices = [list(enumerate(_ROLES[kind].get(shape.count(kind), []))) for kind in _ROLES]
        for choice in product(*choices):
            roles = {kind: iter(each) for kind, (_, each) in zip(_ROLES, choice, strict=True)}
            fields = [next(roles[kind]) for kind in shape]
            columns = [
                Column(at, field, side, _own_name(table, at, fields.count(field)) or names[side])
                for side, group in enumerate(sides)
                for at, field in zip(group, fields, strict=True)
                if field != IGNORE
            ]
            against = sum(_is_against_heading(table, column) for column in columns)
            rank = sum(rank for rank, _ in choice)
            yield oddness + _LESS_LIKELY * rank + _AGAINST_ITS_HEADING * against, columns


def _figures(table: Table) -> dict[int, Kind]:
    kinds, counters = {}, table.holding(Kind.COUNTER)
    for at in table.holding(*_ROLES, Kind.COUNTER, Kind.DATES):
        kind, field = table.kinds[at], table.headings[at].field
        said = table.header[at]
        is_other = kind is not Kind.SCORES and is_aside(said) and len(said.split()) < 3
        if kind is Kind.DATES and field in ("bid", "tricks"):
            kinds[at] = Kind.SMALL_PAIRS
        elif (
            kind is Kind.COUNTER
            and (field in HAND_FIGURES or at != counters[0])
            and field in ("", *HAND_FIGURES)
        ):
            kinds[at] = Kind.SMALL
        elif (
            kind in _ROLES
            and field in ("", "name", "player", *HAND_FIGURES)
            and field != "nil"
            and not is_other
        ):
            kinds[at] = kind
    return kinds


def _halvings(kinds: dict[int, Kind]) -> Iterator[tuple[float, tuple[list[int], list[int]]]]:
    """Each side's columns together, in turns, or mirrored about the middle."""
    order, half = list(kinds), len(kinds) // 2
    by_kind = [[at for at in order if kinds[at] is kind] for kind in _ROLES]
    ways = [
        (order[:half], order[half:]),
        (order[::2], order[1::2]),
        (order[:half][::-1], order[half:]),
        (
            [at for each in by_kind for at in each[: len(each) // 2]],
            [at for each in by_kind for at in each[len(each) // 2 :]],
        ),
    ]
    seen: list[set[tuple[int, int]]] = []
    for first, second in ways:
        pairs = set(zip(first, second, strict=False))
        if (
            first
            and [kinds[at] for at in first] == [kinds[at] for at in second]
            and pairs not in seen
        ):
            yield _LESS_LIKELY * bool(seen), (first, second)
            seen.append(pairs)


def _names(table: Table, sides: Sequence[list[int]]) -> list[str]:
    """What tells one side's headings from the other's, there or in the row above."""
    for row in (table.header, *reversed(table.above[-2:])):
        said = [
            [read_heading(row[at]).name if row is table.header else row[at] for at in group]
            for group in sides
        ]
        own = [[name for name in said[n] if name and name not in said[1 - n]] for n in (0, 1)]
        if all(own) and all(common := [_common(names) for names in own]):
            return common
    return ["", ""]


def _common(names: list[str]) -> str:
    """Us, from "Us bet" and "Us haul"; Nat & Owen, beside "N&O". Nothing, for two partners."""
    words = [name.split() for name in names]
    shared = " ".join(word for word in words[0] if all(word in each for each in words))
    pairs = [name for name in names if len(people_in(name)) == 2]
    return shared.strip("&+/ ") or max(pairs, key=len, default="")


def _own_name(table: Table, index: int, in_this_role: int) -> str:
    return table.headings[index].name if in_this_role == 2 else ""


def _is_against_heading(table: Table, column: Column) -> bool:
    said = table.headings[column.index].field
    return said in ("bid", "tricks", "bags") and column.field in {"bid", "tricks", "bags"} - {said}
