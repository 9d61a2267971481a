"""Setting up delayed and reflexive triggered abilities (603.7, 603.12)."""

from engine.abilities.ability import TriggeredAbility
from engine.abilities.effects.flow import (
    EARLIER_ROLES,
    Later,
)
from engine.abilities.node import walk
from engine.abilities.patterns import AnyEvent
from engine.abilities.references import Involved, Recall, This
from engine.game.events import Event, event
from engine.game.meaning import commit, perform
from engine.game.state import Context, Game, Listener
from engine.game.terms.picking import pick
from engine.game.trace import Weight
from engine.game.trigger_notes import DELAYED
from engine.game.triggers import trigger


@event
class TriggerDelayed(Event):
    listener: Listener
    reflexive: bool


@perform.register
def _(effect: Later, context: Context) -> list[Event]:
    ability = TriggeredAbility(effect.event or AnyEvent(()), None, effect.effect)
    listener = Listener(ability, context.copy(), once=not effect.repeats, this_turn=effect.this_turn)
    listener.context.began = context.game.clock
    listener.context.memory["latest turn"] = context.controller.latest_turn
    if context.roles and effect.event:
        listener.context.slots |= {slot: list(getattr(context.roles, role)) for role, slot in EARLIER_ROLES.items()}
    return [TriggerDelayed(context.controller, listener, effect.event is None)]


@commit.register
def _(delayed: TriggerDelayed, game: Game) -> None:
    if delayed.reflexive:
        trigger(game, delayed.listener, None)
    else:
        game.delayed.append(delayed.listener)
        _single_out(delayed.listener)
        game.note(
            f"{game.name(delayed.listener.context.source)} sets up a delayed trigger", DELAYED, weight=Weight.ROUTINE
        )


def _single_out(listener: Listener) -> None:
    """What a delayed trigger is about is no longer interchangeable with its like."""
    context = listener.context
    for ref in walk(listener.ability):
        if isinstance(ref, This | Involved) or (isinstance(ref, Recall) and ref.slot in context.slots):
            for obj in pick(ref, context):
                obj.singled_out = True
