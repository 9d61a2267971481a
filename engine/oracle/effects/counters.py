"""Putting, removing and moving counters."""

from engine.abilities.effects.counters import MoveCounters, Proliferate, PutCounters, RemoveCounters
from engine.abilities.filters import ControlledBy, Is
from engine.abilities.references import ControllerOf
from engine.oracle.grammar import ACTION, QUALIFIER
from engine.oracle.phrases.numbers import scaled
from engine.oracle.phrases.references import IT

ACTION.add(
    "put <count> <counter> counter(s) on <objects> [<for-each>]",
    lambda count, kind, ref, each: PutCounters(scaled(count, each), kind, ref),
)
ACTION.add("put a number of <counter> counters on <objects> equal to <amount>", lambda k, r, n: PutCounters(n, k, r))
ACTION.add("put a number of <counter> counters equal to <amount> on <objects>", lambda k, n, r: PutCounters(n, k, r))
ACTION.add("get <count> <counter> counter(s)", lambda count, kind: PutCounters(count, kind, None))
ACTION.add("remove <count> <counter> counter(s) from <objects>", RemoveCounters)
ACTION.add("remove all [<counter>] counters from <objects>", lambda kind, ref: RemoveCounters(None, kind, ref))
ACTION.add("move ( <count> | any number of ) <counter> counter(s) from <objects> onto <objects>", MoveCounters)
ACTION.add("proliferate", Proliferate)
QUALIFIER.means("with the same controller", ControlledBy(Is(ControllerOf(IT))))
