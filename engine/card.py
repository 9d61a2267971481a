"""A card as it is printed. Reading its text is the job of `engine.oracle`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Face:
    """One face or half of a card, or the whole of an ordinary card."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    color_indicator: str = ""  # letters of WUBRG


@dataclass(frozen=True, slots=True)
class Card:
    name: str  # "Fire // Ice" for a card with several faces
    faces: tuple[Face, ...]  # never empty; the front comes first
    layout: str = "normal"  # Scryfall's word for it
    oracle_id: str = ""
    rank: int | None = None  # 1 is the most played card in Commander
    color_identity: str = ""  # letters of WUBRG
    url: str = ""

    def __hash__(self) -> int:
        return hash(self.name)  # cards are keys all through the engine, and their texts are long


@dataclass(frozen=True, slots=True)
class NamedCard:
    """What a name refers to: a card, and the face that was meant if the name is only a face's."""

    card: Card
    face: int | None = None

    def __hash__(self) -> int:
        return hash(self.card.name)

    @property
    def name(self) -> str:
        return self.card.name if self.face is None else self.card.faces[self.face].name
