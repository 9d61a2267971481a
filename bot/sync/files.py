"""Reads source files as they come: gzipped or not, in any usual encoding, as JSON Lines or as one JSON array.

What a file is, is told from its bytes and never from its name: browsers unpack a download and leave the ".gz".
"""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from bot.sync.errors import SyncError

_CHUNK = 1 << 18
_LARGEST_RECORD = 1 << 22  # characters; a card has a few thousand
_LARGEST_TEXT = 1 << 25  # bytes; the rule book has one or two million
_BETWEEN_RECORDS = re.compile(r"[\s,\ufeff\x1a]*")


def read_text(path: Path, most: int | None = None) -> str:
    """The whole of a text file, or its first `most` bytes."""
    with _opened(path) as file:
        data = file.read(most or _LARGEST_TEXT)
        if most is None and file.read(1):
            raise SyncError(f"{path.name} is far too large to be the rules.")
    encoding = _encoding(data)
    try:
        return codecs.getincrementaldecoder(encoding)().decode(data)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise SyncError(f"{path.name} is damaged: it is not valid {encoding.upper()} text.") from None
        # Older rule books are in the Windows code page, and say so nowhere.
        return data.decode("cp1252", errors="replace")


def read_records(path: Path) -> Generator[object, None, None]:
    """Each JSON value of the file, or each item of its array, with only a little of the file in memory."""
    with _opened(path) as file:
        encoding = _encoding(file.read(4))
        file.seek(0)
        for record in _values(io.TextIOWrapper(file, encoding, newline=""), path.name):
            # A page saved from Scryfall's API wraps its records in a list object.
            if isinstance(record, dict) and record.get("object") == "list" and isinstance(record.get("data"), list):
                yield from record["data"]
            else:
                yield record


def _values(text: TextIO, name: str) -> Iterator[object]:
    decode = json.JSONDecoder().raw_decode
    buffer, at, count, in_array = "", 0, 0, False
    while True:
        if gap := _BETWEEN_RECORDS.match(buffer, at):
            at = gap.end()
        if buffer[at : at + 1] == ("]" if in_array else "["):
            at, in_array = at + 1, not in_array
            continue
        try:
            value, at = decode(buffer, at)
        except (ValueError, RecursionError):
            # Most likely the buffer ends inside the record.
            more = text.read(_CHUNK) if len(buffer) - at < _LARGEST_RECORD else ""
            if more:
                buffer, at = buffer[at:] + more, 0
                continue
            if at < len(buffer) or in_array:
                raise SyncError(f"{name} is cut short or is not JSON, at record {count + 1:,}.") from None
            return
        count += 1
        yield value


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader | gzip.GzipFile]:
    try:
        with path.open("rb") as file:
            if file.peek(2).startswith(b"\x1f\x8b"):
                with gzip.GzipFile(fileobj=file) as unpacked:
                    yield unpacked
            else:
                yield file
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise SyncError(f"{path.name} is cut short or damaged: it can't be unpacked.") from error
    except UnicodeError as error:
        raise SyncError(f"{path.name} is damaged, or is not saved as UTF-8 or UTF-16.") from error
    except OSError as error:
        raise SyncError(f"{path.name} can't be read: {error.strerror or error}.") from error


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if start.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    # With no mark, UTF-16 shows in the zero half of the first letter.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(start[:2].find(b"\0"), "utf-8")
