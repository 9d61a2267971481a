"""Conditions, amounts and descriptions about what has happened: this turn, last turn or "this way"."""

from engine.abilities.conditions import Both, Compare, During, Either, Fits, Untrue
from engine.abilities.effects.keyword_actions import PlayerActs
from engine.abilities.effects.life import TotalThisWay
from engine.abilities.filters import ANYTHING, ControlledBy, HasType, Is, IsKind, Not, Other, all_of, any_of
from engine.abilities.history import HasLastTurn, OtherSpell, Period, Resolutions, Tally, TookPart, WasCast
from engine.abilities.how_cast import WasPaid
from engine.abilities.node import Condition, Filter, Pattern, Quantity, Ref, mentions, rewritten
from engine.abilities.patterns import (
    ANYONE,
    AnyEvent,
    Attacks,
    Blocks,
    Casts,
    Creates,
    Cycles,
    DealsDamage,
    GainsLife,
    GetsCounters,
    IsDealtDamage,
    LosesCounters,
    LosesLife,
    Moves,
    MovesBy,
    PlayerAttacks,
)
from engine.abilities.quantities import Count, Greatest, LifeTotal, MostAmong, StatOf, ThatMuch
from engine.abilities.references import IS_YOU, OPPONENT, THIS, YOU, YOURS, ThisWay
from engine.abilities.steps import MAIN_PHASES
from engine.abilities.types import PERMANENT_TYPES
from engine.grammar import Phrase
from engine.oracle.grammar import FOR_EACH, ORACLE, QUALIFIER, SOMETHING
from engine.oracle.phrases.conditions import ACTOR, FACT, IS_ACTOR, STANDING, Bound, said_of
from engine.oracle.phrases.events import BATTLEFIELD, GRAVEYARD, about, moves, spell_from
from engine.oracle.phrases.numbers import MEASURE, STAT
from engine.oracle.phrases.references import THAT_PLAYER, as_filter
from engine.records import replace

ONCE: Bound = (">=", 1)
DIES, ENTERS = Moves(ANYTHING, BATTLEFIELD, GRAVEYARD), Moves(ANYTHING, None, BATTLEFIELD)

PERIOD: Phrase[Period] = ORACLE.phrase("period")
PERIOD.table({"[so far] this turn": "this turn", "last turn": "last turn", "this game": "this game"})

# What an object did.
_DID: Phrase[Pattern] = ORACLE.phrase("did")
_DID.table(
    {
        "died": DIES,
        "entered [the battlefield]": ENTERS,
        "left the battlefield": Moves(ANYTHING, BATTLEFIELD, None),
        "attacked": Attacks(ANYTHING),
        "blocked": Blocks(ANYTHING),
        "attacked or blocked": AnyEvent((Attacks(ANYTHING), Blocks(ANYTHING))),
        "was|were|been cast": Casts(ANYONE, ANYTHING),
    }
)
_DID.add("left <place>", lambda place: moves((None, None), place) if place[0] is GRAVEYARD else None)
_DID.add("was|were|been put into <place> from <place>", moves)
_DID.add("was|were|been dealt <damage>", lambda combat: IsDealtDamage(ANYTHING, *combat))
_DID.add("dealt <damage> [to <anything>]", lambda combat, whom: DealsDamage(ANYTHING, whom, *combat))
DID: Phrase[Pattern] = ORACLE.phrase("did-so")
DID.add("[has|have] <did> [under <someones> control]", lambda did, whose: about(did, subject=_under(whose)))


def _under(player: Filter | None) -> Filter:
    return ControlledBy(player) if player else ANYTHING


def _how_many(test: Filter, did: Pattern, period: Period) -> Quantity:
    return Tally(about(did, subject=test), period, "subjects")


def _so_often(tally: Quantity, bound: Bound) -> Condition:
    """Nothing is true of the turn before the first, not even that no spells were cast."""
    fact = Compare(tally, *bound)
    return Both((HasLastTurn(), fact)) if isinstance(tally, Tally) and tally.period == "last turn" else fact


