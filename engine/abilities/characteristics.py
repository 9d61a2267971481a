"""An object's characteristics (109.3), and a card with all its faces read."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.abilities.ability import Ability, Keyword
from engine.abilities.mana import ManaCost
from engine.abilities.types import PERMANENT_TYPES


class Characteristics(NamedTuple):
    name: str = ""
    mana_cost: ManaCost = ()
    colors: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()  # card types, supertypes and subtypes together
    abilities: tuple[Ability, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    unstated: frozenset[str] | None = None  # of copied or face-down values; None for an object's own

    def has(self, keyword: str) -> bool:
        return any(a.keyword == keyword and isinstance(a, Keyword) for a in self.abilities)

    def keywords(self, name: str | None = None) -> list[Keyword]:
        return [a for a in self.abilities if isinstance(a, Keyword) and name in (None, a.keyword)]

    @property
    def is_permanent(self) -> bool:
        return not self.types.isdisjoint(PERMANENT_TYPES)


@dataclass(frozen=True, slots=True, eq=False)
class Definition:
    """What a card or token is before any effect applies."""

    name: str
    faces: tuple[Characteristics, ...]
    layout: str = "normal"
    color_identity: str = ""
    works_elsewhere: bool = False  # has a static or triggered ability that works off the battlefield
    unknown: frozenset[str] = frozenset()  # the characteristics that nobody has stated

    @classmethod
    def of(cls, characteristics: Characteristics) -> "Definition":
        return cls(characteristics.name, (characteristics,))


FACE_DOWN = Characteristics(types=frozenset({"creature"}), power=2, toughness=2, unstated=frozenset())  # 708.2a
UNSTATED = frozenset(Characteristics._fields) - {"unstated"}
UNKNOWN_CARD = Definition("a card", (Characteristics("a card"),), unknown=UNSTATED)
UNKNOWN_CAUSE = Definition("the effect", (Characteristics("the effect"),), unknown=UNSTATED)
