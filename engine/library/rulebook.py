"""Reads the text of the Comprehensive Rules.

The book is an introduction, a table of contents, the numbered rules, a glossary and the credits. The contents end
with the lines "Glossary" and "Credits", so the last line of each of those names is the real heading.
"""

import re
from dataclasses import dataclass, replace
from datetime import date

from engine.library.errors import RuleBookError
from engine.library.sources import GlossaryEntry, Rule

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_EFFECTIVE = re.compile(r"effective\s+as\s+of\s+([a-z]{3})[a-z]*\.?\s+(\d{1,2})(?:st|nd|rd|th)?,?\s+(\d{4})", re.I)
# Wizards is not consistent: "606.5 If", "119.1d. In" and "901.4.All" are all in print.
_NUMBERED = re.compile(r"(?:(\d{3}\.\d+[a-z]{0,2})(?:\.\s*|\s+)|(\d{3}|\d)\.\s+)(\S.*)")
_EXAMPLE = "Example:"
_LONGEST_TITLE = 6  # words


@dataclass(frozen=True, slots=True)
class RuleBook:
    edition: str  # the ISO date on which it took effect
    rules: tuple[Rule, ...]
    glossary: tuple[GlossaryEntry, ...]


def effective_date(text: str) -> str | None:
    """The edition of a rule book, from its opening lines; None for any other text."""
    found = _EFFECTIVE.search(text[:2000])
    if found is None:
        return None
    try:
        return date(int(found[3]), _MONTHS.index(found[1].lower()) + 1, int(found[2])).isoformat()
    except ValueError:
        return None


def read_rule_book(text: str) -> RuleBook:
    edition = effective_date(text)
    if edition is None:
        raise RuleBookError('it does not open with "These rules are effective as of" and a date')
    lines = [" ".join(line.split()) for line in text.splitlines()]
    first = next((i for i, line in enumerate(lines) if (m := _NUMBERED.match(line)) and m[1]), None)
    if first is None:
        raise RuleBookError("it holds no numbered rules")
    glossary, credits = _last(lines, "Glossary"), _last(lines, "Credits")
    if not first < glossary < credits:
        raise RuleBookError("it is cut short: the rules are not followed by a glossary and the credits")
    contents_end = _last(lines[:first], "Credits")
    return RuleBook(edition, _rules(lines[contents_end + 1 : glossary]), _glossary(lines[glossary + 1 : credits]))


def _last(lines: list[str], heading: str) -> int:
    return max((i for i, line in enumerate(lines) if line == heading), default=-1)


def _rules(lines: list[str]) -> tuple[Rule, ...]:
    rules: dict[str, Rule] = {}
    titles: dict[str, str] = {}
    last: Rule | None = None
    for line in filter(None, lines):
        if numbered := _NUMBERED.match(line):
            number, text = numbered[1] or numbered[2], numbered[3]
            if number in rules and numbered[1]:
                # A misprint gives two rules one number: keep the words of both.
                last = replace(rules[number], text=f"{rules[number].text}\n{text}")
            else:
                if numbered[2] or _is_title(number, text):
                    titles[number] = text
                parent = number.rstrip("abcdefghijklmnopqrstuvwxyz")
                last = Rule(number, text, heading=titles.get(parent) or titles.get(number[:3], ""))
        elif last is None:
            continue
        elif line.startswith(_EXAMPLE):
            last = replace(last, examples=(*last.examples, line.removeprefix(_EXAMPLE).strip()))
        elif last.examples:
            last = replace(last, examples=(*last.examples[:-1], f"{last.examples[-1]}\n{line}"))
        else:
            last = replace(last, text=f"{last.text}\n{line}")
        rules[last.number] = last
    return tuple(rules.values())


def _is_title(number: str, text: str) -> bool:
    """Keywords have a rule that is only their name: "702.19. Trample"."""
    return number[-1].isdigit() and len(text.split()) <= _LONGEST_TITLE and "." not in text and text[-1] != ":"


def _glossary(lines: list[str]) -> tuple[GlossaryEntry, ...]:
    entries: list[GlossaryEntry] = []
    for block in re.split(r"\n{2,}", "\n".join(lines).strip()):
        term, _, text = block.partition("\n")
        if entries and (not entries[-1].text or term.endswith((".", ".”", '."'))):
            # A stray blank line inside an entry: terms are never sentences.
            entries[-1] = replace(entries[-1], text=f"{entries[-1].text}\n{block}".strip())
        elif term:
            entries.append(GlossaryEntry(term, text))
    return tuple(entries)
