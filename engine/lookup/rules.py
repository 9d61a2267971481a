"""The rules that someone looks up, by number or by words."""

import re
from collections.abc import Sequence

from engine.library.library import Library
from engine.library.names import name_key
from engine.library.sources import CitedRule, Rule
from engine.library.spelling import nearest, slips_allowed
from engine.library.terms import terms
from engine.lookup.book import Book, parent_number
from engine.lookup.passages import best_passage
from engine.lookup.sources import MOST_RULES, Ranking, read_question
from engine.oracle.reader import CardReader

# "702.19b", "CR 702.19B.", "rule 702.19 (b)", "702,19.b", and "R70219b" as at the end of a link.
_NUMBER = re.compile(
    r"(?:\S*#|(?:comprehensive|comp|cr|rules?|section|r|§)[\s.:#]*)*"
    r"(?:(\d{3})(?:[\s.,:-]*([1-9]\d{0,2})[\s.(-]*([a-z]{1,2})?)?|([1-9]))[\s.)]*"
)
_LONGEST_NUMBER = 100  # characters, with a link before it
_MOST_QUOTING = 3  # rules; words that stand together in no more than these are a quotation


def read_rule_number(typed: str) -> str | None:
    text = typed.strip('[]()"“”`*? \t\n').lower()
    found = _NUMBER.fullmatch(text) if len(text) <= _LONGEST_NUMBER else None
    if found is None:
        return None
    section, rule, subrule, chapter = found.groups("")
    return chapter or (f"{section}.{rule}{subrule}" if rule else section)


class RuleFinder:
    """Get it with `library.kept(RuleFinder)`."""

    def __init__(self, library: Library) -> None:
        self._library, self._book = library, library.kept(Book)
        self._titles: dict[str, list[Rule]] = {}
        # Keywords first: "exile" is more often the action than the zone.
        for rule in sorted((rule for rule in self._book.rules if rule.is_title), key=lambda r: "." not in r.number):
            self._titles.setdefault(name_key(rule.text), []).append(rule)
        self._stemmed = {" ".join(terms(key)): key for key in self._titles}

    def nearest_to(self, number: str) -> Rule | None:
        """For a number that the book lacks: the closest rule above it."""
        while number and (rule := self._book.rule(number)) is None:
            number = parent_number(number)
        return rule if number else None

    def titled(self, words: str, *, typos: bool = True) -> list[Rule]:
        """The keywords, sections and chapters with this title."""
        key = name_key(words)
        if key not in self._titles:
            key = self._stemmed.get(" ".join(terms(key)), key)
        if key not in self._titles and typos and not all(map(self._library.rule_matches, terms(key))):
            key = next(iter(nearest(key, self._titles, slips_allowed(key))), key)
        return self._titles.get(key, [])

    def search(self, words: str, first: Sequence[Rule] = ()) -> list[CitedRule]:
        ranking = self._library.kept(Ranking)
        _, clues, _ = read_question(self._library, words, (), CardReader())
        quoting = self._library.rule_matches(" ".join(terms(words))).places
        quoted = [self._book.rules[place] for place in quoting] if len(quoting) <= _MOST_QUOTING else []
        rules, weights = list(dict.fromkeys([*first, *quoted, *ranking.rank(clues)[0]])), ranking.term_weights(clues)
        return [CitedRule(r.number, text=r.text, passage=best_passage(r.text, weights)) for r in rules[:MOST_RULES]]

    def completions(self, typed: str, limit: int) -> list[Rule]:
        if not (key := name_key(typed)):
            return self._book.children("")[:limit]
        if number := read_rule_number(typed) or (key if key.isdigit() else None):
            begun = [rule for rule in self._book.rules if rule.number.startswith(number)]
            return sorted(begun, key=lambda rule: len(rule.number))[:limit]
        titles = sorted((title for title in self._titles if f" {key}" in f" {title}"), key=lambda t: (t.find(key), t))
        rules = [rule for title in titles for rule in self._titles[title]] or self.titled(key)
        return list(dict.fromkeys([*rules, *self._library.rules_for(key, limit)]))[:limit]
