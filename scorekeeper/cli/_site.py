"""What the commands that open the database share."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
from rich.console import Console
from rich.progress import Progress
from sqlalchemy.exc import SQLAlchemyError

from scorekeeper.store.database import db
from scorekeeper.store.settings import Settings, site_url
from scorekeeper.web import create_app

Command = TypeVar("Command", bound=Callable[..., Any])
DEFAULT_PORT = 8000


def data_options(command: Command) -> Command:
    data = click.option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        help="The folder that holds the games.",
    )
    database = click.option("--database", metavar="URL", help="PostgreSQL, in place of SQLite.")
    return data(database(command))


def port_option(command: Command) -> Command:
    return click.option(
        "--port",
        type=click.IntRange(1, 65535),
        default=DEFAULT_PORT,
        envvar="SCOREKEEPER_PORT",
        metavar="N",
        help=f"The site's port ({DEFAULT_PORT}).",
    )(command)


def url_option(command: Command) -> Command:
    return click.option(
        "--url",
        envvar="SCOREKEEPER_URL",
        metavar="URL",
        callback=lambda context, option, given: site_url(given),
        help="The site's public address, for links and QR codes.",
    )(command)


@contextmanager
def database_errors(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, SQLAlchemyError) as error:
        raise click.ClickException(f"{what}: {getattr(error, 'orig', None) or error}") from None


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def opened(settings: Settings) -> Iterator[None]:
    """The database, brought up to date, for the actions to work on."""
    with database_errors("cannot open the games"), create_app(settings).app_context():
        try:
            yield
        finally:
            db.session.remove()
            db.engine.dispose()
