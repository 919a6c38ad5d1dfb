"""What the commands say, or ask, when the games are missing or damaged."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from scorekeeper.cli._site import database_errors
from scorekeeper.store import safety, snapshots
from scorekeeper.store.backups import restore
from scorekeeper.store.settings import Settings
from scorekeeper.store.soundness import Damaged
from scorekeeper.text import sentence


def check_or_rescue(settings: Settings, *, may_ask: bool) -> None:
    with database_errors("cannot open the games"):
        if not may_ask:
            safety.check_before_start(settings)
            return
        try:
            safety.check_database(settings)
        except safety.DatabaseMissing as error:
            _ask(settings, f"The games are missing: {error.file} is gone or empty.")
        except Damaged as error:
            _ask(settings, sentence(error), damaged=True)


@contextmanager
def way_back_told(what: str, settings: Settings) -> Iterator[None]:
    """As `database_errors`, but damage comes with the backup to go back to."""
    with database_errors(what):
        try:
            yield
        except Damaged as error:
            raise click.ClickException(f"{what}: {error}.\n{safety.way_back(settings)}") from None


def _ask(settings: Settings, trouble: str, *, damaged: bool = False) -> None:
    choices = {}
    if backup := snapshots.newest_sound_backup(settings.backups):
        choices["restore"] = f"Go back to the newest sound backup, from {safety.when_made(backup)}."
    if damaged:
        choices["continue"] = "Start anyway. Some games may not open or save."
    choices["new"] = "Start with no games. The old files and backups are kept."
    choices["quit"] = "Change nothing."
    click.echo(f"\n{trouble}\n")
    for word, meaning in choices.items():
        click.echo(f"  {word:<10}{meaning}")
    # No default: Enter, pressed out of habit, must not discard an evening's games.
    answer = click.prompt("\nType one", type=click.Choice(list(choices), case_sensitive=False))
    if answer == "restore" and backup:
        kept = restore(settings, backup)
        click.echo("Restored." + (f" What it replaced is kept in {kept}" if kept else ""))
    elif answer == "new":
        click.echo(f"The old files are in {safety.start_afresh(settings)}")
    elif answer == "quit":
        raise click.exceptions.Exit(1)
