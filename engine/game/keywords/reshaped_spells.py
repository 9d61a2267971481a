"""Spells that differ from their cards: overloaded, bestowed, prototyped, spliced onto, or cast next."""

from dataclasses import dataclass, field

from engine.abilities.ability import AdditionalCost, Keyword
from engine.abilities.casting import NextSpell, Prototype, Splice
from engine.abilities.changes import AddAbilities, SetTypes
from engine.abilities.effects.flow import Choose, in_order
from engine.abilities.filters import CREATURE, HasType, Is, Not, OwnedBy, all_of
from engine.abilities.mana import colors_of
from engine.abilities.node import Node
from engine.abilities.references import THIS, Each, OwnerOf, Target
from engine.abilities.rewording import renumbered, reworded
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.attachment import why_not_attached
from engine.game.casting import affect_spell, proposals
from engine.game.casting_options import reshapings
from engine.game.choices import choose_some
from engine.game.errors import Undetermined
from engine.game.events import Event, event
from engine.game.happening import after_changes
from engine.game.meaning import commit, fits, perform
from engine.game.objects import GameObject
from engine.game.stack import ENCHANTED_SLOT, before_resolving, spell_effect
from engine.game.state import Context, Game, LastingEffect, Stacked
from engine.game.targets import why_not
from engine.game.ways import Plan

NO_TARGETS = Citation("702.96b", "An overloaded spell has no targets, so it reaches what it couldn't target.")
BESTOW_MISSES = Citation("702.103e", "A bestowed spell whose target is illegal resolves as a creature.")
BESTOW_ENDS = Citation("702.103f", "A bestowed Aura that comes loose stays, as a creature.")
MUTATION_MISSES = Citation("702.140b", "A mutating spell whose target is illegal resolves as a plain creature.")
_ENCHANT_CREATURE = Keyword(None, CREATURE, keyword="enchant", text="enchant creature")


def _overload(stacked: Stacked) -> None:
    def each(part: Node) -> Node:
        return Each(part.filter, slot=part.slot) if isinstance(part, Target) else part

    game = stacked.context.game
    stacked.effect = stacked.effect and reworded(stacked.effect, each)
    game.explain(f"Overloaded, {game.name(stacked.context.source)} says “each” and has no target", NO_TARGETS)


def _prototype(stacked: Stacked) -> None:
    spell = stacked.context.source
    printed = spell.printed()
    small = next(ability for ability in printed.abilities if isinstance(ability, Prototype))
    colors = colors_of(small.mana)
    spell.copied = printed._replace(mana_cost=small.mana, colors=colors, power=small.power, toughness=small.toughness)


@dataclass
class _Bestowed:
    effects: list[LastingEffect] = field(default_factory=list)


def _bestow(stacked: Stacked) -> None:
    context = stacked.context
    game, spell = context.game, context.source
    as_aura = SetTypes(frozenset({"enchantment", "aura"})), AddAbilities((_ENCHANT_CREATURE,))
    game.kept(_Bestowed).effects.append(affect_spell(context, spell, *as_aura))
    stacked.effect = spell_effect(game.now(spell))


_MUTATION_TARGET = Target(all_of(CREATURE, Not(HasType("human")), OwnedBy(Is(OwnerOf(THIS)))), slot=ENCHANTED_SLOT)


def _mutate(stacked: Stacked) -> None:
    stacked.effect = Choose(_MUTATION_TARGET)


reshapings.update(overload=_overload, prototype=_prototype, bestow=_bestow, mutate=_mutate)


@before_resolving.add
def _mutation_misses(game: Game, spell: GameObject) -> None:
    stacked = game.stacked[spell]
    if spell.casting and "mutate" in spell.casting.paid:
        if not why_not(_MUTATION_TARGET, stacked.context.slots[ENCHANTED_SLOT][0], stacked.context):
            raise Undetermined("I can't play a merged permanent yet.")
        stacked.effect, stacked.context.slots[ENCHANTED_SLOT] = None, []
        game.explain(f"{game.name(spell)} has nothing to merge with, so it enters as a creature", MUTATION_MISSES)


def _end_bestowal(game: Game, effect: LastingEffect, obj: GameObject, rule: Citation) -> None:
    game.kept(_Bestowed).effects.remove(effect)
    game.lasting.remove(effect)
    game.changed()
    game.explain(f"{game.name(obj)} has nothing to enchant, so it is a creature again", rule)


@before_resolving.add
def _bestow_misses(game: Game, spell: GameObject) -> None:
    for effect in [effect for effect in game.kept(_Bestowed).effects if effect.fixed == [spell]]:
        stacked = game.stacked[spell]
        if why_not(Target(CREATURE), stacked.context.slots[ENCHANTED_SLOT][0], stacked.context):
            stacked.effect, stacked.context.slots[ENCHANTED_SLOT] = None, []
            _end_bestowal(game, effect, spell, BESTOW_MISSES)


@after_changes.add
def _bestow_ends(game: Game) -> None:
    for effect in list(game.kept(_Bestowed).effects):
        auras = [aura for aura in game.battlefield if aura in (effect.fixed or ())]
        for aura in [aura for aura in auras if why_not_attached(game, aura, aura.attached_to)]:
            _end_bestowal(game, effect, aura, BESTOW_ENDS)


@event
class NextSpellAwaited(Event):
    effect: NextSpell
    context: Context
    turn: int


@dataclass
class _Awaited:
    waiting: list[NextSpellAwaited] = field(default_factory=list)


@perform.register
def _(effect: NextSpell, context: Context) -> list[Event]:
    return [NextSpellAwaited(context.controller, effect, context.copy(), context.game.turn)]


@commit.register
def _(awaited: NextSpellAwaited, game: Game) -> None:
    game.kept(_Awaited).waiting.append(awaited)


@proposals.add
def _the_next_spell(stacked: Stacked, plan: Plan) -> None:
    game, spell = stacked.context.game, stacked.context.source
    waiting = game.kept(_Awaited).waiting
    for one in [one for one in waiting if one.turn == game.turn and one.subject is stacked.context.controller]:
        if fits(one.effect.spell, spell, one.context):
            waiting.remove(one)
            affect_spell(game.context(spell), spell, *one.effect.parts)


@proposals.add
def _splice(stacked: Stacked, plan: Plan) -> None:
    context = stacked.context
    game, spell, player = context.game, context.source, context.controller
    hand = game.pile(Zone.HAND, player)
    offers = {
        c: a for c in hand for a in game.now(c).abilities if isinstance(a, Splice) and fits(a.onto, spell, context)
    }
    is_stated = "splice" in plan.ways
    if offers and not is_stated and not game.complete:
        game.assume(f"Nothing is spliced onto {game.name(spell)}")
    elif offers:
        for position, card in enumerate(choose_some(game, player, list(offers), int(is_stated), None, "splice"), 2):
            splice, text = offers[card], spell_effect(game.now(card))
            stacked.effect = in_order(*filter(None, [stacked.effect, text and renumbered(text, position)]))
            affect_spell(
                context, spell, AddAbilities((AdditionalCost(splice.cost, keyword="splice", rule=splice.rule),))
            )
            game.explain(f"{game.name(card)} is spliced on, and stays in hand", *filter(None, [splice.rule]))
