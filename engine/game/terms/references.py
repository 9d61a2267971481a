"""Which objects and players a reference stands for.

`refer` gives objects as they were when they were singled out, so that their last known information
can be read (608.2h). To act on them, use `present` or `pick`, which follow an object to a new zone
only where the ability may (400.7).
"""

from collections.abc import Callable

from engine.abilities.filters import places
from engine.abilities.node import Filter, Ref, Remembered
from engine.abilities.references import (
    ActivePlayer,
    Actor,
    Attached,
    Chosen,
    ControllerOf,
    DefendingPlayer,
    Each,
    ExiledWith,
    Involved,
    OwnerOf,
    Recall,
    Several,
    Target,
    This,
    ThisWay,
    TopCards,
    You,
)
from engine.abilities.zones import Zone
from engine.game.choices import choose_some
from engine.game.errors import Undetermined
from engine.game.events import Move
from engine.game.meaning import amount, fits, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, InForce, R

Allowed = Callable[[GameObject], bool]


def matching(test: Filter, context: Context) -> list[Entity]:
    game, found = context.game, list[Entity]()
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


def _candidates(ref: Each | Chosen, context: Context, allowed: Allowed | None) -> list[Entity]:
    return [e for e in matching(ref.filter, context) if isinstance(e, Player) or not allowed or allowed(e)]


def _choose(ref: Chosen, context: Context, allowed: Allowed | None = None, verb: str = "choose") -> list[Entity]:
    most = None if ref.most is None else amount(ref.most, context)
    candidates = _candidates(ref, context, allowed)
    taken = choose_some(context.game, context.actor, candidates, amount(ref.least, context), most, verb)
    return remember(ref, taken, context)


def pick(ref: Ref, context: Context, allowed: Allowed | None = None, verb: str = "choose") -> list[GameObject]:
    """The objects to act on. A player can't choose one that the action isn't `allowed` on (608.2d)."""
    found: list[Entity]
    if isinstance(ref, Chosen):
        found = _choose(ref, context, allowed, verb)
    elif isinstance(ref, Each):
        found = remember(ref, _candidates(ref, context, allowed), context)
    elif isinstance(ref, Several):
        found = remember(ref, [obj for part in ref.parts for obj in pick(part, context, allowed, verb)], context)
    else:
        found = present(ref, context)
    return [e for e in dict.fromkeys(found) if isinstance(e, GameObject) and (not allowed or allowed(e))]


def available(ref: Ref, context: Context, allowed: Allowed | None = None) -> bool:
    """Whether there are enough objects to do the action in full."""
    if isinstance(ref, Chosen):
        return len(_candidates(ref, context, allowed)) >= amount(ref.least, context)
    if isinstance(ref, Several):
        return all(available(part, context, allowed) for part in ref.parts)
    if isinstance(ref, TopCards):
        return len(refer(ref, context)) >= amount(ref.count, context)
    return isinstance(ref, Each) or bool(pick(ref, context, allowed))


def on_battlefield(obj: GameObject) -> bool:
    return obj.zone is Zone.BATTLEFIELD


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
def _(ref: Chosen, context: Context) -> list[Entity]:
    return _choose(ref, context)


@refer.register
def _(ref: Target | Recall, context: Context) -> list[Entity]:
    return context.slots.get(ref.slot, [])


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
    defenders = game.opponents(game.active)
    if len(defenders) > 1:
        raise Undetermined(f"I can't tell who the defending player is for {game.name(context.source)}.")
    return list(defenders)


@refer.register
def _(ref: ExiledWith, context: Context) -> list[Entity]:
    source = context.source
    cards = source.memory.get("exiled")
    if cards is None and source.from_the_start and not context.game.complete:
        raise Undetermined(f"That turns on what was exiled with {context.game.name(source)}, which I wasn't told.")
    return (
        [card for card in cards if not card.gone and fits(ref.filter, card, context)] if isinstance(cards, list) else []
    )


@refer.register
def _(ref: ThisWay, context: Context) -> list[Entity]:
    doers = refer(ref.player, context) if ref.player else None
    moves = [e for e in context.done if isinstance(e, Move) and e.verb == ref.verb and (not doers or e.by in doers)]
    found = [e.subject for e in moves if fits(ref.filter, e.subject, context) or fits(ref.filter, e.new, context)]
    return remember(ref, list(found), context)
