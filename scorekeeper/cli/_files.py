"""Files named on the command line."""

import io

import click

from scorekeeper.exchange.file_kinds import is_our_archive
from scorekeeper.exchange.sizes import MAX_EXPORT_BYTES, MAX_JSON_BYTES
from scorekeeper.scoring.errors import SpadesError


def contents(file: str) -> bytes:
    """The file's bytes, or just enough of them to show that it is too large. "-" is stdin."""
    try:
        with click.open_file(file, "rb") as stream:
            data: bytes = stream.read(MAX_JSON_BYTES + 1)
            if is_our_archive(io.BytesIO(data)):
                data += stream.read(MAX_EXPORT_BYTES - MAX_JSON_BYTES)
    except OSError as error:
        cause = (error.strerror or "it cannot be read").lower()
        raise SpadesError(f"the file cannot be opened: {cause}") from None
    return data
