"""The shape of the rule book: what stands under what, and what refers to what."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from engine.library.fingerprint import CITED_EDITION, Fingerprint, read_fingerprints
from engine.library.library import Library
from engine.library.sources import Rule

FINGERPRINTS = Path(__file__).with_name("fingerprints.txt")

# A bare number is a section only after "rule": there are also 100 cards and 200 life.
REFERENCE = re.compile(r"\b\d{3}\.\d+[a-z]{0,2}\b|(?:(?<=[Rr]ule )|(?<=[Rr]ules ))\d{3}\b|(?<=[Ss]ection )\d\b")


def parent_number(number: str) -> str:
    """From 702.19b to 702.19, to 702, to 7, to the empty string."""
    if number[-1] in ascii_lowercase:
        return number.rstrip(ascii_lowercase)
    return number[:3] if "." in number else number[: len(number) // 3]


class Book:
    """Get it with `library.kept(Book)`. A rule's place is its index in `rules`."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.rules = library.rules()
        self.places = {rule.number: place for place, rule in enumerate(self.rules)}
        self._children: defaultdict[str, list[Rule]] = defaultdict(list)
        for rule in self.rules:
            self._children[parent_number(rule.number)].append(rule)

    def rule(self, number: str) -> Rule | None:
        return self.rules[self.places[number]] if number in self.places else None

    def parent(self, rule: Rule) -> Rule | None:
        return self.rule(parent_number(rule.number))

    def children(self, number: str) -> list[Rule]:
        return self._children.get(number, [])

    def descendants(self, rule: Rule) -> list[Rule]:
        return [found for child in self.children(rule.number) for found in (child, *self.descendants(child))]

    def neighbours(self, rule: Rule) -> tuple[Rule | None, Rule | None]:
        """The rules before and after it under the same parent."""
        row = [None, *self.children(parent_number(rule.number)), None]
        place = row.index(rule)
        return row[place - 1], row[place + 1]

    def referred_to(self, text: str) -> list[Rule]:
        return list(filter(None, map(self.rule, dict.fromkeys(REFERENCE.findall(text)))))

    def opening(self, rule: Rule) -> Rule:
        """The rule itself or, for a title, the first one under it that says something."""
        while rule.is_title and (children := self.children(rule.number)):
            # "Trample is a static ability..." says what it is; "702.19. Trample" does not.
            rule = children[0]
        return rule

    def renumbered(self, number: str) -> Rule | None:
        """This edition's version of a rule that the slang or the weights name by its number of April 2026."""
        if self._library.edition == CITED_EDITION:
            return self.rule(number)
        fingerprint = self._fingerprints.get(number)
        return None if fingerprint is None else self._library.find(number, fingerprint)

    @cached_property
    def _fingerprints(self) -> dict[str, Fingerprint]:
        return read_fingerprints(FINGERPRINTS)
