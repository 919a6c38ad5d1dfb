"""Which reader suits a table whose columns have their roles, or why none does."""

from scorekeeper.exchange.files import cells
from scorekeeper.exchange.reading import Found
from scorekeeper.exchange.sheets.columns import BID_FIELDS, Columns
from scorekeeper.exchange.sheets.contents import Kind
from scorekeeper.exchange.sheets.hand_games import games_from
from scorekeeper.exchange.sheets.headings import hint_of, is_aside, words_of
from scorekeeper.exchange.sheets.results import read_results
from scorekeeper.exchange.sheets.row_per_hand import read_row_per_hand
from scorekeeper.exchange.sheets.row_per_player import RowPerPlayer
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import Table, is_summary

_WINS, _LOSSES = {"won", "wins", "w"}, {"lost", "losses", "l"}
_STATISTICS = {"high", "low", "best", "worst", "avg", "average", "avg score", "rank", "played"}
_SCORES = ("points", "total", "score")


def read_table(source: Source) -> list[Found]:
    columns, table = source.columns, source.table
    written = [
        cell
        for c in columns.all
        if c.field in ("name", "player")
        for cell in table.samples[c.index]
    ]
    owners = [c.owner for c in columns.all if c.owner and c.side is not None]
    source.names.learn_joint([] if table.is_our_export else written or owners)
    if not columns.has_hands and columns.has_row_for_each_player:
        return RowPerPlayer(source).results()
    if not columns.has_hands:
        return read_results(source)
    if columns.has_row_for_each_player:
        return games_from(RowPerPlayer(source).hand_by_hand(), source)
    return games_from(read_row_per_hand(source), source)


def may_hold_games(table: Table) -> bool:
    scores = [at for at in table.holding(Kind.SCORES) if not is_aside(table.header[at])]
    has_bids = any(heading.field == "bid" for heading in table.headings)
    has_figures = len(scores) > 1 or table.holding(Kind.SCORE_PAIRS) or (has_bids and table.rows)
    has_winners = any(hint_of(table.header[at]) == "winner" for at in table.holding(Kind.NAMES))
    return bool(has_figures or has_winners) and not is_standings(table)


def is_standings(table: Table) -> bool:
    counts = table.holding(Kind.SMALL, Kind.COUNTER, Kind.SCORES, Kind.SMALL_PAIRS)
    words = {" ".join(words_of(table.header[at])).removeprefix("games ") for at in counts}
    has_one_name = len(table.holding(Kind.NAMES)) == 1 and not table.holding(Kind.DATES)
    if has_one_name and words & _STATISTICS and words <= _STATISTICS | _WINS | {"total", "games"}:
        return True
    if table.rows and all(map(is_summary, table.rows)) and not table.is_our_export:
        return len(table.holding(Kind.NAMES)) < 2
    return bool((words & _WINS and words & _LOSSES) or words & {"record", "w l"})


def why_unreadable(table: Table, columns: Columns) -> str:
    """Empty if the table can be read as games."""
    if not table.rows:
        return "there are no rows under the header"
    has_opponents = columns.of("name", 1) and columns.of("final", 1)
    has_played = "played" in map(str.casefold, table.header.cells)
    if is_standings(table) and (has_played or not has_opponents):
        return "this looks like a table of standings: import the games that it was made from"
    if len(columns.of("final")) > 1 and not (columns.sides or columns.has_hands):
        return ""
    where = f"in row {table.header.number}" if table.header.number else "(there is no header row)"
    if _holds_one_side(table):
        return "this sheet holds only one side’s bids and books: add the other side’s columns"
    sides = [None] if columns.has_row_for_each_player else columns.sides
    if not columns.has_row_for_each_player and len(sides) < 2:
        return (
            f"the columns {where} are not ones we know: a results sheet has two teams and two "
            "scores, and a hand-by-hand sheet has each side’s bid and tricks, or its score"
        )
    missing = _missing_from_hands if columns.has_hands else _missing_from_results
    what = missing(table, columns, sides)
    return what and f"{what} {where}"


def _holds_one_side(table: Table) -> bool:
    """Two players' books that never make 13, beside a single score."""
    fields = [heading.field for heading in table.headings]
    books = [at for at, field in enumerate(fields) if field == "tricks"]
    if (
        "bid" not in fields
        or not 0 < len(books) < 3
        or sum(map(fields.count, ("score", "total"))) != 1
    ):
        return False
    sums = [sum(cells.number(row[at]) or 0 for at in books) for row in table.sampled_rows]
    has_others = len(table.holding(Kind.SCORES)) > 2 or {"name", "player"} & {*fields}
    return (
        fields.count("bid") == len(books)
        and sums.count(13) < len(sums) / 2
        and not has_others
        and not table.holding(Kind.NAMES)
    )


def _missing_from_hands(_: Table, columns: Columns, sides: list[int] | list[None]) -> str:
    def having(*fields: str) -> int:
        return sum(any(columns.of(field, side) for field in fields) for side in sides)

    bids, books, scores = having(*BID_FIELDS), having("tricks", *BID_FIELDS[1:]), having(*_SCORES)
    if bids < len(sides) and (bids or scores < len(sides)):
        what = "bids" if bids or books else "score"
    elif books < len(sides) and scores < len(sides) and not books == 1 == len(sides) - 1:
        what = "tricks"
    else:
        return ""
    return f"a column for a side’s {what} is missing"


def _missing_from_results(table: Table, columns: Columns, sides: list[int] | list[None]) -> str:
    named = [bool(columns.of("name", side) or columns.of("player", side)) for side in sides]
    if any(named) and not all(named[1:]):
        return "a column for a side’s name is missing"
    if "final" in columns.fields:
        is_whole = len({len(columns.of("final", side)) for side in sides}) == 1
        return "" if is_whole else "a column for a side’s score is missing"
    first = [*columns.of("name", 0), *columns.of("player", 0)]
    if any(hint_of(table.full_heading(column.index)) == "winner" for column in first):
        return ""
    if columns.fields & {"scores", "winner"}:
        return ""
    if (
        sum(hint_of(table.header[at]) == "winner" for at in table.holding(Kind.SMALL, Kind.COUNTER))
        > 1
    ):
        return "each game needs its own score or winner, and there are only counts of games won"
    return "there are no columns for the two scores, or for the winner,"
