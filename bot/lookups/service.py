"""Look-ups for the bot, on a thread of their own so that SQLite never holds up the event loop."""

from functools import cached_property
from pathlib import Path

from bot.current_library import CurrentLibrary
from bot.errors import Busy
from bot.lane import Lane
from bot.lookups.article import Article, Kind, Query
from bot.lookups.finding import Choice, complete, look_up
from bot.lookups.pages import Page, paginate


class Lookups:
    """There is one thread, so a swapped library is never closed under a look-up that is still reading it."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._lane = Lane("look-ups")
        self.emoji: dict[str, str] = {}  # by mana symbol; filled as Discord accepts them

    async def pages(self, query: Query) -> tuple[Article, list[Page]]:
        emoji = dict(self.emoji)

        def work() -> tuple[Article, list[Page]]:
            article = self._current.consult(lambda library: look_up(library, query))
            return article, paginate(article, emoji)

        return await self._lane.run(work)

    async def choices(self, kind: Kind, typed: str) -> list[Choice]:
        try:
            return await self._lane.run(lambda: self._current.consult(lambda library: complete(library, kind, typed)))
        except Busy:
            return []  # autocomplete has no way to say so

    async def close(self) -> None:
        await self._lane.close(lambda: self._current.close() if "_current" in vars(self) else None)

    @cached_property
    def _current(self) -> CurrentLibrary:
        return CurrentLibrary(self._data_dir)
