"""Times `find_sources` on a set of questions, and scores it where the set says what their answers quoted.

With the weights' own questions the scores flatter: `python -m tools.fit_sources --cross-validate` has the fair ones.
"""

import argparse
import json
import time
from pathlib import Path

from engine.library.library import Library
from engine.lookup.sources import find_sources
from engine.oracle.reader import CardReader


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sources", description=__doc__)
    parser.add_argument("library", type=Path, help="a library.sqlite3 that `tablejudge sync` built")
    parser.add_argument("questions", type=Path, help='lines of {"question", "rules", "rulings"}')
    arguments = parser.parse_args()
    times: list[float] = []
    hits: dict[str, list[bool]] = {"rule_top5": [], "ruling_top3": []}
    with Library.open(arguments.library) as library:
        reader = CardReader()
        for case in map(json.loads, arguments.questions.read_text(encoding="utf-8").splitlines()):
            start = time.perf_counter()
            found = find_sources(library, case["question"], reader=reader)
            times.append(1000 * (time.perf_counter() - start))
            if "rules" in case:
                hits["rule_top5"].append(any(rule.number in case["rules"] for rule in found.rules[:5]))
            if "rulings" in case:
                hits["ruling_top3"].append(any(ruling.text in case["rulings"] for ruling in found.rulings[:3]))
    first, times = times[0], sorted(times)
    scores = (f"{figure}={100 * sum(found) / len(found):.1f}" for figure, found in hits.items() if found)
    print(
        *scores, f"first_ms={first:.0f} p50_ms={times[len(times) // 2]:.1f} p99_ms={times[len(times) * 99 // 100]:.1f}"
    )


if __name__ == "__main__":
    main()
