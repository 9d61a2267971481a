"""The part of the tournament documents that someone looks up, by section or by words."""

import re

from engine.library.library import Library
from engine.library.names import name_key
from engine.library.policy_text import DOCUMENTS
from engine.library.sources import PolicySection
from engine.library.spelling import nearest, slips_allowed
from engine.library.terms import terms
from engine.records import record

_DOCUMENT = re.compile(
    r"\b(?:(?P<MTR>mtr|^(?:magic )?tournament rules)|(?P<IPG>m?ipg|infraction procedure guide)"
    r"|(?P<JAR>jar|judging at regular(?: rel)?))(?![a-z])"
)
_NUMBER = re.compile(r"(?:section |§ ?)?(\d{1,2})(?:[., ] ?(\d{1,2}))?\.?|(?:appendix |app\.? )?([a-z])")
_LONGEST_REFERENCE = 60  # characters, so that a button can hold one
# What judges and players call things, by the documents' own words for them.
_JARGON = {
    "grv": "game rule violation",
    "hce": "hidden card error",
    "lec": "looking at extra cards",
    "laec": "looking at extra cards",
    "mpe": "mulligan procedure error",
    "ftmgs": "failure to maintain game state",
    "cpv": "communication policy violation",
    "lpv": "limited procedure violation",
    "idaw": "improperly determining a winner",
    "oa": "outside assistance",
    "ooos": "out of order sequencing",
    "usc": "unsporting conduct",
    "gpe": "game play error",
    "rel": "rules enforcement levels",
    "dq": "disqualification",
    "id": "intentionally drawing",
    "takeback": "reversing decisions",
    "takebacks": "reversing decisions",
    "backup": "backing up",
    "rewind": "backing up",
    "late": "tardiness",
    "phone": "electronic devices",
    "phones": "electronic devices",
}


@record
class PolicyFound:
    section: PolicySection | None = None
    others: tuple[PolicySection, ...] = ()  # that also fit; with no `section`, those to choose from
    contents_of: str = ""  # a document that was asked for as a whole
    words: str = ""  # that were searched for


def reference(section: PolicySection) -> str:
    """What to type to get the section."""
    return f"{section.document} {section.number or section.title}"[:_LONGEST_REFERENCE].strip()


class PolicyFinder:
    """Get it with `library.kept(PolicyFinder)`."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.sections = library.policy()
        # "Game Play Error — Missed Trigger" goes by its last part.
        self._titles = [
            (" ".join(terms(title)), section)
            for section in self.sections
            for title in dict.fromkeys([section.title, section.title.rpartition("—")[2]])
        ]

    def find(self, typed: str) -> PolicyFound:
        if referred := [section for section in self.sections if reference(section) == typed.strip()]:
            return PolicyFound(referred[0])
        document, rest = _split(typed)
        within = [section for section in self.sections if document in ("", section.document)]
        if not rest:
            return PolicyFound(others=tuple(within), contents_of=document) if document else PolicyFound()
        if found := _NUMBER.fullmatch(rest):
            number = ".".join(filter(None, found.groups())).upper()
            numbered = [section for section in within if section.number == number]
            return PolicyFound(numbered[0]) if len(numbered) == 1 else PolicyFound(others=tuple(numbered))
        words = " ".join(_JARGON.get(word, word) for word in name_key(rest).split())
        titled = self._titled(" ".join(terms(words)), within)
        matching = [s for s in self._library.policy_for(words, len(self.sections)) if document in ("", s.document)]
        best = tuple(dict.fromkeys([*titled, *matching]))
        return PolicyFound(best[0], best[1:], words="" if titled else words) if best else PolicyFound()

    def under(self, chapter: PolicySection) -> list[PolicySection]:
        prefix = f"{chapter.number}."
        return [s for s in self.sections if s.document == chapter.document and s.number.startswith(prefix)]

    def neighbours(self, section: PolicySection) -> tuple[PolicySection | None, PolicySection | None]:
        row = [None, *(other for other in self.sections if other.document == section.document), None]
        place = row.index(section)
        return row[place - 1], row[place + 1]

    def completions(self, typed: str, limit: int) -> list[PolicySection]:
        document, rest = _split(typed)
        within = [section for section in self.sections if document in ("", section.document)]
        begun = [s for s in within if s.number.startswith(rest.upper()) or f" {rest}" in f" {s.title.lower()}"]
        found = self.find(typed) if len(begun) < limit else PolicyFound()
        return list(dict.fromkeys([*begun, *filter(None, [found.section]), *found.others]))[:limit]

    def _titled(self, key: str, within: list[PolicySection]) -> list[PolicySection]:
        titles = [(title, section) for title, section in self._titles if section in within]
        meant = nearest(key, (title for title, _ in titles), slips_allowed(key) if len(key) > 5 else 0) if key else []
        # Where two documents have a section of one name, the longer one is where the matter is dealt with.
        return sorted((section for title, section in titles if title in meant), key=lambda s: -len(s.text))


def _split(typed: str) -> tuple[str, str]:
    """The document that is named, if any, and the rest."""
    text = " ".join(typed.lower().split())
    found = _DOCUMENT.search(text)
    if found is None or found.lastgroup not in DOCUMENTS:
        return "", text
    return found.lastgroup, f"{text[: found.start()]} {text[found.end() :]}".strip(" :-")
