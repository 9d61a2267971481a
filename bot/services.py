"""What commands and buttons may call. The bot is given these, so a test can stand in for the engine."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from bot.case import Case, Review
from bot.fairness import LOOKUPS, PAGES, QUESTIONS, TRANSFERS, Fairness
from bot.store import Store
from engine.table import Table


class Judging(Protocol):
    async def hear(self, question: str, table: Table) -> Case: ...

    async def review(self, saved: Case) -> Review | None:
        """None if the library at hand can't tell."""

    def stamp(self) -> str:
        """Changes whenever the engine or the library does."""


@dataclass(frozen=True, slots=True)
class Services:
    judge: Judging
    store: Store
    data_dir: Path
    questions: Fairness = field(default_factory=lambda: Fairness(QUESTIONS))
    lookups: Fairness = field(default_factory=lambda: Fairness(LOOKUPS))
    pages: Fairness = field(default_factory=lambda: Fairness(PAGES))
    transfers: Fairness = field(default_factory=lambda: Fairness(TRANSFERS))
    _transfer_turn: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    async def hear(self, user: int, question: str, table: Table) -> Case:
        """A user's question, which counts toward their limits."""
        with self.questions.turn(user):
            return await self.judge.hear(question, table)

    @asynccontextmanager
    async def transferring(self, user: int) -> AsyncIterator[None]:
        """The whole bot has one import or export under way at a time, as each holds a large file."""
        with self.transfers.turn(user):
            async with self._transfer_turn:
                yield
