"""What commands and buttons may call. The bot is given these, so a test or a store can stand in for one."""

from dataclasses import dataclass
from typing import Protocol

from engine.answer.model import Answer


@dataclass(frozen=True, slots=True)
class Case:
    """A question as it was typed, and the answer that it got."""

    question: str
    answer: Answer


class Judging(Protocol):
    async def ask(self, question: str) -> Answer: ...


class Cases(Protocol):
    """Holds answers for their buttons."""

    async def add(self, case: Case) -> str:
        """Returns an id that can't be guessed: at most 32 letters and digits."""

    async def get(self, case_id: str) -> Case | None: ...


@dataclass(frozen=True, slots=True)
class Services:
    judge: Judging
    cases: Cases
