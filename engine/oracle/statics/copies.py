"""Entering as a copy and becoming one, and the exceptions that follow "except" (707.9)."""

from engine.abilities.ability import Ability
from engine.abilities.changes import (
    AddAbilities,
    AddTypes,
    RemoveAbilities,
    RemoveTypes,
    SetColors,
    SetName,
    SetPowerToughness,
    SetTypes,
)
from engine.abilities.copies import BecomeCopy, EnterCopying, Exceptions, ExtraCounters, RemoveManaCost, Retain
from engine.abilities.effects.flow import Duration
from engine.abilities.filters import HasType, Other, all_of, places
from engine.abilities.node import Condition, Effect, Filter, Quantity, Ref
from engine.abilities.references import Chosen
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, OBJECTS, ORACLE, STATEMENT, STATIC, Parts
from engine.oracle.phrases.references import as_filter
from engine.oracle.statics.characteristics import lasting
from engine.oracle.statics.replacements import as_this_enters, entering, replacing

_ALLOWED = (AddAbilities, AddTypes, RemoveAbilities, RemoveTypes, SetColors, SetName, SetPowerToughness, SetTypes)

_EXCEPTION: Phrase[Exceptions] = ORACLE.phrase("exception")  # with no subject


@_EXCEPTION.rule("<predicate>")
def _(parts: Parts) -> Exceptions | None:
    changes = tuple(part for part in parts if isinstance(part, _ALLOWED))
    return changes if changes == parts else None


_EXCEPTION.add(
    "has|have [<abilities> [,] and] this ability",
    lambda abilities: (*([AddAbilities(abilities)] if abilities else []), Retain("this ability")),
)
_EXCEPTION.table(
    {
        "has ~ 's other abilities": (Retain("other abilities"),),
        "has|have no mana cost": (RemoveManaCost(),),
        "doesn't copy that creature 's color": (Retain("color"),),
    }
)
_EXCEPTION.add("is|'s|are|'re <guise> with no mana cost", lambda changes: (*changes, RemoveManaCost()))


@_EXCEPTION.rule("enters with <count> additional <counter> counter(s) on it [if it 's a|an <type>]")
def _(count: Quantity, kind: str, only_if: str | None) -> Exceptions:
    return (ExtraCounters(count, kind, HasType(only_if) if only_if else None),)


_IT = "( it | they | the token(s) )"
_NEXT: Phrase[Exceptions] = ORACLE.phrase("exceptions")
_NEXT.add(f"[{_IT}] <exception> [ ( , | and | , and ) <exceptions> ]", lambda first, rest: first + (rest or ()))
_NEXT.add("they're <being> [ ( , | and | , and ) <exceptions> ]", lambda first, rest: first + (rest or ()))
_NEXT.add("its name is ~ [ ( , | and | , and ) <exceptions> ]", lambda rest: (Retain("name"), *(rest or ())))
EXCEPT: Phrase[Exceptions] = ORACLE.phrase("except")
EXCEPT.add("[,] except <exceptions>", lambda exceptions: exceptions)


def without_counters(exceptions: Exceptions | None) -> bool:
    """Only what enters as a copy is given extra counters."""
    return not any(isinstance(exception, ExtraCounters) for exception in exceptions or ())


@STATIC.rule("you may have <this> enter @[tapped] as a copy of @( any | a | an | another ) <noun> [<except>]")
def _(_: Ref, tapped: str, which: str, test: Filter, exceptions: Exceptions | None) -> tuple[Ability, ...] | None:
    if not places(test):
        return None
    original = Chosen(all_of(test, Other() if which == "another" else None), 0)
    return as_this_enters(EnterCopying(original, exceptions or (), bool(tapped)))


CONTINUOUS.add(
    "<objects> enter(s) as a copy of <object> [<except>]",
    lambda ref, original, exceptions: replacing(entering(as_filter(ref)), EnterCopying(original, exceptions or ())),
)


_ORIGINAL: Phrase[Ref] = ORACLE.phrase("original")
_ORIGINAL.include(OBJECTS)
_ORIGINAL.add("any <noun>", lambda test: Chosen(test) if places(test) else None)


@STATEMENT.rule("[<duration> ,] <objects> become(s) ( a copy | copies ) of <original> [<duration>] [<except>]")
def _(
    early: Duration | None, ref: Ref, original: Ref, late: Duration | None, exceptions: Exceptions | None
) -> Effect | None:
    if (early and late) or not without_counters(exceptions):
        return None
    return lasting(ref, (BecomeCopy(original, exceptions or ()),), early or late)


@STATIC.rule("if <condition> , you may have <this> enter as a copy of any <noun>")
def _(condition: Condition, _: Ref, test: Filter) -> tuple[Ability, ...] | None:
    return as_this_enters(EnterCopying(Chosen(test, 0)), condition=condition) if places(test) else None
