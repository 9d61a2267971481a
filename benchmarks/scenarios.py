"""Times recall, search and autocomplete in a large store: `python -m benchmarks.scenarios`.

The scenarios are invented, and are saved by the real code in an order that scatters each server's
over the file. One server is as full as a server can be, and is also timed by itself.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.case import CardText, Case
from bot.store import Store, store_path
from bot.store.caller import Caller, server_home
from bot.store.database import Database
from bot.store.rows import insert
from bot.store.scenario import MOST_SCENARIOS, Content
from bot.store.shelf import Filter
from engine.answer.model import Answer, Step
from engine.library.sources import CitedRule

_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"]
_FULL = 1  # the server that is


class Inventor:
    """Words are as unevenly common as a language's."""

    def __init__(self) -> None:
        self.chance = chance = random.Random(1)
        self._words = ["".join(chance.choices(_SYLLABLES, k=chance.randint(1, 4))) for _ in range(5000)]
        self._weights = list(itertools.accumulate(1 / rank for rank in range(1, 5001)))
        self._rules = [CitedRule(f"{100 + number}.1", self.words(12), self.words(70)) for number in range(500)]
        self._cards = [CardText(self.words(3).title(), self.words(30)) for _ in range(2000)]

    def words(self, count: int) -> str:
        return " ".join(self.chance.choices(self._words, cum_weights=self._weights, k=count))

    def scenario(self, number: int) -> Content:
        cards, rules = tuple(self.chance.sample(self._cards, 3)), tuple(self.chance.sample(self._rules, 6))
        steps = tuple(Step(self.words(12), (rule.number or "",)) for rule in rules)
        names = tuple(card.name for card in cards)
        answer = Answer("computed", "yes", self.words(20), steps=steps, rules=rules, cards=names)
        case = Case(self.words(self.chance.randint(15, 90)), answer, cards=cards)
        return Content(f"{self.words(3)} {number}", case, tuple(self.words(2).split()), self.words(15 * (number % 2)))


async def fill(database: Database, inventor: Inventor, count: int, servers: int) -> list[tuple[int, str]]:
    """Returns each scenario's server and name."""
    full = min(MOST_SCENARIOS, count // 2)
    owners = [_FULL] * full + [2 + number % (servers - 1) for number in range(count - full)]
    inventor.chance.shuffle(owners)
    saved = []
    for start in range(0, count, 1000):
        async with database.transaction() as writer:
            for number, server in enumerate(owners[start : start + 1000], start):
                content = inventor.scenario(number).tidied()
                facts = {"author": 1 + number % 20, "saved": number, "touched": number, "checked": "", "imported": 0}
                await insert(writer, server_home(server), content, **facts)
                saved.append((server, content.name))
    return saved


async def measure(store: Store, inventor: Inventor, saved: list[tuple[int, str]], calls: int) -> dict[str, list[float]]:
    chance, shelf = inventor.chance, store.shelf
    actions: dict[str, Callable[[Caller, str], Awaitable[object]]] = {
        "recall": shelf.named,
        "search": lambda caller, _: shelf.search(caller, inventor.words(chance.randint(1, 3))),
        "autocomplete": lambda caller, name: shelf.names(caller, name[: chance.randint(0, 8)]),
        "list by tag": lambda caller, _: shelf.page(caller, Filter(tag=inventor.words(1)), 0),
    }
    times: dict[str, list[float]] = {label: [] for label in actions}
    for label, action in actions.items():
        for server, name in chance.choices(saved, k=calls):
            began = time.perf_counter()
            await action(Caller(1, server_home(server), server), name)
            times[label].append((time.perf_counter() - began) * 1000)
    return times


async def run(options: argparse.Namespace, folder: Path) -> bool:
    inventor, path = Inventor(), store_path(folder)
    async with Database.open(path) as database:
        saved = await fill(database, inventor, options.scenarios, options.servers)
    print(f"{len(saved):,} scenarios in {options.servers:,} servers: {path.stat().st_size / 1e6:,.0f} MB")
    groups = {"any server": saved, "the full server": [entry for entry in saved if entry[0] == _FULL]}
    slowest = 0.0
    async with Database.open(path) as database:
        for group, chosen in groups.items():
            for label, times in (await measure(Store(database), inventor, chosen, options.calls)).items():
                slow = statistics.quantiles(times, n=100)[98]
                print(
                    f"{group:16} {label:13} median {statistics.median(times):5.2f} ms, 99th percentile {slow:5.2f} ms"
                )
                slowest = max(slowest, slow) if chosen is saved else slowest
    return bool(slowest < options.under)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenarios", type=int, default=100_000)
    parser.add_argument("--servers", type=int, default=1000)
    parser.add_argument("--calls", type=int, default=2000, help="of each kind")
    parser.add_argument(
        "--under", type=float, default=20, help="fail if a 99th percentile over all servers is not, in ms"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        return 0 if asyncio.run(run(options, Path(folder))) else 1


if __name__ == "__main__":
    sys.exit(main())
