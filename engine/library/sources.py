"""The rules and rulings that an answer shows."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CitedRule:
    number: str | None  # in the loaded edition; None where that has no such rule
    summary: str = ""  # ours; empty for a rule that was found by search
    text: str = ""  # the rule's own words; empty in the starter library
    passage: str = ""  # the part of `text` that matches the question, for a rule that was found by search


@dataclass(frozen=True, slots=True)
class Ruling:
    card: str
    date: str
    text: str
    passage: str = ""  # the part of `text` that matches the question, in an answer with no verdict


@dataclass(frozen=True, slots=True)
class Rule:
    """A numbered line of the rule book: a chapter ("7"), a section ("702"), a rule or a subrule."""

    number: str
    text: str
    examples: tuple[str, ...] = ()
    heading: str = ""  # the nearest title above it: "Trample" for 702.19b, "Mana" for 106.7

    @property
    def is_title(self) -> bool:
        return self.text == self.heading


@dataclass(frozen=True, slots=True)
class GlossaryEntry:
    term: str
    text: str


@dataclass(frozen=True, slots=True)
class PolicySection:
    document: str  # "MTR", "IPG" or "JAR"
    number: str  # "4.8", "4" or "A" for an appendix; empty where the document gives none
    title: str
    text: str
    effective: str = ""  # the document's ISO date
