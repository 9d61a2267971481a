"""Ranks the rules for a question.

Each signal gives some rules a value. The rules that lead on the strongest signals, and those that they refer to, are
the candidates; a candidate's score is the weighted sum of its signals. Rules are held by their places in the book.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from heapq import nlargest
from operator import mul

from engine.library.library import Library
from engine.lookup.book import Book
from engine.lookup.clues import Clues
from engine.lookup.rule_layout import RuleLayout
from engine.lookup.weights import Weights

Values = Mapping[int, float]

SIGNALS = (
    *("words", "asked", "pairs", "slang", "card_words", "ruling_words", "leads", "leads_root", "blend", "covered"),
    *("family_words", "family_leads", "section_words", "section_leads", "referred_to", "refers"),
    *("heading_named", "heading_asked", "keyword", "other_keyword", "defines", "slang_rule"),
    *("settled", "has_settled", "family_settled", "section_settled", "length", "examples", "first", "variant"),
)
_CANDIDATES, _OF_ONE = 60, 20  # by the blend of signals, and by one alone
_LEADERS = 12
_DAMPING = 0.6  # a rule that settled many questions has many terms that lead to it
_COMMONEST = 1500  # rules; FTS5 gives no weight to a term that is in half of them
# Not fitted, as the forum questions quote no numbers and are seldom played. The best candidates score a few apart.
_APPLIED, _QUOTED = 1.0, 6.0


class RuleRanker:
    def __init__(self, library: Library, weights: Weights) -> None:
        self._library, self._weights = library, weights
        self._book = book = library.kept(Book)
        self._layout = library.kept(RuleLayout)
        found = {number: book.renumbered(number) for number in weights.settled}
        self._places = {number: book.places[rule.number] for number, rule in found.items() if rule}
        self._settled = {place: weights.settled[number] for number, place in self._places.items()}
        self._family_settled = _summed(self._settled, self._layout.families)
        self._section_settled = _summed(self._settled, self._layout.sections)

    def rank(self, clues: Clues, applied: Iterable[int] = ()) -> list[int]:
        """`applied` are the rules of whatever part of the situation was played."""
        bonus = dict.fromkeys(applied, _APPLIED)
        for rule in filter(None, map(self._book.rule, clues.numbers)):
            bonus[self._book.places[self._book.opening(rule).number]] = _QUOTED
        weights = [self._weights.rule_signals[name] for name in SIGNALS]
        scores = {
            place: sum(map(mul, weights, signals)) + bonus.get(place, 0.0)
            for place, signals in self.signals(clues, bonus).items()
        }
        return sorted(scores, key=lambda place: (-scores[place], place))

    def signals(self, clues: Clues, also: Iterable[int] = ()) -> dict[int, tuple[float, ...]]:
        """The value of each of `SIGNALS`, for each candidate."""
        layout, telling = self._layout, self._weights.telling
        own = self._weights.of_terms(clues.words)
        words = self._matching(own)
        asked = self._matching({term: weight for term, weight in own.items() if term in clues.asked})
        pairs = self._matching(_pairs(clues, own))
        slang, card_words, ruling_words = (
            self._matching({term: telling.get(term, 1.0) for term in group})
            for group in (clues.slang, clues.card_words, clues.ruling_words)
        )
        leads = self._leads(clues)
        blend = _blended((words, 1.0), (asked, 0.5), (pairs, 0.4), (card_words, 0.3), (ruling_words, 0.3), (leads, 1.0))
        leaders = {place: blend[place] for place in _best(blend, _LEADERS)}
        referred_to = _spread(leaders, layout.references)
        named = {place for phrase in clues.phrases & layout.headed.keys() for place in layout.headed[phrase]}
        keyword = {place for phrase in clues.keywords & layout.headed.keys() for place in layout.headed[phrase]}
        defines = {place for phrase in clues.phrases & layout.defining.keys() for place in layout.defining[phrase]}
        slang_rules = {self._book.places[r.number] for r in map(self._book.renumbered, clues.slang_rules) if r}
        candidates = {*_best(blend, _CANDIDATES), *_best(leads, _OF_ONE), *_best(words, _OF_ONE), *referred_to}
        # How often a rule settles questions is no reason to show one that has no word in common with this one.
        candidates = {p for p in candidates if p in words or p in slang or p in card_words or p in ruling_words}
        candidates |= {*also, *slang_rules, *(place for place in defines if place in self._settled)}
        candidates |= {place for place in named | keyword if layout.is_first[place]}
        top_words, top_leads = (
            {place: values[place] for place in _best(values, 2 * _OF_ONE)} for values in (words, leads)
        )
        family_words, section_words = _highest(top_words, layout.families), _shares(top_words, layout.sections)
        family_leads, section_leads = _highest(top_leads, layout.families), _shares(top_leads, layout.sections)
        known = clues.words.keys() | clues.card_words | clues.slang

        def of(place: int) -> tuple[float, ...]:
            rule, family, section = self._book.rules[place], layout.families[place], layout.sections[place]
            text, is_keyword = layout.terms_of(place), layout.is_keyword[place]
            return (
                *(values.get(place, 0.0) for values in (words, asked, pairs, slang, card_words, ruling_words, leads)),
                math.sqrt(leads.get(place, 0.0)),
                blend.get(place, 0.0) ** 2,
                len(text & known) / (len(text) + 3),
                *(family_words.get(family, 0.0), family_leads.get(family, 0.0)),
                *(section_words.get(section, 0.0), section_leads.get(section, 0.0)),
                min(referred_to.get(place, 0.0), 1.0),
                max((leaders.get(other, 0.0) for other in layout.references[place]), default=0.0),
                is_keyword and place in named,
                place in named and clues.asked.issuperset(layout.headings[place]),
                place in keyword,
                is_keyword and place not in keyword and place not in named,
                *(place in defines, place in slang_rules),
                math.log1p(self._settled.get(place, 0)) / 2,
                place in self._settled,
                math.log1p(self._family_settled.get(family, 0) - self._settled.get(place, 0)) / 3,
                math.log1p(self._section_settled.get(section, 0) / layout.section_sizes[section]),
                math.log(len(text) + 1) / 2,
                *(bool(rule.examples), layout.is_first[place], rule.number[0] in "89"),
            )

        return {place: of(place) for place in sorted(candidates) if not self._book.rules[place].is_title}

    def _matching(self, phrases: Mapping[str, float]) -> Values:
        scores: dict[int, float] = {}
        so_far = scores.get
        for phrase, weight in sorted(phrases.items()):  # in order, so that sums round the same way every time
            matches = self._library.rule_matches(phrase)
            if len(matches) < _COMMONEST:
                for place, score in zip(matches.places, matches.scores, strict=True):
                    scores[place] = so_far(place, 0.0) + weight * score
        return _scaled(scores)

    def _leads(self, clues: Clues) -> Values:
        scores: defaultdict[int, float] = defaultdict(float)
        for term, weight in profile(clues, self._weights.rarity).items():
            for number, strength in self._weights.leads.get(term, {}).items():
                if number in self._places:
                    scores[self._places[number]] += weight * strength
        return _scaled({place: score / self._settled[place] ** _DAMPING for place, score in scores.items()})


def profile(clues: Clues, rarity: Mapping[str, float]) -> dict[str, float]:
    """What a question is about, as a vector of length 1 over the terms and kinds that `rarity` knows."""
    counts: defaultdict[str, float] = defaultdict(float)
    for term, count in clues.words.items():
        counts[term] = 1 + math.log(count) + 0.5 * (term in clues.asked)
    for group, share in ((clues.kinds, 1.0), (clues.slang, 0.5), (clues.card_words, 0.5), (clues.ruling_words, 0.3)):
        for term in group:
            counts[term] += share
    vector = {term: counts[term] * rarity[term] for term in sorted(counts) if term in rarity}
    length = math.hypot(*vector.values()) or 1.0
    return {term: value / length for term, value in vector.items()}


def _pairs(clues: Clues, weights: Mapping[str, float]) -> dict[str, float]:
    pairs = (phrase.split() for phrase in clues.phrases if phrase.count(" ") == 1)
    return {f"{a} {b}": math.sqrt(weights[a] * weights[b]) for a, b in pairs if a in weights and b in weights}


def _best(values: Values, count: int) -> list[int]:
    return nlargest(count, values, key=values.__getitem__)


def _scaled(values: Values) -> Values:
    most = max(values.values(), default=0.0) or 1.0
    return {place: value / most for place, value in values.items()}


def _blended(*parts: tuple[Values, float]) -> Values:
    blend: defaultdict[int, float] = defaultdict(float)
    for values, share in parts:
        for place, value in values.items():
            blend[place] += share * value
    return _scaled(blend)


def _spread(values: Values, links: list[list[int]]) -> Values:
    spread: defaultdict[int, float] = defaultdict(float)
    for place, value in values.items():
        for linked in links[place]:
            spread[linked] += value / len(links[place])
    return spread


def _summed(values: Values, groups: list[str]) -> dict[str, float]:
    sums: defaultdict[str, float] = defaultdict(float)
    for place, value in values.items():
        sums[groups[place]] += value
    return sums


def _shares(values: Values, groups: list[str]) -> dict[str, float]:
    whole = sum(values.values()) or 1.0
    return {group: math.sqrt(value / whole) for group, value in _summed(values, groups).items()}


def _highest(values: Values, groups: list[str]) -> dict[str, float]:
    return {groups[place]: values[place] for place in sorted(values, key=values.__getitem__)}
