"""Guessing each column's role from its heading and from what it holds."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from statistics import median

from scorekeeper.exchange.files.cells import number
from scorekeeper.exchange.reading import Reading
from scorekeeper.exchange.sheets.columns import IGNORE, Column, Columns
from scorekeeper.exchange.sheets.contents import Kind
from scorekeeper.exchange.sheets.corrected import NAMES, corrected_headings
from scorekeeper.exchange.sheets.headings import Heading, hint_of
from scorekeeper.exchange.sheets.partners import partners_in_columns
from scorekeeper.exchange.sheets.sides import Headings, by_side, having
from scorekeeper.exchange.sheets.table import HAND_FIGURES, Table
from scorekeeper.exchange.sizes import MAX_COLUMNS
from scorekeeper.text import folded

_SCORES = ("hand points", "total", "score", "points")
_OF_THE_ROW = (
    "date",
    "time",
    "year",
    "game",
    "hand",
    "winner",
    "scores",
    "ended",
    "season",
    "rules",
)
_OF_A_PLAYERS_ROW = ("seat", "adjustment", "events")
_WINNER_KINDS = (Kind.NAMES, Kind.MARKS)
_MOST_IN_A_HAND = 200


def guess_columns(table: Table, reading: Reading) -> list[Column]:
    headings = corrected_headings(table)
    if _has_row_for_each_player(headings, table):
        # At a tournament, a round and a table together tell one game from another.
        at_tables = bool(having(headings, "table")) and not having(headings, "bid", "hand")
        of_hands = bool(having(headings, "bid", "hand", "round")) and not at_tables
        headings |= dict.fromkeys(
            having(headings, "table", *["round"] * at_tables), Heading("game")
        )
        found = _for_each_player(headings, of_hands)
    else:
        _infer_from_contents(headings, table)
        of_hands = _has_row_for_each_hand(headings, table)
        found = _hands(headings, table, reading) if of_hands else _results(headings)
    return _with_the_rest(found, headings, table, of_hands)


def completed(found: list[Column], table: Table) -> list[Column]:
    """`found` has the sides' columns. This adds the date, the winner, the notes and so on."""
    taken = {column.index for column in found}
    headings = {at: each for at, each in corrected_headings(table).items() if at not in taken}
    headings |= dict.fromkeys(having(headings, "scores"), Heading(IGNORE))
    return _with_the_rest(found, headings, table, Columns(found).has_hands)


def _with_the_rest(
    found: list[Column], headings: Headings, table: Table, of_hands: bool
) -> list[Column]:
    roles = {column.index: column for column in found}
    counter = "hand" if of_hands else "game"
    for index, heading in headings.items():
        field, kind, said = heading.field, table.kinds[index], table.header[index]
        if field in ("round", "serial") and not having(headings, counter):
            is_counter = field == ("round" if of_hands else "serial")
            field = counter if is_counter or not having(headings, "round") else IGNORE
        elif (
            of_hands
            and not field
            and kind is Kind.COUNTER
            and not having(headings, "hand", "round")
        ):
            field = "hand" if index == table.holding(Kind.COUNTER)[0] else field
        elif not of_hands and hint_of(said) == "winner" and kind in _WINNER_KINDS:
            field = IGNORE if having(headings, "winner") and field != "winner" else "winner"
        elif not said and kind in (Kind.NAMES, Kind.OTHER) and _is_remarks(table, index):
            field = "notes"
        is_used = field in (*_OF_THE_ROW, "notes") and (of_hands or field != "hand")
        roles.setdefault(index, Column(index, field if is_used else IGNORE, owner=heading.name))
    return [roles.get(index, Column(index, IGNORE)) for index in range(len(table.samples))]


def _is_remarks(table: Table, index: int) -> bool:
    """Now and then, past the last heading."""
    is_last = bool(table.header.filled) and not any(table.header.cells[index:])
    return is_last and 2 * len(table.samples[index]) <= len(table.sampled_rows)


