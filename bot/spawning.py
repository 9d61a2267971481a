"""Starts the bot's other processes."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess

from bot.logs import start_logging

# Ctrl+C and a service manager's stop reach every process, but the bot decides when its own stop.
_STOPS = {signal.SIGINT, signal.SIGTERM}


def spawn(work: Callable[[], None], *, unwinds: bool = False) -> BaseProcess:
    """The process ignores Ctrl+C. On SIGTERM it `unwinds`, as after an exception, or else ignores that too."""
    # A fork would copy the bot's threads and sockets, and only some systems have it.
    process = multiprocessing.get_context("spawn").Process(target=_begin, args=(work, unwinds), daemon=True)
    if sys.platform == "win32":
        process.start()
        return process
    resource_tracker.ensure_running()  # or the first start would do this, which unblocks the signals
    # The process inherits the mask, so it is safe while Python loads, before it can set any handler.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    return process


def _begin(work: Callable[[], None], unwinds: bool) -> None:
    start_logging()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, (lambda *_: sys.exit(1)) if unwinds else signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    work()
