"""What follows "if", "unless", "as long as" and "activate only"."""

from engine.abilities.conditions import Both, Compare, During, Either, Fits, Paid, SorceryTiming, Untrue, UsedFewerThan
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    Comparison,
    ControlledBy,
    HasAttached,
    HasCounters,
    HasKeyword,
    HasStat,
    HasType,
    InZone,
    Is,
    Not,
    Other,
    OwnedBy,
    all_of,
    any_of,
    places,
)
from engine.abilities.node import Condition, Filter, Quantity, Ref, mentions
from engine.abilities.quantities import LifeTotal, X
from engine.abilities.references import IS_YOU, OPPONENT, Each
from engine.abilities.steps import COMBAT, Step
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import CONDITION, LIMIT, ORACLE
from engine.oracle.phrases.numbers import STAT, count_of

Bound = tuple[Comparison, Quantity]
YOUR_TURN = During(IS_YOU)

FACT: Phrase[Condition] = ORACLE.phrase("fact")  # a condition with no "and" or "or" at its top
CONDITION.include(FACT)
CONDITION.add("<fact> and [if] <fact>", lambda first, second: Both((first, second)))
CONDITION.add("<fact> or [if] <fact>", lambda first, second: Either((first, second)))

# How many of something there are: "a Forest", "no creatures", "three or more artifacts".
SOME: Phrase[tuple[Filter, Bound]] = ORACLE.phrase("some")
SOME.add("a|an <noun>", lambda test: (test, (">=", 1)))
SOME.add("another <noun>", lambda test: (all_of(test, Other()), (">=", 1)))
SOME.add("a|an <noun> or a|an <noun>", lambda first, second: (any_of(first, second), (">=", 1)))
SOME.add("no ( <nouns> | <noun> )", lambda many, one: (many or one, ("==", 0)))
SOME.add("<bound> <nouns>", lambda bound, test: (test, bound))


def there_are(some: tuple[Filter, Bound], where: Filter | None = None) -> Condition | None:
    test = all_of(some[0], where)
    return Compare(count_of(test), *some[1]) if places(test) else None


@FACT.rule("<someone> control(s) <some> [and <some>]")
def _(player: Filter, some: tuple[Filter, Bound], more: tuple[Filter, Bound] | None) -> Condition | None:
    # "An opponent controls three lands" is about one opponent, not all of them together.
    if not isinstance(player, Is) and (some[1] != (">=", 1) or more):
        return None
    facts = [there_are(each, ControlledBy(player)) for each in (some, more) if each]
    return Both(tuple(filter(None, facts))) if more and all(facts) else None if more else facts[0]


FACT.add("you don't control a|an <noun>", lambda test: there_are((test, ("==", 0)), ControlledBy(IS_YOU)))
FACT.add("there are|is|'s <some>", there_are)
FACT.add("<some> are|is in <pile>", there_are)
FACT.add("you have <some>", lambda some: there_are(some) if mentions(some[0], OwnedBy) else None)
FACT.add("you have <bound> opponents", lambda bound: Compare(count_of(OPPONENT), *bound))
FACT.add("<amount> is <bound>", lambda amount, bound: Compare(amount, *bound))
FACT.add("<amount> is less than <digits>", lambda amount, n: Compare(amount, "<", n))
FACT.add("x is <bound>", lambda bound: Compare(X(), *bound))
FACT.table({"it 's your turn": YOUR_TURN, "it 's not your turn": Untrue(YOUR_TURN)})
FACT.means("( <this> | it ) was kicked", Paid("kicker"))


@FACT.rule("<player> has|have <bound> life")
def _(player: Ref, bound: Bound) -> Condition | None:
    return None if isinstance(player, Each) else Compare(LifeTotal(player), *bound)


@FACT.rule("<player> has|have ( no | <bound> ) cards in hand")
def _(player: Ref, bound: Bound | None) -> Condition | None:
    hand = count_of(all_of(InZone(Zone.HAND), OwnedBy(Is(player))))
    return None if isinstance(player, Each) else Compare(hand, *(bound or ("==", 0)))


def _anywhere(test: Filter) -> Filter:
    """In "if it's a creature", the thing may be a card or a spell."""
    parts = getattr(test, "parts", (test,))
    return all_of(*(part for part in parts if part != PERMANENT)) if PERMANENT in parts[:-1] else test


STATE: Phrase[Filter] = ORACLE.phrase("state")  # what something can be
STATE.add("<qualities>", all_of)
STATE.add("a|an <noun>", _anywhere)
STATE.add("in <pile>", all_of)
STATE.table({"equipped": HasAttached(HasType("equipment")), "enchanted": HasAttached(HasType("aura"))})
FACT.add("<object> is|'s|was <state>", Fits)
FACT.add("<object> ( isn't | is not | 's not | wasn't ) <state>", lambda ref, state: Fits(ref, Not(state)))

POSSESSION: Phrase[Filter] = ORACLE.phrase("possession")  # what something can have
POSSESSION.add("<keyword-name>", HasKeyword)
POSSESSION.add(f"{STAT} <bound>", lambda stat, bound: HasStat(stat, *bound))
POSSESSION.add("a|an [<counter>] counter on it", HasCounters)
POSSESSION.add("no [<counter>] counters on it", lambda kind: HasCounters(kind, "==", 0))
POSSESSION.add("<bound> [<counter>] counters on it", lambda bound, kind: HasCounters(kind, *bound))
FACT.add("<object> has|had <possession>", Fits)
FACT.add("<object> doesn't|didn't have <possession>", lambda ref, test: Fits(ref, Not(test)))
FACT.add("there are no [<counter>] counters on <object>", lambda kind, ref: Fits(ref, HasCounters(kind, "==", 0)))
FACT.add("there are <bound> [<counter>] counters on <object>", lambda n, kind, ref: Fits(ref, HasCounters(kind, *n)))

ONLY: Phrase[Condition] = ORACLE.phrase("only")
ONLY.table(
    {
        "as a sorcery": SorceryTiming(),
        "once each turn": UsedFewerThan(1),
        "twice each turn": UsedFewerThan(2),
        "during your turn": YOUR_TURN,
        "during your upkeep": During(IS_YOU, (Step.UPKEEP,)),
        "during combat": During(ANYTHING, COMBAT),
    }
)
ONLY.add("if <condition>", lambda condition: condition)
LIMIT.add("activate only <only> [and only <only>]", lambda first, second: (first, second) if second else (first,))
