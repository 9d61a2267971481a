"""What follows "if", "unless", "as long as" and "activate only"."""

from typing import Any, TypeVar, cast

from engine.abilities.combat import HasMostLife
from engine.abilities.conditions import (
    Both,
    Compare,
    During,
    Either,
    Fits,
    Paid,
    PlayerWho,
    SorceryTiming,
    SpellTargets,
    Untrue,
    UsedFewerThan,
)
from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    Comparison,
    ControlledBy,
    HasAttached,
    HasCounters,
    HasKeyword,
    HasStat,
    HasStatus,
    HasType,
    InZone,
    Is,
    IsKind,
    IsPlayer,
    Not,
    Other,
    OwnedBy,
    all_of,
    any_of,
    places,
)
from engine.abilities.node import Condition, Filter, Quantity, Ref, mentions, rewritten
from engine.abilities.quantities import CountersOn, LifeTotal, PartySize, StartingLife, StatOf, Sum, Variety, X
from engine.abilities.references import IS_YOU, OPPONENT, YOU, YOURS, Actor, Each, LinkedExile, Pronoun
from engine.abilities.relations import AttachedTo
from engine.abilities.steps import COMBAT, MAIN_PHASES, Step
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import CONDITION, FOR_EACH, LIMIT, ORACLE, PLAYER
from engine.oracle.phrases.numbers import MEASURE, STAT, count_of
from engine.oracle.phrases.references import Many

T = TypeVar("T")
Bound = tuple[Comparison, Quantity]
YOUR_TURN = During(IS_YOU)

FACT: Phrase[Condition] = ORACLE.phrase("fact")  # a condition with no "and" or "or" at its top
CONDITION.include(FACT)
CONDITION.add("<fact> and [if] <fact>", lambda first, second: Both((first, second)))
CONDITION.add("<fact> or [if] <fact>", lambda first, second: Either((first, second)))

HOW_MUCH: Phrase[Bound] = ORACLE.phrase("how-much")
HOW_MUCH.add("<bound>", lambda bound: bound)
HOW_MUCH.add("fewer than <digits>", lambda n: ("<", n))
HOW_MUCH.add("more than <digits>", lambda n: (">", n))

# How many of something there are: "a Forest", "no creatures", "three or more artifacts".
SOME: Phrase[tuple[Filter, Bound]] = ORACLE.phrase("some")
SOME.add("a|an <noun>", lambda test: (test, (">=", 1)))
SOME.add("another <noun>", lambda test: (all_of(test, Other()), (">=", 1)))
SOME.add("a|an <noun> or a|an <noun>", lambda first, second: (any_of(first, second), (">=", 1)))
SOME.add("no ( <nouns> | <noun> )", lambda many, one: (many or one, ("==", 0)))
SOME.add("<how-much> <nouns>", lambda bound, test: (test, bound))
SOME.add("@( at least | exactly ) one <noun>", lambda how, test: (test, ("==" if how == "exactly" else ">=", 1)))


def there_are(some: tuple[Filter, Bound], where: Filter | None = None) -> Condition | None:
    test = all_of(some[0], where)
    return Compare(count_of(test), *some[1]) if places(test) else None


# What can be true of a player, who is its `Actor`.
STANDING: Phrase[Condition] = ORACLE.phrase("standing")
ACTOR = Actor()
IS_ACTOR = Is(ACTOR)


def said_of(player: Ref, standing: T) -> T:
    return rewritten(standing, lambda part: player if part == ACTOR else part if isinstance(part, PlayerWho) else None)


def true_of(player: Ref, standing: Condition) -> Condition:
    return said_of(YOU, standing) if player == YOU else Fits(player, PlayerWho(standing))


def _players_who(players: Filter, standing: Condition) -> Quantity:
    return count_of(all_of(players, PlayerWho(standing)))


FACT.add("<player> <standing>", lambda who, standing: None if isinstance(who, Each) else true_of(who, standing))
FACT.add("each <player-noun> <standing>", lambda who, fact: Compare(_players_who(who, Untrue(fact)), "==", 0))
FACT.add("a|an|any <player-noun> <standing>", lambda who, standing: Compare(_players_who(who, standing), ">=", 1))
FACT.add("no <player-noun> <standing>", lambda who, standing: Compare(_players_who(who, standing), "==", 0))
FACT.add("your opponents control <some>", lambda some: there_are(some, ControlledBy(OPPONENT)))
PLAYER.add("each <player-noun> who <standing>", lambda who, standing: Each(all_of(who, PlayerWho(standing))))
FOR_EACH.add("for each <player-noun> who|that <standing>", _players_who)
MEASURE.add("the number of opponents who|that <standing>", lambda standing: _players_who(OPPONENT, standing))
MEASURE.add("the number of players who|that <standing>", lambda standing: _players_who(IsPlayer(), standing))


