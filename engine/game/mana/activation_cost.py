"""The mana in an ability's total cost (602.2b)."""

from engine.abilities.ability import ActivatedAbility
from engine.abilities.activating import AbilityCostChange, OwnCostChange
from engine.citation import Citation
from engine.game.mana.bill import Bill
from engine.game.meaning import fits, holds, value
from engine.game.state import Context
from engine.game.terms.references import rules_on

ACTIVATION_COST = Citation("602.2b", "An ability's total cost is worked out as a spell's is.")


def activation_bill(ability: ActivatedAbility, context: Context, explain: bool = False) -> Bill:
    game = context.game
    base = bill = Bill.of(ability.cost.mana, context.x or 0)
    changes = [
        (value(own.times, context), Bill.of(own.mana), False)
        for own in ability.limits
        if isinstance(own, OwnCostChange) and (not own.condition or holds(own.condition, context))
    ]
    for change in rules_on(game, context.source, AbilityCostChange):
        rule = change.rule
        covered = (ability.keyword or ability.cost.heading).endswith(rule.keyword)
        if covered and not (rule.except_mana and ability.is_mana) and fits(rule.player, context.actor, change.context):
            changes.append((value(rule.times, change.context), Bill.of(rule.mana), rule.leaves_one))
    for times, mana, _ in changes:
        bill = bill.plus(mana, max(0, times))
    # Reductions with a floor come first, which is the cheapest order.
    for times, mana, leaves_one in sorted(changes, key=lambda change: not change[2]):
        reduced = bill.minus(mana, max(0, -times))
        bill = Bill(1) if leaves_one and bill.size and not reduced.size else reduced
    if explain and bill != base:
        game.explain(f"{game.name(context.source)}'s ability costs {bill}, not {base}", ACTIVATION_COST)
    return bill
