"""Tests of an object or a player. Noun phrases are built from these."""

from typing import Literal

from engine.abilities.node import Filter, Quantity, Ref, node
from engine.abilities.zones import Zone

Comparison = Literal["<", "<=", "==", ">=", ">"]
Stat = Literal["power", "toughness", "mana value"]


@node
class AllOf(Filter):
    parts: tuple[Filter, ...]


@node
class AnyOf(Filter):
    parts: tuple[Filter, ...]


@node
class Not(Filter):
    part: Filter


@node
class Is(Filter):
    ref: Ref


@node
class Other(Filter):
    """The word "other". Binding replaces it with a test of what it is other than."""

    player: bool = False


@node
class IsPlayer(Filter):
    pass


@node
class OpponentOf(Filter):
    player: Ref


@node
class InZone(Filter):
    zone: Zone


@node
class IsKind(Filter):
    kind: Literal["card", "token", "spell", "activated ability", "triggered ability", "commander", "object"]


@node
class HasType(Filter):
    """A card type, supertype or subtype."""

    name: str


@node
class HasColor(Filter):
    color: str


@node
class ColorCount(Filter):
    comparison: Comparison
    count: int


@node
class HasChosen(Filter):
    """ "Of the chosen color", by a linked ability of the source (607.2d)."""

    what: Literal["color", "creature type"]


@node
class HasStatus(Filter):
    status: Literal["tapped", "attacking", "blocking", "blocked", "face down"]


@node
class HasKeyword(Filter):
    name: str


@node
class HasCounters(Filter):
    kind: str | None  # None for any kind
    comparison: Comparison = ">="
    count: Quantity = 1


@node
class HasStat(Filter):
    stat: Stat
    comparison: Comparison
    amount: Quantity


@node
class Named(Filter):
    name: str


@node
class ControlledBy(Filter):
    player: Filter


@node
class OwnedBy(Filter):
    player: Filter


@node
class HasAttached(Filter):
    attachment: Filter


def all_of(*parts: Filter | None) -> Filter:
    """A flat conjunction, so that one meaning has one form."""
    flat = [p for part in parts if part for p in (part.parts if isinstance(part, AllOf) else (part,))]
    flat = list(dict.fromkeys(flat))
    return flat[0] if len(flat) == 1 else AllOf(tuple(flat))


def any_of(*parts: Filter) -> Filter:
    flat = [p for part in parts for p in (part.parts if isinstance(part, AnyOf) else (part,))]
    return flat[0] if len(flat) == 1 else AnyOf(tuple(flat))


def places(test: Filter) -> frozenset[Zone | None]:
    """The zones that a filter confines itself to, with None for players. Empty if it doesn't say."""
    match test:
        case InZone(zone):
            return frozenset({zone})
        case IsPlayer() | OpponentOf():
            return frozenset({None})
        case IsKind("spell" | "activated ability" | "triggered ability"):
            return frozenset({Zone.STACK})
        case AllOf(parts):
            return next(filter(None, map(places, parts)), frozenset())
        case AnyOf(parts) if all(each := [places(part) for part in parts]):
            return frozenset().union(*each)
    return frozenset()


ANYTHING = AllOf(())
PERMANENT = InZone(Zone.BATTLEFIELD)
CREATURE = all_of(PERMANENT, HasType("creature"))


IN_ANY_ZONE = any_of(*(InZone(zone) for zone in Zone if zone is not Zone.OUTSIDE))
