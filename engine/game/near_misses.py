"""Why an event that looks like a trigger's is not, and the rules that say when such events happen."""

from engine.abilities.ability import TriggeredAbility
from engine.abilities.filters import AllOf, ControlledBy, HasType, InZone, Is, IsKind, Not
from engine.abilities.node import Filter
from engine.abilities.patterns import (
    Attacks,
    BecomesTapped,
    Casts,
    Cycles,
    DealsDamage,
    Draws,
    Moves,
    MovesBy,
    PlayerAttacks,
    StateIs,
)
from engine.abilities.references import IS_THIS
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.effects.zones import DIES, ENTERS_ATTACKING, VERBS
from engine.game.errors import Undetermined
from engine.game.events import AttackDeclared, Damage, Event, Move, SpellCast
from engine.game.lands import PUT_IS_NOT_PLAYED
from engine.game.meaning import fits, match, near_miss
from engine.game.objects import Entity
from engine.game.replacement import NEVER_HAPPENS
from engine.game.state import Context
from engine.game.subtleties import subtlety
from engine.game.trace import Reason, because
from engine.game.trigger_notes import ENTERS, JUST_AFTER, LOOKS_BACK, cited_for
from engine.records import replace

BECOMES = Citation("603.2e", "A “becomes” trigger needs a change; entering in that state isn't one.")
REPLACED = Citation("603.2g", "An event that is prevented or replaced triggers nothing.")
STATE_TRIGGER = Citation("603.8", "A state trigger triggers when its state is true, and not again until it is done.")
DECLARED = Citation("508.3a", "“Attacks” means being declared as an attacker, not entering already attacking.")
BECOMES_CAST = Citation("601.2i", "A spell becomes cast once it is paid for; cast triggers trigger then.")
NOT_A_DRAW = Citation("121.5", "Putting a card into a hand isn't drawing unless the effect says “draw”.")
CYCLED = Citation("702.29c", "A “when you cycle” ability triggers from wherever the discarded card goes.")


@cited_for.register
def _(pattern: Moves) -> tuple[Citation, ...]:
    return (DIES,) if (pattern.origin, pattern.destination) == (Zone.BATTLEFIELD, Zone.GRAVEYARD) else ()


@cited_for.register
def _(pattern: Attacks | Casts | Cycles | StateIs) -> tuple[Citation, ...]:
    return ({Attacks: DECLARED, Casts: BECOMES_CAST, Cycles: CYCLED, StateIs: STATE_TRIGGER}[type(pattern)],)


def _fits(test: Filter, entity: Entity, context: Context) -> bool:
    """An explanation is never worth withholding a verdict for."""
    try:
        return isinstance(context.ability, TriggeredAbility) and fits(test, entity, context)
    except Undetermined:
        return False


def _missed(test: Filter, entity: Entity, context: Context, *rules: Citation, when: str = "") -> Reason | None:
    if not (wrong := _shortfall(test, entity, context)):
        return None
    subtle = subtlety(test, entity, context)
    return because(f"{subtle.text if subtle else wrong}{when}", *(subtle.rules if subtle else ()), *rules)


def _shortfall(test: Filter, entity: Entity, context: Context) -> str | None:
    """What is wrong with something that fits all of a description but one part."""
    parts = test.parts if isinstance(test, AllOf) else (test,)
    failed = [part for part in parts if not _fits(part, entity, context)]
    if len(failed) != 1 or isinstance(failed[0], Is | InZone) or not isinstance(context.ability, TriggeredAbility):
        return None
    try:
        fits(failed[0], entity, context)
    except Undetermined:
        return None
    game, name = context.game, context.game.name(entity)
    match failed[0]:
        case HasType(kind):
            return f"{name} isn't {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
        case Not(HasType(kind) | IsKind(kind)):
            return f"{name} is {'an' if kind[0] in 'aeiou' else 'a'} {kind}"
        case IsKind("card"):
            return f"{name} isn't a card"
        case ControlledBy():
            return game.controller(entity).does(f"control {name}")
        case Not(part) if part == IS_THIS:
            return "it doesn't count itself"
    return f"{name} isn't what it looks for"


