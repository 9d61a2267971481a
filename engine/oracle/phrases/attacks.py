"""Events about a whole attack: who attacks whom, with how many (508.3)."""

from engine.abilities.combat import Attacking, GoesUnblocked
from engine.abilities.conditions import Compare
from engine.abilities.filters import (
    ANYTHING,
    CREATURE,
    PERMANENT,
    Comparison,
    HasStatus,
    Not,
    all_of,
)
from engine.abilities.node import Condition, Filter, Pattern, Quantity
from engine.abilities.patterns import (
    ANYONE,
    Attacks,
    OneOrMore,
    PlayerAttacks,
    While,
)
from engine.abilities.references import IS_THIS, IS_YOU
from engine.oracle.phrases.events import OCCURS, PLAIN_EVENT, PLAYER_DOES
from engine.oracle.phrases.numbers import count_of


def _attackers(test: Filter, bound: tuple[Comparison, Quantity]) -> Condition:
    return Compare(count_of(all_of(PERMANENT, test, HasStatus("attacking"))), *bound)


# As attackers are declared, the attacking creatures are exactly those that were declared.
OCCURS.means("attacks alone", While(Attacks(ANYTHING), _attackers(ANYTHING, ("==", 1))))
PLAYER_DOES.add("attack(s) [<someone>]", lambda whom: PlayerAttacks(ANYONE, ANYTHING, whom))
PLAYER_DOES.add(
    "attack(s) [<someone>] with ( one or more <nouns> | creatures )",
    lambda whom, test: PlayerAttacks(ANYONE, test or CREATURE, whom),
)
PLAIN_EVENT.add("<someone> is attacked", lambda whom: PlayerAttacks(ANYONE, ANYTHING, whom))
PLAIN_EVENT.add(
    "<this> and at least <digits> ( other <noun> | other <nouns> ) attack",
    lambda _, n, one, many: While(Attacks(IS_THIS), _attackers(all_of(one or many, Not(IS_THIS)), (">=", n))),
)


PLAYER_DOES.add(
    "attack(s) a <noun> with one or more <nouns>", lambda defender, test: PlayerAttacks(ANYONE, test, defender)
)


@PLAYER_DOES.rule("attack(s) with <bound> <nouns>")
def _(bound: tuple[Comparison, Quantity], test: Filter) -> Pattern | None:
    return None if bound == (">=", 1) else While(PlayerAttacks(ANYONE, test), _attackers(test, bound))


@PLAIN_EVENT.rule("<bound> <nouns> attack")
def _(bound: tuple[Comparison, Quantity], test: Filter) -> Pattern | None:
    return None if bound == (">=", 1) else While(OneOrMore(Attacks(test)), _attackers(test, bound))


@PLAYER_DOES.rule("attack(s) you with <bound> <nouns>")
def _(bound: tuple[Comparison, Quantity], test: Filter) -> Pattern | None:
    at_you = _attackers(all_of(test, Attacking(IS_YOU)), bound)
    return None if bound == (">=", 1) else While(PlayerAttacks(ANYONE, test, IS_YOU), at_you)


OCCURS.means("attacks a player and isn't blocked", GoesUnblocked(Attacking(ANYONE)))
