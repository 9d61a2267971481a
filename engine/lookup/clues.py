"""All that a question and its cards say about which rule will settle it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from engine.abilities.ability import ActivatedAbility, AdditionalCost, AlternativeCost, StaticAbility, TriggeredAbility
from engine.card import Card
from engine.library.library import Library
from engine.library.sources import Ruling
from engine.library.terms import terms
from engine.lookup.book import REFERENCE
from engine.lookup.slang import read_slang
from engine.oracle.reader import CardReader
from engine.records import record

_MOST_TERMS = 120  # bounds the time that a very long question takes
_LONGEST_PHRASE = 4  # terms
_SENTENCE = re.compile(r"[^.?!\n]+[.?!]?")

# Kinds of ability by how they are worded, which also holds for the lines that the reader can't read.
_WORDINGS = {
    kind: re.compile(wording, re.MULTILINE)
    for kind, wording in {
        "triggered": r"(?:^|— )(?:When|Whenever|At) ",
        "enters trigger": r"^When(?:ever)? [^,]* enters?\b",
        "dies trigger": r"^When(?:ever)? [^,]* (?:dies|leaves the battlefield|graveyard)",
        "intervening if": r"^(?:When|Whenever|At) [^,.]*, if ",
        "delayed": r"beginning of (?:the|your) next",
        "activated": r"^[^\"(\n]*: ",
        "replacement": r"\binstead\b|\benters? (?:tapped|with|as)\b|^As [^,]* enters",
        "prevention": r"\b[Pp]revent\b",
        "copy": r"\bcop(?:y|ies)\b",
        "control": r"\b[Gg]ains? control\b|\b[Ee]xchange control\b",
        "layers": r"\bloses? all\b|\bbase power\b|in addition to (?:its|their) other|\bbecomes? an? ",
        "cant": r"\bcan't\b",
        "cost": r"\bcosts? \S+ (?:less|more)\b|without paying|rather than pay|additional cost",
        "x": r"\bX\b",
        "token": r"\b[Cc]reates?\b",
        "return": r"[Ee]xile[^.]*(?:return|until)",
    }.items()
}
_READ_KINDS = {
    ActivatedAbility: "activated",
    TriggeredAbility: "triggered",
    StaticAbility: "static",
    AdditionalCost: "cost",
    AlternativeCost: "cost",
}


@record
class Clues:
    words: Counter[str]  # the question's terms, without the names of cards
    title: frozenset[str]  # those of its first line
    asked: frozenset[str]  # those of that line and of the sentences that ask
    phrases: frozenset[str]  # runs of its terms
    slang: frozenset[str]  # the rule book's terms for its slang
    slang_rules: frozenset[str]  # the rules behind that slang, by the numbers of April 2026
    numbers: frozenset[str]  # the rules that it quotes by number
    card_words: frozenset[str]  # the terms of the cards' text
    keywords: frozenset[str]  # the cards', each as its terms
    kinds: frozenset[str]  # of the cards and their abilities, marked with "@" so that they are no terms
    ruling_words: frozenset[str]  # the terms of the best rulings, which often restate the rule


class ClueFinder:
    """Get it with `library.kept(ClueFinder)`."""

    def __init__(self, library: Library) -> None:
        self._library = library
        # A spelling with a stop word ("in play") would be left as an everyday word.
        self._slang = {
            " ".join(words): slang
            for slang in read_slang()
            for spelling in slang.spellings
            if len(words := terms(spelling)) > 1 or (words and " " not in spelling)
        }

    def find(self, question: str, cards: Sequence[Card], rulings: Sequence[Ruling], reader: CardReader) -> Clues:
        words = terms(question)
        phrases = frozenset(_runs(words))
        slang = [self._slang[phrase] for phrase in phrases.intersection(self._slang)]
        asking = [question.partition("\n")[0], *(s for s in _SENTENCE.findall(question) if s.endswith("?"))]
        texts = [face.oracle_text.replace(face.name, "") for card in cards for face in card.faces]
        return Clues(
            Counter(dict(Counter(words).most_common(_MOST_TERMS))),
            frozenset(terms(asking[0])),
            frozenset(terms(" ".join(asking))),
            phrases,
            frozenset(term for entry in slang for term in terms(entry.words)),
            frozenset(entry.rule for entry in slang if entry.rule),
            frozenset(REFERENCE.findall(question)),
            frozenset(terms(" ".join(texts))[: 2 * _MOST_TERMS]),
            frozenset(" ".join(terms(keyword)) for card in cards for keyword in self._library.entry(card).keywords),
            frozenset(f"@{kind}" for card in cards for kind in _kinds(card, reader)),
            frozenset(term for ruling in rulings[:2] for term in terms(ruling.text)),
        )


def _runs(words: Sequence[str]) -> Iterator[str]:
    for length in range(1, _LONGEST_PHRASE + 1):
        for start in range(len(words) - length + 1):
            yield " ".join(words[start : start + length])


def _kinds(card: Card, reader: CardReader) -> Iterator[str]:
    yield card.layout
    for face in card.faces:
        yield from face.type_line.partition("—")[0].lower().split()
        yield from (subtype for subtype in ("Aura", "Equipment", "Saga", "Vehicle") if subtype in face.type_line)
        yield from (kind for kind, wording in _WORDINGS.items() if wording.search(face.oracle_text))
    for read in reader.read(card).faces:
        for ability in read.abilities:
            if kind := _READ_KINDS.get(type(ability)):
                yield "mana" if getattr(ability, "is_mana", False) else kind
            if isinstance(ability, StaticAbility) and ability.defining:
                yield "defining"