@near_miss.register
def _(pattern: Moves, event: Event, context: Context) -> Reason | None:
    if not isinstance(event, Move) or not isinstance(context.ability, TriggeredAbility):
        return None
    old, new, name = event.subject, event.new, context.game.name(event.subject)
    if pattern.origin is Zone.BATTLEFIELD and old.zone is Zone.BATTLEFIELD:
        if pattern.destination in (None, new.zone):
            return _missed(pattern.subject, old, context, LOOKS_BACK, when=" as it leaves")
        if pattern.destination is Zone.GRAVEYARD and _fits(pattern.subject, old, context):
            replaced = [REPLACED] * (event.verb not in ("", "exile"))
            return because(
                f"{name} never reaches a graveyard, so it doesn't die",
                DIES,
                *[NEVER_HAPPENS] * bool(replaced),
                *replaced,
            )
    if pattern.origin is None and pattern.destination is new.zone:
        rules = [ENTERS] * (new.zone is Zone.BATTLEFIELD)
        rules += [JUST_AFTER] * (context.game.now(new) != (new.printed() if rules else context.game.now(old)))
        return _missed(pattern.subject, new, context, *rules)
    return None


@near_miss.register
def _(pattern: MovesBy, event: Event, context: Context) -> Reason | None:
    if not isinstance(event, Move) or event.verb == pattern.verb:
        return None
    name = context.game.name(event.subject)
    if (
        pattern.verb == "sacrifice"
        and event.new.zone is Zone.GRAVEYARD
        and _fits(pattern.subject, event.subject, context)
    ):
        return because(f"{name} isn't sacrificed", VERBS["sacrifice"][1])
    if pattern.verb == "play" and event.new.zone is Zone.BATTLEFIELD and _fits(pattern.subject, event.new, context):
        return because(f"{name} is put onto the battlefield, not played", PUT_IS_NOT_PLAYED)
    return None


@near_miss.register
def _(pattern: Casts, event: Event, context: Context) -> Reason | None:
    game = context.game
    if isinstance(event, SpellCast) and (wrong := _missed(pattern.subject, event.subject, context, BECOMES_CAST)):
        return wrong
    if isinstance(event, SpellCast) and _fits(pattern.subject, event.subject, context):
        return because(event.by.does(f"cast {game.name(event.subject)}"), BECOMES_CAST)
    if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD and isinstance(context.ability, TriggeredAbility):
        if event.new is context.source and event.verb == "resolve" and not isinstance(pattern.subject, Is):
            return because("it wasn't on the battlefield when it was cast", BECOMES_CAST)
        if event.verb != "resolve":
            return because(f"{game.name(event.new)} enters without being cast", BECOMES_CAST)
    return None


@near_miss.register
def _(pattern: Attacks | PlayerAttacks, event: Event, context: Context) -> Reason | None:
    if isinstance(event, Move) and event.attacking and _fits(pattern.subject, event.new, context):
        return because(
            f"{context.game.name(event.new)} enters attacking, and is never declared", DECLARED, ENTERS_ATTACKING
        )
    return _missed(pattern.subject, event.subject, context, DECLARED) if isinstance(event, AttackDeclared) else None


@near_miss.register
def _(pattern: BecomesTapped, event: Event, context: Context) -> Reason | None:
    entered = isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD and event.new
    if entered and entered.tapped and pattern.tapped and _fits(pattern.subject, entered, context):
        return because(f"{context.game.name(entered)} enters tapped, and never becomes tapped", BECOMES)
    return None


@near_miss.register
def _(pattern: Draws, event: Event, context: Context) -> Reason | None:
    taken = isinstance(event, Move) and (event.subject.zone, event.new.zone) == (Zone.LIBRARY, Zone.HAND) and event
    if taken and taken.verb != "draw" and _fits(pattern.player, taken.new.owner, context):
        return because("the card is put into a hand, not drawn", NOT_A_DRAW)
    return None


@near_miss.register
def _(pattern: DealsDamage, event: Event, context: Context) -> Reason | None:
    if not isinstance(event, Damage) or not _fits(pattern.subject, event.source, context):
        return None
    if match(replace(pattern, combat=None), event, context):
        return because("this is combat damage" if event.combat else "this isn't combat damage")
    return because(f"the damage is dealt to {context.game.name(event.subject)}")
