"""Continuous effects from spells and abilities that resolve (611.2)."""

from dataclasses import replace

from engine.abilities.ability import Affects
from engine.abilities.changes import AddAbilities, ModifyPowerToughness, SetPowerToughness
from engine.abilities.effects.flow import Lasting
from engine.abilities.node import Amount, Change, Rule
from engine.abilities.references import Each
from engine.abilities.replacements import Prevent, Replacement
from engine.citation import Citation
from engine.english import listed
from engine.game.changes import LAYER_OF, Layer
from engine.game.events import Event, event
from engine.game.happening import after_changes
from engine.game.meaning import amount, commit, holds, perform, value
from engine.game.objects import GameObject
from engine.game.state import Context, Game, LastingEffect
from engine.game.terms.references import present

LAYER_RULES = {
    Layer.TYPE: Citation("613.1d", "Effects that change types apply in layer 4."),
    Layer.COLOR: Citation("613.1e", "Effects that change colors apply in layer 5."),
    Layer.ABILITY: Citation("613.1f", "Effects that add or remove abilities apply in layer 6."),
    Layer.SET_SIZE: Citation("613.4b", "Effects that set power and toughness apply before those that modify them."),
    Layer.MODIFY_SIZE: Citation("613.4c", "Bonuses, penalties and counters apply on top of base power and toughness."),
    Layer.SWITCH_SIZE: Citation("613.4d", "Power and toughness are switched last of all."),
}
CONTINUOUS = Citation("611.2", "A spell or ability can start a continuous effect as it resolves.")


@event
class EffectBegun(Event):
    effect: LastingEffect


def _settled(change: Change, context: Context) -> Change:
    """Amounts are worked out once, on resolution (608.2h)."""
    fields = {name: getattr(change, name) for name in change.__dataclass_fields__}
    return replace(change, **{name: value(v, context) for name, v in fields.items() if isinstance(v, Amount)})


@perform.register
def _(effect: Lasting, context: Context) -> list[Event]:
    if effect.duration.condition and not holds(effect.duration.condition, context):
        return []  # 611.2b
    begun = []
    for affects in effect.effects:
        subject = affects.subject
        fixed = present(subject, context) if subject else None
        changes = tuple(_settled(part, context) for part in affects.parts if isinstance(part, Change))
        rules = tuple(part for part in affects.parts if isinstance(part, Rule))
        if changes:
            begun.append(LastingEffect(Affects(subject, changes), fixed, context.copy(), effect.duration))
        for rule in rules:
            # An effect on the rules also covers what comes to fit its description later (611.2c).
            is_open = isinstance(subject, Each) and effect.duration.until != "next untap"
            begun.append(
                LastingEffect(Affects(subject, (rule,)), None if is_open else fixed, context.copy(), effect.duration)
            )
            if isinstance(rule, Replacement) and isinstance(shield := rule.alteration, Prevent) and shield.wears_out:
                begun[-1].shield = amount(shield.amount or 0, context)
    return [EffectBegun(context.controller, lasting) for lasting in begun if lasting.fixed != []]


def _in_words(part: Change | Rule) -> str | None:
    match part:
        case ModifyPowerToughness(int(power), int(toughness)):
            return f"{power:+}/{toughness:+}"
        case SetPowerToughness(int(power), int(toughness)):
            return f"base power and toughness {power}/{toughness}"
        case AddAbilities(abilities):
            return listed(dict.fromkeys(ability.keyword or "an ability" for ability in abilities))
    return None


@commit.register
def _(begun: EffectBegun, game: Game) -> None:
    effect = begun.effect
    effect.timestamp = game.tick()
    game.lasting.append(effect)
    for entity in effect.fixed or ():
        if isinstance(entity, GameObject):
            entity.singled_out = True
    source, parts = game.name(effect.context.source), effect.affects.parts
    gifts, whom = list(map(_in_words, parts)), listed(dict.fromkeys(map(game.name, effect.fixed or ())))
    if all(gifts):
        text = f"{source} gives {whom} {listed(filter(None, gifts))}"
    else:
        text = f"{source}'s effect begins" + (f" on {whom}" if effect.fixed else "")
    layers = dict.fromkeys(LAYER_OF[type(part)] for part in parts if isinstance(part, Change))
    game.note(text, *(LAYER_RULES[layer] for layer in layers if layer in LAYER_RULES), CONTINUOUS, event=begun)


@after_changes.add
def _end_conditional_effects(game: Game) -> None:
    """Once a "for as long as" has ended, it doesn't start again."""
    while ended := [e for e in game.lasting if e.duration.condition and not holds(e.duration.condition, e.context)]:
        game.lasting = [effect for effect in game.lasting if effect not in ended]
        game.changed()
