"""Why the store's file can't be used, in words for the host. `run`, `doctor` and `backup` share them."""

import os
import sqlite3
from pathlib import Path

APPLICATION_ID = 0x544A5343  # "TJSC"
FACTS = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"


def refusal(path: Path, facts: tuple[int, ...], known_version: int) -> str | None:
    """For a file that opens. `facts` is the row of `FACTS`."""
    application, version, tables = facts
    if tables and application != APPLICATION_ID:
        return f"{path} is not Tablejudge's file of saved scenarios. Move it away and start again."
    if version > known_version:
        return (
            f"{path} was written by a later Tablejudge (storage version {version}; this one knows {known_version}). "
            "It has not been touched. Upgrade Tablejudge, or restore a backup from before the upgrade."
        )
    return None


def out_of_reach(path: Path) -> str | None:
    """Even to read the file, SQLite writes two others beside it."""
    needs = dict.fromkeys((path, Path(f"{path}-wal"), Path(f"{path}-shm")), os.R_OK | os.W_OK)
    for place, rights in (needs | {path.parent: os.W_OK | os.X_OK}).items():
        if os.path.exists(place) and not os.access(place, rights):
            return f"Can't write {place}, so nothing can be saved. Check its owner and permissions."
    return None


def explain(path: Path, error: OSError | sqlite3.Error) -> str:
    """Only damage gets the advice to restore a backup, which loses whatever was saved since."""
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(path, str(error))
    reason = getattr(error, "strerror", None) or error
    advice = " Check the owner and permissions of its folders." * isinstance(error, PermissionError)
    return out_of_reach(path) or f"Can't open the saved scenarios in {path}: {reason}.{advice}"


def damaged(path: Path, reason: str) -> str:
    return f"The saved scenarios in {path} are damaged ({' '.join(reason.split())}). Stop the bot and restore a backup."
