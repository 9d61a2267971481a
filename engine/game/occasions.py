"""The kinds of event that only triggered abilities watch for, and the ways to join and limit them."""

from engine.abilities.ability import ActivatedAbility
from engine.abilities.conditions import During, SpellTargets
from engine.abilities.patterns import (
    AnyEvent,
    CommitsCrime,
    Creates,
    Cycles,
    EachCounter,
    LosesCounters,
    OneOrMore,
    PlayerAttacks,
    StateIs,
    UnreadEvent,
    UsesAbility,
    While,
)
from engine.abilities.zones import Zone
from engine.game.errors import Undetermined
from engine.game.events import AbilityActivated, AttackDeclared, CountersRemoved, Event, Move, Targeting
from engine.game.meaning import fits, holds, match, near_miss
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Roles
from engine.game.targets import targets_of
from engine.game.trace import Reason, because
from engine.records import replace


@match.register
def _(pattern: StateIs, event: Event, context: Context) -> Roles | None:
    return None


@match.register
def _(pattern: UnreadEvent, event: Event, context: Context) -> Roles | None:
    words = context.ability.text if context.ability else pattern.words
    raise Undetermined(f"I can't read this ability of {context.game.name(context.source)}: “{words}”")


@match.register
def _(pattern: AnyEvent, event: Event, context: Context) -> Roles | None:
    return next(filter(None, (match(part, event, context) for part in pattern.parts)), None)


@near_miss.register
def _(pattern: AnyEvent, event: Event, context: Context) -> Reason | None:
    return next(filter(None, (near_miss(part, event, context) for part in pattern.parts)), None)


@match.register
def _(pattern: OneOrMore, event: Event, context: Context) -> Roles | None:
    roles = match(pattern.event, event, context)
    if not roles:
        return None
    occasion = roles.other if pattern.per_other else roles.player if pattern.per_player else pattern
    return replace(roles, occasion=occasion, amount=1 if roles.amount is None else roles.amount)


@match.register
def _(pattern: EachCounter, event: Event, context: Context) -> Roles | None:
    return match(pattern.event, event, context)


@near_miss.register
def _(pattern: OneOrMore | EachCounter, event: Event, context: Context) -> Reason | None:
    return near_miss(pattern.event, event, context)


@match.register
def _(pattern: While, event: Event, context: Context) -> Roles | None:
    roles = match(pattern.event, event, context)
    return roles if roles and holds(pattern.condition, replace(context, roles=roles)) else None


@near_miss.register
def _(pattern: While, event: Event, context: Context) -> Reason | None:
    if not match(pattern.event, event, context):
        return near_miss(pattern.event, event, context)
    if isinstance(pattern.condition, During):
        return because(f"this happens in {context.game.active.possessive} {context.game.step}")
    return because("the rest of its trigger condition isn't met as this happens")


@match.register
def _(pattern: PlayerAttacks, event: Event, context: Context) -> Roles | None:
    attacker = context.game.active
    if not isinstance(event, AttackDeclared) or not fits(pattern.player, attacker, context):
        return None
    if not fits(pattern.subject, event.subject, context):
        return None
    if pattern.other and not fits(pattern.other, event.defender, context):
        return None
    return Roles(
        event, (event.subject,), (event.defender,), (attacker,), 1, event.defender if pattern.other else pattern
    )


@match.register
def _(pattern: Cycles, event: Event, context: Context) -> Roles | None:
    """It is seen from wherever the card went (702.29c)."""
    if not isinstance(event, AbilityActivated) or not event.ability.keyword.endswith("cycling"):
        return None
    card = event.subject.successor or event.subject
    if fits(pattern.player, event.by, context) and fits(pattern.subject, card, context):
        return Roles(event, (card,), player=(event.by,))
    return None


@match.register
def _(pattern: Creates, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Move) or event.verb != "create" or not fits(pattern.player, event.new.owner, context):
        return None
    return Roles(event, (event.new,), player=(event.new.owner,)) if fits(pattern.subject, event.new, context) else None


@match.register
def _(pattern: CommitsCrime, event: Event, context: Context) -> Roles | None:
    """Targeting an opponent, or what they have on the battlefield, on the stack or in a graveyard (700.13)."""
    if not isinstance(event, Targeting) or event.by.is_copy:
        return None
    game, target = context.game, event.subject
    player = game.controller(event.by)
    exposed = not isinstance(target, GameObject) or target.zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD)
    if exposed and game.controller(target) is not player and fits(pattern.player, player, context):
        return Roles(event, player=(player,), occasion=event.by)
    return None


@match.register
def _(pattern: UsesAbility, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, AbilityActivated) or not isinstance(ability := event.ability, ActivatedAbility):
        return None
    if ability.is_mana or (pattern.loyalty and ability.cost.loyalty is None):
        return None
    if fits(pattern.player, event.by, context) and fits(pattern.subject, event.subject, context):
        return Roles(event, (event.subject,), player=(event.by,))
    return None


@match.register
def _(pattern: LosesCounters, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, CountersRemoved) or pattern.kind not in (None, event.kind):
        return None
    return (
        Roles(event, (event.subject,), amount=event.amount) if fits(pattern.subject, event.subject, context) else None
    )


@fits.register
def _(test: SpellTargets, entity: Entity, context: Context) -> bool:
    stacked = context.game.stacked.get(entity) if isinstance(entity, GameObject) else None
    if not stacked or not stacked.effect:
        return False
    slots = [stacked.context.slots.get(target.slot, []) for target in targets_of(stacked.effect, stacked.context)]
    targets = list(dict.fromkeys(target for slot in slots for target in slot))
    # One that has left its zone is no longer a target (115.9b).
    there = [target for target in targets if not (isinstance(target, GameObject) and target.gone)]
    return (not test.only or len(targets) == 1) and any(fits(test.target, target, context) for target in there)
