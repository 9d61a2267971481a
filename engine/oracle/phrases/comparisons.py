"""Comparing objects with one another, or with what their own controller has."""

from engine.abilities.ability import Affects
from engine.abilities.comparisons import Alike, ForItsCaster
from engine.abilities.conditions import Compare
from engine.abilities.filters import HasStat, Is, Not, Stat, all_of, places
from engine.abilities.node import Condition, Filter, Ref, rewritten, walk
from engine.abilities.quantities import Count, StatOf
from engine.abilities.references import YOURS, Actor, Each, ThisWay
from engine.abilities.relations import HasExtreme
from engine.abilities.restrictions import CantCast
from engine.oracle.grammar import CONTINUOUS
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.numbers import STAT
from engine.oracle.phrases.references import THAT_PLAYER

FACT.add(
    "<number> <nouns> that share a @( color | card type ) were <done-to> this way",
    lambda count, test, what, verb: Alike(count, ThisWay(test, verb), what),
)
FACT.add(
    "you control <number> or more <nouns> with the same name [as one another]",
    lambda count, test: Alike(count, Each(all_of(test, YOURS)), "name"),
)


@FACT.rule(f"you control the <noun> with the greatest {STAT} or tied for the greatest {STAT}")
def _(test: Filter, stat: Stat, same: Stat) -> Condition | None:
    greatest = all_of(test, YOURS, HasExtreme(True, stat, test))
    return Compare(Count(Each(greatest)), ">=", 1) if stat == same else None


@FACT.rule(f"<its> {STAT} is greater than each other <noun> 's {STAT}")
def _(ref: Ref, stat: Stat, test: Filter, same: Stat) -> Condition | None:
    rivals = all_of(test, Not(Is(ref)), HasStat(stat, ">=", StatOf(ref, stat)))
    return Compare(Count(Each(rivals)), "==", 0) if stat == same and places(test) else None


@CONTINUOUS.rule("<player> can't cast <nouns>")
def _(players: Ref, spell: Filter) -> tuple[Affects, ...] | None:
    """After "each opponent", "that player" is whichever of them is casting."""
    if not isinstance(players, Each) or THAT_PLAYER not in walk(spell):
        return None
    own = rewritten(spell, lambda part: Actor() if part == THAT_PLAYER else None)
    return (Affects(players, (CantCast(ForItsCaster(own)),)),)