@STANDING.rule("control(s) <some> [and <some>]")
def _(some: tuple[Filter, Bound], more: tuple[Filter, Bound] | None) -> Condition | None:
    facts = [there_are(each, ControlledBy(IS_ACTOR)) for each in (some, more) if each]
    return Both(tuple(filter(None, facts))) if more and all(facts) else None if more else facts[0]


@STANDING.rule("control(s) <bound> <nouns> with different @( names | powers | mana values )")
def _(bound: Bound, test: Filter, what: str) -> Condition:
    return Compare(Variety(cast(Any, what[:-1]), Each(all_of(test, ControlledBy(IS_ACTOR)))), *bound)


_HAND = count_of(all_of(InZone(Zone.HAND), OwnedBy(IS_ACTOR)))
STANDING.add("don't|doesn't control a|an <noun>", lambda test: there_are((test, ("==", 0)), ControlledBy(IS_ACTOR)))
STANDING.add("control(s) <object>", lambda ref: Fits(ref, all_of(PERMANENT, ControlledBy(IS_ACTOR))))
STANDING.add("controlled <object>", lambda ref: Fits(ref, ControlledBy(IS_ACTOR)))
STANDING.add("has|have <some>", lambda some: there_are(some) if mentions(some[0], OwnedBy) else None)
STANDING.add("has|have <how-much> life", lambda bound: Compare(LifeTotal(ACTOR), *bound))
STANDING.add("has|have ( no | <how-much> ) card(s) in hand", lambda bound: Compare(_HAND, *(bound or ("==", 0))))
STANDING.means("has|have a card in hand", Compare(_HAND, ">=", 1))
STANDING.add("has|have <how-much> <counter> counters", lambda b, kind: Compare(CountersOn(kind, ACTOR), *b))
STANDING.means("is poisoned", Compare(CountersOn("poison", ACTOR), ">=", 1))
FACT.means("you have a full party", Compare(PartySize(), "==", 4))
STANDING.add(
    "has|have at least <digits> life more than your|their starting life total",
    lambda n: Compare(LifeTotal(ACTOR), ">=", Sum((StartingLife(), n))),
)

# The amount that two players are compared by, with "more" or "fewer".
_MORE: Phrase[tuple[Quantity, Comparison]] = ORACLE.phrase("more-than")
_MORE.add("control(s) more <nouns>", lambda test: (count_of(all_of(test, ControlledBy(IS_ACTOR))), ">"))
_MORE.add("control(s) fewer <nouns>", lambda test: (count_of(all_of(test, ControlledBy(IS_ACTOR))), "<"))
_MORE.table({"has|have more life": (LifeTotal(ACTOR), ">"), "has|have less life": (LifeTotal(ACTOR), "<")})
_MORE.table({"has|have more cards in hand": (_HAND, ">"), "has|have fewer cards in hand": (_HAND, "<")})
STANDING.add("<more-than> than you [do]", lambda more: Compare(more[0], more[1], said_of(YOU, more[0])))


@FACT.rule("you <more-than> than <player> [do|does]")
def _(more: tuple[Quantity, Comparison], other: Ref) -> Condition | None:
    return None if isinstance(other, Each) else true_of(other, Compare(said_of(YOU, more[0]), more[1], more[0]))


@FACT.rule("you <more-than> than @( each | an ) opponent")
def _(more: tuple[Quantity, Comparison], which: str) -> Condition:
    ahead = Compare(said_of(YOU, more[0]), more[1], more[0])
    if which == "an":
        return Compare(_players_who(OPPONENT, ahead), ">=", 1)
    return Compare(_players_who(OPPONENT, Untrue(ahead)), "==", 0)


@FACT.rule("a @( graveyard | library ) has <how-much> cards in it")
def _(zone: str, bound: Bound) -> Condition:
    size = count_of(all_of(InZone(Zone(zone)), OwnedBy(IS_ACTOR)))
    return Compare(_players_who(IsPlayer(), Compare(size, *bound)), ">=", 1)


