"""Ranks the rulings of a few cards against a question.

The cards have a few dozen rulings at most, so they are scored here, by BM25, and not by a query over all rulings.
A term counts for more the rarer it is among all rulings, and a pair of terms that stand together in both adds to it.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from engine.card import Card
from engine.library.database import LibraryDatabase
from engine.library.sources import Ruling
from engine.library.terms import terms

_SATURATION = 1.2  # BM25's k1
_LENGTH_PENALTY = 0.5  # BM25's b
_HINT_WEIGHT = 0.5
_NAME_WEIGHT = 0.1  # nearly every ruling names its card, so that says little about which one is wanted
_PAIR_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class _Indexed:
    date: str
    text: str
    counts: Counter[str]
    damping: float  # the longer the ruling, the less a term's count says
    pairs: frozenset[tuple[str, str]]


class RulingRanker:
    def __init__(self, database: LibraryDatabase, rulings: int, mean_length: float) -> None:
        self._database = database
        self._rulings = rulings
        self._mean_length = mean_length or 1.0
        self._indexed = lru_cache(maxsize=512)(self._index)
        self.rarity = lru_cache(maxsize=8192)(self._find_rarity)

    def of(self, card: Card) -> tuple[Ruling, ...]:
        return tuple(Ruling(card.name, ruling.date, ruling.text) for ruling in self._indexed(card.oracle_id))

    def best(self, cards: Sequence[Card], question: str, hints: str, limit: int) -> tuple[Ruling, ...]:
        # Cards with one mechanic share its rulings word for word; the card named first shows them.
        candidates: dict[str, tuple[Card, _Indexed]] = {}
        for card in cards:
            for ruling in self._indexed(card.oracle_id):
                candidates.setdefault(ruling.text, (card, ruling))
        ranked = list(candidates.values())
        if len(ranked) > 1:
            names = set(terms(" ".join(card.name for card in cards)))
            weights, pair_weights = self._weigh(question, hints, names, [ruling for _, ruling in ranked])
            ranked.sort(key=lambda candidate: _score(candidate[1], weights, pair_weights), reverse=True)
        return tuple(Ruling(card.name, ruling.date, ruling.text) for card, ruling in ranked[: max(limit, 0)])

    def _weigh(
        self, question: str, hints: str, names: set[str], rulings: list[_Indexed]
    ) -> tuple[dict[str, float], dict[tuple[str, str], float]]:
        """The terms and pairs that some ruling has."""
        weights: dict[str, float] = {}
        pair_weights: dict[tuple[str, str], float] = {}
        their_terms = set[str]().union(*(ruling.counts for ruling in rulings))
        their_pairs = frozenset[tuple[str, str]]().union(*(ruling.pairs for ruling in rulings))
        for text, share in ((question, 1.0), (hints, _HINT_WEIGHT)):
            words = terms(text)
            own = {}
            for term in their_terms.intersection(words):
                own[term] = share * self.rarity(term) * (_NAME_WEIGHT if term in names else 1.0)
                weights[term] = weights.get(term, 0.0) + own[term]
            for pair in their_pairs.intersection(pairwise(words)):
                pair_weights[pair] = pair_weights.get(pair, 0.0) + _PAIR_WEIGHT * min(own[pair[0]], own[pair[1]])
        return weights, pair_weights

    def _index(self, oracle_id: str) -> tuple[_Indexed, ...]:
        indexed = []
        query = "SELECT date, text FROM rulings WHERE oracle_id = ? ORDER BY date, id"
        for date, text in self._database.rows(query, oracle_id):
            words = terms(text)
            damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(words) / self._mean_length)
            indexed.append(_Indexed(date, text, Counter(words), damping, frozenset(pairwise(words))))
        return tuple(indexed)

    def _find_rarity(self, term: str) -> float:
        rows = self._database.rows("SELECT rulings FROM ruling_terms WHERE term = ?", term)
        holding = rows[0][0] if rows else 0
        return math.log(1 + (self._rulings - holding + 0.5) / (holding + 0.5))


def _score(ruling: _Indexed, weights: dict[str, float], pair_weights: dict[tuple[str, str], float]) -> float:
    counts, damping = ruling.counts, ruling.damping
    single = [weights[t] * (counts[t] * (_SATURATION + 1) / (counts[t] + damping)) for t in weights.keys() & counts]
    # fsum is exact, so the order of a set can't break a tie differently from run to run.
    return math.fsum(single) + math.fsum([pair_weights[pair] for pair in ruling.pairs.intersection(pair_weights)])
