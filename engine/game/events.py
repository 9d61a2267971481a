"""Events (700.1). An event is proposed, may be forbidden or replaced, and only then happens."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Self, TypeVar, dataclass_transform

from engine.abilities.ability import Ability
from engine.abilities.characteristics import Definition
from engine.abilities.effects.mana import ManaRestriction
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.objects import Entity, GameObject, Player
from engine.records import replace

NEW_OBJECT = Citation("400.7", "An object that changes zones is a new object, with no memory of what it was.")

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def event(cls: type[T]) -> type[T]:
    """Frozen as far as the type checker goes, like `node`, and equal only to itself."""
    cls.__doc__ = cls.__doc__ or cls.__name__
    return dataclass(slots=True, eq=False, repr=False)(cls)


@event
class Event:
    subject: Entity  # who or what it happens to

    def merges_by(self) -> Hashable:
        """Results of one batch that share this are one event (120.4c). None to stay apart."""
        return None

    def merged_with(self, other: Self) -> Self:
        return self


@event
class Sized(Event):
    """An event with an amount. With none, it doesn't happen at all (120.8, 119.9)."""

    amount: int
    parts: int = field(default=1, kw_only=True)  # how many events were merged into it

    def merged_with(self, other: Self) -> Self:
        return replace(self, amount=self.amount + other.amount, parts=self.parts + other.parts)


@event
class Move(Event):
    """A change of zone. Replacement effects shape the `new` object before it arrives (614.12)."""

    subject: GameObject
    new: GameObject
    verb: str = ""  # why: destroy, sacrifice, discard, draw, mill, exile, play, cast, resolve, counter, create
    by: Player | None = None
    counters: tuple[tuple[str, int], ...] = ()
    depth: int = 0  # in a library
    attacking: Entity | None = None


@event
class Destruction(Event):
    subject: GameObject
    regenerable: bool = True


@event
class Damage(Sized):
    source: GameObject
    combat: bool = False
    preventable: bool = field(default=True, kw_only=True)


@event
class LifeGain(Sized):
    subject: Player
    source: GameObject | None = None  # with lifelink

    def merges_by(self) -> Hashable:
        return self.source


@event
class LifeLoss(Sized):
    subject: Player
    how: str = ""  # "damage" or "payment", if either

    def merges_by(self) -> Hashable:
        return self.subject


@event
class Draw(Event):
    subject: Player


@event
class CountersPut(Sized):
    kind: str
    by: Player
    by_effect: bool = True
    on_entering: bool = False

    def merges_by(self) -> Hashable:
        return self.subject, self.kind, self.by


@event
class CountersRemoved(Sized):
    kind: str

    def merges_by(self) -> Hashable:
        return self.subject, self.kind


@event
class Tapping(Event):
    subject: GameObject
    tapped: bool = True


@event
class Attaching(Event):
    subject: GameObject
    host: Entity | None


@event
class TokenCreation(Sized):
    subject: Player
    definition: Definition
    tapped: bool = False
    attacking: bool = False


@event
class ManaAdded(Event):
    subject: Player
    mana: str  # a letter for each
    source: GameObject
    tapped_for_mana: bool  # 106.12
    restriction: ManaRestriction | None = None


@event
class GameLoss(Event):
    subject: Player


@event
class GameWin(Event):
    subject: Player


@event
class Announcement(Event):
    """Changes nothing and can't be replaced, but triggers see it and history keeps it."""


@event
class SpellCast(Announcement):
    subject: GameObject
    by: Player


@event
class AbilityActivated(Announcement):
    subject: GameObject
    ability: Ability
    by: Player


@event
class AbilityTriggered(Announcement):
    subject: GameObject
    ability: Ability


@event
class Targeting(Announcement):
    by: GameObject  # on the stack


@event
class AttackDeclared(Announcement):
    subject: GameObject
    defender: Entity


@event
class BlockDeclared(Announcement):
    subject: GameObject
    attacker: GameObject


@event
class StepBegun(Announcement):
    subject: Player
    step: Step


@event
class ChoiceMade(Announcement):
    subject: Player


def successor(old: GameObject, zone: Zone, controller: Player | None = None) -> GameObject:
    """The new object that `old` would become in another zone, with no memory of the last (400.7)."""
    new = GameObject(old.definition, old.owner, zone, controller or old.owner, old.thing)
    new.token, new.is_copy, new.commander, new.arriving = old.token, old.is_copy, old.commander, True
    return new


def move(old: GameObject, zone: Zone, verb: str = "", by: Player | None = None) -> Move:
    return Move(old, successor(old, zone, by if zone in (Zone.BATTLEFIELD, Zone.STACK) else None), verb, by)