FACT.add(
    "your @( graveyard | library ) has <some> in it",
    lambda z, some: there_are(some, all_of(InZone(Zone(z)), OwnedBy(IS_YOU))),
)
FACT.add("there are|is|'s <some>", there_are)
FACT.add("<some> are|is in <pile>", there_are)
FACT.add("<some> are|is on the battlefield", lambda some: there_are(some, PERMANENT))
FACT.add("<some> are|is attacking", lambda some: there_are(some, HasStatus("attacking")))
FACT.add("there are <how-much> <variety>", lambda bound, variety: Compare(variety, *bound))
FACT.add("you have <bound> opponents", lambda bound: Compare(count_of(OPPONENT), *bound))
FACT.add("<amount> is|was <how-much>", lambda amount, bound: Compare(amount, *bound))
FACT.add(
    "<amount> is @( less | greater ) than <digits>", lambda a, way, n: Compare(a, "<" if way == "less" else ">", n)
)
FACT.add(f"<nouns> have total {STAT} <bound>", lambda test, stat, bound: Compare(StatOf(Each(test), stat), *bound))
FACT.add("x is <bound>", lambda bound: Compare(X(), *bound))
FACT.add("it 's <someones> turn", During)
FACT.add("( it 's not | it isn't ) <someones> turn", lambda player: Untrue(During(player)))
FACT.means("it 's your main phase", During(IS_YOU, MAIN_PHASES))
FACT.means("( <this> | it ) was kicked", Paid("kicker"))
FACT.add(
    f"<its> {STAT} is greater than <its>", lambda one, stat, other: Compare(StatOf(one, stat), ">", StatOf(other, stat))
)


def _anywhere(test: Filter) -> Filter:
    """In "if it's a creature", the thing may be a card or a spell."""
    parts = getattr(test, "parts", (test,))
    return all_of(*(part for part in parts if part != PERMANENT)) if PERMANENT in parts[:-1] else test


STATE: Phrase[Filter] = ORACLE.phrase("state")  # what something can be
STATE.add("<qualities>", all_of)
STATE.add("a|an <noun>", _anywhere)
STATE.add("in <pile>", all_of)
STATE.means("[still] on the battlefield", PERMANENT)
STATE.table({"equipped": HasAttached(HasType("equipment")), "enchanted": HasAttached(HasType("aura"))})
STATE.add("a|an <noun> or a|an <noun>", lambda first, second: any_of(_anywhere(first), _anywhere(second)))
FACT.add("<object> is|'s|was <state>", Fits)
FACT.add(
    "<object> targets <something>",
    lambda ref, what: Fits(ref, SpellTargets(what.part if isinstance(what, Many) else what)),
)
FACT.add("<object> ( isn't | is not | 's not | wasn't ) <state>", lambda ref, state: Fits(ref, Not(state)))

POSSESSION: Phrase[Filter] = ORACLE.phrase("possession")  # what something can have
POSSESSION.add("<keyword-name>", HasKeyword)
POSSESSION.add(f"{STAT} <bound>", lambda stat, bound: HasStat(stat, *bound))
POSSESSION.add("( a|an [<counter>] counter | [<counter>] counters ) on it", lambda one, many: HasCounters(one or many))
POSSESSION.add("no [<counter>] counters on it", lambda kind: HasCounters(kind, "==", 0))
POSSESSION.add("<how-much> [<counter>] counters on it", lambda bound, kind: HasCounters(kind, *bound))
FACT.add("<object> has|had <possession>", Fits)
FACT.add("a|an <noun> has <possession>", lambda test, has: there_are((all_of(test, has), (">=", 1))))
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


PLAYER.add(
    "each <player-noun> with <how-much> life",
    lambda who, bound: Each(all_of(who, PlayerWho(Compare(LifeTotal(ACTOR), *bound)))),
)
PLAYER.add(
    "each <player-noun> with ( no | <how-much> ) cards in hand",
    lambda who, bound: Each(all_of(who, PlayerWho(Compare(_HAND, *(bound or ("==", 0)))))),
)
FACT.add("<some> are|is attached to <object>", lambda some, host: there_are(some, AttachedTo(Is(host))))
FACT.add(
    "( <some> is|are | there are cards ) exiled with <this>",
    lambda some, _: there_are(some or (IsKind("card"), (">=", 1)), all_of(InZone(Zone.EXILE), LinkedExile())),
)
FACT.means("you have the most life or are tied for most life", Fits(YOU, HasMostLife()))
FACT.means("it entered under your control", Fits(Pronoun("it"), all_of(PERMANENT, YOURS)))
STANDING.add(
    "control(s) at least <digits> more <nouns> than you",
    lambda n, test: Compare(
        count_of(all_of(test, ControlledBy(IS_ACTOR))), ">=", Sum((count_of(all_of(test, YOURS)), n))
    ),
)
