"""What each kind of continuous effect does to an object, and in which layer (613.1, 613.4)."""

from enum import IntEnum

from engine.abilities.changes import (
    AddAbilities,
    AddTypes,
    ModifyPowerToughness,
    RemoveAbilities,
    RemoveTypes,
    SetColors,
    SetController,
    SetPowerToughness,
    SetTypes,
    SwitchPowerToughness,
)
from engine.abilities.characteristics import Characteristics
from engine.abilities.lands import with_types
from engine.abilities.node import Change
from engine.abilities.types import ALL_SUBTYPES, BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, subtypes_of
from engine.dispatch import Dispatch
from engine.game.errors import Undetermined
from engine.game.meaning import unplayable, value
from engine.game.objects import GameObject
from engine.game.state import Context
from engine.game.terms.references import players


class Layer(IntEnum):
    COPY = 1
    CONTROL = 2
    TYPE = 4
    COLOR = 5
    ABILITY = 6
    DEFINE_SIZE = 70
    SET_SIZE = 71
    MODIFY_SIZE = 72
    SWITCH_SIZE = 73


LAYER_OF: dict[type[Change], Layer] = {
    SetController: Layer.CONTROL,
    AddTypes: Layer.TYPE,
    SetTypes: Layer.TYPE,
    RemoveTypes: Layer.TYPE,
    SetColors: Layer.COLOR,
    AddAbilities: Layer.ABILITY,
    RemoveAbilities: Layer.ABILITY,
    SetPowerToughness: Layer.SET_SIZE,
    ModifyPowerToughness: Layer.MODIFY_SIZE,
    SwitchPowerToughness: Layer.SWITCH_SIZE,
}
modify: Dispatch[Change, [GameObject, Characteristics, Context], Characteristics] = Dispatch(unplayable)


@modify.register
def _(change: SetController, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    for player in players(change.player, context):
        context.game.view.controllers[obj] = player
    return now


def _retyped(now: Characteristics, types: frozenset[str]) -> Characteristics:
    """An object can't have a subtype without its card type (205.3d)."""
    allowed = frozenset().union(*map(subtypes_of, types & CARD_TYPES))
    return with_types(now, types - (ALL_SUBTYPES - allowed))


@modify.register
def _(change: AddTypes, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return _retyped(now, now.types | change.names)


@modify.register
def _(change: RemoveTypes, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return _retyped(now, now.types - change.names)


@modify.register
def _(change: SetTypes, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    replaced = [kind for kind in (CARD_TYPES, *SUBTYPES.values()) if kind & change.names]
    if "land" in now.types and not change.names.isdisjoint(BASIC_LAND_TYPES):
        now = now._replace(abilities=())  # 305.7; abilities that effects grant come in a later layer
    return _retyped(now, now.types.difference(*replaced) | change.names)


@modify.register
def _(change: SetColors, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(colors=now.colors | change.colors if change.in_addition else change.colors)


@modify.register
def _(change: AddAbilities, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(abilities=now.abilities + change.abilities)


@modify.register
def _(change: RemoveAbilities, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    lost = change.keywords
    return now._replace(abilities=tuple(a for a in now.abilities if lost is not None and a.keyword not in lost))


@modify.register
def _(change: SetPowerToughness, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(
        power=now.power if change.power is None else value(change.power, context),
        toughness=now.toughness if change.toughness is None else value(change.toughness, context),
    )


@modify.register
def _(change: ModifyPowerToughness, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return resized(obj, now, value(change.power, context), value(change.toughness, context))


def resized(obj: GameObject, now: Characteristics, power: int, toughness: int) -> Characteristics:
    if now.toughness is None and "toughness" in obj.definition.unknown:
        if toughness < 0:
            raise Undetermined(f"That turns on the toughness of {now.name}, which I wasn't told.")
        return now
    return now._replace(power=(now.power or 0) + power, toughness=(now.toughness or 0) + toughness)


@modify.register
def _(change: SwitchPowerToughness, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(power=now.toughness, toughness=now.power)
