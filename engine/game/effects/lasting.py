"""Continuous effects from spells and abilities that resolve (611.2)."""

from itertools import combinations

from engine.abilities.ability import ActivatedAbility, Affects
from engine.abilities.changes import (
    AddAbilities,
    Affected,
    ChoiceOf,
    GainActivatedAbilitiesOf,
    NextTurnNotOver,
    SetChosenColor,
    SetChosenColors,
    SetChosenType,
    SetColors,
)
from engine.abilities.effects.flow import Lasting
from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.node import Amount, Change, Rule, mentions
from engine.abilities.references import Each, Involved, Recall, Target, This
from engine.abilities.replacements import Prevent, Replacement
from engine.abilities.types import BASIC_LAND_TYPES
from engine.citation import Citation
from engine.dispatch import Dispatch
from engine.english import listed
from engine.game.change_wording import gift, in_words
from engine.game.changes import LAYER_OF, Layer, with_choice
from engine.game.choices import choose_word
from engine.game.effects.naming import types_worth_choosing
from engine.game.events import Event, event
from engine.game.happening import after_changes
from engine.game.meaning import amount, commit, holds, perform, possible, value
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Game, LastingEffect
from engine.game.subtleties import ABILITY_LAYER, COLOR_LAYER, TYPE_LAYER
from engine.game.terms.filters import known
from engine.game.terms.references import described, present
from engine.records import replace

LAYER_RULES: dict[int, Citation] = {
    Layer.COPY: Citation("613.1a", "Copy effects apply first, in layer 1."),
    Layer.TEXT: Citation("613.1c", "Effects that change text apply in layer 3."),
    Layer.TYPE: TYPE_LAYER,
    Layer.COLOR: COLOR_LAYER,
    Layer.ABILITY: ABILITY_LAYER,
    Layer.FORBIDDEN_ABILITY: Citation("113.11", "Nothing can give an object an ability that it “can't have”."),
    Layer.DEFINE_SIZE: Citation("613.4a", "An ability that defines power and toughness applies before other changes."),
    Layer.SET_SIZE: Citation("613.4b", "Effects that set power and toughness apply before those that modify them."),
    Layer.MODIFY_SIZE: Citation("613.4c", "Bonuses, penalties and counters apply on top of base power and toughness."),
    Layer.SWITCH_SIZE: Citation("613.4d", "Power and toughness are switched last of all."),
}
CONTINUOUS = Citation("611.2", "A spell or ability can start a continuous effect as it resolves.")


@event
class EffectBegun(Event):
    effect: LastingEffect


def _with_amounts(change: Change, context: Context) -> Change:
    """Amounts are worked out once, on resolution (608.2h)."""
    fields = {name: getattr(change, name) for name in change.__dataclass_fields__}
    return replace(change, **{name: value(v, context) for name, v in fields.items() if isinstance(v, Amount)})


# A change with all that is decided as its effect begins. None if it then does nothing.
settled: Dispatch[Change, [Context], Change | None] = Dispatch(_with_amounts)


@settled.register
def _(change: ChoiceOf, context: Context) -> Change | None:
    words = [gift(option) or listed(getattr(option, "keywords", ())) for option in change.options]
    return settled(change.options[words.index(choose_word(context.game, context.actor, words))], context)


@settled.register
def _(change: SetChosenType | SetChosenColor, context: Context) -> Change:
    if not change.asks:
        return change
    if isinstance(change, SetChosenColor):
        return with_choice(change, COLOR_LETTERS[choose_word(context.game, context.actor, list(COLOR_LETTERS))])
    options = types_worth_choosing(context.game) if change.what == "creature type" else list(BASIC_LAND_TYPES)
    return with_choice(change, choose_word(context.game, context.actor, options))


def _changing(affects: Affects, fixed: list[Entity] | None, effect: Lasting, context: Context) -> list[LastingEffect]:
    changes = [part for part in affects.parts if isinstance(part, Change)]
    if not changes or fixed == []:
        return []
    begun = []
    for group in [[one] for one in fixed or ()] if any(mentions(c, Affected) for c in changes) else [fixed]:
        context.memory["affected"] = group and group[0]
        if parts := tuple(filter(None, (settled(change, context) for change in changes))):
            begun.append(LastingEffect(Affects(affects.subject, parts), group, context.copy(), effect.duration))
    return begun


