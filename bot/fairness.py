"""Keeps one user from taking up the bot at the cost of the rest."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.errors import Busy

_MINUTE = 60.0


@dataclass(frozen=True, slots=True)
class Limit:
    things: str
    at_once: int
    a_minute: int


# A player who types and reads gets nowhere near these.
QUESTIONS = Limit("questions", 3, 30)
LOOKUPS = Limit("look-ups", 5, 120)  # each turn of a page is one
PAGES = Limit("pages and boards", 3, 60)
TRANSFERS = Limit("imports and exports", 2, 10)
REQUESTS = Limit("requests", 15, 240)  # of any kind, those above among them
KEYSTROKES = Limit("suggestions", 10, 600)  # autocomplete, which a typist must not pay for with their requests


class Fairness:
    def __init__(self, limit: Limit, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit
        self._clock = clock
        self._under_way: Counter[int] = Counter()
        self._recent: deque[tuple[float, int]] = deque()
        self._in_last_minute: Counter[int] = Counter()

    @contextmanager
    def turn(self, user: int) -> Iterator[None]:
        now, limit = self._clock(), self._limit
        while self._recent and self._recent[0][0] <= now - _MINUTE:
            _take_one(self._in_last_minute, self._recent.popleft()[1])
        if self._under_way[user] >= limit.at_once:
            raise Busy(f"I'm still working on your other {limit.things}. Ask again when they are answered.")
        if self._in_last_minute[user] >= limit.a_minute:
            raise Busy(f"That is more than {limit.a_minute} {limit.things} in a minute. Please wait a moment.")
        self._recent.append((now, user))
        self._in_last_minute[user] += 1
        self._under_way[user] += 1
        try:
            yield
        finally:
            _take_one(self._under_way, user)


def _take_one(counts: Counter[int], user: int) -> None:
    counts[user] -= 1
    if not counts[user]:
        del counts[user]
