"""The rules and rulings to put in front of the table when there is no verdict."""

from collections.abc import Sequence

from engine.card import Card
from engine.citation import Citation
from engine.library.library import Library
from engine.library.sources import CitedRule, Rule, Ruling
from engine.library.terms import terms
from engine.lookup.book import Book
from engine.lookup.clues import ClueFinder, Clues
from engine.lookup.mentions import find_mentions
from engine.lookup.passages import best_passage
from engine.lookup.rule_layout import RuleLayout
from engine.lookup.rule_ranker import RuleRanker
from engine.lookup.ruling_order import in_order
from engine.lookup.weights import Weights, read_weights
from engine.oracle.reader import CardReader
from engine.records import record, replace

MOST_RULES, MOST_RULINGS = 8, 5

_OWN_FIRST = 3  # rulings of the named cards, before any that sits on another
_RULINGS_WEIGHED, _GENERAL_WEIGHED = 60, 12
_GENERAL_TERMS = 12
_RARE = 3.5  # about one ruling in 33
_GENERAL_FIT = 2  # terms of the question that a general ruling must have, beside its mechanic


@record
class Found:
    cards: tuple[Card, ...]
    rules: tuple[CitedRule, ...]  # best first
    rulings: tuple[Ruling, ...]  # best first


def find_sources(
    library: Library,
    question: str,
    *,
    cards: Sequence[Card] = (),
    cited: Sequence[Citation] = (),
    reader: CardReader | None = None,
) -> Found:
    """`cards` are known to be meant, and `cited` applied in whatever part was played."""
    applied = tuple(dict.fromkeys(map(library.cite, cited)))
    named, clues, offered = read_question(library, question, cards, reader or CardReader())
    if library.is_starter:
        return Found(named, applied[:MOST_RULES], offered[:MOST_RULINGS])
    ranking = library.kept(Ranking)
    rules, rulings = ranking.rank(clues, offered, [rule.number for rule in applied if rule.number])
    weights = ranking.term_weights(clues)
    return Found(
        named,
        tuple(CitedRule(rule.number, text=rule.text, passage=best_passage(rule.text, weights)) for rule in rules),
        tuple(replace(ruling, passage=best_passage(ruling.text, weights)) for ruling in rulings),
    )


def read_question(
    library: Library, question: str, cards: Sequence[Card], reader: CardReader
) -> tuple[tuple[Card, ...], Clues, tuple[Ruling, ...]]:
    """Its cards, its clues, and the rulings that are worth weighing."""
    mentions = find_mentions(library, question)
    named = tuple(dict.fromkeys([*cards, *mentions.cards]))
    rulings = library.rulings_for(named, question, limit=_RULINGS_WEIGHED)
    return named, library.kept(ClueFinder).find(mentions.rest, named, rulings, reader), rulings


class Ranking:
    """With the weights that come with the package, get it with `library.kept(Ranking)`."""

    def __init__(self, library: Library, weights: Weights | None = None) -> None:
        self._library, self._book = library, library.kept(Book)
        self._weights = weights or read_weights()
        self._ranker = RuleRanker(library, self._weights)

    def rank(
        self, clues: Clues, offered: Sequence[Ruling] = (), applied: Sequence[str] = ()
    ) -> tuple[list[Rule], list[Ruling]]:
        places = self._ranker.rank(clues, [self._book.places[number] for number in applied])
        rules = [self._book.rules[place] for place in places[:MOST_RULES]]
        own = in_order(self._library, self._weights, clues, offered, rules)
        texts = {ruling.text for ruling in own}
        general = [ruling for ruling in self._general_rulings(clues) if ruling.text not in texts]
        general = in_order(self._library, self._weights, clues, general, rules)[: 1 if own[_OWN_FIRST:] else 2]
        return rules, [*own[:_OWN_FIRST], *general, *own[_OWN_FIRST:]][:MOST_RULINGS]

    def term_weights(self, clues: Clues) -> dict[str, float]:
        weights = self._weights.of_terms({**dict.fromkeys(clues.slang, 1), **clues.words})
        return {term: weight * self._library.rarity(term) for term, weight in weights.items()}

    def _general_rulings(self, clues: Clues) -> list[Ruling]:
        """Rulings about a mechanic that the question or its cards have, from the other cards that have it."""
        library, known = self._library, self._library.kept(RuleLayout).mechanics
        mechanics = {known[phrase] for phrase in clues.phrases & known.keys() if self._is_rare(phrase)}
        mechanics |= {known.get(keyword, keyword) for keyword in clues.keywords if self._is_rare(keyword)}
        about = {" ".join(terms(mechanic)) for mechanic in mechanics}
        weights = self.term_weights(clues)
        asked = sorted(weights.keys() - about, key=lambda term: (-weights[term], term))[:_GENERAL_TERMS]

        def fits(ruling: Ruling) -> bool:
            host, text = library.card(ruling.card), terms(ruling.text)
            keywords = {" ".join(terms(keyword)) for keyword in library.entry(host.card).keywords} if host else set()
            is_about = any(f" {keyword} " in f" {' '.join(text)} " for keyword in keywords & about)
            return is_about and len(set(text).intersection(asked)) >= min(_GENERAL_FIT, len(asked))

        return list(filter(fits, library.general_rulings(sorted(mechanics), asked, _GENERAL_WEIGHED)))

    def _is_rare(self, mechanic: str) -> bool:
        """Casting and exiling are keywords too, but a ruling is never about them as such."""
        return max(map(self._library.rarity, mechanic.split()), default=0.0) > _RARE
