"""The rules and rulings to put in front of the table when there is no verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.card import Card
from engine.citation import Citation
from engine.library.library import Library
from engine.library.sources import CitedRule, Ruling
from engine.lookup.mentions import find_mentions
from engine.oracle.reader import CardReader


@dataclass(frozen=True, slots=True)
class Found:
    cards: tuple[Card, ...]
    rules: tuple[CitedRule, ...]  # best first
    rulings: tuple[Ruling, ...]  # best first


def find_sources(
    library: Library,
    question: str,
    *,
    cards: Sequence[Card] = (),
    cited: Sequence[Citation] = (),
    reader: CardReader | None = None,
) -> Found:
    """`cards` are known to be meant, and `cited` applied in whatever part was played."""
    named = tuple(dict.fromkeys([*cards, *find_mentions(library, question).cards]))
    rules = library.rules_for(named, question) or tuple(map(library.cite, cited))
    return Found(named, rules, library.rulings_for(named, question))
