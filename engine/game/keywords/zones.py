"""What dredge, exploit, ninjutsu, echo and cumulative upkeep need beyond other abilities."""

from engine.abilities.ability import Cost
from engine.abilities.effects.flow import Pay, in_order
from engine.abilities.effects.keyword_actions import Dredge, Exploit
from engine.abilities.effects.library import Mill
from engine.abilities.effects.life import PayLife
from engine.abilities.effects.zones import Destination, Discard, Ninjutsu, PayForEach, Put, Sacrifice
from engine.abilities.filters import CREATURE
from engine.abilities.node import Effect
from engine.abilities.references import THIS, Chosen
from engine.abilities.replacements import Replacement
from engine.abilities.steps import Step
from engine.abilities.zone_rules import NewSinceLastUpkeep
from engine.abilities.zones import Zone
from engine.game.choices import agrees
from engine.game.effects.library import Acting
from engine.game.effects.zones import put
from engine.game.errors import Undetermined
from engine.game.events import AttackDeclared, Event, Move, StepBegun
from engine.game.happening import run, run_together
from engine.game.meaning import alter, amount, holds, perform, possible, refer
from engine.game.objects import GameObject
from engine.game.replacement import INSTEAD, Substitute
from engine.game.state import Context, InForce
from engine.game.terms.picking import pick
from engine.records import replace

_SACRIFICE_A_CREATURE = Sacrifice(Chosen(CREATURE))


@alter.register
def _(dredge: Dredge, event: Event, effect: InForce[Replacement]) -> list[Event]:
    context = effect.context.copy()
    game, player, mill = context.game, context.controller, Mill(dredge.count)
    if not possible(mill, context) or not agrees(game, player, mill, f"dredge {game.name(context.source)}"):
        return [event]
    game.explain(player.does(f"dredge {game.name(context.source)} instead of drawing"), *context.keyword_rules, INSTEAD)
    return [Substitute(player, in_order(mill, Put(THIS, Destination(Zone.HAND))), context, game.replacing)]


@possible.register
def _(_: Exploit, context: Context) -> bool:
    return possible(_SACRIFICE_A_CREATURE, context)


@perform.register
def _(_: Exploit, context: Context) -> list[Event]:
    moves = [one for one in perform(_SACRIFICE_A_CREATURE, context) if isinstance(one, Move)]
    return [*moves, *(Acting(context.source, "exploit", one.subject) for one in moves)]


@perform.register
def _(effect: Ninjutsu, context: Context) -> list[Event]:
    """It attacks what the returned creature was attacking (702.49c)."""
    game, returned = context.game, refer(effect.returned, context)
    defenders = [e.defender for e in game.events(AttackDeclared) if e.subject in returned]
    defenders += [e.attacking for e in game.events(Move) if e.new in returned and e.attacking]
    if not defenders:
        raise Undetermined(f"I can't tell what {game.name(context.source)} would be attacking.")
    defender = defenders[-1]
    still_there = not (defender.gone if isinstance(defender, GameObject) else defender.lost)
    moves = filter(None, (put(card, Destination(Zone.BATTLEFIELD, True), context) for card in pick(THIS, context)))
    return [replace(entering, attacking=defender if still_there else None) for entering in moves]


@holds.register
def _(_: NewSinceLastUpkeep, context: Context) -> bool:
    game, source, player = context.game, context.source, context.controller
    upkeeps = [
        record.turn
        for record in game.history
        if isinstance(begun := record.event, StepBegun) and begun.step is Step.UPKEEP and begun.subject is player
    ]
    earlier = [turn for turn in upkeeps if turn < game.turn]
    if earlier:
        return source.controlled_since >= earlier[-1]
    if not source.controlled_since and not game.complete:
        raise Undetermined(f"That turns on whether {game.name(source)} was there on {player.possessive} last upkeep.")
    return True


def _in_all(effect: PayForEach, context: Context) -> Pay:
    times = amount(effect.times, context)
    actions = [_times(action, times, context) for action in effect.cost.actions if times]
    return Pay(Cost(effect.cost.mana * times, actions=tuple(actions)))


def _times(action: Effect, times: int, context: Context) -> Effect:
    match action:
        case PayLife(int(life)):
            return PayLife(life * times)
        case Sacrifice(Chosen(_, int(count)) as ref) | Discard(Chosen(_, int(count)) as ref):
            return replace(action, ref=replace(ref, least=count * times, most=count * times))
    if times > 1:
        raise Undetermined(f"I can't pay {context.game.name(context.source)}'s upkeep more than once.")
    return action


@possible.register
def _(effect: PayForEach, context: Context) -> bool:
    return possible(_in_all(effect, context), context)


@run_together.register
def _(effect: PayForEach, contexts: list[Context]) -> None:
    for context in contexts:
        run(_in_all(effect, context), context)
