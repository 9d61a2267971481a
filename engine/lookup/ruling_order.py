"""Orders the rulings of a question's cards when there is no verdict to go by.

A card's rulings share most of their words, so a term counts by how rare it is among them as well as among all rulings.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from operator import mul

from engine.library.library import Library
from engine.library.sources import Rule, Ruling
from engine.library.terms import terms
from engine.lookup.clues import Clues
from engine.lookup.weights import Weights

SIGNALS = ("words", "title", "slang", "rules", "pairs", "card_rulings")

_SATURATION, _LENGTH_PENALTY, _USUAL_LENGTH = 1.2, 0.5, 25  # BM25's k1, b and mean length
_RULES = 5


def in_order(
    library: Library, weights: Weights, clues: Clues, rulings: Sequence[Ruling], rules: Sequence[Rule]
) -> list[Ruling]:
    """`rules` are the best for the question: a ruling that restates them is likely to be the one."""
    factors = [weights.ruling_signals[name] for name in SIGNALS]
    scores = [sum(map(mul, factors, row)) for row in signals(library, weights, clues, rulings, rules)]
    return [rulings[place] for place in sorted(range(len(rulings)), key=lambda place: -scores[place])]


def signals(
    library: Library, weights: Weights, clues: Clues, rulings: Sequence[Ruling], rules: Sequence[Rule]
) -> list[tuple[float, ...]]:
    """The value of each of `SIGNALS`, for each ruling."""
    texts = [terms(ruling.text) for ruling in rulings]
    counts = list(map(Counter, texts))
    holding = Counter(term for count in counts for term in count)

    def rarity(term: str) -> float:
        return math.sqrt(
            library.rarity(term) * math.log(1 + (len(texts) - holding[term] + 0.5) / (holding[term] + 0.5))
        )

    def matching(wanted: Mapping[str, float]) -> list[float]:
        held = {term: weight * rarity(term) for term, weight in wanted.items() if term in holding}
        scores = []
        for count, text in zip(counts, texts, strict=True):
            damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(text) / _USUAL_LENGTH)
            scores.append(sum(held[term] * n / (n + damping) for term, n in count.items() if term in held))
        return _scaled(scores)

    shared = [[pair for pair in dict.fromkeys(pairwise(text)) if " ".join(pair) in clues.phrases] for text in texts]
    # Of two cards, the one that has needed more rulings is more likely to be what the question is about.
    of_card = Counter(ruling.card for ruling in rulings)
    columns = (
        matching(weights.of_terms(clues.words)),
        matching(dict.fromkeys(clues.title, 1.0)),
        matching(dict.fromkeys(clues.slang, 1.0)),
        matching(Counter(term for rule in rules[:_RULES] for term in set(terms(rule.text)))),
        _scaled([sum(min(map(library.rarity, pair)) for pair in pairs) for pairs in shared]),
        [math.log(of_card[ruling.card]) / 2 for ruling in rulings],
    )
    return list(zip(*columns, strict=True))


def _scaled(scores: Sequence[float]) -> list[float]:
    most = max(scores, default=0.0) or 1.0
    return [score / most for score in scores]