FACT.add("<some> <did-so> <period>", lambda some, did, period: _so_often(_how_many(some[0], did, period), some[1]))
FACT.add("<object> <did-so> <period>", lambda ref, did, period: Fits(ref, TookPart(did, period)))
FACT.add(
    "a|an <noun> you controlled <did> this turn",
    lambda test, did: Compare(_how_many(all_of(test, YOURS), did, "this turn"), *ONCE) if _has_left(did) else None,
)
FACT.add(
    "<object> entered from <place>", lambda ref, at: Fits(ref, TookPart(moves((BATTLEFIELD, None), at), "this game"))
)
FACT.add("<object> didn't attack this turn", lambda ref: Fits(ref, Not(TookPart(Attacks(ANYTHING)))))
FACT.add(
    "a|an [<counter>] counter was put on <something> this turn",
    lambda kind, on: Compare(Tally(GetsCounters(kind, on)), *ONCE),
)
QUALIFIER.add("that <did> this turn", lambda did: None if _has_left(did) else TookPart(did))
QUALIFIER.add(
    "that entered [the battlefield] under your control this turn", lambda: TookPart(about(ENTERS, subject=YOURS))
)
QUALIFIER.means("that didn't attack this turn", Not(TookPart(Attacks(ANYTHING))))
QUALIFIER.add("dealt damage by <object> this turn", lambda by: TookPart(DealsDamage(Is(by)), role="other"))
MEASURE.add("the number of <nouns> that <did-so> this turn", lambda test, did: _departed(test, did))
FOR_EACH.add("for each <noun> that <did-so> this turn", lambda test, did: _departed(test, did))
FOR_EACH.add("for each <noun> put into <place> from <place> this turn", lambda t, to, at: _departed(t, moves(to, at)))


def _has_left(did: Pattern) -> bool:
    return isinstance(did, Casts) or (isinstance(did, Moves) and did.destination is not BATTLEFIELD)


def _departed(test: Filter, did: Pattern) -> Quantity | None:
    """Those that did something else are counted as they are now, by a qualifier."""
    return _how_many(test, did, "this turn") if _has_left(did) else None


# What a player did: the verb makes an event of what it was done to.
_VERBS = {"discard": "discarded", "sacrifice": "sacrificed", "play": "played", "draw": "drew|drawn"}
_VERB: Phrase[Pattern] = ORACLE.phrase("did-to")
_VERB.table({f"{verb}|{past}": MovesBy(IS_ACTOR, verb, ANYTHING) for verb, past in _VERBS.items()})
_VERB.table({"cast": Casts(IS_ACTOR, ANYTHING), "cycle|cycled": Cycles(IS_ACTOR, ANYTHING)})
_VERB.means("create|created", Creates(IS_ACTOR, ANYTHING))
_VERB.means("attack|attacked with", PlayerAttacks(IS_ACTOR))


def _done_to(verb: Pattern, test: Filter) -> Tally:
    if isinstance(verb, Casts):
        test = rewritten(test, lambda part: OtherSpell() if part == Other() else None)
    return Tally(about(verb, subject=test), measure="subjects")


_LIFE: Phrase[Tally] = ORACLE.phrase("changed-life")
_LIFE.means("gain|gained", Tally(GainsLife(IS_ACTOR), measure="amount"))
_LIFE.means("lose|lost", Tally(LosesLife(IS_ACTOR), measure="amount"))
_PERMANENT_CARD = all_of(IsKind("card"), any_of(*map(HasType, sorted(PERMANENT_TYPES))))

_DEED: Phrase[tuple[Tally, Bound]] = ORACLE.phrase("past-deed")
_DEED.add("<did-to> <some>", lambda verb, some: (_done_to(verb, some[0]), some[1]))
_DEED.add(
    "cast <some> <cast-from>", lambda some, at: (_done_to(Casts(IS_ACTOR, ANYTHING), spell_from(some[0], at)), some[1])
)
_DEED.add("<changed-life> [<how-much>] life", lambda tally, bound: (tally, bound or ONCE))
_DEED.means("gained or lost life", (Tally(AnyEvent((GainsLife(IS_ACTOR), LosesLife(IS_ACTOR)))), ONCE))
_DEED.means("attack|attacked", (Tally(PlayerAttacks(IS_ACTOR)), ONCE))
_DEED.means("descended", (Tally(Moves(_PERMANENT_CARD, None, GRAVEYARD, IS_ACTOR)), ONCE))  # 700.11
_DEED.add(
    "was|were|been dealt [<how-much>] <damage>",
    lambda bound, combat: (Tally(DealsDamage(ANYTHING, IS_ACTOR, *combat), measure="amount"), bound or ONCE),
)
_DEED.add(
    "had <some> enter [the battlefield] under your|their control",
    lambda some: (Tally(about(ENTERS, subject=all_of(some[0], ControlledBy(IS_ACTOR)))), some[1]),
)


