"""Countering (701.6), and what triggers on being targeted."""

from engine.abilities.ability import Affects
from engine.abilities.casting import ExileThen, Resolves
from engine.abilities.effects.flow import END_OF_TURN
from engine.abilities.effects.stack import Counter, CounteredSource, ExileOnResolving, HasSource
from engine.abilities.patterns import BecomesTarget
from engine.abilities.references import IS_THIS
from engine.abilities.replacements import Divert, Replacement
from engine.abilities.restrictions import CantBeCountered
from engine.abilities.zones import Zone
from engine.game.effects.lasting import EffectBegun
from engine.game.effects.zones import VERBS
from engine.game.events import Event, Targeting, event, move
from engine.game.meaning import amount, commit, fits, match, perform, refer
from engine.game.objects import Entity, GameObject
from engine.game.replacement import CANT_WINS
from engine.game.replacement_notes import explain_own_first
from engine.game.state import Context, Game, LastingEffect, Roles
from engine.game.terms.filters import ability_kind
from engine.game.terms.picking import pick
from engine.game.terms.references import rules_on
from engine.records import replace


@event
class AbilityCountered(Event):
    subject: GameObject


@perform.register
def _(effect: Counter, context: Context) -> list[Event]:
    game, events = context.game, list[Event]()
    zone, depth = (effect.to.zone, effect.to.depth) if effect.to else (Zone.GRAVEYARD, 0)
    for obj in pick(effect.ref, context, lambda obj: obj.zone is Zone.STACK):
        leaving = replace(move(obj, zone, "counter", context.controller), depth=depth)
        if effect.to and effect.to.counter_kind:
            leaving.new.counters[effect.to.counter_kind] = amount(effect.to.counters, context)
        countering = AbilityCountered(obj) if ability_kind(game, obj) else leaving
        if rules_on(game, obj, CantBeCountered):
            game.explain(f"{game.name(obj)} can't be countered", CANT_WINS, event=countering)
        else:
            events.append(countering)
            if effect.to and countering is leaving:
                explain_own_first(game, move(obj, Zone.GRAVEYARD, "counter"), game.name(context.source))
    return events


@commit.register
def _(event: AbilityCountered, game: Game) -> None:
    text, rule = VERBS["counter"]
    game.note(f"{game.name(event.subject)} {text}", rule, event=event)
    game.remove(event.subject)


@match.register
def _(pattern: BecomesTarget, event: Event, context: Context) -> Roles | None:
    if isinstance(event, Targeting) and fits(pattern.subject, event.subject, context):
        return Roles(event, (event.subject,), (event.by,)) if fits(pattern.other, event.by, context) else None
    return None


@refer.register
def _(ref: CounteredSource, context: Context) -> list[Entity]:
    stacked = context.game.stacked
    sources = [stacked[done.subject].context.source for done in context.done if isinstance(done, AbilityCountered)]
    return [source for source in sources if fits(ref.filter, source, context)]


@perform.register
def _(effect: ExileOnResolving, context: Context) -> list[Event]:
    game, player = context.game, context.controller
    rule = Replacement(Resolves(IS_THIS), None, ExileThen(effect.then) if effect.then else Divert(Zone.EXILE))
    spells = pick(effect.spell, context, lambda spell: spell.zone is Zone.STACK and spell.owner is player)
    return [
        EffectBegun(spell, LastingEffect(Affects(None, (rule,)), None, game.context(spell, None, player), END_OF_TURN))
        for spell in spells
    ]


@fits.register
def _(test: HasSource, entity: Entity, context: Context) -> bool:
    stacked = context.game.stacked.get(entity) if isinstance(entity, GameObject) else None
    return stacked is not None and fits(test.source, stacked.context.source, context)
