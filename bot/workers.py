"""Runs the engine in a few processes, so that no question holds up the event loop."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bot.case import Case, Review
from bot.data_folder import library_path
from bot.errors import Busy, Restarting, UserError
from bot.stamp import answer_stamp
from bot.worker import Worker, WorkerLost
from engine.table import DUEL, Table

if TYPE_CHECKING:
    from bot.desk import Desk

log = logging.getLogger(__name__)

T = TypeVar("T")
MOST_WAITING = 1000
PATIENCE = 10.0  # seconds; the engine's own budgets end a question well before this


class WorkerPool:
    """`size` processes, each with a `Judge` of its own. They start when they are first needed."""

    def __init__(self, data_dir: Path, size: int, most_waiting: int = MOST_WAITING, patience: float = PATIENCE) -> None:
        self._data_dir, self._size, self._patience = data_dir, size, patience
        self._room = asyncio.Semaphore(most_waiting)
        self._turns = asyncio.Semaphore(size)
        self._idle: list[Worker] = []  # the last used is used next, so a quiet bot runs only one
        self._all: set[Worker] = set()
        self._is_closed = False

    async def hear(self, question: str, table: Table = DUEL) -> Case:
        stamp = self.stamp()  # taken first, so that a library swapped in meanwhile leaves it out of date
        case: Case = await self.run(methodcaller("hear", question, table))
        return replace(case, stamp=stamp)

    async def review(self, saved: Case) -> Review | None:
        review: Review | None = await self.run(methodcaller("review", saved))
        return review

    def stamp(self) -> str:
        return answer_stamp(library_path(self._data_dir))

    async def warm_up(self) -> None:
        """Starts a worker, so that the first player does not wait for the engine to load."""
        await self.hear("")

    @asynccontextmanager
    async def making_room(self) -> AsyncIterator[None]:
        """Does with one worker fewer, unless there is only one, so that another process can have its memory."""
        if self._size == 1:
            yield
            return
        async with self._turns:
            if len(self._all) == self._size:
                self._dismiss(self._idle.pop(0))
            yield

    async def close(self) -> None:
        """Questions that are under way or waiting get `Restarting`."""
        self._is_closed = True
        for worker in list(self._all):
            self._dismiss(worker)

    async def run(self, job: "Callable[[Desk], T]") -> T:
        if self._room.locked():
            raise Busy("I have too many questions waiting. Please ask again in a minute.")
        async with self._room, self._turns:
            worker = self._take()
            try:
                return await worker.run(job, self._patience)
            except WorkerLost as loss:
                if self._is_closed:
                    raise Restarting from None
                log.warning("A worker was replaced: %s.", loss)
                self._dismiss(worker)
                raise UserError(
                    "I had to stop before I finished that one. Ask again, or try a smaller situation."
                ) from None
            except asyncio.CancelledError:
                self._dismiss(worker)  # or its answer would go to the next question
                raise
            finally:
                self._put_back(worker)

    def _take(self) -> Worker:
        if self._is_closed:
            raise Restarting
        while self._idle:
            if (worker := self._idle.pop()).is_alive:
                return worker
            self._dismiss(worker)
        return self._hire()

    def _put_back(self, worker: Worker) -> None:
        if worker not in self._all:
            return
        if worker.is_worn:
            self._dismiss(worker)
            self._idle.insert(0, self._hire())  # now, so that it has loaded by the next question
        else:
            self._idle.append(worker)

    def _hire(self) -> Worker:
        self._all.add(worker := Worker(self._data_dir))
        return worker

    def _dismiss(self, worker: Worker) -> None:
        self._all.discard(worker)
        worker.stop()
