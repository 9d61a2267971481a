"""Runs the engine in a few processes, so that no question holds up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bot.case import Case, Review
from bot.errors import UserError
from bot.logs import start_logging
from bot.stamp import answer_stamp
from bot.sync import library_path
from engine.table import DUEL, Table

if TYPE_CHECKING:
    from bot.desk import Desk

MOST_WAITING = 1000

T = TypeVar("T")


class WorkerPool:
    """`size` processes, each with a `Judge` of its own. They start when they are first needed."""

    def __init__(self, data_dir: Path, size: int, most_waiting: int = MOST_WAITING) -> None:
        self._data_dir = data_dir
        self._size = size
        self._room = asyncio.Semaphore(most_waiting)
        self._executor = self._new_executor()

    async def hear(self, question: str, table: Table = DUEL) -> Case:
        stamp = self.stamp()  # taken first, so that a library swapped in meanwhile leaves it out of date
        return replace(await self._run(partial(_hear, self._data_dir, question, table)), stamp=stamp)

    async def review(self, saved: Case) -> Review | None:
        return await self._run(partial(_review, self._data_dir, saved))

    def stamp(self) -> str:
        return answer_stamp(library_path(self._data_dir))

    async def warm_up(self) -> None:
        """Starts a worker, so that the first player does not wait for the engine to load."""
        await self.hear("")

    async def close(self) -> None:
        await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)

    async def _run(self, work: Callable[[], T]) -> T:
        if self._room.locked():
            raise UserError("I have too many questions waiting. Please ask again in a minute.")
        async with self._room:
            try:
                return await self._submit(work)
            except BrokenProcessPool:
                # One dead worker fails every waiting question, and most of them are not to blame.
                return await self._submit(work)

    async def _submit(self, work: Callable[[], T]) -> T:
        executor = self._executor
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work)
        except BrokenProcessPool:
            if self._executor is executor:
                self._executor = self._new_executor()
            raise

    def _new_executor(self) -> ProcessPoolExecutor:
        # A fork would copy the bot's threads and sockets, and only some systems have it.
        return ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), initializer=_start_worker)


def _start_worker() -> None:
    start_logging()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process; the bot stops its workers itself
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A bot that is killed can't stop its workers, and they would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _desk(data_dir: Path) -> "Desk":
    from bot.desk import Desk  # only the workers load the engine

    return Desk(data_dir)


def _hear(data_dir: Path, question: str, table: Table) -> Case:
    return _desk(data_dir).hear(question, table)


def _review(data_dir: Path, saved: Case) -> Review | None:
    return _desk(data_dir).review(saved)
