"""What each kind of continuous effect does to an object, and in which layer (613.1, 613.4)."""

from enum import IntEnum

from engine.abilities.ability import ActivatedAbility
from engine.abilities.changes import (
    AddAbilities,
    AddActivatedAbilitiesOf,
    AddTypes,
    Affected,
    ForbidAbilities,
    LoseThisAbility,
    ModifyPowerToughness,
    RemoveAbilities,
    RemoveTypes,
    SetChosenColor,
    SetChosenType,
    SetColors,
    SetController,
    SetName,
    SetPowerToughness,
    SetTypes,
    SwitchPowerToughness,
)
from engine.abilities.characteristics import Characteristics
from engine.abilities.lands import with_types
from engine.abilities.node import Change
from engine.abilities.types import ALL_SUBTYPES, BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES, subtypes_of
from engine.dispatch import Dispatch
from engine.game.errors import Unstated
from engine.game.granting import granted
from engine.game.meaning import refer, unplayable, value
from engine.game.objects import Entity, GameObject
from engine.game.state import Context
from engine.game.terms.filters import chosen, known, unstated
from engine.game.terms.references import players


class Layer(IntEnum):
    COPY = 1
    CONTROL = 2
    TEXT = 3
    TYPE = 4
    COLOR = 5
    ABILITY = 6
    FORBIDDEN_ABILITY = 7  # last in layer 6, whatever the timestamps (113.11)
    DEFINE_SIZE = 70
    SET_SIZE = 71
    MODIFY_SIZE = 72
    SWITCH_SIZE = 73


LAYER_OF: dict[type[Change], Layer] = {
    SetController: Layer.CONTROL,
    SetName: Layer.TEXT,
    AddTypes: Layer.TYPE,
    SetChosenType: Layer.TYPE,
    SetTypes: Layer.TYPE,
    RemoveTypes: Layer.TYPE,
    SetColors: Layer.COLOR,
    SetChosenColor: Layer.COLOR,
    AddAbilities: Layer.ABILITY,
    LoseThisAbility: Layer.ABILITY,
    AddActivatedAbilitiesOf: Layer.ABILITY,
    ForbidAbilities: Layer.FORBIDDEN_ABILITY,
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


@refer.register
def _(ref: Affected, context: Context) -> list[Entity]:
    obj = context.memory.get("affected")
    return [obj] if isinstance(obj, GameObject) else []


@modify.register
def _(change: SetName, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(name=change.name)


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
    if "land" in now.types | change.names and not change.names.isdisjoint(BASIC_LAND_TYPES):
        now = now._replace(abilities=())  # 305.7; abilities that effects grant come in a later layer
    return _retyped(now, now.types.difference(*replaced) | change.names | now.types & {"instant", "sorcery"})


def with_choice(change: SetChosenType | SetChosenColor, choice: str) -> Change:
    if isinstance(change, SetChosenColor):
        return SetColors(frozenset(choice), change.in_addition)
    return (AddTypes if change.in_addition else SetTypes)(frozenset({choice}))


@modify.register
def _(
    change: SetChosenType | SetChosenColor, obj: GameObject, now: Characteristics, context: Context
) -> Characteristics:
    choice = chosen(context, change.what if isinstance(change, SetChosenType) else "color")
    return modify(with_choice(change, choice), obj, now, context) if choice else now


@modify.register
def _(change: SetColors, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    if not change.in_addition and "colors" in (unknown := unstated(obj, now)):
        now = now._replace(unstated=unknown - {"colors"})
    return now._replace(colors=now.colors | change.colors if change.in_addition else change.colors)


@modify.register
def _(change: AddAbilities, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(abilities=now.abilities + granted(change.abilities, context))


@modify.register
def _(change: AddActivatedAbilitiesOf, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    donors = [known(context.game, donor, "abilities") for donor in refer(change.ref, context)]
    gained = (a for donor in donors for a in donor.abilities if isinstance(a, ActivatedAbility))
    return now._replace(abilities=(*now.abilities, *gained))


@modify.register
def _(change: LoseThisAbility, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(abilities=tuple(ability for ability in now.abilities if ability is not context.ability))


@modify.register
def _(change: ForbidAbilities, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return modify(RemoveAbilities(change.keywords), obj, now, context)


@modify.register
def _(change: RemoveAbilities, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    lost = change.keywords
    if lost is None and "abilities" in (unknown := unstated(obj, now)):
        now = now._replace(unstated=unknown - {"abilities"})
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
    if now.toughness is None and "toughness" in unstated(obj, now):
        if toughness < 0:
            message = f"That turns on the toughness of {now.name}, which I wasn't told."
            raise Unstated(message, obj.definition, "toughness")
        return now
    return now._replace(power=(now.power or 0) + power, toughness=(now.toughness or 0) + toughness)


@modify.register
def _(change: SwitchPowerToughness, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(power=now.toughness, toughness=now.power)
