"""One process that runs the engine: started, given one job at a time, and stopped if it hangs."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from bot.loading import loading_for_good
from bot.logs import start_logging

if TYPE_CHECKING:
    from bot.desk import Desk

T = TypeVar("T")
MOST_MEMORY = 512 * 2**20  # bytes; several times what any real question needs
_STARTING_PATIENCE = 120.0  # seconds


class WorkerLost(Exception):
    """It hung, died or ran out of memory, and can't be used again."""


class WorkerBug(Exception):
    """The job raised. The message is its traceback."""


class Worker:
    def __init__(self, data_dir: Path) -> None:
        # A fork would copy the bot's threads and sockets, and only some systems have it.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, data_dir), daemon=True)
        self._process.start()
        theirs.close()
        self._has_started = False
        # Not the event loop's own pool, where a few busy workers would leave no thread for anything else.
        self._thread = ThreadPoolExecutor(1, "worker")

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    async def run(self, job: "Callable[[Desk], T]", patience: float) -> T:
        return cast(T, await asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, job, patience))

    def _exchange(self, job: object, patience: float) -> object:
        try:
            if not self._has_started:  # loading the engine doesn't count against the job
                self._has_started = bool(self._receive(_STARTING_PATIENCE))
            self._pipe.send(job)
            failure, result = self._receive(patience)
        except (EOFError, OSError):
            raise WorkerLost("it died") from None
        if failure:
            raise WorkerBug(failure)
        return result

    def _receive(self, patience: float) -> Any:
        if not self._pipe.poll(patience):
            raise WorkerLost(f"it gave no answer in {patience:g} s")
        return self._pipe.recv()

    def stop(self) -> None:
        self._process.kill()  # it holds nothing that needs saving
        self._process.join()
        self._thread.shutdown(wait=False)


def _serve(pipe: Connection, data_dir: Path) -> None:
    start_logging()
    # Ctrl+C and a service manager's stop reach every process. The bot stops its workers once they have finished.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform == "linux":
        resource = import_module("resource")
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, resource.getrlimit(resource.RLIMIT_DATA)[1]))
    with loading_for_good():
        desk = import_module("bot.desk").Desk(data_dir)
        desk.prepare()
    pipe.send(True)
    while True:
        try:
            pipe.send((None, pipe.recv()(desk)))
        except (EOFError, BrokenPipeError, MemoryError):
            return
        except Exception:
            pipe.send((traceback.format_exc(), None))


def _exit_with_parent() -> None:
    """A bot that is killed can't stop its workers, and a busy one would not notice."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
