"""Fetches and refreshes the library in the background, while the bot answers from what it has."""

import asyncio
import logging
import multiprocessing
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from bot.data_folder import library_path
from bot.integrity import DamagedLibrary, open_sound
from bot.settings import Settings
from bot.spawning import spawn
from bot.sync import SyncError, Unchanged
from bot.syncing import sync_library
from engine.library.library import LibraryError

log = logging.getLogger(__name__)

REFRESH = 24 * 3600.0
FIRST_RETRY = 60.0  # seconds; Scryfall asks for 30 after a 429
LAST_RETRY = 6 * 3600.0
LONGEST_SYNC = 2 * 3600.0  # a download that trickles never meets the timeout for silence


async def keep_library(
    settings: Settings,
    refresh: float = REFRESH,
    room: Callable[[], AbstractAsyncContextManager[None]] = nullcontext,
    is_stopping: Callable[[], bool] = lambda: False,
) -> None:
    """Fetches a library if there is none, and looks for a newer one every `refresh` seconds, each time in a `room`."""
    with ThreadPoolExecutor(1, "library") as thread:  # on a cold disk the check would hold up the event loop
        age = await asyncio.get_running_loop().run_in_executor(thread, _age, settings.data_dir)
    if not settings.auto_sync:
        if age is None:
            log.warning("There is no sound library, so answers come from the starter. Run: %s sync", settings.launcher)
        return
    if age is None:
        log.info("Fetching the cards, rules and rulings. Answers come from the starter library until that is done.")
    else:
        await asyncio.sleep(refresh - age)
    retry = FIRST_RETRY
    while True:
        async with room():
            is_current, wait = await _sync_apart(settings)
        if is_stopping():
            return  # a service manager's SIGTERM reaches the sync too, and that is no failure
        if is_current:
            retry = FIRST_RETRY
            await asyncio.sleep(refresh)
        else:
            wait = max(wait, retry)
            log.warning("The library could not be built. Trying again in %.0f s.", wait)
            await asyncio.sleep(wait)
            retry = min(retry * 2, LAST_RETRY)


def _age(data_dir: Path) -> float | None:
    """In seconds; None if there is no sound library."""
    try:
        open_sound(library_path(data_dir)).close()
    except DamagedLibrary as error:
        log.warning("%s", error)
        return None
    except LibraryError:
        return None
    return max(0.0, time.time() - library_path(data_dir).stat().st_mtime)


async def _sync_apart(settings: Settings) -> tuple[bool, float]:
    """Whether the library is now current and, if not, how many seconds a publisher has asked to be left alone."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    with ours, theirs:
        # Unlike a thread, a process can be stopped, leaves the event loop its speed, and gives its memory back.
        process = spawn(partial(_sync, settings, theirs), unwinds=True)  # so that half-built files are removed
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_SYNC):  # Python 3.11's `wait_for` can swallow a cancellation
                    await _ended(process)
        finally:
            process.terminate()
            await _ended(process)
        return process.exitcode == 0, ours.recv() if ours.poll() else 0.0


async def _ended(process: BaseProcess) -> None:
    while process.is_alive():  # `join` would hold a thread for the whole sync
        await asyncio.sleep(0.1)


def _sync(settings: Settings, pipe: Connection) -> None:
    try:
        log.info("Synced. %s", sync_library(settings, None, log.info, if_changed=True))
    except Unchanged:
        log.info("The library is up to date.")
    except SyncError as error:
        log.error("%s", error)
        with suppress(OSError):  # the bot may have gone
            pipe.send(error.wait)
        sys.exit(1)
