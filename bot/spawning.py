"""Starts the bot's other processes."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess

from bot.logs import start_logging

# Ctrl+C and a service manager's stop reach every process, but the bot decides when its own stop.
_STOPS = {signal.SIGINT, signal.SIGTERM}
_UNWINDING = 5.0  # seconds


def spawn(work: Callable[[], None], *, unwinds: bool = False) -> BaseProcess:
    """The process ends with this one, and ignores Ctrl+C.

    On SIGTERM it `unwinds`, as after an exception, or else ignores that too.
    """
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
    # Started while the signals are blocked, so that they go to the main thread and interrupt what it waits for.
    threading.Thread(target=_exit_with_parent, args=(unwinds,), daemon=True).start()
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    work()


def _exit_with_parent(unwinds: bool) -> None:
    """A bot that is killed can't stop its processes, and a busy one would not notice."""
    if parent := multiprocessing.parent_process():
        parent.join()
        if unwinds:
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(_UNWINDING)
        os._exit(1)
