"""A spell's total cost: what is added to it (601.2b), and how it is raised and lowered (601.2f)."""

from collections.abc import Callable

from engine.abilities.ability import AdditionalCost, Cost
from engine.abilities.casting import ColoredReduction, CostFloor, ExtraCost
from engine.abilities.filters import ANYTHING
from engine.abilities.mana import braced, mana_value
from engine.abilities.restrictions import CostChange
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import listed, spelled
from engine.game.choices import choose, choose_number
from engine.game.costs import choose_amount
from engine.game.events import Announcement, SpellCast, event
from engine.game.mana.bill import Bill
from engine.game.mana.payment import most_mana
from engine.game.meaning import match, possible, value
from engine.game.objects import GameObject
from engine.game.state import Context, Game
from engine.game.subtleties import subtlety
from engine.game.terms.filters import known
from engine.game.ways import Plan
from engine.records import replace

TOTAL_COST = Citation("601.2f", "The total cost is the base cost, plus additions and increases, minus reductions.")
ADDITIONAL_COST = Citation("118.8", "An additional cost is paid along with the mana cost, whatever imposes it.")
ONLY_GENERIC = Citation("118.7a", "A reduction by generic mana comes off only the generic part of a cost.")
MOST_REPEATS = 6  # of a cost with no mana in it

# Changes to the total cost that the rules make, such as commander tax. They apply after increases.
surcharges: Hooks[Callable[[Context, Bill], Bill]] = Hooks()


@event
class CostSettled(Announcement):
    subject: GameObject
    bill: Bill


def names_of(cost: AdditionalCost) -> tuple[str, ...]:
    return (cost.keyword or "additional", *cost.names)


def additional_costs(context: Context, plan: Plan) -> list[AdditionalCost]:
    """Each as many times as it is to be paid."""
    costs = [a for a in context.game.now(context.source).abilities if isinstance(a, AdditionalCost)]
    stated = [cost for cost in costs if cost.optional and not set(plan.ways).isdisjoint(names_of(cost))]
    if len(stated) > 1 and stated[0].keyword == stated[-1].keyword:  # "kicked", with two kickers
        options = [stated, *([cost] for cost in stated)]
        wanted = choose(context.game, context.controller, options, lambda some: f"pay {listed(map(_label, some))}")
        costs = [cost for cost in costs if cost in wanted or cost not in stated]
    return [_one_option(cost, context) for cost in costs for _ in range(_times(cost, context, cost in stated))]


def _label(cost: AdditionalCost) -> str:
    return f"{cost.keyword or 'the additional cost'} {braced(cost.cost.mana)}".strip()


def _times(cost: AdditionalCost, context: Context, is_stated: bool) -> int:
    game, player, name = context.game, context.controller, cost.keyword or "the additional cost"
    if not cost.optional or (is_stated and not cost.repeats):
        return 1
    if not is_stated and not game.complete:
        game.assume(f"{game.name(context.source)} is cast without {name}")
        return 0
    if not is_stated and not all(possible(action, context) for action in cost.cost.actions):
        return 0
    if not cost.repeats:
        return choose(game, player, [0, 1], lambda n: f"{'pay' if n else 'skip'} {_label(cost)}")
    each = mana_value(cost.cost.mana)
    if each and player.mana_is_assumed:
        return choose_amount(context, None, name)
    most = most_mana(game, player) // each if each else MOST_REPEATS
    return choose_number(game, player, int(is_stated), max(most, 1), f"pay {name} {{}} times")


def _one_option(cost: AdditionalCost, context: Context) -> AdditionalCost:
    options = [one for one in (cost.cost, *cost.others) if all(possible(a, context) for a in one.actions)]
    if not cost.others or not options:
        return cost
    says = "take option {} of the additional cost".format
    return replace(cost, cost=choose(context.game, context.controller, options, lambda o: says(options.index(o) + 1)))


def imposed_costs(context: Context) -> list[Cost]:
    casting = SpellCast(context.source, context.controller)
    game, costs = context.game, []
    for one in game.rules(ExtraCost):
        if match(one.rule.event, casting, one.context):
            color = one.rule.per_symbol
            count = sum(color in s for s in known(game, context.source, "mana_cost").mana_cost) if color else 1
            costs += [one.rule.cost] * count
            if count and one.context.source is not context.source:
                text = f"{one.context.cause} adds to the cost of {game.name(context.source)}"
                game.explain(text + f", {spelled(count)} times" * (count > 1), ADDITIONAL_COST, TOTAL_COST)
    return costs


def floored(bill: Bill, game: Game) -> Bill:
    least = max((floor.rule.least for floor in game.rules(CostFloor)), default=0)
    return bill.plus(Bill(max(0, least - bill.size)))


def total_cost(cost: Cost, context: Context, discount: int = 0) -> Bill:
    game, spell = context.game, context.source
    base = bill = Bill.of(cost.mana, context.x or 0)
    changes = []
    for change in game.rules(CostChange):
        if roles := match(change.rule.event, SpellCast(spell, context.controller), change.context):
            changes.append((value(change.rule.times, replace(change.context, roles=roles)), change))
    for times, change in changes:
        bill = bill.plus(Bill.of(change.rule.mana), max(0, times))
    for hook in surcharges:
        bill = hook(context, bill)
    colored = [
        c for c in game.rules(ColoredReduction) if match(c.rule.event, SpellCast(spell, context.controller), c.context)
    ]
    for reduction in colored:
        bill = bill.minus(Bill.of(reduction.rule.mana), colored_only=True)
    for times, change in changes:
        bill = bill.minus(Bill.of(change.rule.mana), max(0, -times))
    bill = bill.minus(Bill(discount))
    savings = sum(max(0, -times) * Bill.of(change.rule.mana).generic for times, change in changes) + discount
    rules = [TOTAL_COST, *[ONLY_GENERIC] * bool(savings and bill.symbols and not bill.generic)]
    for _, change in changes:
        subtle = subtlety(getattr(change.rule.event, "subject", ANYTHING), spell, change.context)
        rules += subtle.rules if subtle else ()
    causes = [change.context.source for times, change in changes if times] + [one.context.source for one in colored]
    causes += [floor.context.source for floor in game.rules(CostFloor) if bill.size < floor.rule.least]
    bill = floored(bill, game)
    settled = CostSettled(spell, bill)
    game.record(settled)
    if bill != base:
        why = f", with {listed(dict.fromkeys(map(game.name, causes)))}" if causes else ""
        game.explain(f"{game.name(spell)} costs {bill}, not {base}{why}", *dict.fromkeys(rules), event=settled)
    elif savings and bill.symbols:
        game.explain(f"{game.name(spell)} has no generic mana to reduce", ONLY_GENERIC, TOTAL_COST, event=settled)
    return bill
