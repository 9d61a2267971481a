"""Paying energy (107.14)."""

from engine.abilities.effects.counters import (
    PayEnergy,
)
from engine.abilities.quantities import X
from engine.game.choices import choose_number
from engine.game.errors import Undetermined
from engine.game.events import CountersRemoved, Event
from engine.game.meaning import amount, perform, possible
from engine.game.state import Context
from engine.game.terms.filters import counters


@perform.register
def _(effect: PayEnergy, context: Context) -> list[Event]:
    player, held = context.actor, counters(context.actor, "energy")
    if effect.amount is not None:
        return [CountersRemoved(player, min(held, amount(effect.amount, context)), "energy")]
    return [
        CountersRemoved(
            player, choose_number(context.game, player, min(effect.least, held), held, "pay {} energy"), "energy"
        )
    ]


@possible.register
def _(effect: PayEnergy, context: Context) -> bool:
    if effect.amount == X() and not context.paying and not context.x:
        raise Undetermined(f"That turns on how much energy is paid for {context.cause}.")
    return counters(context.actor, "energy") >= amount(effect.amount or effect.least, context)
