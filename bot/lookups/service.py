"""Look-ups for the bot, on a thread of their own so that SQLite never holds up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from bot.current_library import CurrentLibrary
from bot.errors import Busy
from bot.lookups.article import Article, Kind, Query
from bot.lookups.finding import Choice, complete, look_up
from bot.lookups.pages import Page, paginate

T = TypeVar("T")
MOST_WAITING = 500


class Lookups:
    """There is one thread, so a swapped library is never closed under a look-up that is still reading it."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._thread = ThreadPoolExecutor(1, "lookups")
        self._room = asyncio.Semaphore(MOST_WAITING)
        self.emoji: dict[str, str] = {}  # by mana symbol; filled as Discord accepts them

    async def pages(self, query: Query) -> tuple[Article, list[Page]]:
        emoji = dict(self.emoji)

        def work() -> tuple[Article, list[Page]]:
            article = self._current.consult(lambda library: look_up(library, query))
            return article, paginate(article, emoji)

        return await self._queue(work)

    async def choices(self, kind: Kind, typed: str) -> list[Choice]:
        try:
            return await self._queue(lambda: self._current.consult(lambda library: complete(library, kind, typed)))
        except Busy:
            return []  # autocomplete has no way to say so

    async def close(self) -> None:
        await self._run(lambda: self._current.close() if "_current" in vars(self) else None)
        self._thread.shutdown()

    @cached_property
    def _current(self) -> CurrentLibrary:
        return CurrentLibrary(self._data_dir)

    async def _queue(self, work: Callable[[], T]) -> T:
        if self._room.locked():
            raise Busy("I have too many look-ups waiting. Please ask again in a minute.")
        async with self._room:
            return await self._run(work)

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)
