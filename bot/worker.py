"""One process that runs the engine: started, given one job at a time, and stopped if it hangs."""

import asyncio
import mmap
import multiprocessing
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from bot.loading import loading_for_good
from bot.spawning import spawn

if TYPE_CHECKING:
    from bot.desk import Desk

T = TypeVar("T")
MOST_MEMORY = 512 * 2**20  # bytes; several times what any real question needs
# The engine remembers the cards and words that it has met, and Python seldom gives memory back.
WORN_AT = 120 * 2**20  # bytes
_LEAST_GROWTH = 1.25  # or where a worker starts out that large, each would answer one question
_STARTING_PATIENCE = 120.0  # seconds


class WorkerLost(Exception):
    """It hung, died or ran out of memory, and can't be used again."""


class WorkerBug(Exception):
    """The job raised. The message is its traceback."""


class Worker:
    def __init__(self, data_dir: Path) -> None:
        self._pipe, theirs = multiprocessing.Pipe()
        self._process = spawn(partial(_serve, theirs, data_dir))
        theirs.close()
        self._has_started = False
        self._size_at_start = 0
        # Not the event loop's own pool, where a few busy workers would leave no thread for anything else.
        self._thread = ThreadPoolExecutor(1, "worker")

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    @property
    def is_worn(self) -> bool:
        return self._size() > max(WORN_AT, self._size_at_start * _LEAST_GROWTH)

    def _size(self) -> int:
        """The bytes that it has in memory; 0 on a system other than Linux."""
        try:
            return int(Path(f"/proc/{self._process.pid}/statm").read_text().split()[1]) * mmap.PAGESIZE
        except OSError:
            return 0

    async def run(self, job: "Callable[[Desk], T]", patience: float) -> T:
        return cast(T, await asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, job, patience))

    def _exchange(self, job: object, patience: float) -> object:
        try:
            if not self._has_started:  # loading the engine doesn't count against the job
                self._has_started = bool(self._receive(_STARTING_PATIENCE))
                self._size_at_start = self._size()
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
