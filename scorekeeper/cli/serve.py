"""`scorekeeper serve`."""

import errno
import os
import socket
from dataclasses import replace
from pathlib import Path

import click

from scorekeeper.actions.access import owner_key
from scorekeeper.actions.backups import back_up_at_stop
from scorekeeper.cli._announce import announce, local_url, open_browser, started_by_a_person
from scorekeeper.cli._rescue import check_or_rescue
from scorekeeper.cli._site import data_options, opened, port_option, url_option
from scorekeeper.server.connections import listen
from scorekeeper.server.supervisor import run_server
from scorekeeper.store.database import settle_file
from scorekeeper.store.settings import MAX_PROXIES, Settings
from scorekeeper.web.http.addresses import EVERYWHERE, THIS_COMPUTER
from scorekeeper.web.pages.phones import welcome_path


@click.command("serve")
@click.option(
    "--lan", is_flag=True, envvar="SCOREKEEPER_LAN", help="Let phones on this network in."
)
@click.option("--host", envvar="SCOREKEEPER_HOST", metavar="H", help="The address to listen on.")
@port_option
@url_option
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
    type=click.IntRange(0, MAX_PROXIES),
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
    url: str | None,
    data: Path | None,
    database: str | None,
    workers: int,
    proxies: int,
    passphrase: str | None,
) -> None:
    """Serve the site."""
    settings, person = Settings.find(data, database), started_by_a_person()
    switchable = not (host or url or proxies) and workers == 1
    # A script's start never depends on what somebody once chose in a browser.
    lan = lan or bool(person and switchable and settings.phones_choice())
    address = _free_address(host or (EVERYWHERE if lan else THIS_COMPUTER), port)
    settings = replace(
        settings,
        lan=address in (EVERYWHERE, "::"),
        proxies=proxies,
        passphrase=passphrase,
        url=url,
        switchable=switchable,
    )
    check_or_rescue(settings, may_ask=person)
    with opened(settings):
        key, welcome = owner_key(), local_url(address, port, settings) + welcome_path()
    announce(address, port, key, settings)
    settings.hand_over()
    run_server(
        "scorekeeper.cli._worker:site",
        address,
        port,
        workers,
        when_ready=lambda: open_browser(welcome) if person else None,
        when_stopped=lambda: _leave_in_order(settings),
    )


def _leave_in_order(settings: Settings) -> None:
    settle_file(settings)
    back_up_at_stop(settings)


def _free_address(host: str, port: int) -> str:
    """Try it before the database is opened, so that a second start changes nothing."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        address = str(min(found, key=lambda each: each[0])[4][0])
        listen(address, port).close()
        return address
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        message = f"cannot listen on {host}, port {port}: "
        message += f"{os.strerror(number) if number > 0 else error}. Try another --port or --host."
        if number == errno.EADDRINUSE:
            message += f"\nIf the site is running already, it is at http://localhost:{port}"
        raise click.ClickException(message) from None
