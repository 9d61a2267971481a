"""Times autocomplete as the bot runs it: every keystroke of some names, terms and rule numbers, some with a slip."""

import argparse
import asyncio
import random
import sys
import time
from pathlib import Path

from bot.data_folder import library_path
from bot.lookups.article import Kind
from bot.lookups.service import Lookups
from engine.library.library import Library

_SAMPLE = 60  # of each kind of thing to type
_LONGEST = 30  # keystrokes


def typed_texts(library: Library, chance: random.Random) -> dict[Kind, list[str]]:
    def some(texts: list[str]) -> list[str]:
        return [slip(text) if chance.random() < 0.3 else text for text in chance.sample(texts, _SAMPLE)]

    def slip(text: str) -> str:
        place = chance.randrange(len(text))
        return text[:place] + chance.choice("aeiost") + text[place + 1 :]

    rules = library.rules()
    return {
        "card": some([card.name for card in library.cards()]),
        "rule": some([rule.number for rule in rules]) + some([rule.text for rule in rules]),
        "define": some([entry.term for entry in library.glossary_entries()]),
        "policy": some([section.title for section in library.policy()]),
    }


async def measure(data_dir: Path) -> float:
    with Library.open(library_path(data_dir)) as library:
        texts = typed_texts(library, random.Random(0))
    lookups, worst = Lookups(data_dir), 0.0
    for kind, wanted in texts.items():
        times = []
        for typed in (text[:length] for text in wanted for length in range(min(len(text), _LONGEST) + 1)):
            start = time.perf_counter()
            await lookups.choices(kind, typed)
            times.append(1000 * (time.perf_counter() - start))
        first, times = times[0], sorted(times)
        p50, p99 = times[len(times) // 2], times[len(times) * 99 // 100]
        print(f"{kind}: keystrokes={len(times)} first_ms={first:.0f} p50_ms={p50:.1f} p99_ms={p99:.1f}")
        worst = max(worst, p99)
    await lookups.close()
    return worst


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.autocomplete", description=__doc__)
    parser.add_argument("data_dir", type=Path, help="a data directory with a synced library")
    parser.add_argument("--at-most", type=float, default=20.0, metavar="MS", help="fail above this 99th percentile")
    arguments = parser.parse_args()
    sys.exit(asyncio.run(measure(arguments.data_dir)) > arguments.at_most)


if __name__ == "__main__":
    main()
