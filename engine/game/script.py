"""Choices by replay: one run follows a script of answers, and the next run changes its last open one."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from engine.game.errors import OutOfTime, OverBudget
from engine.records import record

T = TypeVar("T")
Ordering = Literal["", "triggers", "replacement effects"]
MOST_EFFORT = 260_000  # a second or two
_TOO_MUCH = "That is too much for me to play out. Leave out what can't matter, and state choices."


@record
class Choice:
    taken: int
    options: int
    text: str
    minor: bool = False  # which land to tap: tried another way only if something turned on it
    orders: Ordering = ""  # what it picks the first of


@dataclass(slots=True)
class Effort:
    """The work left for the lines of one play. Counted, so that an answer never varies.

    No count foresees the cost of every card on every machine, so the whole message also has a deadline.
    """

    deadline: float = math.inf  # in `time.thread_time`, which a busy machine doesn't hasten
    left: int = MOST_EFFORT

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OverBudget(_TOO_MUCH)
        self.mind_the_time()

    def mind_the_time(self) -> None:
        if time.thread_time() > self.deadline:
            raise OutOfTime(_TOO_MUCH)


@dataclass(slots=True)
class Script:
    answers: Sequence[int] = ()
    made: list[Choice] = field(default_factory=list)
    minor_mattered: bool = False
    effort: Effort = field(default_factory=Effort)

    def next_answer(self) -> int:
        return self.answers[len(self.made)] if len(self.made) < len(self.answers) else 0


def every_way(run: Callable[[Script], T], most: int, effort: Effort) -> Iterator[tuple[Script, T]]:
    """Run once for each way of making the choices that come up."""
    waiting: list[tuple[int, ...]] = [()]
    seen: set[tuple[int, ...]] = set()
    for _ in range(most):
        effort.mind_the_time()
        script = Script(waiting.pop(), effort=effort)
        yield script, run(script)
        taken = [choice.taken for choice in script.made]
        for position, choice in enumerate(script.made):
            if script.minor_mattered if choice.minor else position >= len(script.answers):
                others = [(*taken[:position], option) for option in range(choice.options - 1, choice.taken, -1)]
                waiting += [answers for answers in others if answers not in seen]
                seen.update(others)
        if not waiting:
            return
    raise OverBudget("There are too many ways this could go. Say which choices the players make.")
