"""How many cards the engine reads whole, and which words block the rest."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from engine.abilities.ability import Unread, UnreadAbility
from engine.abilities.characteristics import Definition
from engine.abilities.node import walk
from engine.card import Card
from engine.oracle.reader import CardReader

MOST_PLAYED = 1000
MOST_BLOCKERS = 40


@dataclass(frozen=True, slots=True)
class Blocker:
    words: str  # with N for any number
    cards: int  # that nothing else blocks
    weight: float
    example: str


@dataclass(frozen=True, slots=True)
class Coverage:
    cards: int
    all: float  # percentages
    top_1000: float
    blockers: tuple[Blocker, ...]


def unread_words(definition: Definition) -> list[str]:
    parts = (part for face in definition.faces for ability in face.abilities for part in walk(ability))
    return [part.words for part in parts if isinstance(part, Unread | UnreadAbility)]


def _general_form(words: str) -> str:
    words = re.sub(r"(\{[^tq}]+\})+", "{M}", words)
    return re.sub(r"\b(\d+|two|three|four|five|six|seven|eight|nine|ten)\b", "N", words)


def _weight(card: Card) -> float:
    """An unranked card counts 1, the thousandth most played about 4, and the most played 101."""
    return 1 + (100 / math.sqrt(card.rank) if card.rank else 0)


def measure(cards: Iterable[Card], reader: CardReader | None = None) -> Coverage:
    reader = reader or CardReader()
    unread = {card: set(map(_general_form, unread_words(reader.read(card)))) for card in cards}
    played = sorted((card for card in unread if card.rank), key=lambda card: card.rank or 0)[:MOST_PLAYED]
    blocked: dict[str, list[Card]] = {}
    for card, forms in unread.items():
        if len(forms) == 1:
            blocked.setdefault(next(iter(forms)), []).append(card)
    blockers = [
        Blocker(words, len(alone), round(sum(map(_weight, alone)), 1), max(alone, key=_weight).name)
        for words, alone in blocked.items()
    ]

    def share(some: list[Card]) -> float:
        return round(100 * sum(not unread[card] for card in some) / len(some), 1) if some else 0.0

    blockers.sort(key=lambda blocker: -blocker.weight)
    return Coverage(len(unread), share(list(unread)), share(played), tuple(blockers[:MOST_BLOCKERS]))
