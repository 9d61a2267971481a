"""Runs the engine in a few processes, so that no question holds up the event loop."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from bot.case import Case, Review
from bot.data_folder import library_path
from bot.errors import Busy, UserError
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
        self._data_dir, self._patience = data_dir, patience
        self._room = asyncio.Semaphore(most_waiting)
        self._turns = asyncio.Semaphore(size)
        self._idle: list[Worker] = []  # the last used is used next, so a quiet bot runs only one
        self._all: set[Worker] = set()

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

    async def close(self) -> None:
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
                log.warning("A worker was replaced: %s.", loss)
                self._dismiss(worker)
                raise UserError(
                    "I had to stop before I finished that one. Ask again, or try a smaller situation."
                ) from None
            except asyncio.CancelledError:
                self._dismiss(worker)  # or its answer would go to the next question
                raise
            finally:
                self._idle += [worker] if worker in self._all else []

    def _take(self) -> Worker:
        while self._idle:
            if (worker := self._idle.pop()).is_alive:
                return worker
            self._dismiss(worker)
        self._all.add(worker := Worker(self._data_dir))
        return worker

    def _dismiss(self, worker: Worker) -> None:
        self._all.discard(worker)
        worker.stop()