def _did(deed: tuple[Tally, Bound], period: Period) -> Condition | None:
    # Who attacked is known only for the turn under way.
    known = period == "this turn" or not mentions(deed[0], PlayerAttacks)
    return _so_often(replace(deed[0], period=period), deed[1]) if known else None


STANDING.add("[has|have] <past-deed> <period>", _did)
STANDING.add("didn't|haven't|hasn't <past-deed> <period>", lambda d, period: (did := _did(d, period)) and Untrue(did))
FACT.add("you've <past-deed> <period>", lambda deed, period: said_of(YOU, _did(deed, period)))

_WHO: Phrase[Filter] = ORACLE.phrase("who-has")
_WHO.add("<player> [has|have]", as_filter)
_WHO.table({"you've": IS_YOU, "they've": Is(THAT_PLAYER)})


def _by(who: Filter, tally: Tally) -> Quantity:
    return rewritten(tally, lambda part: who if part == IS_ACTOR else None)


MEASURE.add(
    "the number of <nouns> <who-has> <did-to> this turn", lambda test, who, verb: _by(who, _done_to(verb, test))
)
FOR_EACH.add("for each <noun> <who-has> <did-to> this turn", lambda test, who, verb: _by(who, _done_to(verb, test)))
FOR_EACH.add("for each <noun> cast this turn", lambda test: _done_to(Casts(ANYONE, ANYTHING), test))
MEASURE.add("the [total] [amount of] life <who-has> <changed-life> this turn", _by)
FOR_EACH.add("for each 1 life <who-has> <changed-life> this turn", _by)
MEASURE.add(
    "the [total] [amount of] <damage> [already] dealt to <anything> this turn",
    lambda combat, whom: Tally(DealsDamage(ANYTHING, whom, *combat), measure="amount"),
)
FACT.add("this is the <nth> time this ability has resolved this turn", lambda n: Compare(Resolutions(), "==", n))
FACT.add("it 's the <nth> time", lambda n: Compare(Resolutions(), "==", n))

# How a spell was cast.
FACT.add("you cast <object> [<cast-from>]", lambda ref, origin: Fits(ref, WasCast(IS_YOU, origin or ANYTHING)))
FACT.add("you didn't cast <object> [<cast-from>]", lambda ref, at: Fits(ref, Not(WasCast(IS_YOU, at or ANYTHING))))
FACT.add("<object> was cast [<cast-from>]", lambda ref, origin: Fits(ref, WasCast(ANYONE, origin or ANYTHING)))
FACT.add("<object> wasn't cast [<cast-from>]", lambda ref, at: Fits(ref, Not(WasCast(ANYONE, at or ANYTHING))))
FACT.means(
    "you cast ( this spell | it ) during your main phase",
    Both((Fits(THIS, WasCast(IS_YOU, ANYTHING)), During(IS_YOU, MAIN_PHASES))),
)

# "This way".
_BARE_VERB: Phrase[str] = ORACLE.phrase("do-to")
_BARE_VERB.add("@( discard | sacrifice | exile | mill | destroy ) ", str)
_BARE_VERB.add("@( discards | sacrifices | exiles | mills )", lambda verb: verb[:-1])
_BARE_VERB.add("<done-to>", str)


def _this_way(test: Filter, verb: str, player: Ref | None = None) -> Quantity:
    return Count(ThisWay(test, verb, player))


