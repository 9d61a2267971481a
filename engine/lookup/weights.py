"""What was learned from forum questions about which rules settle them. `python -m tools.fit_sources` writes it."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from engine.records import record

WEIGHTS = Path(__file__).with_name("weights.json")


@record
class Weights:
    """Rules are numbered as a Citation is. Every figure is a sum over several questions, or a count."""

    rule_signals: Mapping[str, float]  # what each of `rule_ranker.SIGNALS` counts for
    ruling_signals: Mapping[str, float]  # and each of `ruling_order.SIGNALS`
    settled: Mapping[str, int]  # by rule: how many questions it settled
    telling: Mapping[str, float]  # by term: how much a match on it says, where the usual is 1
    rarity: Mapping[str, float]  # by term or kind of ability, among questions
    leads: Mapping[str, Mapping[str, float]]  # by term or kind of ability: the rules that settled questions with it

    def of_terms(self, counts: Mapping[str, int]) -> dict[str, float]:
        """A term that a question repeats is what it is about."""
        return {term: self.telling.get(term, 1.0) * (1 + math.log(count)) for term, count in counts.items()}


def read_weights(path: Path = WEIGHTS) -> Weights:
    return Weights(**json.loads(path.read_text(encoding="utf-8")))


def format_weights(weights: Weights) -> str:
    """A line for each entry, so that a change can be read."""
    tables = (
        f'"{name}": {{\n'
        + ",\n".join(f"{json.dumps(key)}:{json.dumps(table[key], separators=(',', ':'))}" for key in sorted(table))
        + "\n}"
        for name, table in asdict(weights).items()
    )
    return "{\n" + ",\n".join(tables) + "\n}\n"
