"""Reads the whole of the library's file, since damage deep inside does not show when it is opened."""

import sqlite3
from contextlib import closing
from pathlib import Path

from engine.library.library import Library, LibraryError


class DamagedLibrary(LibraryError):
    """It opens, but some of its pages can't be read."""


def open_sound(path: Path) -> Library:
    """As `Library.open`, but it takes a fraction of a second."""
    library = Library.open(path)
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)) as connection:
            if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it fails SQLite's check")
    except sqlite3.Error as error:
        library.close()
        raise DamagedLibrary(f"The library is damaged: {error}.") from error
    return library
