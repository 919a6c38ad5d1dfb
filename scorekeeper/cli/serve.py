"""`scorekeeper serve`."""

import os
import socket
import sys
from dataclasses import replace
from pathlib import Path

import click
import segno

from scorekeeper.actions.access import owner_key
from scorekeeper.cli._rescue import check_or_rescue
from scorekeeper.cli._site import data_options, opened, port_option
from scorekeeper.server.supervisor import run_server
from scorekeeper.store.database import settle_file
from scorekeeper.store.settings import Settings
from scorekeeper.web.http.addresses import lan_addresses

_EVERYWHERE, _HERE = "0.0.0.0", "127.0.0.1"


@click.command("serve")
@click.option(
    "--lan", is_flag=True, envvar="SCOREKEEPER_LAN", help="Let phones on this network in."
)
@click.option("--host", envvar="SCOREKEEPER_HOST", metavar="H", help="The address to listen on.")
@port_option
@data_options
@click.option(
    "--workers",
    type=click.IntRange(1, 64),
    default=1,
    envvar="SCOREKEEPER_WORKERS",
    metavar="N",
    help="Web processes (1).",
)
@click.option(
    "--proxies",
    type=click.IntRange(0, 8),
    default=0,
    envvar="SCOREKEEPER_PROXIES",
    metavar="N",
    help="Proxies in front of the site, whose forwarded headers are trusted (0).",
)
@click.option(
    "--passphrase",
    envvar="SCOREKEEPER_PASSPHRASE",
    help="Ask for this before anyone creates a game or a league.",
)
def command(
    lan: bool,
    host: str | None,
    port: int,
    data: Path | None,
    database: str | None,
    workers: int,
    proxies: int,
    passphrase: str | None,
) -> None:
    """Serve the site."""
    address = _free_address(host or (_EVERYWHERE if lan else _HERE), port)
    settings = replace(
        Settings.find(data, database),
        lan=address in (_EVERYWHERE, "::"),
        proxies=proxies,
        passphrase=passphrase,
    )
    check_or_rescue(settings, may_ask=sys.stdin.isatty() and sys.stdout.isatty())
    with opened(settings):
        key = owner_key()
    _announce(address, port, key, settings)
    settings.hand_over()
    run_server(
        "scorekeeper.cli._worker:site",
        address,
        port,
        workers,
        when_stopped=lambda: settle_file(settings),
    )


def _free_address(host: str, port: int) -> str:
    """Our server would quietly share a port with another, so try it alone first."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, place = min(found, key=lambda each: each[0])
        with socket.create_server((str(place[0]), port), family=family):
            return str(place[0])
    except (OSError, UnicodeError) as error:
        cause = os.strerror(error.errno) if getattr(error, "errno", 0) > 0 else error  # type: ignore[union-attr,arg-type]
        raise click.ClickException(
            f"cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
        ) from None


def _announce(address: str, port: int, key: str, settings: Settings) -> None:
    everywhere = settings.lan
    name = "localhost" if everywhere or address == _HERE else address
    here = f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
    click.echo(f"\nSpades Scorekeeper is at {here}")
    if not settings.database:
        click.echo(f"Games are kept in {settings.data}")
    if address.startswith("127.") or address == "::1":
        click.echo("Only this computer can open it. To let phones in, start it with --lan.")
    elif phones := [f"http://{ip}:{port}" for ip in lan_addresses()] if everywhere else [here]:
        click.echo(f"\nPhones on this network: {'  or  '.join(phones)}\n")
        segno.make(phones[0], micro=False).terminal(compact=True, border=2)
    else:
        click.echo("This computer is on no network, so phones cannot reach it yet.")
    # Only a terminal gets the key: a log file would keep it.
    if sys.stdout.isatty():
        click.echo(f"\nThe owner link opens every game; keep it to yourself:\n{here}/join/{key}")
    else:
        click.echo("For the owner link, which opens every game, run: scorekeeper owner-link")
    click.echo("\nPress Ctrl+C to stop.")
