"""`scorekeeper backup`."""

from pathlib import Path

import click

from scorekeeper.cli._rescue import way_back_told
from scorekeeper.cli._site import data_options, progress_bar
from scorekeeper.store.backups import back_up
from scorekeeper.store.settings import Settings
from scorekeeper.store.snapshots import dated


@click.command("backup")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@data_options
def command(file: Path | None, data: Path | None, database: str | None) -> None:
    """Save everything to FILE, or into a folder. Safe while games are running."""
    settings = Settings.find(data, database)
    if file is None or file.is_dir():
        file = dated(file or settings.backups, "backup")
    elif file.exists():
        raise click.ClickException(f"{file} already exists; choose another name")
    with way_back_told("cannot back up", settings), progress_bar("Backing up") as progress:
        back_up(settings, file, progress)
    click.echo(f"Backed up to {file}")
