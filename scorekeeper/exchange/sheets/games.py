"""The games in the sheets of a file, whatever their layout."""

from dataclasses import dataclass, replace

from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.reading import Block, ColumnChoice, Found, Reading, ShownRow
from scorekeeper.exchange.sheets.accounting import LEAVE, account_for, unused_in
from scorekeeper.exchange.sheets.arranging import Arranger, Tried
from scorekeeper.exchange.sheets.choosing import choose
from scorekeeper.exchange.sheets.columns import Columns, column_key, with_answers
from scorekeeper.exchange.sheets.contents import Kind, has_figures
from scorekeeper.exchange.sheets.dates import date_in, likeliest_order
from scorekeeper.exchange.sheets.guess import guess_columns
from scorekeeper.exchange.sheets.names import Names
from scorekeeper.exchange.sheets.readers import may_hold_games, read_table, why_unreadable
from scorekeeper.exchange.sheets.source import Source
from scorekeeper.exchange.sheets.table import Table, is_caption
from scorekeeper.exchange.sizes import SheetError
from scorekeeper.scoring import Game, score_game
from scorekeeper.text import capital

RESULTS_SHEET, HANDS_SHEET = "results sheet", "hand-by-hand sheet"
_SHOWN_ROWS, _SHOWN_LETTERS = 6, 40


@dataclass(frozen=True)
class _Unread:
    table: Table
    why: str


def read_sheets(grids: list[Grid], reading: Reading) -> None:
    arranger, cover = Arranger(reading), _date_on_the_cover(grids)
    tried = [each for grid in grids for each in arranger.tables_of(grid, cover)]
    names, usual_order = Names(reading), _usual_order([each.table for each in tried])
    games: list[Found] = []
    unread: list[_Unread] = []
    for each in tried:
        table, before = each.table, len(games)
        with reading.within(table.name):
            columns = _columns(each, reading)
            source = Source(table, columns, names, reading, usual_order)
            if (why := why_unreadable(table, columns)) and reading.given("layout") not in LEAVE:
                unread.append(_Unread(table, why))
            elif _is_left_out(table, reading, has_tabs=len(grids) > 1):
                reading.passed_over([table.name or "the first table"], "as you asked")
            else:
                games += read_table(source)
                account_for(source, unused_in(source, games[before:]))
        _show(source, games[before:], is_alone=len(tried) == 1)
    reading.kind = HANDS_SHEET if any(found.game.hands for found in games) else RESULTS_SHEET
    reading.games = _merged(games)
    _note_cutthroat(reading)
    if reading.games or reading.problems:
        _account_for_tables(unread, reading)
    elif unread:
        raise SheetError(max(unread, key=lambda each: may_hold_games(each.table)).why)


def _date_on_the_cover(grids: list[Grid]) -> tuple[str, ...]:
    """A first tab with no figures may give the date for the tabs after it."""
    rows = grids[0].rows[:50] if grids[1:] else []
    dated = tuple(
        row.text for row in rows if is_caption(row) and row.filled[1:] and date_in(row.text)
    )
    return dated if len(dated) == 1 and not any(has_figures(row.cells) for row in rows) else ()


def _usual_order(tables: list[Table]) -> str:
    """One family writes its dates one way, so a tab that could go either way follows the rest."""
    if len(tables) < 2:
        return ""
    written = []
    for table in tables[:100]:
        written += [date_in(row.text) for row in table.above]
        written += [text for at in table.holding(Kind.DATES)[:1] for text in table.samples[at]]
    return likeliest_order(written)


def _columns(tried: Tried, reading: Reading) -> Columns:
    table, layouts = tried.table, {trial.key: layout for trial, layout in tried.layouts}
    first = tried.layouts[0][1]
    is_settled = any(
        column_key(table, column.index) in reading.choices.answers for column in first.columns
    )
    trials = [trial for trial, _ in tried.layouts]
    layout = layouts.get(choose("layout", trials, reading, is_settled=is_settled), first)
    # The headings may ask who are partners, which only giving a column its side can answer.
    roles = (reading.choices.answers.get(column_key(table, c.index), "") for c in first.columns)
    may_ask = layout is first and not any(":" in role for role in roles)
    guessed = guess_columns(table, reading) if may_ask else layout.columns
    return Columns(with_answers(table, guessed, reading))


def _is_left_out(table: Table, reading: Reading, *, has_tabs: bool) -> bool:
    if reading.given("layout") in LEAVE:
        return True
    if not has_tabs:
        return False
    options, tab = {"read": "Import it"} | LEAVE, table.grid.name
    with reading.within(""):
        return reading.guess(f"sheet:{tab}", f"The sheet “{tab}”", options, "read") in LEAVE


def _show(source: Source, games: list[Found], *, is_alone: bool) -> None:
    table, reading = source.table, source.reading
    title = "" if is_alone else capital(table.name or "The first table")
    if table.is_our_export and any(block.title == title for block in reading.blocks):
        return  # another part of one large file
    shown = [c for c in source.columns.all if table.header[c.index] or table.samples[c.index]]
    choices = tuple(
        ColumnChoice(
            column_key(table, column.index),
            table.grid.column_place(column.index),
            table.full_heading(column.index)[:60],
            column.role,
        )
        for column in shown
    )
    rows = tuple(
        ShownRow(
            row.place or f"row {row.number}",
            tuple(row[column.index][:_SHOWN_LETTERS] for column in shown),
            source.is_used(row) or not source.used_columns,
        )
        for row in table.rows[:_SHOWN_ROWS]
    )
    reading.blocks.append(
        Block(title, choices, rows, len(table.rows), len(games), next(iter(games), None))
    )


def _account_for_tables(unread: list[_Unread], reading: Reading) -> None:
    places = []
    for each in unread:
        table = each.table
        start = table.all_rows[0].text[:40] if table.all_rows else ""
        places.append(place := f"{table.name or 'the first table'} (“{start}”)")
        if may_hold_games(table):
            text = f"{capital(place)} may hold games, but {each.why}."
            with reading.within(table.name):
                reading.ask("unread", text, LEAVE, f"{place}: {each.why}")
    reading.passed_over(places, "as tables with no games")


def _note_cutthroat(reading: Reading) -> None:
    if reading.choices.rules.seating.sides == 2:
        alone = sum(found.game.rules.seating.sides > 2 for found in reading.games)
        if alone and not any(column.role == "rules" for column in reading.columns):
            reading.notes.append(f"Games read as Cutthroat, each for themselves: {alone:,}.")


def _has_hands(game: Game) -> bool:
    return bool(game.hands or game.in_play)


def _agree(result: Game, with_hands: Game) -> bool:
    """Game 1 of one sheet need not be game 1 of another."""
    same_scores = result.final and sorted(result.final.scores) == sorted(
        score_game(with_hands).scores
    )
    return bool(same_scores) or set(result.side_names) == set(with_hands.side_names)


def _merged(every: list[Found]) -> list[Found]:
    """A workbook may list a game on one sheet, and its hands on another."""
    with_hands = [found for found in every if _has_hands(found.game)]
    results = [found for found in every if not _has_hands(found.game)]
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
