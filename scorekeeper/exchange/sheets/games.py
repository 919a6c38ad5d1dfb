"""The games in the sheets of a file, whatever their layout."""

from dataclasses import replace

from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.reading import Found, Reading
from scorekeeper.exchange.sheets.columns import IGNORE, Columns, chosen_columns
from scorekeeper.exchange.sheets.guess import guess_columns
from scorekeeper.exchange.sheets.names import Names
from scorekeeper.exchange.sheets.replay import replay
from scorekeeper.exchange.sheets.results import read_results
from scorekeeper.exchange.sheets.row_per_hand import read_row_per_hand
from scorekeeper.exchange.sheets.row_per_player import RowPerPlayer
from scorekeeper.exchange.sheets.table import Table, find_tables
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring import Game, score_game
from scorekeeper.text import folded

RESULTS_SHEET, HANDS_SHEET = "results sheet", "hand-by-hand sheet"
_STANDINGS_HEADINGS = ({"won", "lost"}, {"wins", "losses"}, {"w", "l"})


def read_sheets(grids: list[Grid], reading: Reading) -> None:
    names, results, with_hands = Names(reading), list[Found](), list[Found]()
    unread: dict[str, str] = {}
    for table in (table for grid in grids for table in find_tables(grid)):
        columns = chosen_columns(table, guess_columns(table, reading), reading)
        if problem := _why_unreadable(table, columns):
            unread[table.grid.name] = problem
        elif len(grids) > 1 and _is_left_out(table.grid, reading):
            continue
        elif not columns.has_hands and columns.has_row_for_each_player:
            results += RowPerPlayer(table, columns, names, reading).results()
        elif not columns.has_hands:
            results += read_results(table, columns, names, reading)
        else:
            _check_for_nil_columns(table, columns, reading)
            if columns.has_row_for_each_player:
                written = RowPerPlayer(table, columns, names, reading).hand_by_hand()
            else:
                written = read_row_per_hand(table, columns, names, reading)
            says_points = any(heading.field == "points" for heading in table.headings())
            with_hands += replay(written, reading, says_points)
    reading.kind = HANDS_SHEET if with_hands else RESULTS_SHEET
    reading.games = _merged(results, with_hands)
    if reading.choices.rules.seating.sides == 2:
        alone = sum(found.game.rules.seating.sides > 2 for found in reading.games)
        if alone and not any(column.role == "rules" for column in reading.columns):
            reading.notes.append(f"Games read as Cutthroat, each for themselves: {alone:,}.")
    if reading.games or reading.problems:
        reading.passed_over([f"“{name}”" for name in unread if name], "as sheets with no games")
    elif unread:
        raise SheetError(next(iter(unread.values())))


def _is_left_out(grid: Grid, reading: Reading) -> bool:
    options = {"read": "Import it", "leave": "Leave it out"}
    return (
        reading.guess(f"sheet:{grid.name}", f"The sheet “{grid.name}”", options, "read") != "read"
    )


def _why_unreadable(table: Table, columns: Columns) -> str:
    """Empty if the table can be read as games."""
    if not table.rows:
        return "there are no rows under the header"
    headings = {folded(cell) for cell in table.header.cells}
    is_tally = any(headings >= pair for pair in _STANDINGS_HEADINGS)
    has_opponents = columns.of("name", 1) and columns.of("final", 1)
    if is_tally and ("played" in headings or not has_opponents):
        return "this looks like a table of standings: import the games that it was made from"
    if len(columns.of("final")) > 1 and not (columns.sides or columns.has_hands):
        return ""
    where = f"in row {table.header.number}" if table.header.number else "(there is no header row)"
    sides = [None] if columns.has_row_for_each_player else columns.sides
    if not columns.has_row_for_each_player and len(sides) < 2:
        return (
            f"the columns {where} are not ones we know: a results sheet has two teams and two "
            "scores, and a hand-by-hand sheet has each side’s bid and tricks, or its score"
        )
    for field, what in (("bid", "bids"), ("tricks", "tricks")):
        if columns.fields & {"bid", "tricks"} and not all(columns.of(field, s) for s in sides):
            return f"a column for a side’s {what} is missing {where}"
    if not columns.has_hands and "final" in columns.fields:
        if not all(columns.of("final", side) for side in sides):
            return f"a column for a side’s score is missing {where}"
    elif not columns.has_hands and not columns.fields & {"scores", "winner"}:
        owners = {folded(c.owner)[:3] for f in ("name", "player") for c in columns.of(f, 0)}
        if "win" not in owners:
            return f"there are no columns for the two scores, or for the winner, {where}"
    return ""


def _check_for_nil_columns(table: Table, columns: Columns, reading: Reading) -> None:
    """Silently ignoring such a column would score every nil as a plain bid."""
    headings = table.headings()
    for column in columns.of(IGNORE):
        if headings[column.index].field == "nil" and table.samples[column.index]:
            reading.notes.append(
                f"The column “{table.header[column.index][:40]}” is not read: "
                "write a nil in the bid, such as 4+nil."
            )


def _agree(result: Game, with_hands: Game) -> bool:
    """Game 1 of one sheet need not be game 1 of another."""
    same_scores = result.final and sorted(result.final.scores) == sorted(
        score_game(with_hands).scores
    )
    return bool(same_scores) or set(result.side_names) == set(with_hands.side_names)


def _merged(results: list[Found], with_hands: list[Found]) -> list[Found]:
    """A workbook may list a game on one sheet, and its hands on another."""
    detailed = {found.label: found for found in with_hands if found.label}
    games, used = [], set()
    for found in results:
        fuller = detailed.get(found.label)
        if fuller and id(fuller) not in used and _agree(found.game, fuller.game):
            used.add(id(fuller))
            result = found.game
            game = replace(fuller.game, date=fuller.game.date or result.date, notes=result.notes)
            found = replace(fuller, game=replace(game, ended=result.ended), season=found.season)
        games.append(found)
    return games + [found for found in with_hands if id(found) not in used]
