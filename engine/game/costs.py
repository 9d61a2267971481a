"""Paying costs (rules 118 and 601.2f to 601.2h), and using mana abilities to do so."""

from engine.abilities.ability import ActivatedAbility, Cost
from engine.abilities.effects.flow import Pay
from engine.abilities.node import mentions
from engine.abilities.quantities import X
from engine.game.choices import choose_number
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.mana.bill import Bill, Purpose
from engine.game.mana.payment import can_pay_mana, most_mana, pay_mana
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
    pay_actions(cost, context, purpose is not None)
    return spent


@perform.register
def _(effect: Pay, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    if _x_is_open(effect.cost, context):
        most = None if player.mana_is_assumed else most_mana(game, player) // effect.cost.mana.count("X")
        context.x = choose_amount(context, most, "X")
        context.memory["x is defined"] = True
    pay(effect.cost, context)
    return []


@possible.register
def _(effect: Pay, context: Context) -> bool:
    cost = effect.cost
    x = 0 if _x_is_open(cost, context) else context.x or 0
    return all(possible(a, context) for a in cost.actions) and can_pay_mana(Bill.of(cost.mana, x), context)


def _x_is_open(cost: Cost, context: Context) -> bool:
    """Nothing has given X a value, so the player who pays chooses it (107.3f)."""
    if "X" not in cost.mana or context.x or context.memory.get("x is defined"):
        return False
    if isinstance(context.ability, ActivatedAbility):
        return not has_x(context.ability.cost)
    return "X" not in context.game.now(context.source).mana_cost


def choose_amount(context: Context, most: int | None, what: str) -> int:
    """With no bound, as when the player's mana is assumed, the story has to say."""
    game, player = context.game, context.actor
    if most is None:
        stated = [int(i.option) for i in game.intents if i.player is player and i.option.isdigit()]
        if not stated:
            raise Undetermined(f"That turns on how much is paid for {game.name(context.source)}'s {what}.")
        most = stated[0]
    return choose_number(game, player, 0, most, f"choose {{}} for {what}")
