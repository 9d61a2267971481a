"""Paying costs (rules 118 and 601.2f to 601.2h), and using mana abilities to do so."""

from engine.abilities.ability import Cost
from engine.abilities.effects.flow import Pay
from engine.abilities.node import mentions
from engine.abilities.quantities import X
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.mana.bill import Bill, Purpose
from engine.game.mana.payment import can_pay_mana, pay_mana
from engine.game.meaning import perform, possible
from engine.game.objects import Mana
from engine.game.own_costs import pay_actions, pay_symbols
from engine.game.state import Context


def has_x(cost: Cost) -> bool:
    return "X" in cost.mana or mentions(cost, X)


def pay(
    cost: Cost, context: Context, bill: Bill | None = None, purpose: Purpose | None = None
) -> tuple[Mana, ...] | None:
    """Pay a cost in full or raise `Illegal`. Gives the mana spent, or None where it was assumed."""
    pay_symbols(cost, context)  # first, so that the source isn't also tapped for mana
    spent = pay_mana(bill or Bill.of(cost.mana, context.x or 0), context, purpose)
    pay_actions(cost, context)
    return spent


@perform.register
def _(effect: Pay, context: Context) -> list[Event]:
    pay(effect.cost, context)
    return []


@possible.register
def _(effect: Pay, context: Context) -> bool:
    cost = effect.cost
    if "X" in cost.mana and not _x_is_defined(context):
        raise Undetermined(f"That turns on how much is paid for {context.game.name(context.source)}'s X.")
    return all(possible(a, context) for a in cost.actions) and can_pay_mana(Bill.of(cost.mana, context.x or 0), context)


def _x_is_defined(context: Context) -> bool:
    return bool(context.x or context.memory.get("x is defined"))
