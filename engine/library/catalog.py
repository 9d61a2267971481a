"""A card as the library files it: its game facts, and what look-ups show beside them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from engine.card import Card


class Kind(IntEnum):
    """In order of who keeps a name that several things share."""

    CARD = 0
    REBALANCED = 1  # Arena's "A-" version of a card
    CASUAL = 2  # planes, phenomena, schemes and vanguards
    TOKEN = 3  # emblems too
    ART = 4  # art cards, advertisements and other things that are no part of a game


@dataclass(frozen=True, slots=True)
class CatalogEntry:
    card: Card
    kind: Kind = Kind.CARD
    keywords: tuple[str, ...] = ()
    legalities: Mapping[str, str] = field(default_factory=dict)  # format -> "legal", "banned", ...
    images: tuple[str, ...] = ()  # an address for each printed side

    @property
    def is_played(self) -> bool:
        """False for playtest and joke cards, some of which echo the name of a real one."""
        return any(status != "not_legal" for status in self.legalities.values())
