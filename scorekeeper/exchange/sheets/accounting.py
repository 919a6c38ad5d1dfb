"""Every filled cell of a table is used, or is listed. What may hold a game is asked about."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, combinations
from statistics import median

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.files.grid import Row
from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.columns import IGNORE, column_key
from scorekeeper.exchange.sheets.contents import Kind, kind_of_cell
from scorekeeper.exchange.sheets.dates import CLOCK, date_in
from scorekeeper.exchange.sheets.headings import hint_of, is_aside, is_partner_heading, words_of
from scorekeeper.exchange.sheets.names import people_in
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import is_closing, is_summary
from scorekeeper.scoring import score_game
from scorekeeper.text import capital, folded

LEAVE = {"leave": "Leave it out"}
TOTALS, REMARKS, UNPLAYED = "as totals", "as titles and remarks", "with no result"
_FIGURE = re.compile(r"(?<![\w$#.:/])(?<!\d-)-?[0-9]{1,4}(?![\w%:])|(?<=\d[-/])[0-9]{2,4}\b")
_BEAT = re.compile(r"\b(beats?|def|defeated|lost to|swept)\b")
_RULES = re.compile(r"\b(bags?|nils?|blind|target|play(ing)? to|games? to|first to|\$)")
_NIL = re.compile(r"nil|\bb?n\b")
_MOST_ASKED, _MOST_CHECKED = 20, 200


@dataclass
class Unused:
    """What a reading of a table leaves out."""

    rows: dict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))
    """By the reason."""
    columns: list[int] = field(default_factory=list)
    doubtful_rows: list[Row] = field(default_factory=list)
    doubtful_columns: dict[int, str] = field(default_factory=dict)
    """With what each seems to hold."""


def unused_in(source: Source, games: Sequence[Found]) -> Unused:
    table, unused = source.table, Unused()
    headings = [source.true_name(column.owner) for column in source.columns.all]
    in_header = {*map(folded, headings), *(folded(cell) for cell in table.header.cells)}
    above = [row for row in table.above if not set(map(folded, row.filled)) <= in_header]
    used = [row for row in table.rows if source.is_used(row)]
    scores: set[int] | None = None
    remarks = [column.index for column in source.columns.all if column.field in (IGNORE, "notes")]
    sides = {folded(name) for found in games[:_MOST_CHECKED] for name in found.game.side_names}
    for row in [*above, *(row for row in table.rows if not source.is_used(row))]:
        why = source.why_left(row) or (TOTALS if is_summary(row) else "")
        said = replace(row, cells=tuple(row[at] for at in remarks)) if why == UNPLAYED else row
        if why in ("", UNPLAYED) and (figures := _figures_in(said, sides)) is not None:
            if scores is None:
                checked = [*games[:_MOST_CHECKED], *games[-_MOST_CHECKED:]]
                scores = {score for found in checked for score in score_game(found.game).scores}
            # "We won, 575 to 524" only says again what the rows say.
            if not figures or not figures <= scores | {-score for score in scores}:
                unused.doubtful_rows.append(row)
                continue
        if not why and _names_a_game(row, sides) and row.number > table.header.number:
            unused.doubtful_rows.append(row)
        else:
            unused.rows[why or REMARKS].append(row)
    for index in range(max((len(row.cells) for row in used), default=0)):
        if index not in source.used_columns and any(row[index] for row in used):
            unused.columns.append(index)
            if not table.is_our_export and (what := _seems_to_hold(source, index)):
                unused.doubtful_columns[index] = what
    return unused


def _names_a_game(row: Row, sides: set[str]) -> bool:
    """A date and two of the sides."""
    words = set(re.findall(r"\w+", folded(row.text[:300])))
    named = (name for name in sides if set(re.findall(r"\w+", name)) <= words)
    return bool(date_in(row.text)) and len(list(named)) > 1 and len(row.text.split(",")) > 2


def _figures_in(row: Row, sides: set[str]) -> set[int] | None:
    """The scores in a row that may tell of a game or a hand. `None` for a mere remark."""
    text = folded(CLOCK.sub(" ", " ; ".join(row.filled)[:500]))
    while day := date_in(text):
        text = text.replace(day, " ")
    figures = [int(each) for each in _FIGURE.findall(text) if not 1900 < int(each) < 2100]
    large = {figure for figure in figures if abs(figure) > 31}
    if _RULES.search(text) and all(figure % 50 == 0 for figure in large):
        return None
    if len(large) > 1:
        return large
    is_bare = all(kind_of_cell(cell) is not Kind.NAMES for cell in row.filled)
    names_a_side = any(
        re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in sides if name in text
    )
    if large and names_a_side:
        return large
    if large and is_bare and any(kind_of_cell(cell) is Kind.SCORES for cell in row.filled):
        return large
    return set() if _BEAT.search(text) and "who beat" not in text and not is_closing(row) else None


def _seems_to_hold(source: Source, index: int) -> str:
    """Empty for a column of something else, or one that follows from the others."""
    table = source.table
    if index >= len(table.kinds):
        return ""
    kind, heading = table.kinds[index], table.header[index]
    if kind is Kind.DATES and "date" not in source.columns.fields and not source.calendar.has_days:
        return "dates"
    if is_aside(heading) and not date_in(heading):
        return ""
    if kind is Kind.NAMES and set(map(folded, table.samples[index])) <= {"set", "made", "nil"}:
        return ""
    if kind is Kind.NAMES and _holds_other_names(source, index):
        return "names"
    is_tally = not source.columns.fields & {"name", "player"} and not source.columns.has_hands
    if (
        kind is Kind.MARKS
        and is_tally
        and not table.headings[index].is_known
        and any(
            table.kinds[column.index] is Kind.MARKS
            for column in source.columns.all
            if column.field == "final"
        )
    ):
        return "marks"
    if (
        kind is Kind.SMALL
        and not table.is_prose
        and any(_NIL.search(folded(cell)) for cell in table.samples[index])
    ):
        return "bids"
    if kind is Kind.SMALL_PAIRS and source.columns.has_hands and not table.is_prose:
        return "bids"
    if kind is Kind.SCORE_PAIRS or (kind is Kind.SCORES and _holds_other_scores(source, index)):
        return "scores"
    return ""


def _holds_other_names(source: Source, index: int) -> bool:
    table, columns = source.table, source.columns
    naming = [c.index for c in columns.all if c.field in ("name", "player")]
    naming = [each for each in naming if each in source.used_columns]
    heading, sample = table.header[index], table.samples[index]
    owners = frozenset[str]().union(
        *(people_in(c.owner) for c in columns.all if c.side is not None)
    )
    owners |= {name for c in columns.of("final") for name in people_in(c.owner)}

    def named_in(row: Row) -> frozenset[str]:
        return owners.union(*(people_in(row[each]) for each in naming))

    rows = [row for row in table.sampled_rows if row[index]]
    others = [row for row in rows if not people_in(row[index]) <= named_in(row)]
    said = table.headings[index]
    # A bare Name is often the game's own, or that of whoever filled in a form.
    is_sides = said.field in ("name", "player") or said.place is not None
    says_so = (is_sides and "name" not in words_of(heading)) or is_partner_heading(heading)
    if not others or (2 * len(others) < len(rows) and not says_so):
        return False
    everyone = owners.union(*map(named_in, table.sampled_rows))
    if columns.has_row_for_each_player and all(people_in(row[index]) <= everyone for row in rows):
        return False  # a partner, who has a row too
    if not naming:
        columns_of_names = (
            at for at in table.holding(Kind.NAMES) if not is_aside(table.header[at])
        )
        everyone = everyone.union(
            *(
                people_in(cell)
                for at in columns_of_names
                if at != index
                for cell in table.samples[at]
            )
        )
    play_too = any(people_in(row[index]) & (everyone - named_in(row)) for row in others)
    is_capitalized = all(cell[0].isupper() and len(cell.split()) < 5 for cell in sample)
    is_like_a_side = len(heading) < 4 or (hint_of(heading) and "name" not in words_of(heading))
    is_full = 2 * len(rows) > len(table.sampled_rows) and not source.columns.has_hands
    return play_too or says_so or bool(is_capitalized and is_like_a_side and is_full)


def _holds_other_scores(source: Source, index: int) -> bool:
    table = source.table
    rows = [row for row in table.sampled_rows if cells.number(row[index]) is not None][:30]
    own = [cells.number(row[index]) or 0 for row in rows]
    used = [
        [_figure(row[each], half) for row in rows]
        for each in sorted(source.used_columns & {*table.holding(Kind.SCORES, Kind.SCORE_PAIRS)})[
            :8
        ]
        for half in (0, 1)
    ]
    derived = [*used, *(list(accumulate(each)) for each in used)]
    for first, second in combinations(used, 2):
        pairs = list(zip(first, second, strict=True))
        derived += [[a - b for a, b in pairs], [a + b for a, b in pairs]]
        derived += [list(map(max, pairs)), list(map(min, pairs))]
    sizes = list(map(abs, own))
    is_derived = any(sizes == list(map(abs, each)) for each in derived)
    # Beside totals, a column of nil bonuses or penalties only explains them.
    is_bonus = all(size % 50 == 0 for size in sizes) and source.columns.has_hands
    return any(own) and median(filter(None, sizes)) >= 40 and not (is_derived or is_bonus)


def _figure(text: str, half: int) -> int:
    pair = cells.score_pair(text)
    return (pair.second if half else pair.first) if pair else cells.number(text) or 0


def account_for(source: Source, unused: Unused) -> None:
    table, reading = source.table, source.reading
    for index, what in unused.doubtful_columns.items():
        if reading.choices.answers.get(column_key(table, index)) != IGNORE:
            column = _column(source, index)
            text = f"{capital(column)} holds {what}, and is not used. If it is part of the games, "
            problem = f"{column} holds {what}, and is not used: say what it is, or to leave it out"
            reading.ask(f"unused:{index}", f"{text}say what it is in the sheet.", LEAVE, problem)
    _ask_about_rows(source, unused.doubtful_rows)
    reading.passed_over([_column(source, index) for index in unused.columns], "as unused columns")
    for why, rows in [*unused.rows.items(), ("as rows that were not read", unused.doubtful_rows)]:
        reading.passed_over([_row(source, row, n < 5) for n, row in enumerate(rows)], why)
    undated = [f"“{text[:30]}”" for text in source.calendar.undated]
    reading.passed_over(undated, "as words that are not dates")


def _ask_about_rows(source: Source, rows: list[Row]) -> None:
    asked = [(str(row.number), _row(source, row, True)) for row in rows[:_MOST_ASKED]]
    if len(rows) > _MOST_ASKED:
        asked.append(("rest", f"each of {len(rows) - _MOST_ASKED:,} more rows"))
    for key, place in asked:
        text = f"{capital(place)} may be a game or a hand, but does not fit the others."
        problem = f"{place} does not fit the other rows: write it as they are, or leave it out"
        source.reading.ask(f"row:{key}", text, LEAVE, problem)


def _column(source: Source, index: int) -> str:
    table = source.table
    said = table.header[index] or next((row[index] for row in table.rows if row[index]), "")
    return f"{table.grid.name} {table.grid.column_place(index)} (“{_clipped(said)}”)".lstrip()


def _row(source: Source, row: Row, quoted: bool) -> str:
    place = source.table.grid.place(row)
    return f"{place} (“{_clipped(row.text)}”)" if quoted else place


def _clipped(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:59]}…"
