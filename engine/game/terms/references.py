"""Which objects and players a reference stands for.

`refer` gives objects as they were when they were singled out, so that their last known information
can be read (608.2h). To act on them, use `present` or `picking.pick`, which follow an object to a new zone
only where the ability may (400.7).
"""

from engine.abilities.ability import Ability
from engine.abilities.effects.flow import Does
from engine.abilities.filters import places
from engine.abilities.node import Filter, Ref, Remembered, walk
from engine.abilities.references import (
    ActivePlayer,
    Actor,
    Attached,
    Chosen,
    ControllerOf,
    DefendingPlayer,
    Each,
    Involved,
    OwnerOf,
    Recall,
    Several,
    StillIn,
    Target,
    This,
    You,
)
from engine.abilities.zones import Zone
from engine.game.errors import Undetermined
from engine.game.events import AttackDeclared
from engine.game.meaning import fits, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, InForce, R


def matching(test: Filter, context: Context) -> list[Entity]:
    game, found = context.game, list[Entity]()
    game.script.effort.mind_the_time()
    where = places(test) or {Zone.BATTLEFIELD}
    if None in where:
        found += [player for player in game.in_turn_order() if fits(test, player, context)]
    for zone in Zone:
        if zone in where:
            found += [obj for obj in game.objects(zone) if fits(test, obj, context)]
    return found


def remember(ref: Remembered, entities: list[Entity], context: Context) -> list[Entity]:
    context.slots[ref.slot] = entities
    return entities


def followed(entity: Entity, context: Context) -> list[Entity]:
    """The object, and each that it has become as far as the ability can follow it."""
    chain = [entity]
    while isinstance(entity, GameObject) and entity in context.followed and entity.successor:
        chain.append(entity := entity.successor)
    return chain


def described(ref: Ref, context: Context) -> list[Entity]:
    """The objects to read information from: each as it last was on the battlefield or the stack, if it was."""
    found = []
    for entity in refer(ref, context):
        chain = followed(entity, context)
        in_play = [e for e in chain if isinstance(e, GameObject) and e.zone in (Zone.BATTLEFIELD, Zone.STACK)]
        found.append((in_play or chain)[-1])
    return found


def present(ref: Ref, context: Context) -> list[Entity]:
    """Those that can still be acted on."""
    latest = [followed(entity, context)[-1] for entity in refer(ref, context)]
    return [e for e in latest if not (e.lost if isinstance(e, Player) else e.gone)]


def players(ref: Ref, context: Context) -> list[Player]:
    return [entity for entity in present(ref, context) if isinstance(entity, Player)]


def covers(in_force: InForce[R], entity: Entity) -> bool:
    """Whether a rule in force is about this object or player."""
    if in_force.lasting and in_force.lasting.fixed is not None:
        return entity in in_force.lasting.fixed
    if isinstance(in_force.subject, Each):
        return fits(in_force.subject.filter, entity, in_force.context)
    return in_force.subject is None or entity in refer(in_force.subject, in_force.context)


def rules_on(game: Game, entity: Entity, kind: type[R]) -> list[InForce[R]]:
    return [in_force for in_force in game.rules(kind) if covers(in_force, entity)]


@refer.register
def _(ref: This, context: Context) -> list[Entity]:
    return [context.source]


@refer.register
def _(ref: You, context: Context) -> list[Entity]:
    return [context.controller]


@refer.register
def _(ref: Actor, context: Context) -> list[Entity]:
    return [context.actor]


@refer.register
def _(ref: ActivePlayer, context: Context) -> list[Entity]:
    return [context.game.active]


@refer.register
def _(ref: Attached, context: Context) -> list[Entity]:
    return [context.source.attached_to] if context.source.attached_to else []


@refer.register
def _(ref: Each, context: Context) -> list[Entity]:
    return remember(ref, matching(ref.filter, context), context)


@refer.register
def _(ref: Target, context: Context) -> list[Entity]:
    return context.slots.get(ref.slot, [])


@refer.register
def _(ref: Recall, context: Context) -> list[Entity]:
    return context.slots[ref.slot] if ref.slot in context.slots else _yet_to_act(ref.slot, context)


def _yet_to_act(slot: int, context: Context) -> list[Entity]:
    """The player of an instruction that is still to come, or was passed over, is "they" all the same."""
    stacked = context.game.stacked.get(context.source)
    whole = context.ability or (stacked.effect if stacked else None)
    for part in walk(whole, skip=Ability) if whole else ():
        if isinstance(part, Does) and part.slot == slot:
            if not isinstance(part.player, Each | Chosen):
                return refer(part.player, context)
            if part.player.slot not in context.slots:
                raise Undetermined(f"I can't tell which player {context.game.name(context.source)} means.")
    return []


@refer.register
def _(ref: Several, context: Context) -> list[Entity]:
    return remember(ref, [entity for part in ref.parts for entity in refer(part, context)], context)


@refer.register
def _(ref: ControllerOf, context: Context) -> list[Entity]:
    return list(dict.fromkeys(map(context.game.controller, described(ref.ref, context))))


@refer.register
def _(ref: OwnerOf, context: Context) -> list[Entity]:
    return list(dict.fromkeys(e.owner for e in refer(ref.ref, context) if isinstance(e, GameObject)))


@refer.register
def _(ref: Involved, context: Context) -> list[Entity]:
    return list(getattr(context.roles, ref.role)) if context.roles else []


@refer.register
def _(ref: DefendingPlayer, context: Context) -> list[Entity]:
    """The player whom the creature in question is attacking (508.5)."""
    game = context.game
    about = [*(context.roles.subject if context.roles else ()), context.source, context.source.attached_to]
    for creature in about:
        if isinstance(creature, GameObject) and creature in game.combat.attackers:
            return [game.controller(game.combat.attackers[creature])]
    for declared in reversed(list(game.events(AttackDeclared, this_turn=True))):
        if declared.subject in about:
            return [game.controller(declared.defender)]
    defenders = game.opponents(game.active)
    if len(defenders) > 1:
        raise Undetermined(f"I can't tell who the defending player is for {game.name(context.source)}.")
    return list(defenders)


@refer.register
def _(ref: StillIn, context: Context) -> list[Entity]:
    return [entity for entity in present(ref.ref, context) if fits(ref.pile, entity, context)]
