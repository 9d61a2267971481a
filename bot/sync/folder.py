"""Finds the rules, the cards, the rulings and the policy among the files of a folder."""

import re
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bot.sync.errors import SyncError
from bot.sync.files import read_records, read_text
from engine.library.rulebook import effective_date

_SUFFIXES = {".txt", ".json", ".jsonl", ".ndjson", ".gz"}
_OPENING = 8192  # bytes; enough to hold the date of a rule book in any encoding
_JSON = re.compile(r'\s*(?:(?:\[\s*)?\{\s*["}]|\[\s*\]\s*\Z)')
_STAMP = re.compile(r"(?<=[-_ ])20\d{6,12}")


@dataclass(frozen=True, slots=True)
class SourceFiles:
    rules: Path
    cards: tuple[Path, ...]
    rulings: tuple[Path, ...]
    policy: tuple[Path, ...] = ()
    version: str = ""  # of a download: changes when the publishers' files do


def find_sources(folder: Path) -> SourceFiles:
    """Tells the files apart by what they hold, and takes the newest rule book."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    except OSError as error:
        raise SyncError(f"Can't read the folder {folder}: {error.strerror}.") from error
    books: list[tuple[str, Path]] = []
    records: dict[str, list[Path]] = {"card": [], "ruling": [], "other": []}
    for path in paths:
        if path.suffix.lower() not in _SUFFIXES:
            continue
        opening = read_text(path, _OPENING)
        if _JSON.match(opening):
            records[_record_kind(path)].append(path)
        elif edition := effective_date(opening):
            books.append((edition, path))
        elif ".json" in path.name.lower():
            raise SyncError(f"{path.name} is empty or is not JSON. Download it again, or take it out of the folder.")
    if not books:
        raise SyncError(f"{folder} holds no Comprehensive Rules. Save Wizards' .txt file of them there.")
    if not records["card"]:
        raise SyncError(f"{folder} holds no cards. Save Scryfall's Oracle Cards bulk file there.")
    policy = tuple(path for path in paths if path.suffix.lower() == ".pdf")
    return SourceFiles(max(books)[1], _newest_first(records["card"]), _newest_first(records["ruling"]), policy)


def _record_kind(path: Path) -> str:
    with closing(read_records(path)) as records:
        first = next(records, None)
    if not isinstance(first, dict):
        return "other"
    if first.get("object") == "ruling" or {"oracle_id", "comment"} <= first.keys():
        return "ruling"
    return "card" if first.get("object") == "card" or {"name", "layout"} <= first.keys() else "other"


def _newest_first(paths: list[Path]) -> tuple[Path, ...]:
    """By the time that Scryfall puts in a file's name, and failing that by when it was saved."""
    return tuple(sorted(paths, key=lambda path: (_STAMP.findall(path.name), path.stat().st_mtime), reverse=True))
