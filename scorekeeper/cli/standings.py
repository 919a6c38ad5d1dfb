"""`scorekeeper standings`: a league's standings from a results sheet, with no database."""

import json
from collections.abc import Iterable

import click

from scorekeeper.cli._files import contents
from scorekeeper.competition.ranking import DEFAULT_RANKING, RANK_BY, TIE_BREAKS, Ranking
from scorekeeper.competition.results import Result, result_of
from scorekeeper.competition.standings import Standing, standings
from scorekeeper.exchange.any_file import read_file
from scorekeeper.exchange.reading import Choices, Found
from scorekeeper.scoring import SpadesError, score_game
from scorekeeper.scoring.errors import at
from scorekeeper.text import reading_order


@click.command()
@click.argument("file", metavar="FILE")
@click.option("--json", "as_json", is_flag=True, help="Print the standings as JSON.")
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
def command(
    file: str,
    as_json: bool,
    rank_by: str,
    tie_breaks: tuple[str, ...],
    no_forfeits: bool,
    dates: str | None,
) -> None:
    """Print the standings from a results sheet. A FILE of - is standard input."""
    answers = {"forfeits": "scores" if no_forfeits else "", "dates": dates or ""}
    with at(click.format_filename(file)):
        reading = read_file(contents(file), Choices(answers=answers)).checked()
        results = _results(reading.games)
        if not results:
            raise SpadesError("it holds no finished game")
    ranking = Ranking(rank_by, tie_breaks)
    teams = sorted({team for result in results for [team] in result.sides}, key=reading_order)
    table = standings(results, ranking, teams)
    if as_json:
        click.echo(json.dumps({"standings": [row.to_json() for row in table]}))
    else:
        _print(table, ranking)
    for note in reading.notes:
        click.echo(note, err=True)
    if unfinished := len(reading.games) - len(results):
        click.echo(f"Left out, with no result: {unfinished} of the games.", err=True)


def _results(games: Iterable[Found]) -> list[Result]:
    """Oldest first. Games without a date come last, as they do when they are imported."""
    results = (
        result_of(found.game, score_game(found.game), [[name] for name in found.game.side_names])
        for found in games
    )
    return sorted(filter(None, results), key=lambda result: (not result.date, result.date))


def _print(table: list[Standing], ranking: Ranking) -> None:
    from rich.console import Console  # --json need not load rich
    from rich.table import Table

    rows = [_cells(row, ranking) for row in table]
    grid = Table(box=None, pad_edge=False, collapse_padding=True)
    for heading in rows[0]:
        is_text = heading in ("Team", "Last 5", "Decided by")
        grid.add_column(heading, justify="left" if is_text else "right")
    for row in rows:
        grid.add_row(*row.values())
    # Wide enough that no name or figure is ever cut short.
    Console(markup=False, emoji=False, highlight=False, width=250).print(grid)


def _cells(row: Standing, ranking: Ranking) -> dict[str, str]:
    record = row.record
    cells = {
        "#": f"{'T' if row.shared else ''}{row.place}",
        "Team": row.entrant,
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
