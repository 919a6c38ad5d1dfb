"""`scorekeeper owner-link`."""

from pathlib import Path

import click

from scorekeeper.actions.access import owner_key, replace_link
from scorekeeper.cli._site import data_options, opened, port_option, url_option
from scorekeeper.store.models.access import SERVER, Role
from scorekeeper.store.settings import Settings


@click.command("owner-link")
@click.option("--replace", is_flag=True, help="Make a new link. Users of the old lose access.")
@port_option
@url_option
@data_options
def command(
    replace: bool, port: int, url: str | None, data: Path | None, database: str | None
) -> None:
    """Print the link that opens every game and league."""
    with opened(Settings.find(data, database)):
        key = replace_link(SERVER, "", Role.OWNER) if replace else owner_key()
    click.echo(f"{url or f'http://localhost:{port}'}/join/{key}")