def _has_row_for_each_player(headings: Headings, table: Table) -> bool:
    names, figures = having(headings, *NAMES), having(headings, *HAND_FIGURES)
    fields = [heading.field for heading in (names | figures).values()]
    has_opponents = any(h.is_known for h in having(headings, "").values())
    return (
        bool(
            names and figures and having(headings, "bid", "hand", "round", "game", "serial", "date")
        )
        and len(fields) == len(set(fields))
        and not has_opponents
        and not any(heading.place is not None for heading in (names | figures).values())
    )


def _for_each_player(headings: Headings, of_hands: bool) -> list[Column]:
    own = having(headings, *NAMES, *_OF_A_PLAYERS_ROW)
    figures = _hand_figures(headings) if of_hands else _finals(headings)
    return [Column(index, heading.field) for index, heading in (own | figures).items()]


def _infer_from_contents(headings: Headings, table: Table) -> None:
    """Give a field to headings that name only an owner, such as Home or "Ana & Cy"."""
    unassigned = having(headings, "")
    known = {index: heading for index, heading in unassigned.items() if heading.is_known}
    has_scores = bool(having(headings, *_SCORES, "scores"))

    def assign(indexes: list[int], field: str) -> None:
        for index in indexes:
            headings[index] = Heading(field, headings[index].owner, headings[index].name)

    if having(headings, "bid"):
        if not has_scores:
            assign(_score_columns(unassigned, table, most=4), "score")
        return
    numeric = [index for index in known if table.holds_numbers(index)]
    names = [index for index in known if index not in numeric and table.samples[index]]
    if has_scores:
        names += (
            numeric if len(having(headings, *_SCORES)) > 1 or "scores" in _fields(headings) else []
        )
    elif len(numeric) == 4 and len({known[index].owner for index in numeric}) == 2:
        names += sorted(numeric, key=lambda index: _typical_value(table, index))[
            :2
        ]  # numbered teams
    assign(names, "name")
    if len(having(headings, *NAMES)) < 2:
        assign(_name_columns(having(headings, "", "name"), table), "name")
    if not has_scores:
        unassigned = having(headings, "")
        most = {0: MAX_COLUMNS, 2: 2}.get(len(having(headings, *NAMES)), 4)
        if not (scores := _score_columns(unassigned, table, most)):
            scores = [
                i for i in having(headings, *NAMES) if _typical_value(table, i) > 30
            ]  # "Team 1"
        assign(scores, "score")
    elif len(having(headings, *_SCORES)) == 1:
        assign([index for index in numeric if index not in names], "score")


def _fields(headings: Headings) -> set[str]:
    return {heading.field for heading in headings.values()}


def _typical_value(table: Table, index: int) -> float:
    if not table.holds_numbers(index):
        return 0
    return median([abs(value) for cell in table.samples[index] if (value := number(cell))] or [0])


def _score_columns(unassigned: Headings, table: Table, most: int) -> list[int]:
    numeric = [index for index in unassigned if table.holds_numbers(index)]
    known = [index for index in numeric if unassigned[index].is_known]
    large = [index for index in numeric if 20 < _typical_value(table, index) < 5000]
    unnumbered = [index for index in large if not _counts_up(table.samples[index])]
    return next((each for each in (known, unnumbered) if 2 <= len(each) <= most), [])


def _counts_up(cells: list[str]) -> bool:
    first = number(cells[0]) or 0
    return len(cells) > 2 and all(number(cell) == first + n for n, cell in enumerate(cells))


def _name_columns(unassigned: Headings, table: Table) -> list[int]:
    """Teams play both home and away, so their two columns share the most words."""
    words = {
        index: set(map(folded, table.samples[index]))
        for index in unassigned
        if table.samples[index] and not table.holds_numbers(index)
    }
    pairs = Counter({(a, b): len(words[a] & words[b]) for a, b in combinations(words, 2)})
    return [
        index
        for pair, shared in pairs.most_common(1)
        if shared or len(pairs) == 1
        for index in pair
    ]


