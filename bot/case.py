"""A question with its answer, and what a later look at it found."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.answer.model import Answer
from engine.table import DUEL, Table


@dataclass(frozen=True, slots=True)
class CardText:
    name: str
    text: str  # cost, types, rules text and size, face by face


@dataclass(frozen=True, slots=True)
class Landmark:
    """What it takes, besides a cited rule's text, to find that rule in another edition."""

    number: str
    heading: str
    sibling: int  # as in a `Fingerprint`


@dataclass(frozen=True, slots=True)
class Case:
    """A question as it was typed, the answer that it got, and what that answer rested on."""

    question: str
    answer: Answer
    table: Table = DUEL
    cards: tuple[CardText, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    stamp: str = ""  # of the engine and the library that answered


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["verdict", "rule", "card"]
    subject: str  # a rule's number or a card's name
    old: str
    new: str  # empty for a rule or card that can't be found any more


@dataclass(frozen=True, slots=True)
class Review:
    """How a saved case stands with a later engine or library."""

    edition: str
    changes: tuple[Change, ...] = ()
    numbers: Mapping[str, str | None] = field(default_factory=dict)  # of the rules that moved or went

    def renumbered(self, case: Case) -> Case:
        """The same answer, with rule numbers whose links lead to the right rules today."""
        answer, now = case.answer, self.numbers
        rules = tuple(replace(rule, number=rule.number and now.get(rule.number, rule.number)) for rule in answer.rules)
        steps = tuple(
            replace(step, rules=tuple(filter(None, (now.get(number, number) for number in step.rules))))
            for step in answer.steps
        )
        return replace(case, answer=replace(answer, rules=rules, steps=steps))
