"""Players and objects (rules 102 and 109). Characteristics are not stored here: see `layers`."""

from dataclasses import dataclass, field
from typing import Any

from engine.abilities.characteristics import FACE_DOWN, Characteristics, Definition
from engine.abilities.effects.mana import ManaRestriction
from engine.abilities.zones import Zone
from engine.english import third_person
from engine.records import record

DOUBLE_FACED = ("transform", "modal_dfc")  # the layouts that can transform (712.9)


@record
class Mana:
    type: str
    source: "GameObject"
    restriction: ManaRestriction | None = None


@dataclass(eq=False, slots=True)
class Player:
    name: str
    life: int = 20
    counters: dict[str, int] = field(default_factory=dict)
    pool: list[Mana] = field(default_factory=list)
    lost: bool = False
    drew_from_nothing: bool = False
    latest_turn: int = 0  # the number of the turn that they began last
    unknown_zones: frozenset[Zone] = frozenset()  # whose size and contents nobody stated
    mana_is_assumed: bool = True

    def does(self, predicate: str) -> str:
        """As in "you gain 2 life" and "Alice gains 2 life"."""
        return f"you {predicate}" if self.name == "You" else f"{self.name} {third_person(predicate)}"

    @property
    def called(self) -> str:
        return "you" if self.name == "You" else self.name

    @property
    def possessive(self) -> str:
        return "your" if self.name == "You" else f"{self.name}'s"


@dataclass(slots=True)
class Casting:
    """How a spell was cast, which its permanent can still refer to (400.7d)."""

    origin: Zone
    x: int = 0
    paid: tuple[str, ...] = ()  # the names of the optional and alternative costs
    mana: tuple[Mana, ...] | None = ()  # None where the mana was assumed


@dataclass(eq=False, slots=True)
class GameObject:
    """One object, for as long as it stays in one zone. After that it is its own last known information."""

    definition: Definition
    owner: Player
    zone: Zone
    controller: Player  # before continuous effects
    thing: int = -1  # which thing of the story it is, in any zone
    face: int | None = None  # None for the card as it is off the stack and the battlefield
    token: bool = False
    is_copy: bool = False  # of a spell or a card
    commander: bool = False
    timestamp: int = 0
    transformed_at: int = 0  # by the game's clock
    copied: Characteristics | None = None  # what it entered or was made as a copy of
    casting: Casting | None = None

    tapped: bool = False
    face_down: bool = False
    counters: dict[str, int] = field(default_factory=dict)
    damage: int = 0
    deathtouched: bool = False
    attached_to: "Entity | None" = None
    controlled_since: int = 0  # the turn on which `latest_controller` got it; 0 if before the story
    latest_controller: Player | None = None
    memory: dict[str, Any] = field(default_factory=dict)  # choices, links and designations
    from_the_start: bool = False  # it was simply stated to be there, so its history is unknown
    singled_out: bool = False  # something refers to it, so it is not interchangeable with its like

    arriving: bool = False  # the event that makes it is still being replaced
    gone: bool = False  # it has left its zone, or is phased out
    phased_out: bool = False
    last_known: Characteristics | None = None
    last_copiable: Characteristics | None = None
    successor: "GameObject | None" = None

    @property
    def has_left(self) -> bool:
        return self.gone and not self.phased_out

    @property
    def is_melded(self) -> bool:
        front = self.definition.faces[0]
        return self.definition.layout == "meld" and not front.mana_cost and "land" not in front.types

    def printed(self) -> Characteristics:
        if self.face_down and self.zone in (Zone.BATTLEFIELD, Zone.STACK):
            return FACE_DOWN
        if self.copied:
            return self.copied
        faces = self.definition.faces
        if self.face is None and self.definition.layout == "split":
            return _both_halves(self.definition.name, faces)
        return faces[self.face or 0]

    def likeness(self) -> object:
        """Equal for objects between which no choice could matter."""
        if self.zone is Zone.LIBRARY:
            return self.definition, self.owner
        if self.singled_out or self.attached_to or self.memory or self.copied or self.zone is Zone.STACK:
            return self
        status = (self.face, self.tapped, self.face_down, self.damage, self.controlled_since)
        kind = self.definition.faces if self.token else self.definition
        return (kind, self.thing, self.zone, self.owner, self.controller, status, *self.counters.items())


def _both_halves(name: str, halves: tuple[Characteristics, ...]) -> Characteristics:
    """A split card off the stack (709.4)."""
    return Characteristics(
        name,
        tuple(symbol for half in halves for symbol in half.mana_cost),
        frozenset().union(*(half.colors for half in halves)),
        frozenset().union(*(half.types for half in halves)),
        tuple(ability for half in halves for ability in half.abilities),
    )


Entity = GameObject | Player
