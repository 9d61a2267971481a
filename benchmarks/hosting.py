"""Measures what a host pays: time to answer, start and sync, memory, growth with the board, and a crowd.

It needs the test extra, Linux (for memory), and the folder that holds `data/` and `bench/`.
"""

import argparse
import asyncio
import json
import math
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

from bot.data_folder import library_path
from bot.loading import loading_for_good
from engine.judge import Judge
from engine.library.library import Library
from tests.support.answers import README_QUESTION
from tests.support.hostile import HOSTILE
from tests.support.loopback_discord import LoopbackDiscord
from tests.support.process import running_bot, tablejudge

Figure = tuple[str, float, str, float | None]  # what, how much, its unit, and the most that it may be
SETS = ("core", "everyday", "replays", "judges", "forum")
CROWD = 300
_SIDE = "{n} Glorious Anthems, {n} Soul Wardens, {n} Hill Giants and {lands} Plains"
_BOARD = f"I control {_SIDE}. My opponent controls {_SIDE}. I cast Grizzly Bears. How much life do I gain?"


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def questions_of(path: Path) -> list[str]:
    return [json.loads(line)["question"] for line in path.read_text(encoding="utf-8").splitlines()]


def commands(folder: Path, data: Path) -> Iterator[Figure]:
    def run(*arguments: str) -> float:
        return seconds(lambda: tablejudge(folder, *arguments).check_returncode())

    yield "sync from a folder", run("sync", "--from", str(data)), "s", 60
    yield "a cold ask, median of 7", statistics.median(run("ask", README_QUESTION) for _ in range(7)), "s", 1


def answers(judge: Judge, questions: list[str]) -> Iterator[Figure]:
    times = sorted(judge.ask(question).elapsed_ms for question in questions)
    yield f"median of {len(times):,} answers", statistics.median(times), "ms", None
    yield "99th percentile", times[len(times) * 99 // 100], "ms", 500
    slowest, name = max((judge.ask(question).elapsed_ms / 1000, name) for name, (question, _) in HOSTILE.items())
    yield f"slowest of {len(HOSTILE)} hostile questions ({name})", slowest, "s", 3


def growth(judge: Judge) -> Iterator[Figure]:
    for n in (2, 20):
        question, size = _BOARD.format(n=n, lands=2 * n), f"{10 * n} permanents"
        answers = [judge.ask(question) for _ in range(3)]
        assert all(answer.number == n for answer in answers)
        yield f"{size}, time", statistics.median(answer.elapsed_ms for answer in answers), "ms", None
        tracemalloc.start()
        judge.ask(question)
        yield f"{size}, memory at its peak", tracemalloc.get_traced_memory()[1] / 2**20, "MB", None
        tracemalloc.stop()


def resident_megabytes(pid: int) -> float:
    """Of a process and all its descendants. Pages that they share are counted for each."""
    proc = Path(f"/proc/{pid}")
    own = next(int(line.split()[1]) for line in (proc / "status").read_text().splitlines() if line.startswith("VmRSS"))
    children = [int(child) for task in proc.glob("task/*/children") for child in task.read_text().split()]
    return own / 1024 + sum(map(resident_megabytes, children))


async def crowd(folder: Path, questions: list[str]) -> list[Figure]:
    async with (
        LoopbackDiscord() as discord,
        running_bot(folder, **discord.settings, TABLEJUDGE_AUTO_SYNC="false") as bot,
    ):
        await bot.logs("Ready as")
        await discord.slash("rule", query="trample")  # so that the look-ups have loaded what they need
        started = time.monotonic()
        asked = [await discord.send_slash("judge", server=n, situation=q[:4000]) for n, q in enumerate(questions, 1)]
        await asyncio.wait_for(asyncio.gather(*(exchange.message for exchange in asked)), 300)
        finished = time.monotonic() - started
        assert all(exchange.message.result()["embeds"] for exchange in asked)
        return [
            (f"last of {len(asked)} acknowledged", max(exchange.acknowledged_after for exchange in asked), "s", 3),
            (f"last of {len(asked)} answered", finished, "s", None),
            ("memory of the bot and its workers after that", resident_megabytes(bot.process.pid), "MB", 400),
        ]


def figures(shared: Path, folder: Path) -> Iterator[Figure]:
    questions = [question for name in SETS for question in questions_of(shared / f"bench/{name}.jsonl")]
    yield from commands(folder, shared / "data/current")
    with Library.open(library_path(folder / "data")) as library:
        judge = Judge(library)
        with loading_for_good():  # as a worker starts
            yield "preparing a worker", seconds(judge.prepare), "s", None
        yield from answers(judge, questions)
        yield from growth(Judge(library, seconds=math.inf))  # tracing memory slows it
    yield from asyncio.run(crowd(folder, questions[:: len(questions) // CROWD][:CROWD]))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hosting", description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder with data/ and bench/")
    shared, missed = parser.parse_args().shared.resolve(), False
    with tempfile.TemporaryDirectory() as folder:
        for what, amount, unit, most in figures(shared, Path(folder)):
            misses = most is not None and amount > most
            missed |= misses
            print(f"{what}: {amount:.2f} {unit}" + f" (at most {most})" * bool(most) + " MISSED" * misses, flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
