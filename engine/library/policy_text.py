"""Reads the tournament documents from the text of their PDFs' pages, where a line ends wherever the page was full."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from engine.library.errors import PolicyError
from engine.library.names import LINKING_WORDS
from engine.library.sources import PolicySection

DOCUMENTS = {
    "MTR": "Magic Tournament Rules",
    "IPG": "Infraction Procedure Guide",
    "JAR": "Judging at Regular",
}

_TITLES = re.compile(r"(?P<MTR>tournament rules)|(?P<IPG>infraction procedure guide)|(?P<JAR>judging at regular)", re.I)
_DATE = re.compile(r"(?:Effective|Updated):?(?: as of)? ([A-Z][a-z]+ \d{1,2}), ?(\d{4})")
_CONTENTS = re.compile(r"(?:\. ?){4,}\s*\d+$|^(?:table of )?contents$", re.I)
_NUMBERED = re.compile(r"(\d{1,2})\.(?:(\d{1,2})\.?)? ([A-Z].*)")
_APPENDIX = re.compile(r"(?i:appendix) ([A-Z]) ?[—–-] ?(.+)")
_PENALTY = re.compile(r"(.+ — .+?) (No Penalty|None|Warning|Game Loss|Match Loss|Disqualification)")
_ITEM = re.compile(r"•|(?:\d{1,2}|[A-Z])\. |\d+[-+]\d* [\dA-Z]|\d+-\d+$")  # a list's, or a table's row
_SENTENCE_ENDS = (".", ":", "?", "!", ".”", ".)")
_FEWEST_SECTIONS = 3


@dataclass(slots=True)
class _Draft:
    number: str
    title: str
    lines: list[str] = field(default_factory=list)


def document_of(first_page: str) -> str | None:
    """By its title: further down, each document names the others."""
    found = _TITLES.search(" ".join(first_page.split())[:120])
    return found.lastgroup if found else None


def read_policy(pages: Sequence[str]) -> tuple[PolicySection, ...]:
    document = document_of(pages[0]) if pages else None
    if document is None:
        raise PolicyError("it does not open with the title of a tournament document")
    lines = [line for page in pages for line in _body(page)]
    dated = next((place for place, line in enumerate(lines[:10]) if _DATE.search(line)), 0)
    effective, lines = _iso_date(lines[dated]), lines[dated + 1 :]
    drafts = _unnumbered(lines) if document == "JAR" else _numbered(lines)
    if len(drafts) < _FEWEST_SECTIONS:
        raise PolicyError("its sections can't be told apart")
    width = sorted(map(len, lines))[len(lines) * 9 // 10]
    return tuple(
        PolicySection(document, draft.number, draft.title, "\n".join(_paragraphs(draft.lines, width)), effective)
        for draft in drafts
        if draft.number or any(draft.lines)
    )


def _body(page: str) -> list[str]:
    """Without the page's number, the table of contents and the notice of trademarks."""
    lines = [" ".join(line.replace("\uf0b7", "•").split()) for line in page.strip().splitlines()]
    for end in (0, -1):
        if lines and lines[end].isdigit():
            del lines[end]
    kept = (line for line in lines if not _CONTENTS.search(line) and not line.startswith("All trademarks are"))
    return "\n".join(kept).strip().splitlines()


def _iso_date(line: str) -> str:
    found = _DATE.search(line)
    try:
        return datetime.strptime(" ".join(found.groups()), "%B %d %Y").date().isoformat() if found else ""
    except ValueError:
        return ""


def _numbered(lines: Sequence[str]) -> list[_Draft]:
    """Lists are numbered too, so a heading must look like a title and come next in the count."""
    drafts, last = [_Draft("", "Introduction")], (0, 0)
    for line in lines:
        in_appendix = drafts[-1].number.isalpha()
        if appendix := _APPENDIX.fullmatch(line):
            drafts.append(_Draft(appendix[1], _in_title_case(appendix[2])))
        elif not in_appendix and (found := _NUMBERED.fullmatch(line)) and (number := _next_number(found, last)):
            last = number
            penalty = _PENALTY.fullmatch(found[3])
            title, opening = (penalty[1], [f"Penalty: {penalty[2]}", ""]) if penalty else (found[3], [])
            drafts.append(_Draft(".".join(filter(None, found.group(1, 2))), _in_title_case(title), opening))
        elif line.title() != drafts[-1].title:
            drafts[-1].lines.append(line)
    return drafts


def _next_number(found: re.Match[str], last: tuple[int, int]) -> tuple[int, int] | None:
    number = int(found[1]), int(found[2] or 0)
    follows = last < number <= (last[0] + 1, 1)
    return number if follows and not found[3].endswith(".") and (found[2] or _is_title(found[3])) else None


def _unnumbered(lines: Sequence[str]) -> list[_Draft]:
    """Judging at Regular has a few headings, and under "Common Issues" one for each thing that "A player" does."""
    drafts, in_issues, before = [_Draft("", "Introduction")], False, "."
    for line in filter(None, lines):
        draft = drafts[-1]
        if before.endswith(_SENTENCE_ENDS) and _is_title(line) and line[0].isalpha():
            drafts.append(_Draft("", line))
            in_issues = "Issues" in line
        elif in_issues and line.startswith("A player ") and (before.endswith(_SENTENCE_ENDS) or not draft.lines):
            drafts.append(_Draft("", line))
        elif not draft.lines and line[0].islower():
            draft.title += f" {line}"
        else:
            draft.lines.append(line)
        before = line
    return drafts


def _is_title(text: str) -> bool:
    words = [word for word in text.split() if word not in LINKING_WORDS]
    return 0 < len(words) <= 6 and not text.endswith(_SENTENCE_ENDS) and not any(word[0].islower() for word in words)


def _in_title_case(title: str) -> str:
    if not title.isupper():
        return title
    return " ".join(
        word if place and word in LINKING_WORDS else word.title() for place, word in enumerate(title.lower().split())
    )


def _paragraphs(lines: Sequence[str], width: int) -> Iterator[str]:
    paragraph, before = "", ""
    for line in lines:
        # A line was ended on purpose if the next word would have fitted on it.
        filled = (len(before) + len(line.partition(" ")[0])) / width
        ended = filled < (0.92 if before.endswith(_SENTENCE_ENDS) else 0.6) and not line[:1].islower()
        is_heading = before.endswith(_SENTENCE_ENDS) and _is_title(line)
        if paragraph and (not line or ended or is_heading or _ITEM.match(line)):
            yield paragraph
            paragraph = ""
        paragraph += line if not paragraph or re.search(r"\w-$", paragraph) else f" {line}"
        before = line
    if paragraph:
        yield paragraph
