"""The rules and rulings that an answer shows."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CitedRule:
    number: str | None  # in the loaded edition; None where that has no such rule
    summary: str = ""  # ours; empty for a rule that was found by search
    text: str = ""  # the rule's own words; empty in the starter library


@dataclass(frozen=True, slots=True)
class Ruling:
    card: str
    date: str
    text: str
