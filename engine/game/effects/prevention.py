"""Preventing damage (rule 615) and redirecting it (614.9)."""

from engine.abilities.ability import Affects
from engine.abilities.node import walk
from engine.abilities.patterns import DealsDamage
from engine.abilities.replacements import (
    ChosenSource,
    Prevent,
    Prevented,
    Redirect,
    Replacement,
    Shield,
    SpellsX,
    wears_out,
)
from engine.abilities.restrictions import Unpreventable
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.choices import choose, choose_some
from engine.game.effects.damage import PREVENTED, UNPREVENTABLE, can_be_damaged
from engine.game.effects.lasting import EffectBegun
from engine.game.effects.substitution import instructions
from engine.game.errors import Undetermined
from engine.game.events import Damage, Event
from engine.game.meaning import alter, amount, evaluate, fits, foretell, match, perform, refer
from engine.game.objects import Entity, GameObject
from engine.game.replacement import CANT_WINS, INSTEAD, Underway, passed_over, prevented
from engine.game.state import Context, Game, InForce, LastingEffect
from engine.game.terms.references import present
from engine.game.trace import Reason, because
from engine.records import replace

WEARS_OUT = Citation("615.7", "A shield for an amount of damage is used up point by point, as its player chooses.")
AFTERWARD = Citation("615.5", "The rest of a prevention effect happens straight after the damage would have.")
REDIRECTED = Citation("614.9", "Redirected damage is the same damage, dealt to something else if that is still there.")
A_SOURCE = Citation("609.7a", "A source is chosen as the effect is created, and isn't targeted.")


def _sources(game: Game) -> list[GameObject]:
    """Permanents, spells, and what the abilities on the stack and those still to trigger come from."""
    spells = [obj for obj in game.stack if obj.definition.layout != "ability"]
    contexts = [game.stacked[obj].context for obj in game.stack if obj in game.stacked]
    contexts += [listener.context for listener in game.delayed]
    referred = [e for c in contexts for e in (c.source, *(c.roles.subject if c.roles else ()))]
    return list(dict.fromkeys([*spells, *(e for e in referred if isinstance(e, GameObject)), *game.battlefield]))


@perform.register
def _(effect: Shield, context: Context) -> list[Event]:
    game, rule = context.game, effect.replacement
    for wanted in (part for part in walk(rule.event) if isinstance(part, ChosenSource)):
        options: list[Entity] = [obj for obj in _sources(game) if fits(wanted.filter, obj, context)]
        context.slots[wanted.slot] = chosen = choose_some(game, context.actor, options, 1, 1)
        for source in chosen:
            game.note(context.actor.does(f"choose {game.name(source)} as the source"), A_SOURCE)
    size = wears_out(rule.alteration)
    shield = LastingEffect(Affects(None, (rule,)), None, context.copy(), effect.duration)
    shield.shield = None if size is None else amount(size, context)
    return [EffectBegun(context.controller, shield)]


@refer.register
def _(ref: ChosenSource, context: Context) -> list[Entity]:
    """A permanent spell is still the source once it is a permanent. Its qualities are checked again (609.7b)."""
    chosen = [obj for obj in context.slots.get(ref.slot, []) if isinstance(obj, GameObject)]
    later = [obj.successor for obj in chosen if obj.zone is Zone.STACK and obj.successor]
    chosen += [obj for obj in later if obj.zone is Zone.BATTLEFIELD]
    return [obj for obj in chosen if fits(ref.filter, obj, context)]


@evaluate.register
def _(_: Prevented, context: Context) -> int:
    if "prevented" not in context.memory:
        raise Undetermined(f"I can't tell how much damage {context.cause} prevented.")
    return prevented(context)


@evaluate.register
def _(_: SpellsX, context: Context) -> int:
    return context.source.casting.x if context.source.casting else 0


def _share(damage: Damage, effect: InForce[Replacement]) -> int:
    """How much of this damage a shield covers. Its player divides it among damage that is dealt at once."""
    game, shield = effect.context.game, effect.lasting
    assert shield and shield.shield is not None
    waiting = [e for e in game.kept(Underway).waiting if isinstance(e, Damage)]
    rivals = sum(max(0, e.amount) for e in waiting if match(effect.rule.event, e, shield.context))
    most = min(damage.amount, shield.shield)
    options = range(most, min(most, max(0, shield.shield - rivals)) - 1, -1)
    whose = f"of {game.name(damage.source)}'s damage to {game.name(damage.subject)}"
    share = choose(game, game.controller(damage.subject), options, lambda n: f"shield {n} {whose}")
    if game.imagined is None:
        shield.shield -= share
    return share


def _why_unpreventable(game: Game, damage: Damage) -> str | None:
    if not damage.preventable:
        return game.name(damage.source)
    rules = (rule for rule in game.rules(Unpreventable) if match(rule.rule.damage, damage, rule.context))
    return next((game.name(rule.context.source) for rule in rules), None)


@alter.register
def _(alteration: Prevent, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Damage)
    context, size = effect.context, event.amount
    game, rules = context.game, [*context.keyword_rules, PREVENTED, *[AFTERWARD] * bool(alteration.then)]
    if cause := _why_unpreventable(game, event):
        game.explain(f"{cause} says that the damage can't be prevented", UNPREVENTABLE, CANT_WINS, event=event)
        size = 0
    elif effect.lasting and effect.lasting.shield is not None:
        size = _share(event, effect)
        rules.append(WEARS_OUT)
    elif alteration.amount is not None:
        size = min(size, amount(alteration.amount, context))
    if size:
        how_much = "it" if size == event.amount else size
        game.explain(f"{foretell(event, game)}; {context.cause} prevents {how_much}", *rules, event=event)
    events: list[Event] = [replace(event, amount=event.amount - size) if size else event]
    if alteration.then:
        events.append(rest := instructions(effect, event, alteration.then, in_place=False))
        rest.context.memory["prevented"] = size
    return events


@alter.register
def _(alteration: Redirect, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Damage)
    game = effect.context.game
    for recipient in present(alteration.recipient, effect.context):
        if can_be_damaged(game, recipient):
            size = event.amount if alteration.amount is None else _share(event, effect)
            how_much = "it" if size == event.amount else f"{size} of it"
            if size:
                text = f"{foretell(event, game)}; {effect.context.cause} sends {how_much} to {game.name(recipient)}"
                game.explain(text, REDIRECTED, INSTEAD, event=event)
            return [replace(event, amount=event.amount - size), replace(event, subject=recipient, amount=size)]
    game.explain(f"{effect.context.cause} has nothing left to redirect the damage to", REDIRECTED, event=event)
    return [event]


@passed_over.register
def _(pattern: DealsDamage, event: Event, context: Context) -> Reason | None:
    if (
        isinstance(event, Damage)
        and pattern.combat is not None
        and match(replace(pattern, combat=None), event, context)
    ):
        return because("this is combat damage" if event.combat else "this isn't combat damage", INSTEAD)
    return None
