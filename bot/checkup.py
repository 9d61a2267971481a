"""What `tablejudge doctor` looks at."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from bot.data_folder import library_path
from bot.errors import UserError
from bot.integrity import DamagedLibrary, open_sound
from bot.settings import Settings
from bot.store import store_path
from bot.store.database import APPLICATION_ID, MIGRATIONS
from engine.citation_index import all_citations
from engine.library.library import Library, LibraryError

_LEAST_FREE = 200 * 2**20  # bytes; a sync holds the downloads and two libraries at once
_OLD_AFTER = 120  # days; the rules change with each set


class Level(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAULT = "FAULT"


Finding = tuple[Level, str]


def check_up(settings: Settings) -> Iterator[Finding]:
    try:
        settings.usable_token()
        yield Level.OK, "DISCORD_TOKEN is set. Only Discord can say whether it is valid."
    except UserError as error:
        yield Level.FAULT, str(error)
    yield _folder(settings.data_dir)
    yield from _library(library_path(settings.data_dir), f"Run `{settings.launcher} sync`.")
    yield _storage(store_path(settings.data_dir))


def _folder(data_dir: Path) -> Finding:
    nearest = next(folder for folder in (data_dir, *data_dir.parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        return Level.FAULT, f"Can't write in {data_dir}. Set TABLEJUDGE_DATA_DIR to a folder that this user owns."
    free = shutil.disk_usage(nearest).free
    return Level.OK if free >= _LEAST_FREE else Level.FAULT, f"The data folder {data_dir} has {free >> 20:,} MB free."


def _integrity(path: Path) -> tuple[str, int, int]:
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        facts = "SELECT * FROM pragma_quick_check, pragma_application_id, pragma_user_version"
        verdict, application, version = connection.execute(facts).fetchone()
    return verdict, application, version


def _library(path: Path, advice: str) -> Iterator[Finding]:
    if not path.exists():
        yield Level.NOTE, f"There is no library yet, so answers come from the starter. {advice}"
        return
    try:
        with open_sound(path) as library:
            yield Level.OK, f"The library has {library.card_count:,} cards and the rules of {library.edition}."
            age = (datetime.now(UTC) - datetime.fromisoformat(library.facts["synced"])).days
            if age > _OLD_AFTER:
                yield Level.NOTE, f"It was built {age} days ago. {advice}"
            yield from _citations(library)
    except DamagedLibrary as error:
        yield Level.FAULT, f"{error} {advice}"
    except LibraryError as error:
        yield Level.FAULT, str(error)


def _citations(library: Library) -> Iterator[Finding]:
    citations = sorted(set(all_citations()), key=lambda citation: citation.number)
    lost = [citation for citation in citations if library.cite(citation).number is None]
    if not lost:
        yield Level.OK, f"All {len(citations)} rules that the engine cites are in the loaded edition."
    for citation in lost:
        yield Level.NOTE, f"The loaded rules have no match for {citation.number}: {citation.summary}"


def _storage(path: Path) -> Finding:
    if not path.exists():
        return Level.OK, "Nothing has been saved yet."
    for file in (path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            return Level.FAULT, f"Can't write {file}, so nothing can be saved. Check its owner and permissions."
    try:
        verdict, application, version = _integrity(path)
    except sqlite3.Error as error:
        verdict, application, version = str(error), APPLICATION_ID, 0
    if verdict != "ok":
        return Level.FAULT, f"The saved scenarios in {path} are damaged ({verdict}). Restore a backup."
    if version and application != APPLICATION_ID:
        return Level.FAULT, f"{path} is not Tablejudge's file of saved scenarios."
    if version > len(list(MIGRATIONS.glob("*.sql"))):
        return Level.FAULT, f"{path} was written by a later Tablejudge. Upgrade, or restore a backup."
    return Level.OK, f"The saved scenarios are sound (storage version {version})."
