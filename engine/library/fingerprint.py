"""What identifies a rule when its number has moved and its wording has been touched.

A fingerprint is the set of a rule's neighbouring word pairs, each hashed, so that it holds none of the text. Two
rules are as alike as the share of pairs that they have in common. Many rules have siblings that differ by a word or
two, so a fingerprint also records how alike its closest sibling is: a match that is no better could be that sibling.
"""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from engine.library.sources import Rule

CITED_EDITION = "2026-04-17"  # the edition by which every Citation is numbered
FINGERPRINTS = Path(__file__).with_name("fingerprints.txt")

_HEADER = "# Written by `python -m tools.fingerprints`. Rule, % alike to its closest sibling, hashed word pairs.\n"
_HASH_MASK = 0xFFFFF
# References change whenever the rule that they point to moves.
_REFERENCE = re.compile(r"\(?\bsee (?:rule|section)s? \d.*?(?:\.[”\")]+|\.(?!\d)|$)|\b\d{3}\.\d+[a-z]?(?:[–-][a-z])?")
_WORD = re.compile(r"[^\W_]+")
# Changes of house style that went through the whole book.
_RESTYLED = {
    "his or her": "their",
    "he or she": "they",
    "him or her": "them",
    "converted mana cost": "mana value",
    "enters the battlefield": "enters",
    "enter the battlefield": "enter",
}


@dataclass(frozen=True, slots=True)
class Fingerprint:
    word_groups: frozenset[int]
    sibling: int  # how alike, in percent, the closest other rule of the same edition is


def word_groups(rule: Rule) -> frozenset[int]:
    text = _REFERENCE.sub(" ", rule.text.lower().replace("’", "").replace("'", ""))
    for old, new in _RESTYLED.items():
        text = text.replace(old, new)
    groups = [f"{first} {second}" for first, second in pairwise(["", *_WORD.findall(text), ""])]
    # The same sentence stands under several headings; only the heading tells those rules apart.
    groups += [f"{copy}#{rule.heading.lower()}" for copy in range(2)]
    return frozenset(zlib.crc32(group.encode()) & _HASH_MASK for group in groups)


def read_fingerprints(path: Path = FINGERPRINTS) -> dict[str, Fingerprint]:
    lines = (line.split() for line in path.read_text(encoding="utf-8").splitlines() if line[:1].isdigit())
    return {
        number: Fingerprint(frozenset(int(group, 16) for group in groups), int(sibling))
        for number, sibling, *groups in lines
    }


def format_fingerprints(fingerprints: Mapping[str, Fingerprint]) -> str:
    return _HEADER + "".join(
        f"{number} {found.sibling} {' '.join(f'{group:05x}' for group in sorted(found.word_groups))}\n"
        for number, found in sorted(fingerprints.items())
    )
