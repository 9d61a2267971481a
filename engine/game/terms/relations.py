"""How an object stands to others: what it shares with them, what it is attached to, how it compares."""

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.filters import HasChosen, Is
from engine.abilities.relations import (
    AttachedTo,
    HasActivatedAbility,
    HasAdventure,
    HasChosenParity,
    HasExtreme,
    HasManaCost,
    HasNoAbilities,
    HasParity,
    HasTotalSize,
    HasXInCost,
    IsModified,
    IsTransformed,
    OfThat,
    Shares,
    StatsCompare,
)
from engine.abilities.types import CARD_TYPES, CREATURE_TYPES, PERMANENT_TYPES, SUBTYPES
from engine.abilities.zones import Zone
from engine.game.errors import Undetermined
from engine.game.meaning import fits, value
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Game
from engine.game.terms.filters import COMPARE, chosen, known, stat
from engine.game.terms.references import described, matching

_SORTS = {
    "creature type": CREATURE_TYPES,
    "land type": SUBTYPES["land"],
    "card type": CARD_TYPES,
    "permanent type": PERMANENT_TYPES,
}


def _values(game: Game, entity: Entity, what: str) -> frozenset[object]:
    if what == "color":
        return known(game, entity, "colors").colors
    if what == "name":
        return frozenset(filter(None, known(game, entity, "name").name.split(" // ")))  # 201.2a
    if what == "mana value":
        return frozenset({stat(game, entity, "mana value")})
    if what in ("creature type", "land type"):
        known(game, entity, "subtypes")
    return known(game, entity, "types").types & _SORTS[what]


@fits.register
def _(test: Shares, entity: Entity, context: Context) -> bool:
    game, others = context.game, described(test.ref, context)
    return any(_values(game, entity, test.what) & _values(game, other, test.what) for other in others)


@fits.register
def _(test: AttachedTo, entity: Entity, context: Context) -> bool:
    if not isinstance(entity, GameObject):
        return False
    # What a creature wore is part of its last known information (608.2h).
    former = entity.memory.get("fell off") if isinstance(test.host, Is) else None
    return any(host and fits(test.host, host, context) for host in (entity.attached_to, former))


@fits.register
def _(test: IsModified, entity: Entity, context: Context) -> bool:
    """Counters, Equipment, or an Aura of its own controller's (700.9)."""
    game = context.game
    attached = [permanent for permanent in game.battlefield if permanent.attached_to is entity]
    return bool(entity.counters) or any(
        "equipment" in game.now(one).types or game.controller(one) is game.controller(entity) for one in attached
    )


@fits.register
def _(test: IsTransformed, entity: Entity, context: Context) -> bool:
    if not isinstance(entity, GameObject) or entity.zone is not Zone.BATTLEFIELD:
        return False
    return bool(entity.face) and entity.definition.layout == "transform"


@fits.register
def _(test: HasNoAbilities, entity: Entity, context: Context) -> bool:
    return not known(context.game, entity, "abilities").abilities


@fits.register
def _(test: HasXInCost, entity: Entity, context: Context) -> bool:
    return "X" in known(context.game, entity, "mana_cost").mana_cost


@fits.register
def _(test: HasParity, entity: Entity, context: Context) -> bool:
    return stat(context.game, entity, test.stat) % 2 == test.odd


@fits.register
def _(test: StatsCompare, entity: Entity, context: Context) -> bool:
    return COMPARE[test.comparison](stat(context.game, entity, test.first), stat(context.game, entity, test.second))


@fits.register
def _(test: HasExtreme, entity: Entity, context: Context) -> bool:
    game, rivals = context.game, matching(test.among, context)
    extreme = (max if test.greatest else min)((stat(game, rival, test.stat) for rival in rivals), default=None)
    return entity in rivals and stat(game, entity, test.stat) == extreme


@fits.register
def _(test: HasManaCost, entity: Entity, context: Context) -> bool:
    return known(context.game, entity, "mana_cost").mana_cost == test.cost


@fits.register
def _(test: HasAdventure, entity: Entity, context: Context) -> bool:
    is_own = known(context.game, entity, "name").unstated is None
    return is_own and isinstance(entity, GameObject) and entity.definition.layout == "adventure" and not entity.face


@fits.register
def _(test: OfThat, entity: Entity, context: Context) -> bool:
    if test.what not in context.memory:
        raise Undetermined(f"I can't tell what {context.game.name(context.source)} means by “that” type or color.")
    return fits(HasChosen(test.what), entity, context)


@fits.register
def _(test: HasTotalSize, entity: Entity, context: Context) -> bool:
    total = stat(context.game, entity, "power") + stat(context.game, entity, "toughness")
    return COMPARE[test.comparison](total, value(test.amount, context))


@fits.register
def _(_: HasChosenParity, entity: Entity, context: Context) -> bool:
    choice = chosen(context, "creature type")  # where every choice from a short list is kept
    return choice is not None and fits(HasParity("mana value", choice == "odd"), entity, context)


@fits.register
def _(test: HasActivatedAbility, entity: Entity, context: Context) -> bool:
    abilities = known(context.game, entity, "abilities").abilities
    if test.mana and any(isinstance(a, TriggeredAbility) and a.is_mana for a in abilities):
        return True
    activated = (ability for ability in abilities if isinstance(ability, ActivatedAbility))
    return any(test.mana in (None, a.is_mana) and (a.cost.tap or not test.taps) for a in activated)
