"""Work that would hold up the event loop, done in turn on a thread of its own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.errors import Busy

T = TypeVar("T")
MOST_WAITING = 500


class Lane:
    """One thread, because more would only share the interpreter's lock, and each keeps the memory that it has used."""

    def __init__(self, things: str) -> None:
        self._things = things
        self._thread = ThreadPoolExecutor(1, things)
        self._room = asyncio.Semaphore(MOST_WAITING)

    async def run(self, work: Callable[[], T]) -> T:
        if self._room.locked():
            raise Busy(f"I have too many {self._things} waiting. Please ask again in a minute.")
        async with self._room:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def close(self, last: Callable[[], None]) -> None:
        """`last` comes after whatever is waiting."""
        await asyncio.get_running_loop().run_in_executor(self._thread, last)
        self._thread.shutdown()
