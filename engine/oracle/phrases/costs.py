"""Costs (rule 118): of activated abilities, of keywords, and in addition to or in place of a mana cost."""

from engine.abilities.ability import Ability, AdditionalCost, AlternativeCost, Cost
from engine.abilities.effects.flow import Pay
from engine.abilities.effects.life import GiveLife, PayLife
from engine.abilities.node import Condition, Effect, Quantity, mentions
from engine.abilities.quantities import X, times
from engine.abilities.references import Target
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, COST, ORACLE, STATIC

_PART: Phrase[Cost] = ORACLE.phrase("cost-part")
_PART.add("<mana>", Cost)
_PART.table({"{t}": Cost(tap=True), "{q}": Cost(untap=True)})
COST.add("<cost-part> [ ( , | and | , and ) <cost> ]", lambda first, rest: first + rest if rest else first)
ACTION.add("pay <mana>", lambda mana: Pay(Cost(mana)))
ACTION.add("pay <mana> and <number> life", lambda mana, life: Pay(Cost(mana, actions=(PayLife(life),))))
ACTION.add("pay <number> life", PayLife)


@_PART.rule("<action>")
def _(action: Effect) -> Cost | None:
    if mentions(action, Target):
        return None
    return action.cost if isinstance(action, Pay) else Cost(actions=(action,))


@ORACLE.phrase("loyalty").word
def _loyalty(word: str) -> Quantity | None:
    if word == "-x":
        return times(-1, X())
    return int(word) if word == "0" or (word[0] in "+-" and word[1:].isdigit()) else None


COST.add("@( exhaust | boast | forecast ) — <cost>", lambda heading, cost: cost + Cost(heading=heading))
COST.add("<loyalty>", lambda change: Cost(loyalty=change))


@STATIC.rule("as an additional cost to cast this spell , @[you may] <cost> [or <cost>]")
def _(optional: str, cost: Cost, other: Cost | None) -> tuple[Ability, ...]:
    return (AdditionalCost(cost, bool(optional), others=(other,) if other else (), zones=(Zone.STACK,)),)


@STATIC.rule(
    "[if <condition> ,] you may ( <cost> rather than pay this spell 's | cast this spell without paying its ) mana cost"
)
def _(condition: Condition | None, cost: Cost | None) -> tuple[Ability, ...]:
    return (AlternativeCost(condition, cost or Cost(), zones=(Zone.STACK,)),)


@STATIC.rule(
    "you may ( <cost> rather than pay this spell 's | cast this spell without paying its ) mana cost if <condition>"
)
def _(cost: Cost | None, condition: Condition) -> tuple[Ability, ...]:
    return (AlternativeCost(condition, cost or Cost(), zones=(Zone.STACK,)),)


@STATIC.rule("[if <condition> ,] rather than pay this spell 's mana cost , you may <cost>")
def _(condition: Condition | None, cost: Cost) -> tuple[Ability, ...]:
    return (AlternativeCost(condition, cost, zones=(Zone.STACK,)),)


_PART.add("( have an opponent gain | an opponent gains ) <digits> life", lambda n: Cost(actions=(GiveLife(n),)))
