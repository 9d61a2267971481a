"""Whether an object or a player fits a description."""

import operator
from collections.abc import Callable

from engine.abilities.ability import ActivatedAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import (
    AllOf,
    AnyOf,
    ColorCount,
    ControlledBy,
    HasAttached,
    HasChosen,
    HasColor,
    HasCounters,
    HasKeyword,
    HasStat,
    HasStatus,
    HasType,
    InZone,
    Is,
    IsKind,
    IsPlayer,
    Named,
    Not,
    OpponentOf,
    OwnedBy,
    Stat,
)
from engine.abilities.mana import mana_value
from engine.abilities.types import CARD_TYPES, subtypes_of
from engine.abilities.zones import Zone
from engine.game.errors import Undetermined, Unstated
from engine.game.meaning import fits, refer, value
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game

COMPARE: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_NOTHING = Characteristics()
_WORDS = {"colors": "color", "mana_cost": "mana cost", "types": "type", "subtypes": "exact type"}


def unstated(obj: GameObject, now: Characteristics) -> frozenset[str]:
    """The characteristics that nobody has stated: of the object, or of what it is a copy of."""
    return obj.definition.unknown if now.unstated is None else now.unstated


def known(game: Game, entity: Entity, field: str) -> Characteristics:
    """The characteristics, provided that the story says what this one is."""
    if isinstance(entity, Player):
        return _NOTHING
    now = game.now(entity)
    if field in unstated(entity, now):
        message = f"That turns on the {_WORDS.get(field, field)} of {game.name(entity)}, which I wasn't told."
        originals = (one.definition for one in game.battlefield if one.definition.name == now.name)
        for definition in (entity.definition, *originals):  # a copy lacks what its original lacks
            if field in definition.unknown:
                raise Unstated(message, definition, field)
        raise Undetermined(message)
    return now


def stat(game: Game, entity: Entity, which: Stat) -> int:
    if isinstance(entity, Player):
        return 0
    if which == "mana value":
        now = known(game, entity, "mana_cost")
        if entity.is_melded and now.unstated is None:
            raise Undetermined(f"That turns on the two cards that make up {now.name}, which I can't follow yet.")
        cost = now.mana_cost
        if entity.face and entity.definition.layout == "transform" and now.unstated is None and not entity.copied:
            cost = entity.definition.faces[0].mana_cost  # 712.8e
        return mana_value(cost, entity.casting.x if entity.casting and entity.zone is Zone.STACK else 0)
    now = game.now(entity)
    number = now.power if which == "power" else now.toughness
    if number is None:
        known(game, entity, which)
    return 0 if entity.zone is Zone.BATTLEFIELD and "creature" not in now.types else number or 0


def counters(entity: Entity, kind: str | None) -> int:
    return entity.counters.get(kind, 0) if kind else sum(entity.counters.values())


def chosen(context: Context, what: str) -> str | None:
    """What was chosen for this spell or ability, or by a linked ability of its source."""
    choice = context.memory.get(what, context.source.memory.get(what))
    return choice if isinstance(choice, str) else None


@fits.register
def _(test: AllOf, entity: Entity, context: Context) -> bool:
    doubt = None
    for part in test.parts:
        try:
            if not fits(part, entity, context):
                return False
        except Undetermined as error:
            doubt = error  # it doesn't matter if another part fails
    if doubt:
        raise doubt
    return True


@fits.register
def _(test: AnyOf, entity: Entity, context: Context) -> bool:
    return any(fits(part, entity, context) for part in test.parts)


@fits.register
def _(test: Not, entity: Entity, context: Context) -> bool:
    return not fits(test.part, entity, context)


@fits.register
def _(test: Is, entity: Entity, context: Context) -> bool:
    return any(entity is e or (e in context.followed and entity is e.successor) for e in refer(test.ref, context))


@fits.register
def _(test: IsPlayer, entity: Entity, context: Context) -> bool:
    return isinstance(entity, Player)


@fits.register
def _(test: OpponentOf, entity: Entity, context: Context) -> bool:
    return isinstance(entity, Player) and entity not in refer(test.player, context)


@fits.register
def _(test: InZone, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and entity.zone is test.zone


def ability_kind(game: Game, obj: GameObject) -> str | None:
    if obj.definition.layout != "ability":
        return None
    return (
        "activated ability" if isinstance(game.stacked[obj].context.ability, ActivatedAbility) else "triggered ability"
    )


@fits.register
def _(test: IsKind, entity: Entity, context: Context) -> bool:
    if isinstance(entity, Player):
        return False
    ability = ability_kind(context.game, entity)
    kinds = {
        "object": True,
        "card": not (entity.token or entity.is_copy or ability or entity.definition.layout == "emblem"),
        "token": entity.token,
        "spell": entity.zone is Zone.STACK and not ability,
        "commander": entity.commander,
    }
    return kinds.get(test.kind, ability == test.kind)


@fits.register
def _(test: HasType, entity: Entity, context: Context) -> bool:
    if isinstance(entity, Player):
        return False
    now = context.game.now(entity)
    if test.name in now.types:
        return True
    if unstated(entity, now):
        types = known(context.game, entity, "types").types
        if test.name not in CARD_TYPES and any(test.name in subtypes_of(kind) for kind in types & CARD_TYPES):
            known(context.game, entity, "subtypes")
    return False


@fits.register
def _(test: HasColor, entity: Entity, context: Context) -> bool:
    return test.color in known(context.game, entity, "colors").colors


@fits.register
def _(test: ColorCount, entity: Entity, context: Context) -> bool:
    return COMPARE[test.comparison](len(known(context.game, entity, "colors").colors), test.count)


@fits.register
def _(test: HasChosen, entity: Entity, context: Context) -> bool:
    choice = chosen(context, test.what)
    return choice is not None and fits(HasColor(choice) if test.what == "color" else HasType(choice), entity, context)


@fits.register
def _(test: HasStatus, entity: Entity, context: Context) -> bool:
    if isinstance(entity, Player):
        return False
    game = context.game
    if test.status == "tapped":
        game.script.minor_mattered |= "land" in game.now(entity).types
        return entity.tapped
    if test.status == "face down":
        return entity.face_down
    if entity.gone:
        return test.status in entity.memory
    return test.status in game.combat.parts_of(entity)


@fits.register
def _(test: HasKeyword, entity: Entity, context: Context) -> bool:
    return known(context.game, entity, "abilities").has(test.name)


@fits.register
def _(test: HasCounters, entity: Entity, context: Context) -> bool:
    return COMPARE[test.comparison](counters(entity, test.kind), value(test.count, context))


@fits.register
def _(test: HasStat, entity: Entity, context: Context) -> bool:
    return COMPARE[test.comparison](stat(context.game, entity, test.stat), value(test.amount, context))


@fits.register
def _(test: Named, entity: Entity, context: Context) -> bool:
    return test.name in known(context.game, entity, "name").name.split(" // ")


@fits.register
def _(test: ControlledBy, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and fits(test.player, context.game.controller(entity), context)


@fits.register
def _(test: OwnedBy, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and fits(test.player, entity.owner, context)


@fits.register
def _(test: HasAttached, entity: Entity, context: Context) -> bool:
    return any(p.attached_to is entity and fits(test.attachment, p, context) for p in context.game.battlefield)
