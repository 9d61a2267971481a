"""What the ranking needs to know of each rule, by its place in the book."""

from collections import Counter, defaultdict
from string import ascii_lowercase

from engine.library.library import Library
from engine.library.terms import terms
from engine.lookup.book import Book


class RuleLayout:
    """Get it with `library.kept(RuleLayout)`. A family is a rule with its subrules."""

    def __init__(self, library: Library) -> None:
        book = library.kept(Book)
        self._rules = rules = book.rules
        self._terms: dict[int, frozenset[str]] = {}
        self.families = [rule.number.rstrip(ascii_lowercase) for rule in rules]
        self.sections = [rule.number[:3] for rule in rules]
        self.section_sizes = Counter(self.sections)
        headings = {heading: terms(heading) for heading in {rule.heading for rule in rules}}
        self.headings = [headings[rule.heading] for rule in rules]
        titles = {rule.number for rule in rules if rule.is_title and "." in rule.number}
        self.is_keyword = [family in titles for family in self.families]
        self.is_first = [place > 0 and rules[place - 1].is_title for place in range(len(rules))]

        def places(text: str) -> list[int]:
            return [book.places[book.opening(rule).number] for rule in book.referred_to(text)]

        self.references = [places(rule.text) if "ule" in rule.text else [] for rule in rules]
        self.mechanics = {" ".join(headings[rule.heading]): rule.heading for rule in rules if rule.number in titles}
        self.headed: defaultdict[str, list[int]] = defaultdict(list)
        for place, heading in enumerate(self.headings):
            self.headed[" ".join(heading)].append(place)
        entries = library.glossary_entries()
        self.defining = {" ".join(terms(key)): places(entries[at].text) for key, at in library.glossary_keys().items()}

    def terms_of(self, place: int) -> frozenset[str]:
        if place not in self._terms:
            self._terms[place] = frozenset(terms(self._rules[place].text))
        return self._terms[place]
