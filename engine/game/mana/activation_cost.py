"""The mana in an ability's total cost (602.2b)."""

from engine.abilities.ability import ActivatedAbility, Cost
from engine.abilities.activating import AbilityCostChange, ExtraActivationCost, OwnCostChange
from engine.abilities.quantities import Sum
from engine.citation import Citation
from engine.game.mana.bill import Bill
from engine.game.meaning import fits, holds, value
from engine.game.state import Context
from engine.game.terms.references import rules_on
from engine.records import replace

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


def with_imposed_costs(ability: ActivatedAbility, context: Context) -> Cost:
    game, cost = context.game, ability.cost
    for one in rules_on(game, context.source, ExtraActivationCost):
        extra, color = one.rule.cost, one.rule.per_symbol
        if not fits(one.rule.player, context.actor, one.context):
            continue
        if extra.loyalty is not None and cost.loyalty is not None:
            cost = replace(cost, loyalty=Sum((cost.loyalty, extra.loyalty)))  # one cost, paid as its total (606.5)
        elif extra.loyalty is None:
            cost = sum([extra] * (sum(color in s for s in ability.cost.mana) if color else 1), cost)
    if cost != ability.cost:
        game.explain(f"{game.name(context.source)}'s ability has an additional cost", ACTIVATION_COST)
    return cost
