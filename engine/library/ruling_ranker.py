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
    strengths: dict[str, float]  # by term: BM25's factor for how often it occurs, for a ruling of this length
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
        if not candidates:
            return ()
        weights, pair_weights = self._weigh(question, hints, {term for card in cards for term in terms(card.name)})

        def score(candidate: tuple[Card, _Indexed]) -> float:
            _, ruling = candidate
            # fsum is exact, so the order of a set can't break a tie differently from run to run.
            single = math.fsum(weights[term] * ruling.strengths[term] for term in weights.keys() & ruling.strengths)
            return single + math.fsum(pair_weights[pair] for pair in ruling.pairs.intersection(pair_weights))

        ranked = sorted(candidates.values(), key=score, reverse=True)
        return tuple(Ruling(card.name, ruling.date, ruling.text) for card, ruling in ranked[: max(limit, 0)])

    def _weigh(
        self, question: str, hints: str, names: set[str]
    ) -> tuple[dict[str, float], dict[tuple[str, str], float]]:
        weights: dict[str, float] = {}
        pair_weights: dict[tuple[str, str], float] = {}
        for text, share in ((question, 1.0), (hints, _HINT_WEIGHT)):
            words = terms(text)
            own = {t: share * self.rarity(t) * (_NAME_WEIGHT if t in names else 1.0) for t in set(words)}
            for term, weight in own.items():
                weights[term] = weights.get(term, 0.0) + weight
            for pair in set(pairwise(words)):
                pair_weights[pair] = pair_weights.get(pair, 0.0) + _PAIR_WEIGHT * min(own[pair[0]], own[pair[1]])
        return weights, pair_weights

    def _index(self, oracle_id: str) -> tuple[_Indexed, ...]:
        indexed = []
        query = "SELECT date, text FROM rulings WHERE oracle_id = ? ORDER BY date, id"
        for date, text in self._database.rows(query, oracle_id):
            words = terms(text)
            damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * len(words) / self._mean_length)
            strengths = {term: n * (_SATURATION + 1) / (n + damping) for term, n in Counter(words).items()}
            indexed.append(_Indexed(date, text, strengths, frozenset(pairwise(words))))
        return tuple(indexed)

    def _find_rarity(self, term: str) -> float:
        rows = self._database.rows("SELECT rulings FROM ruling_terms WHERE term = ?", term)
        holding = rows[0][0] if rows else 0
        return math.log(1 + (self._rulings - holding + 0.5) / (holding + 0.5))
