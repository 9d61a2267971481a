"""Putting, removing and moving counters."""

from functools import partial

from engine.abilities.conditions import Fits
from engine.abilities.effects.counters import (
    AddOneOfEachKind,
    Counters,
    DoubleCounters,
    GotCountersThisWay,
    LosesLastCounter,
    MoveCounters,
    PayEnergy,
    Proliferate,
    PutCounters,
    PutKinds,
    PutSameCounters,
    RemoveCounters,
    RemovedThisWay,
)
from engine.abilities.effects.flow import If, May, in_order
from engine.abilities.filters import ControlledBy, HasCounters, Is
from engine.abilities.node import Condition, Effect, Quantity, Ref
from engine.abilities.patterns import GetsCounters
from engine.abilities.references import YOURS, ControllerOf, Target
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, FOR_EACH, ORACLE, QUALIFIER, SENTENCE, STATEMENT
from engine.oracle.phrases.events import ONE_EVENT
from engine.oracle.phrases.numbers import MEASURE, scaled
from engine.oracle.phrases.references import IT, TARGET

ACTION.add(
    "put <count> <counter> counter(s) on <objects> [<for-each>]",
    lambda count, kind, ref, each: PutCounters(scaled(count, each), kind, ref),
)
ACTION.add("put a number of <counter> counters on <objects> equal to <amount>", lambda k, r, n: PutCounters(n, k, r))
ACTION.add("put a number of <counter> counters equal to <amount> on <objects>", lambda k, n, r: PutCounters(n, k, r))
ACTION.add("get <count> <counter> counter(s)", lambda count, kind: PutCounters(count, kind, None))
ACTION.add("put another <counter> counter on <objects>", lambda kind, ref: PutCounters(1, kind, ref))
ACTION.add("put an additional <counter> counter on <objects>", lambda kind, ref: PutCounters(1, kind, ref))
ACTION.add("get a number of <counter> counters equal to <amount>", lambda kind, n: PutCounters(n, kind, None))

_COUNTERS: Phrase[Counters] = ORACLE.phrase("counters")
_COUNTERS.add("<count> <counter> counter(s)", Counters)
_COUNTERS.series("counters-and", "and")
_COUNTERS.series("counters-or", "or")
ACTION.add("put <counters-and> on <objects>", PutKinds)
ACTION.add("put [your choice of] <counters-or> on <objects>", lambda options, ref: PutKinds(options, ref, one_of=True))
ACTION.add(
    "put <counters> on <objects> [,] and <counters> on <objects>",
    lambda a, first, b, second: in_order(PutCounters(a.count, a.kind, first), PutCounters(b.count, b.kind, second)),
)
ACTION.add("put <its> [<counter>] counters on <objects>", PutSameCounters)
ACTION.add(
    "put ( those counters | the same number of each kind of counter ) on <objects>", partial(PutSameCounters, IT, None)
)
ACTION.add("double the number of ( <counter> counters | each kind of counter ) on <objects>", DoubleCounters)
STATEMENT.add(
    "for each kind of counter on <recipients> , ( give that permanent or player another counter of that kind "
    "| put another counter of that kind on it )",
    AddOneOfEachKind,
)


@ACTION.rule(
    "remove ( <count> | @( all | any number of ) | up to <number> ) [<counter>] counter(s) from @[among] <objects>"
)
def _(
    count: Quantity | None, word: str | None, most: Quantity | None, kind: str | None, among: str, ref: Ref
) -> Effect:
    at_most = most is not None or word == "any number of"
    return RemoveCounters(most if count is None else count, kind, ref, at_most, bool(among))


ACTION.add(
    "move ( <count> | @( all | any number of ) ) [<counter>] counter(s) from <objects> onto <objects>",
    lambda count, word, kind, origin, to: MoveCounters(count, kind, origin, to, word == "all"),
)
QUALIFIER.add("that had a [<counter>] counter put on it|them this way", GotCountersThisWay)
ONE_EVENT.add("the last <counter> counter is removed from <something>", LosesLastCounter)

_ENERGY: Phrase[Quantity] = ORACLE.phrase("energy")
ORACLE.phrase("energy-symbols").add("{e} [<energy-symbols>]", lambda rest: 1 + (rest or 0))
_ENERGY.add("<energy-symbols> [<for-each>]", scaled)
_ENERGY.add("<number> {e}", lambda count: count)
_ENERGY.add("an amount of {e} equal to <amount>", lambda amount: amount)
ACTION.add("get <energy>", lambda count: PutCounters(count, "energy", None))
ACTION.add("pay <energy>", PayEnergy)
ACTION.add("pay any amount of {e}", lambda: PayEnergy(None))
ACTION.add("pay one or more {e}", lambda: PayEnergy(None, 1))
MEASURE.means("the amount of {e} paid this way", RemovedThisWay("energy"))
FOR_EACH.means("for each {e} paid this way", RemovedThisWay("energy"))

ACTION.add("proliferate", Proliferate)
QUALIFIER.means("with the same controller", ControlledBy(Is(ControllerOf(IT))))
ONE_EVENT.add("<someone> get(s) one or more {e}", lambda player: GetsCounters("energy", player))
QUALIFIER.means("your team controls", YOURS)  # no game here has teams
TARGET.add("a second target <targeted>", lambda test: Target(test, other=True))


@SENTENCE.rule("[then] if <fact> , remove ( those counters | them [all] | all of them ) [ ( and | , ) <clauses> ]")
def _(fact: Condition, rest: Effect | None) -> Effect | None:
    if not isinstance(fact, Fits) or not isinstance(fact.filter, HasCounters):
        return None
    return If(fact, in_order(RemoveCounters(None, fact.filter.kind, fact.ref), *filter(None, [rest])))


@SENTENCE.rule("[then] if <fact> , you may remove those counters and <order>")
def _(fact: Condition, rest: Effect) -> Effect | None:
    if not isinstance(fact, Fits) or not isinstance(fact.filter, HasCounters):
        return None
    return If(fact, May(in_order(RemoveCounters(None, fact.filter.kind, fact.ref), rest)))


ACTION.add("proliferate again", Proliferate)
