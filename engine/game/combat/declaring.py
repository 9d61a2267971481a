"""What attacks and blocks share: limits on a whole declaration, requirements, and costs (508.1, 509.1)."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from math import prod

from engine.abilities.ability import Cost
from engine.abilities.combat import CombatCost, CombatLimit, NeedsCompany, Role
from engine.abilities.effects.flow import Pay
from engine.citation import Citation
from engine.english import counted, listed
from engine.game.choices import choose, likeness
from engine.game.errors import Illegal, OverBudget
from engine.game.happening import run
from engine.game.meaning import amount, fits, possible
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Game, InForce, R
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because
from engine.records import record

MOST_DECLARATIONS = 5000

Foes = tuple[Entity, ...]  # what one creature attacks or blocks
Declaration = dict[GameObject, Foes]
Options = dict[GameObject, list[Foes]]


@record
class Requirement:
    """Obeyed if any of the creatures attacks or blocks any of the foes."""

    creatures: list[GameObject]
    foes: list[Entity]
    reason: Reason

    def is_obeyed(self, declaration: Declaration) -> bool:
        return any(foe in self.foes for creature in self.creatures for foe in declaration.get(creature, ()))


def cause(rule: InForce[R], creature: GameObject) -> str:
    """What a player would say that a rule on this creature comes from."""
    context = rule.context
    return "its own ability" if context.source is creature and not context.keyword_rules else context.cause


def why_not_together(game: Game, role: Role, declaration: Declaration, rule: Citation) -> Reason | None:
    for creature in declaration if game.rules(NeedsCompany) else ():
        for need in rules_on(game, creature, NeedsCompany):
            company = [one for one in declaration if one is not creature and fits(need.rule.filter, one, need.context)]
            if need.rule.role == role and len(company) < need.rule.others:
                return because(f"{game.name(creature)} can't {role} without the company that it needs", rule)
    for limit in game.rules(CombatLimit):
        count = sum(fits(limit.rule.defender, foes[0], limit.context) for foes in declaration.values())
        if limit.rule.role == role and count > limit.rule.most:
            return because(f"{limit.context.cause} lets only {counted(limit.rule.most, 'creature')} {role}", rule)
    return None


def _every(told: Options, free: Options) -> Iterator[Declaration]:
    options = told | {creature: [(), *foes] for creature, foes in free.items() if foes and creature not in told}
    if prod(map(len, options.values())) > MOST_DECLARATIONS:
        raise OverBudget("There are too many ways to declare this combat. Say what each creature attacks or blocks.")
    for way in product(*options.values()):
        yield {creature: foes for creature, foes in zip(options, way, strict=True) if foes}


def declarations(
    told: Options,
    free: Options,
    requirements: list[Requirement],
    why_not: Callable[[Declaration], Reason | None],
) -> list[Declaration]:
    """The legal ways to do what the story tells, with no more added than the requirements force."""

    def obeyed(declaration: Declaration) -> int:
        return sum(requirement.is_obeyed(declaration) for requirement in requirements)

    def pairs(declaration: Declaration) -> set[tuple[GameObject, Entity]]:
        return {(creature, foe) for creature, foes in declaration.items() for foe in foes}

    # A restriction alone never adds to the story: "it attacks" means that it attacks by itself.
    bare = [way for way in _every(told, {}) if not why_not(way)]
    best = max((way for way in _every({}, free) if not why_not(way)), key=obeyed)
    most = obeyed(best)
    legal = [way for way in _every(told, free) if not why_not(way)] if most else bare
    if not legal:
        reason = why_not(next(_every(told, {})))
        assert reason
        raise reason.refusal()
    ways: list[Declaration] = []
    for way in sorted((way for way in legal if obeyed(way) >= most), key=lambda way: len(pairs(way))):
        if not most or not any(pairs(smaller) < pairs(way) for smaller in ways):
            ways.append(way)
    if not ways:
        nearest = max(legal, key=obeyed)
        reason = next(one.reason for one in requirements if one.is_obeyed(best) and not one.is_obeyed(nearest))
        raise reason.refusal()
    return ways


def choose_declaration(
    game: Game, player: Player, role: Role, ways: list[Declaration], told: Options, requirements: list[Requirement]
) -> Declaration:
    def says(way: Declaration) -> str:
        parts = (f"{listed(map(game.name, foes))} with {game.name(creature)}" for creature, foes in way.items())
        return f"{role} {listed(parts)}"

    def sameness(way: Declaration) -> object:
        return frozenset(Counter((likeness(creature), foes) for creature, foes in way.items()).items())

    chosen = choose(game, player, list({sameness(way): way for way in ways}.values()), says)
    for requirement in requirements:
        if requirement.is_obeyed(chosen):
            is_told = any(creature in told for creature in requirement.creatures)
            (game.note if is_told else game.explain)(requirement.reason.text, *requirement.reason.rules)
        elif requirement.creatures and requirement.foes:
            text = f"{requirement.reason.text}, but that can't be forced here"
            game.explain(text, *requirement.reason.rules)
    return chosen


def costs_for(game: Game, role: Role, creature: GameObject, foe: Entity) -> list[InForce[CombatCost]]:
    costs = rules_on(game, creature, CombatCost)
    return [cost for cost in costs if cost.rule.role == role and fits(cost.rule.defender, foe, cost.context)]


def pay_combat_costs(game: Game, player: Player, role: Role, declaration: Declaration, *rules: Citation) -> None:
    costs = [cost for creature, foes in declaration.items() for cost in costs_for(game, role, creature, foes[0])]
    if not costs:
        return
    total = Pay(sum((cost.rule.cost for cost in costs for _ in range(amount(cost.rule.times, cost.context))), Cost()))
    causes = listed(dict.fromkeys(cost.context.cause for cost in costs))
    context = game.context(costs[0].context.source, None, player)
    if not possible(total, context):
        game.script.minor_mattered = True
        raise Illegal(player.does(f"can't pay for {causes} to {role}"), *rules)
    game.explain(player.does(f"have to pay for {causes}, for each creature, to {role}"), *rules)
    run(total, context)