@perform.register
def _(effect: Lasting, context: Context) -> list[Event]:
    if effect.duration.condition and not holds(effect.duration.condition, context):
        return []  # 611.2b
    begun = list[LastingEffect]()
    for affects in effect.effects:
        subject = affects.subject
        fixed = list(dict.fromkeys(present(subject, context))) if subject else None
        rules = tuple(part for part in affects.parts if isinstance(part, Rule))
        begun += _changing(affects, fixed, effect, context)
        for rule in rules:
            # An effect on the rules also covers what comes to fit its description later (611.2c).
            is_open = isinstance(subject, Each) and effect.duration.until != "next untap"
            begun.append(
                LastingEffect(Affects(subject, (rule,)), None if is_open else fixed, context.copy(), effect.duration)
            )
            if isinstance(rule, Replacement) and isinstance(shield := rule.alteration, Prevent) and shield.wears_out:
                begun[-1].shield = amount(shield.amount or 0, context)
    return [EffectBegun(context.controller, lasting) for lasting in begun if lasting.fixed != []]


@possible.register
def _(effect: Lasting, context: Context) -> bool:
    return all(
        present(a.subject, context) for a in effect.effects if isinstance(a.subject, Target | Recall | This | Involved)
    )


@commit.register
def _(begun: EffectBegun, game: Game) -> None:
    effect = begun.effect
    effect.timestamp = game.tick()
    game.lasting.append(effect)
    for entity in effect.fixed or ():
        if isinstance(entity, GameObject):
            entity.singled_out = True
    source, parts = game.name(effect.context.source), effect.affects.parts
    changes, fixed = [part for part in parts if isinstance(part, Change)], effect.fixed or []
    gifts, whom = list(map(gift, changes)), listed(dict.fromkeys(map(game.name, fixed)))
    whom = "itself" if changes and fixed == [effect.context.source] else whom
    if changes and all(gifts):
        text = f"{source} gives {whom} {listed(filter(None, gifts))}"
    elif changes:
        text = f"{source} {in_words(changes, whom, 'them' if fixed[1:] else 'it' if whom != 'itself' else whom)}"
    else:
        text = f"{source}'s effect begins" + (f" on {whom}" if effect.fixed else "")
    layers = dict.fromkeys(LAYER_OF[type(change)] for change in changes)
    game.note(text, *(LAYER_RULES[layer] for layer in layers if layer in LAYER_RULES), CONTINUOUS, event=begun)


@after_changes.add
def _end_conditional_effects(game: Game) -> None:
    """Once a "for as long as" has ended, it doesn't start again."""
    while ended := [e for e in game.lasting if e.duration.condition and not holds(e.duration.condition, e.context)]:
        game.lasting = [effect for effect in game.lasting if effect not in ended]
        game.changed()


@holds.register
def _(condition: NextTurnNotOver, context: Context) -> bool:
    game, memory, latest = context.game, context.memory, context.controller.latest_turn
    if latest != memory.setdefault("latest turn at the start", latest):
        memory.setdefault("last turn", latest)
    return memory.get("last turn", game.turn) == game.turn


@settled.register
def _(change: GainActivatedAbilitiesOf, context: Context) -> Change | None:
    donors = [known(context.game, donor, "abilities") for donor in described(change.ref, context)]
    gained = tuple(a for donor in donors for a in donor.abilities if isinstance(a, ActivatedAbility))
    return AddAbilities(gained) if gained else None


@settled.register
def _(_: SetChosenColors, context: Context) -> Change:
    sets = {listed(names): names for size in range(1, 6) for names in combinations(COLOR_LETTERS, size)}
    chosen = sets[choose_word(context.game, context.actor, list(sets))]
    return SetColors(frozenset(COLOR_LETTERS[name] for name in chosen))
