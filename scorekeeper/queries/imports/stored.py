"""An upload's file, and what has been kept of reading it."""

import io
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from importlib import metadata
from typing import IO, Any

from sqlalchemy import select

from scorekeeper.exchange.packed import pack, unpack
from scorekeeper.exchange.sizes import MEGABYTE, SheetError
from scorekeeper.store.database import db
from scorekeeper.store.models.imports import Upload, UploadPart


@contextmanager
def opened(upload: Upload) -> Iterator[IO[bytes]]:
    with tempfile.SpooledTemporaryFile(max_size=MEGABYTE) as file:
        file.writelines(_parts(upload.id))
        if file.tell() != upload.size:
            raise SheetError("this file is no longer waiting to be imported. Choose it again")
        yield file


def as_blob(value: object) -> IO[bytes]:
    return io.BytesIO(_release() + pack(value))


def stored_value(blob_id: str | None) -> Any:
    """`None` if there is none, or if another release stored it."""
    data = b"".join(_parts(blob_id)) if blob_id else b""
    if data.startswith(_release()):
        with suppress(Exception):  # it is only a cache, and a newer one may have replaced it
            return unpack(data.removeprefix(_release()))
    return None


def same_answers(old: Mapping[str, str], new: Mapping[str, str], used: Mapping[str, str]) -> bool:
    """An answer that only repeats our guess changes nothing. One that is taken back may."""
    return all(
        new.get(key, "") in (old.get(key, ""), used.get(key)) for key in old.keys() | new.keys()
    )


def _parts(blob_id: str) -> Iterator[bytes]:
    query = select(UploadPart.data).filter_by(blob_id=blob_id).order_by(UploadPart.number)
    return map(zlib.decompress, db.session.scalars(query.execution_options(yield_per=8)))


@cache
def _release() -> bytes:
    return metadata.version("spades-scorekeeper").encode() + b"\n"
