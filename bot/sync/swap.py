"""A whole sync: the new library is built beside the old one, and takes its place only when it is sound."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from bot.data_folder import library_path
from bot.integrity import open_sound
from bot.sync.build import SyncReport, build_library
from bot.sync.download import Sources, download_sources
from bot.sync.errors import SyncError
from bot.sync.folder import find_sources
from bot.sync.policy import Policy
from engine.library.library import Library, LibraryError

_WORKSHOP = ".sync-"
_ABANDONED_AFTER = 6 * 3600  # seconds; a younger workshop may belong to a sync that is still running
_LEAST_KEPT = 0.9  # of the old library's cards and rulings; the game only grows


def sync(
    data_dir: Path, *, folder: Path | None, sources: Sources, progress: Callable[[str], None], if_changed: bool = False
) -> SyncReport:
    """Builds the library from `folder`, or else from the publishers. On a `SyncError` the old one is untouched.

    With `if_changed`, raises `Unchanged` if the publishers have nothing new.
    """
    target = library_path(data_dir)
    files = None if folder is None else find_sources(folder)
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        _clear_abandoned(data_dir)
        # In the data directory, since a rename is atomic only within one file system.
        with tempfile.TemporaryDirectory(prefix=_WORKSHOP, dir=data_dir) as name:
            built = library_path(Path(name))
            files = files or download_sources(sources, Path(name), progress, _version(target) if if_changed else "")
            report = build_library(files, built, progress, _former_policy(target))
            if not report.cards:
                raise SyncError("The card file holds no cards.")
            if folder is None:
                _check_download(report, target)
            elif not report.rulings:
                progress(f"{folder} holds no rulings for its cards. Save Scryfall's Rulings bulk file there for those.")
            Library.open(built).close()
            with built.open("r+b") as file:
                os.fsync(file.fileno())
            built.replace(target)
    except (OSError, sqlite3.Error, LibraryError) as error:
        raise SyncError(
            f"Can't write the library in {data_dir}: {getattr(error, 'strerror', None) or error}."
        ) from error
    return report


def _version(old_path: Path) -> str:
    """A damaged library has none, so it is built again though the publishers have nothing new."""
    try:
        with open_sound(old_path) as old:
            return old.facts.get("sources", "")
    except LibraryError:
        return ""


def _former_policy(old_path: Path) -> Policy:
    """The publisher's page does not always link all three documents, and a day without one must not lose it."""
    try:
        with Library.open(old_path) as old:
            return {document: tuple(found) for document, found in groupby(old.policy(), attrgetter("document"))}
    except LibraryError:
        return {}


def _check_download(new: SyncReport, old_path: Path) -> None:
    """A folder is someone's choice, however small or old. A download is nobody's, so it may not be a step back."""
    if not new.rulings:
        raise SyncError("The download holds no rulings for its cards. Try again later.")
    try:
        old = open_sound(old_path)
    except LibraryError:
        return
    old.close()
    kept = f"so the library is unchanged. To take it anyway, delete {old_path} first."
    for what, now, before in (("cards", new.cards, old.card_count), ("rulings", new.rulings, old.ruling_count)):
        if now < before * _LEAST_KEPT:
            raise SyncError(f"The download has too few {what} ({now:,}, down from {before:,}), {kept}")
    if new.edition < old.edition:
        raise SyncError(f"The download has the rules of {new.edition}, older than those of {old.edition}, {kept}")


def _clear_abandoned(data_dir: Path) -> None:
    """A killed sync can't tidy up after itself."""
    for workshop in data_dir.glob(f"{_WORKSHOP}*"):
        with suppress(OSError):
            if time.time() - workshop.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(workshop)
