"""A read-only connection to a library that any thread may use."""

import sqlite3
import threading
from pathlib import Path
from typing import Any

from engine.library.errors import LibraryError
from engine.library.schema import APPLICATION_ID, FORMAT

_REMEDY = "Run `tablejudge sync` to build a new one."


class LibraryDatabase:
    def __init__(self, connection: sqlite3.Connection, name: str = "in memory") -> None:
        self._connection = connection
        self._name = name
        self._lock = threading.Lock()

    @classmethod
    def open(cls, path: Path) -> "LibraryDatabase":
        try:
            if not path.is_file():
                raise LibraryError(f"There is no library at {path}. Run `tablejudge sync` to build one.")
            # Immutable spares a file lock per query, and is true: a sync replaces the file and never edits it.
            address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
            database = cls(sqlite3.connect(address, uri=True, check_same_thread=False), f"at {path}")
        except (OSError, sqlite3.Error) as error:
            raise LibraryError(f"The library at {path} can't be opened ({error}). Check its permissions.") from error
        try:
            if database.rows("PRAGMA application_id") != [(APPLICATION_ID,)]:
                raise LibraryError(f"{path} is not a Tablejudge library. {_REMEDY}")
            if database.rows("PRAGMA user_version") != [(FORMAT,)]:
                raise LibraryError(f"The library at {path} was built by another version of Tablejudge. {_REMEDY}")
        except LibraryError:
            database.close()
            raise
        return database

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            try:
                return self._connection.execute(query, values).fetchall()
            except sqlite3.ProgrammingError:
                raise  # our own mistake, such as a query after close, and no fault of the file
            except sqlite3.DatabaseError as error:
                raise self.damaged(str(error)) from error

    def damaged(self, reason: str) -> LibraryError:
        return LibraryError(f"The library {self._name} is damaged ({reason}). {_REMEDY}")

    def close(self) -> None:
        with self._lock:
            self._connection.close()
