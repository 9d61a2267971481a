"""Keeps one user from taking up the engine at the cost of the rest."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.errors import Busy

MOST_AT_ONCE = 3
MOST_A_MINUTE = 30  # a player who types and reads gets nowhere near it
_MINUTE = 60.0


class Fairness:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._under_way: Counter[int] = Counter()
        self._recent: deque[tuple[float, int]] = deque()
        self._in_last_minute: Counter[int] = Counter()

    @contextmanager
    def turn(self, user: int) -> Iterator[None]:
        now = self._clock()
        while self._recent and self._recent[0][0] <= now - _MINUTE:
            _take_one(self._in_last_minute, self._recent.popleft()[1])
        if self._under_way[user] >= MOST_AT_ONCE:
            raise Busy("I'm still working on your other questions. Ask again when they are answered.")
        if self._in_last_minute[user] >= MOST_A_MINUTE:
            raise Busy(f"That is more than {MOST_A_MINUTE} questions in a minute. Please wait a moment.")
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
