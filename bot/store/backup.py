"""Copies the store while the bot may be writing to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.data_folder import is_missing
from bot.store.database import StoreError
from bot.store.diagnosis import FACTS, explain


def back_up(store: Path, target: Path) -> int:
    """Returns how many scenarios the copy holds. It is one file, and appears only once it is whole and checked."""
    if is_missing(store):
        raise StoreError(f"There is nothing to back up: {store} does not exist. The bot makes it when it first runs.")
    _require_readable(store)
    if os.path.exists(target):
        raise StoreError(f"{target} already exists. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch:
            partial = Path(scratch, target.name)
            partial.touch(0o600)
            count = _copy(store, partial)
            os.replace(partial, target)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise StoreError(f"Can't back up {store} to {target}: {reason}.") from None
    return count


def _require_readable(store: Path) -> None:
    """Tried first, since SQLite's errors do not say which of the two files is at fault."""
    try:
        store.stat()
        with closing(sqlite3.connect(store)) as source:
            source.execute(FACTS)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"No backup was made. {explain(store, error)}") from None


def _copy(store: Path, target: Path) -> int:
    with closing(sqlite3.connect(store)) as source, closing(sqlite3.connect(target)) as copy:
        # `backup` would wait for ever for a locked file. A read gives up, and pins the moment that is copied.
        source.execute("BEGIN")
        (count,) = source.execute("SELECT count(*) FROM scenarios WHERE NOT deleted").fetchone()
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("the file is damaged")
    return int(count)
