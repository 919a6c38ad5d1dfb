"""A table's headings, corrected where what a column holds says otherwise."""

from dataclasses import replace

from scorekeeper.exchange.files.cells import score_pair
from scorekeeper.exchange.sheets.columns import IGNORE
from scorekeeper.exchange.sheets.contents import Kind
from scorekeeper.exchange.sheets.headings import Heading, hint_of, is_aside, owner_key, words_of
from scorekeeper.exchange.sheets.sides import Headings, having
from scorekeeper.exchange.sheets.table import Table
from scorekeeper.text import folded

NAMES = ("name", "player")


def corrected_headings(table: Table) -> Headings:
    headings = {at: _by_contents(table, at) for at in range(len(table.headings))}
    if len(days := having(headings, "date")) > 1:  # a form's own timestamp may be days later
        headings |= {at: Heading(IGNORE) for at in days if "stamp" in folded(table.header[at])}
    owners = {heading.owner for heading in headings.values() if heading.field in ("", *NAMES)}
    only_outcomes = "loser" in owners and not owners & {"home", "1", "a"}
    for index, heading in list(headings.items()):
        cells = [folded(cell) for cell in table.samples[index]]
        if heading.field in ("score", "winner", "") and _holds_both_scores(table, index):
            headings[index] = Heading("scores")
        elif heading.owner in ("winner", "loser") and not only_outcomes:
            is_winner = heading.owner == "winner" and heading.field in ("", *NAMES)
            if is_winner or "loser" in owners:
                headings[index] = Heading("winner" if is_winner else IGNORE)
        elif (
            (heading.field in ("", "time") or "week" in words_of(table.header[index]))
            and not having(headings, "date")
            and _holds_dates(table, index)
        ):
            headings[index] = Heading("date")
        elif folded(table.header[index]) == "day" and not _holds_dates(table, index):
            headings[index] = Heading(IGNORE)
        elif not heading.field and not cells and not heading.is_known:
            del headings[index]
    return headings


def _by_contents(table: Table, index: int) -> Heading:
    """Won over names is the winner, and not a count of books."""
    heading, kind, said = table.headings[index], table.kinds[index], table.header[index]
    is_names = kind is Kind.NAMES and heading.field in ("", "tricks", *NAMES)
    if is_names and (hint := hint_of(said)) in ("winner", "loser") and heading.owner != hint:
        return Heading("" if heading.field == "tricks" else heading.field, hint, said)
    if is_names and is_aside(said) and not _shares_names(table, index):  # Host, and not Home
        return Heading(IGNORE)
    if heading.field == "tricks" and kind is Kind.MARKS and hint_of(said) == "winner":
        return Heading("winner")
    if heading.field == "winner" and kind is Kind.SCORES:  # "Won by"
        return Heading(IGNORE)
    if heading.field in ("nil", IGNORE):
        return replace(heading, field="nil" if {"nil", "nils"} & {*words_of(said)} else IGNORE)
    if heading.field in ("score", "points") and heading.owner in ("high", "low"):
        return Heading(heading.field, owner_key(hint_of(said)), heading.name)
    return heading


def _shares_names(table: Table, index: int) -> bool:
    others = (table.samples[at] for at in table.holding(Kind.NAMES) if at != index)
    return (len(table.holding(Kind.NAMES)) == 2 and table.headings[index].is_known) or any(
        {*table.samples[index]} & {*each} for each in others
    )


def _holds_both_scores(table: Table, index: int) -> bool:
    """A running tally of games, 3-1, is not a score."""
    cells = [] if is_aside(table.header[index]) else table.samples[index]
    pairs = [pair for cell in cells if (pair := score_pair(cell))]
    return 2 * len(pairs) > len(cells) and any(max(pair[:2]) > 31 for pair in pairs)


def _holds_dates(table: Table, index: int) -> bool:
    kind = table.kinds[index]
    is_first = not any(table.samples[:index]) and all("/" in cell for cell in table.samples[index])
    is_alone = len(table.holding(Kind.SMALL_PAIRS)) == 1
    if len(table.holding(Kind.DATES, Kind.SMALL_PAIRS)) > 1 and not all(
        len(c) > 5 for c in table.samples[index]
    ):
        return False  # each side's "6/7"
    return kind is Kind.DATES or (kind is Kind.SMALL_PAIRS and is_first and is_alone)
