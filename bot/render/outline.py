"""What a reply says and in what order, in plain text. The terminal and Discord differ only in how they set it."""

from dataclasses import dataclass
from typing import Literal

from engine.answer.model import Answer, Outcome, Step
from engine.library.sources import CitedRule, Ruling

UNDECIDED = "Undecided: I couldn't play this out"  # "No verdict" reads as "No" at a glance
NO_MATCH = "(The loaded rules have no match for this.)"
SOURCES_SHOWN = 3

Kind = Literal["parts", "outcomes", "reading", "steps", "assumptions", "rulings", "rules"]
Entry = str | Step | CitedRule | Ruling


@dataclass(frozen=True, slots=True)
class Section:
    kind: Kind
    heading: str
    entries: tuple[Entry, ...]


def outline(answer: Answer, *, all_steps: bool = False) -> list[Section]:
    """The sections that follow the summary. None is empty."""
    steps = answer.steps if all_steps else tuple(step for step in answer.steps if step.deciding)
    sections = [
        Section("parts", "Your other questions", tuple(part.summary for part in answer.parts[1:])),
        Section("outcomes", "It can go these ways", ways(answer)),
        Section("reading", "How I read it", answer.reading),
        Section("steps", "All steps" if all_steps else "Why", steps),
        Section("assumptions", "Assumed", answer.assumptions),
    ]
    if answer.basis == "computed":
        # A verdict always shows a rule, even where no step carries its number.
        cited = any(step.rules for step in steps)
        rules = tuple(rule for rule in answer.rules[:SOURCES_SHOWN] if rule.number is None or not cited)
        sections += [Section("rules", "Rules", rules), Section("rulings", "Official ruling", answer.rulings[:1])]
    else:
        sections += [
            Section("rulings", "Rulings that may help", answer.rulings[:SOURCES_SHOWN]),
            Section("rules", "Rules that may help", answer.rules[:SOURCES_SHOWN]),
        ]
    return [section for section in sections if section.entries]


def gist(rule: CitedRule) -> str:
    """What to say of a rule in one line, beside its number if it has one."""
    return (rule.summary or rule.text) if rule.number else f"{rule.summary} {NO_MATCH}"


def edition(answer: Answer) -> str:
    return f"Comprehensive Rules of {answer.edition}" if answer.edition else ""


def ways(answer: Answer) -> tuple[str, ...]:
    """Each result that "it depends" stands for, with who chooses what."""
    if "depends" not in (answer.verdict, *(part.verdict for part in answer.parts)):
        return ()
    return tuple(dict.fromkeys(way(outcome, number) for number, outcome in enumerate(answer.outcomes, 1)))


def way(outcome: Outcome, number: int) -> str:
    result = outcome.result.rstrip(".") or f"Outcome {number}"
    choices = "; ".join(choice.rstrip(".") for choice in outcome.choices)
    return f"{result}: {choices}." if choices else f"{result}."
