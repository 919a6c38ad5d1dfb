"""`scorekeeper check`."""

import sys
from pathlib import Path

import click

from scorekeeper.actions.games import rebuild
from scorekeeper.cli._rescue import way_back_told
from scorekeeper.cli._site import data_options, opened, progress_bar
from scorekeeper.queries.checking import check_games, game_count
from scorekeeper.store.backups import existing_file
from scorekeeper.store.safety import check_database
from scorekeeper.store.settings import Settings


@click.command("check")
@click.option("--fix", is_flag=True, help="Rebuild the results that differ.")
@data_options
def command(fix: bool, data: Path | None, database: str | None) -> None:
    """Look for damage, replay every game, and report cached results that differ."""
    settings = Settings.find(data, database)
    with way_back_told("cannot open the games", settings), progress_bar("Looking for damage"):
        existing_file(settings)
        check_database(settings)
    with opened(settings):
        total, findings = game_count(), []
        with progress_bar("Replaying") as progress:
            for done, finding in enumerate(check_games(), 1):
                findings += [finding] if finding.faults else []
                progress(done, total)
        fixed = [finding for finding in findings if fix and finding.fixable]
        for finding in fixed:
            rebuild(finding.game_id)
    for finding in findings:
        click.echo(f"Game {finding.game_id}: {'; '.join(finding.faults)}")
    click.echo(f"Games checked: {total:,}. Wrong: {len(findings):,}. Rebuilt: {len(fixed):,}.")
    if len(fixed) < len(findings):
        sys.exit(1)