MEASURE.add("the number of <nouns> [that were] <done-to> this way", _this_way)
MEASURE.add("the number of <nouns> <player> <done-to> this way", lambda test, who, verb: _this_way(test, verb, who))
MEASURE.add(
    f"the total {STAT} of [the] <nouns> <done-to> this way", lambda s, test, verb: StatOf(ThisWay(test, verb), s)
)
MEASURE.add(
    "the greatest number of <nouns> a player <done-to> this way", lambda t, v: MostAmong(ANYONE, _this_way(t, v, ACTOR))
)
FOR_EACH.add("for each <noun> <done-to> this way", _this_way)
FOR_EACH.add("for each <noun> <player> <done-to> this way", lambda test, who, verb: _this_way(test, verb, who))
FACT.add("<some> is|are|was|were <done-to> this way", lambda some, verb: Compare(_this_way(some[0], verb), *some[1]))
STANDING.add("<do-to> <some> this way", lambda verb, some: Compare(_this_way(some[0], verb, ACTOR), *some[1]))
FACT.add(
    "<some> is|are dealt damage this way", lambda some: Compare(Tally(IsDealtDamage(some[0]), "this way"), *some[1])
)
MEASURE.means("the [amount of] life lost this way", TotalThisWay("life lost"))
MEASURE.means("the [amount of] damage dealt this way", TotalThisWay("damage dealt"))
FACT.means("a player is dealt damage this way", Compare(Tally(IsDealtDamage(ANYONE), "this way"), *ONCE))
MEASURE.add("the number of <nouns> that died this way", lambda test: _how_many(test, DIES, "this way"))


def _removed(kind: str | None) -> Quantity:
    return Tally(LosesCounters(kind, ANYTHING), "this way", "amount")


MEASURE.add("the number of [<counter>] counters removed this way", _removed)
FOR_EACH.add("for each [<counter>] counter removed this way", _removed)


MEASURE.add(
    "the number of <nouns> <player> controlled that were <done-to> this way",
    lambda test, who, verb: _this_way(all_of(test, ControlledBy(Is(who))), verb),
)
STANDING.add(
    "didn't|doesn't|don't <do-to> a|an <noun> this way",
    lambda verb, test: Compare(_this_way(test, verb, ACTOR), "==", 0),
)
FACT.add(
    "you put a|an <type> onto the battlefield this way",
    lambda kind: Compare(_this_way(HasType(kind), BATTLEFIELD.value), *ONCE),
)
FACT.add("you @( return ) <some> this way", lambda verb, some: Compare(_this_way(some[0], verb), *some[1]))
_DEED.means("searched your|their library", (Tally(PlayerActs(IS_ACTOR, "search")), ONCE))


FACT.add(
    "<object> has dealt <how-much> damage this turn",
    lambda ref, bound: Compare(Tally(DealsDamage(Is(ref)), measure="amount"), *bound),
)
FACT.means(
    "a nonland permanent left the battlefield this turn or a spell was warped this turn",
    Either(
        (
            Compare(Tally(Moves(Not(HasType("land")), BATTLEFIELD, None)), *ONCE),
            Compare(Tally(Casts(ANYONE, WasPaid("warp"))), *ONCE),
        )
    ),
)


_VERB.means("cycled or discarded", MovesBy(IS_ACTOR, "discard", ANYTHING))  # cycling discards the card
FOR_EACH.add(
    "for each <joined-noun> <who-has> <did-to> this turn", lambda test, who, verb: _by(who, _done_to(verb, test))
)
FOR_EACH.means("for each 1 life they|you gained|lost", ThatMuch())
MEASURE.means("the highest life total among your opponents", MostAmong(OPPONENT, LifeTotal(ACTOR)))
MEASURE.add(
    f"the greatest {STAT} among <nouns> <done-to> this way",
    lambda stat, test, verb: Greatest(stat, ThisWay(test, verb)),
)
MEASURE.add(f"the {STAT} of the <noun> <done-to> this way", lambda stat, test, verb: StatOf(ThisWay(test, verb), stat))
SOMETHING.add(
    "a|an <noun> dealt damage by <this>", lambda test, by: all_of(test, TookPart(DealsDamage(Is(by)), role="other"))
)