def _has_row_for_each_hand(headings: Headings, table: Table) -> bool:
    if having(headings, "bid", "hand", "hand points"):
        return True
    if having(headings, *NAMES, "scores", "winner"):
        return False
    scores = having(headings, *_SCORES)
    rows = zip(*(table.samples[index] for index in scores), strict=False)
    highest = [max(abs(number(cell) or 0) for cell in row) for row in rows]
    played = [score for score in highest if score > 1]
    return bool(played) and (min(played[:2] + played[-1:]) < _MOST_IN_A_HAND)


def _hand_figures(headings: Headings) -> Headings:
    """Next to a Total column, Score is the hand's points. Next to Points, it is the total."""
    fields = _fields(headings)
    renamed = {
        "hand points": "points",
        "points": "points" if fields & {"total", "score"} else "score",
        "score": "points" if "total" in fields else "score",
    }
    if "hand points" in fields:
        renamed |= dict.fromkeys(("score", "points"), IGNORE if "total" in fields else "total")
    elif fields >= {"points", "score"}:
        renamed["score"] = IGNORE if "total" in fields else "total"
    elif "bid" in fields and not fields & {"points", "score"}:
        renamed["total"] = "score"  # perhaps only the hand's total, which the bids will show
    figures = {
        index: Heading(renamed.get(heading.field, heading.field), heading.owner, heading.name)
        for index, heading in having(headings, *HAND_FIGURES).items()
    }
    return having(figures, "bid", "tricks", "bags", "nil", "points", "total", "score")


def _hands(headings: Headings, table: Table, reading: Reading) -> list[Column]:
    figures = _hand_figures(headings)
    nils = having(figures, "nil")
    figures = {index: each for index, each in figures.items() if index not in nils}
    found = partners_in_columns(figures, table, reading)
    found += by_side(nils, 2) if len(nils) == len(having(figures, "bid")) == 2 else []
    if not having(figures, "tricks"):
        found = [_with_books(column, table) for column in found]
    return found + by_side(having(headings, *NAMES), 2)


def _with_books(column: Column, table: Table) -> Column:
    is_both = column.field == "bid" and table.kinds[column.index] in (Kind.SMALL_PAIRS, Kind.DATES)
    return replace(column, field="bid_made") if is_both else column


def _finals(headings: Headings) -> Headings:
    scores = next((found for field in _SCORES[1:] if (found := having(headings, field))), {})
    return {index: Heading("final", each.owner, each.name) for index, each in scores.items()}


def _results(headings: Headings) -> list[Column]:
    finals = _finals(headings)
    names = having(headings, *NAMES)
    if len(finals) > 4 and not names:  # a column for each person, playing or not
        return [Column(index, "final", owner=each.name) for index, each in finals.items()]
    if len(having(names, "name")) == 1 and len(having(names, "player")) == 4:
        names = having(names, "player")  # beside whoever filled in the form
    if len(names) == 4 and any(each.owner == "1 3" for each in finals.values()):  # "Score 1&3"
        seats = (Column(index, "player", seat % 2) for seat, index in enumerate(names))
        return [*seats, *by_side(finals, 2)]
    if len(names) == 2 < len(finals):  # several games in a row, which their figures must pair up
        return by_side(names, 2)
    outcomes = {each.owner: index for index, each in finals.items()}
    are_outcomes = outcomes.keys() == {"winner", "loser"} and len(finals) == 2
    if are_outcomes and names and not any(each.owner in outcomes for each in names.values()):
        return [
            *by_side(names, 2),
            Column(outcomes["winner"], "high"),
            Column(outcomes["loser"], "low"),
        ]
    return by_side(names | finals, len(finals) if len(finals) in (3, 4) else 2)
