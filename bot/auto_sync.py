"""Fetches the library in the background while the bot answers from the starter."""

import asyncio
import logging
import multiprocessing
import signal
import sys
from pathlib import Path

from bot.logs import start_logging
from bot.settings import Settings
from bot.sync import SyncError, library_path
from bot.syncing import sync_library
from engine.library.library import Library, LibraryError

log = logging.getLogger(__name__)

FIRST_RETRY = 60.0  # seconds; Scryfall asks for 30 after a 429
LAST_RETRY = 6 * 3600.0


async def ensure_library(settings: Settings) -> None:
    """Returns once there is a library, or at once if the settings forbid fetching one."""
    retry = FIRST_RETRY
    while not await asyncio.to_thread(_has_library, settings.data_dir):
        if not settings.auto_sync:
            log.warning("Answering from the starter library. Run `%s sync` to get the rest.", settings.launcher)
            return
        log.info("Fetching cards, rules and rulings. Answers come from the starter library until that is done.")
        if await _sync_apart(settings):
            return
        log.warning("The library could not be built. Trying again in %.0f s.", retry)
        await asyncio.sleep(retry)
        retry = min(retry * 2, LAST_RETRY)


def _has_library(data_dir: Path) -> bool:
    try:
        Library.open(library_path(data_dir)).close()
    except LibraryError:
        return False
    return True


async def _sync_apart(settings: Settings) -> bool:
    # Unlike a thread, a process can be stopped, leaves the event loop its speed, and gives its memory back.
    process = multiprocessing.get_context("spawn").Process(target=_sync, args=(settings,), daemon=True)
    process.start()
    try:
        await asyncio.to_thread(process.join)
    except asyncio.CancelledError:
        process.terminate()
        raise
    return process.exitcode == 0


def _sync(settings: Settings) -> None:
    start_logging()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the bot decides when this process stops
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # unwind, so that half-built files are removed
    try:
        log.info("Synced. %s", sync_library(settings, None, log.info))
    except SyncError as error:
        log.error("%s", error)
        sys.exit(1)
