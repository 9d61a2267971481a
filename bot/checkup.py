"""What `tablejudge doctor` looks at."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from bot.data_folder import is_missing, library_path
from bot.errors import UserError
from bot.integrity import DamagedLibrary, open_sound
from bot.settings import Settings, unknown_settings
from bot.store import store_path
from bot.store.database import MIGRATIONS
from bot.store.diagnosis import FACTS, damaged, explain, out_of_reach, refusal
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
    for name, nearest in unknown_settings().items():
        yield Level.NOTE, f"{name} is not a setting, so it is ignored." + (f" Is it {nearest}?" if nearest else "")
    yield _folder(settings.data_dir)
    yield from _library(library_path(settings.data_dir), f"Run `{settings.launcher} sync`.")
    yield _storage(store_path(settings.data_dir))


def _folder(data_dir: Path) -> Finding:
    nearest = next(folder for folder in (data_dir, *data_dir.parents) if not is_missing(folder))
    if not os.path.isdir(nearest) or not os.access(nearest, os.W_OK | os.X_OK):
        return Level.FAULT, f"Can't write in {data_dir}. Set TABLEJUDGE_DATA_DIR to a folder that this user owns."
    free = shutil.disk_usage(nearest).free
    return Level.OK if free >= _LEAST_FREE else Level.FAULT, f"The data folder {data_dir} has {free >> 20:,} MB free."


def _library(path: Path, advice: str) -> Iterator[Finding]:
    if is_missing(path):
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
    if is_missing(path):
        return Level.OK, "Nothing has been saved yet."
    if fault := out_of_reach(path):
        return Level.FAULT, fault
    try:
        path.stat()  # unlike SQLite, it says why a path can't be followed
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
            facts = connection.execute(FACTS).fetchone()
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except (OSError, sqlite3.Error) as error:
        return Level.FAULT, explain(path, error)
    if fault := refusal(path, facts, len(list(MIGRATIONS.glob("*.sql")))):
        return Level.FAULT, fault
    if verdict != "ok":
        return Level.FAULT, damaged(path, verdict)
    return Level.OK, f"The saved scenarios are sound (storage version {facts[1]})."
