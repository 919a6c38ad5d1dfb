"""`scorekeeper standings`: a league's standings from a results sheet, with no database."""

import json
from collections.abc import Callable, Iterable

import click

from scorekeeper.cli._answers import Answers, Unanswered, answer_options
from scorekeeper.cli._files import contents
from scorekeeper.cli._questions import columns_json, columns_text, guesses_text
from scorekeeper.competition.ranking import DEFAULT_RANKING, RANK_BY, TIE_BREAKS, Ranking
from scorekeeper.competition.results import Result, result_of
from scorekeeper.competition.standings import Standing, standings
from scorekeeper.exchange.bgstats import GUEST
from scorekeeper.exchange.reading import Found
from scorekeeper.scoring import Game, SpadesError, score_game
from scorekeeper.text import folded, reading_order


@click.command()
@click.argument("file", metavar="FILE")
@click.option("--json", "as_json", is_flag=True, help="Print the standings as JSON.")
@click.option("--players", is_flag=True, help="Rank players, for when partners change.")
@click.option(
    "--rank-by", type=click.Choice(list(RANK_BY)), default=DEFAULT_RANKING.by, show_default=True
)
@click.option(
    "--tie-break",
    "tie_breaks",
    type=click.Choice(list(TIE_BREAKS)),
    multiple=True,
    default=DEFAULT_RANKING.tie_breaks,
    show_default=True,
    help="Repeat it, in order.",
)
@click.option("--no-forfeits", is_flag=True, help="Read 1–0 and 0–0 as real scores.")
@click.option(
    "--dates", type=click.Choice(["dmy", "mdy", "ymd"]), help="The order of day, month and year."
)
@answer_options
def command(
    file: str,
    as_json: bool,
    players: bool,
    rank_by: str,
    tie_breaks: tuple[str, ...],
    no_forfeits: bool,
    dates: str | None,
    given: dict[str, str],
    list_columns: bool,
) -> None:
    """Print the standings from a results sheet. A FILE of - is standard input."""
    name = click.format_filename(file)
    flags = {"forfeits": "scores" if no_forfeits else "", "dates": dates or ""}
    try:
        reading = Answers(given, flags).read(contents(file), must_be_whole=not list_columns)
    except Unanswered as error:
        if as_json:
            click.echo(error.as_json())
        raise SpadesError(f"{name}: {error.as_text()}") from None
    except SpadesError as error:
        raise SpadesError(f"{name}: {error}") from None
    if list_columns:
        click.echo(columns_json(reading) if as_json else columns_text(name, reading))
        return
    finished = _results(reading.games, _PlayerNames() if players else _team_names)
    results = [result for result in finished if any(result.sides)]
    if not finished:
        raise SpadesError(f"{name}: it holds no finished game")
    if not results:
        raise SpadesError(f"{name}: it names no players. Leave out --players to rank its teams")
    _print_standings(results, Ranking(rank_by, tie_breaks), players, as_json)
    notes = [*reading.left_out, *reading.notes]
    if unfinished := len(reading.games) - len(finished):
        notes.append(f"Left out, with no result: {unfinished} of the games.")
    if nameless := len(finished) - len(results):
        notes.append(f"Left out, with no players named: {nameless} of the games.")
    for note in filter(None, [*notes, guesses_text(reading)]):
        click.echo(note, err=True)


def _team_names(game: Game) -> list[list[str]]:
    return [[name] for name in game.side_names]


class _PlayerNames:
    """As a league credits them: under one spelling each, and never a guest."""

    def __init__(self) -> None:
        self._spellings: dict[str, str] = {}

    def __call__(self, game: Game) -> list[list[str]]:
        seating, credited = game.rules.seating, []
        for side in map(game.side, range(seating.sides)):
            alone = [] if seating.has_partners else [side.name]
            names = [player.name for player in side.players] or alone
            people = (name for name in names if name not in ("", GUEST))
            credited.append([self._spellings.setdefault(folded(name), name) for name in people])
        return credited


def _results(games: Iterable[Found], credited: Callable[[Game], list[list[str]]]) -> list[Result]:
    """Oldest first. Games without a date come last, as they do when they are imported."""
    results = (result_of(each.game, score_game(each.game), credited(each.game)) for each in games)
    return sorted(filter(None, results), key=lambda result: (not result.date, result.date))


def _print_standings(results: list[Result], ranking: Ranking, players: bool, as_json: bool) -> None:
    names = {name for result in results for side in result.sides for name in side}
    table = standings(results, ranking, sorted(names, key=reading_order))
    if as_json:
        rows = [row.to_json() | ({"player": row.entrant} if players else {}) for row in table]
        click.echo(json.dumps({"standings": rows}))
    else:
        _print(table, ranking, "Player" if players else "Team")


def _print(table: list[Standing], ranking: Ranking, who: str) -> None:
    from rich.console import Console  # --json need not load rich
    from rich.table import Table

    rows = [_cells(row, ranking, who) for row in table]
    grid = Table(box=None, pad_edge=False, collapse_padding=True)
    for heading in rows[0]:
        is_text = heading in (who, "Last 5", "Decided by")
        grid.add_column(heading, justify="left" if is_text else "right")
    for row in rows:
        grid.add_row(*row.values())
    # Wide enough that no name or figure is ever cut short.
    Console(markup=False, emoji=False, highlight=False, width=250).print(grid)


def _cells(row: Standing, ranking: Ranking, who: str) -> dict[str, str]:
    record = row.record
    cells = {
        "#": f"{'T' if row.shared else ''}{row.place}",
        who: row.entrant,
        "GP": record.played,
        "W": record.wins,
        "L": record.losses,
        "T": record.draws,
        **({"Pts": record.league_points} if ranking.by == "league_points" else {}),
        "Pct": record.percentage,
        "For": record.points_for,
        "Against": record.points_against,
        "Margin": "n/a" if record.margin is None else f"{record.margin:+}",
        "Forfeits": record.forfeits,
        "Last 5": "".join(record.form).replace("D", "T"),
        "Decided by": TIE_BREAKS.get(row.decided_by or "", ""),
    }
    return {heading: str(value) for heading, value in cells.items()}
