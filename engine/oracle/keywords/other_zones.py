"""Keywords that cast a card from the graveyard or from exile, or at an odd moment."""

from engine.abilities.ability import Abilities, Affects, AlternativeCost, Cost, StaticAbility, TriggeredAbility
from engine.abilities.casting import (
    FREE,
    ITS_MANA_COST,
    CastFrom,
    ExileThen,
    FirstDraw,
    PlayCards,
    Resolves,
    SetAsideAction,
    Standing,
    Terms,
    TimeRunsOut,
)
from engine.abilities.changes import AddAbilities
from engine.abilities.conditions import Fits, Paid
from engine.abilities.effects.counters import LosesLastCounter, RemoveCounters
from engine.abilities.effects.flow import Duration, If, IfDone, Lasting, Later, May
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import Destination, Put
from engine.abilities.filters import (
    ANYTHING,
    CREATURE,
    PERMANENT,
    HasCounters,
    HasKeyword,
    HasStatus,
    HasType,
    InZone,
    Is,
    Not,
    OwnedBy,
    all_of,
    any_of,
)
from engine.abilities.how_cast import CameFrom, Enabled, StillYours
from engine.abilities.mana import ManaCost
from engine.abilities.node import Alteration, Effect, Filter, Quantity, Ref
from engine.abilities.patterns import ANYONE, EachCounter, LosesCounters, Moves, MovesBy, StepBegins
from engine.abilities.quantities import X
from engine.abilities.references import IS_THIS, IS_YOU, THIS, YOURS, Chosen, Each, This
from engine.abilities.replacements import Divert
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import FOLLOW_UP, KEYWORD, KEYWORD_NAME, NOUN, STATIC
from engine.oracle.keywords.casting import ON_THE_STACK, bound, cost_of, paid_for
from engine.oracle.keywords.defining import keyword, named
from engine.oracle.lines import defined
from engine.oracle.phrases.conditions import STATE
from engine.oracle.phrases.events import ONE_EVENT
from engine.oracle.phrases.references import TARGETED
from engine.oracle.statics.replacements import as_this_enters, replacing
from engine.records import replace

AFTERMATH = Citation("702.127a", "An aftermath half is cast only from a graveyard, and is then exiled.")
DISTURB = Citation("702.146a", "Disturb casts the card's back face from the graveyard.")
ESCAPE = Citation("702.138a", "Escape casts a card from the graveyard, for its own cost.")
FLASHBACK = Citation("702.34a", "Flashback casts a card from the graveyard, and exiles it when it leaves the stack.")
FORETELL = Citation("702.143a", "Foretell exiles a card for {2} on your turn, to be cast on a later one.")
HARMONIZE = Citation("702.180a", "Harmonize casts from the graveyard, for less if a creature is tapped, then exiles.")
JUMP_START = Citation("702.133a", "Jump-start casts from the graveyard for an extra discard, then exiles the card.")
MADNESS = Citation("702.35a", "A madness card is discarded into exile, then cast or put into the graveyard.")
MAYHEM = Citation("702.187b", "Mayhem casts a card from the graveyard on the turn that it was discarded.")
MIRACLE = Citation("702.94a", "A miracle drawn as the turn's first card may be cast for its miracle cost.")
PLOT = Citation("702.170a", "Plotting exiles a card from hand at sorcery speed, without using the stack.")
REBOUND = Citation("702.88a", "Cast from hand, a rebound spell is exiled as it resolves, and cast again next upkeep.")
RETRACE = Citation("702.81a", "Retrace casts from the graveyard, for a discarded land on top of the usual cost.")
SUSPEND = Citation("702.62a", "A suspended card loses a time counter each upkeep, and is cast when the last goes.")
GRAVEYARD, HAND, EXILE = (Zone.GRAVEYARD,), (Zone.HAND,), (Zone.EXILE,)


def _then_exiled(name: str) -> StaticAbility:
    return StaticAbility(
        Paid(name), replacing(Moves(IS_THIS, Zone.STACK, None), Divert(Zone.EXILE)), zones=ON_THE_STACK
    )


def _from_graveyard(cost: Cost) -> AlternativeCost:
    return AlternativeCost(None, cost, zones=GRAVEYARD)


def _flashback(cost: Cost) -> Abilities:
    return (_from_graveyard(cost), _then_exiled("flashback"))


def _for_a_discard(what: str) -> CastFrom:
    return CastFrom(extra=cost_of(f"Discard a {what}"), zones=GRAVEYARD)


paid_for("flashback", FLASHBACK, _flashback)
paid_for("escape", ESCAPE, lambda cost: (_from_graveyard(cost),))
paid_for("disturb", DISTURB, lambda cost: (replace(_from_graveyard(cost), transformed=True),))
paid_for("mayhem", MAYHEM, lambda cost: (replace(_from_graveyard(cost), condition=Enabled("mayhem")),))
named("retrace", RETRACE, lambda: (_for_a_discard("land card"),))
named("jump-start", JUMP_START, lambda: (_for_a_discard("card"), _then_exiled("jump-start")))
_FROM_GRAVEYARD = Fits(THIS, CameFrom(GRAVEYARD))
_AFTERMATH = CastFrom(only=True, zones=GRAVEYARD), replace(_then_exiled("aftermath"), condition=_FROM_GRAVEYARD)
named("aftermath", AFTERMATH, lambda: _AFTERMATH)
_HELPER = Cost(actions=(Tap(Chosen(all_of(CREATURE, YOURS, Not(HasStatus("tapped"))), 0, slot=1)),))
paid_for(
    "harmonize",
    HARMONIZE,
    lambda cost: (replace(_from_graveyard(cost + _HELPER), discount="power"), _then_exiled("harmonize")),
)


@STATIC.rule("<this> escapes <entry>")
def _(_: Ref, how: tuple[Alteration, ...]) -> Abilities:
    return as_this_enters(*how, condition=Paid("escape"))


# Granted without a cost, which the next sentence gives.
KEYWORD.add("flashback", lambda: keyword("flashback", FLASHBACK, *_flashback(Cost(ITS_MANA_COST))))
_EQUALS = "cost is equal to ( its | that|the card 's ) mana cost"
FOLLOW_UP.means(f"the flashback {_EQUALS}", lambda before: before)


@STATIC.rule(f"each <noun> has @( flashback | escape ) . the @( flashback | escape ) {_EQUALS} [plus <cost>]")
def _(test: Filter, name: str, again: str, more: Cost | None) -> Abilities | None:
    if not (more := bound(more or Cost())):
        return None
    cost = Cost(ITS_MANA_COST) + more
    granted = (
        keyword(name, FLASHBACK, *_flashback(cost))
        if name == "flashback"
        else keyword(name, ESCAPE, _from_graveyard(cost))
    )
    return (StaticAbility(None, (Affects(Each(test), (AddAbilities(granted),)),)),) if name == again else None


def _may_cast(name: str, cost: Cost) -> Effect:
    return May(PlayCards(THIS, Terms(cost=cost, keyword=name)))


def _madness(cost: Cost) -> Abilities:
    offer = Later(None, IfDone(_may_cast("madness", cost), None, Put(THIS, Destination(Zone.GRAVEYARD))))
    return (StaticAbility(None, replacing(MovesBy(ANYONE, "discard", IS_THIS), ExileThen(offer)), zones=HAND),)


def _rebound() -> Abilities:
    again = ExileThen(Later(StepBegins(Step.UPKEEP, IS_YOU), _may_cast("rebound", Cost())))
    from_hand = Fits(THIS, all_of(CameFrom(HAND), OwnedBy(IS_YOU)))
    return (StaticAbility(from_hand, replacing(Resolves(IS_THIS), again), zones=ON_THE_STACK),)


def _foretell(cost: Cost) -> Abilities:
    action = SetAsideAction(Cost(("2",)), "own turn", "foretold", zones=HAND)
    return (action, AlternativeCost(Standing("foretold"), cost, zones=EXILE))


paid_for("madness", MADNESS, _madness)
paid_for(
    "miracle", MIRACLE, lambda cost: (TriggeredAbility(FirstDraw(), None, _may_cast("miracle", cost), zones=HAND),)
)
paid_for("foretell", FORETELL, _foretell)
paid_for("plot", PLOT, lambda cost: (SetAsideAction(cost, "sorcery", "plotted", zones=HAND),))
named("rebound", REBOUND, _rebound)
KEYWORD_NAME.means("suspend", "suspend")


def _while_suspended() -> Abilities:
    waiting = Fits(THIS, HasCounters("time"))
    hasty = Lasting((Affects(THIS, (AddAbilities(defined("Haste")),)),), Duration("false", StillYours()))
    played = IfDone(May(PlayCards(THIS, replace(FREE, land=ANYTHING))), If(Fits(THIS, HasType("creature")), hasty))
    return (
        TriggeredAbility(StepBegins(Step.UPKEEP, IS_YOU), waiting, RemoveCounters(1, "time", THIS), zones=EXILE),
        TriggeredAbility(TimeRunsOut(), None, played, zones=EXILE),
    )


@KEYWORD.rule("suspend <number> — <mana>")
def _(time: Quantity, mana: ManaCost) -> Abilities:
    action = SetAsideAction(Cost(mana), "as the spell", time_counters=time, zones=HAND)
    return keyword("suspend", SUSPEND, action, *_while_suspended())


KEYWORD.add("suspend", lambda: keyword("suspend", SUSPEND, *_while_suspended()))  # as an exiled card gains it
_SUSPENDED = all_of(InZone(Zone.EXILE), HasKeyword("suspend"), HasCounters("time"))  # 702.62b
STATE.means("suspended", _SUSPENDED)
NOUN.add("suspended card [<qualifiers>]", lambda more: all_of(_SUSPENDED, *(more or ())))


@KEYWORD.rule("suspend x — <mana> . x can't be 0")
def _(mana: ManaCost) -> Abilities:
    action = SetAsideAction(Cost(mana), "as the spell", time_counters=X(), least_x=1, zones=HAND)
    return keyword("suspend", SUSPEND, action, *_while_suspended())


_EXILED_CARD = Is(This(Zone.EXILE))
ONE_EVENT.means(
    "a time counter is removed from this card while it 's exiled", EachCounter(LosesCounters("time", _EXILED_CARD))
)
ONE_EVENT.means(
    "the last time counter is removed from this card while it 's exiled", LosesLastCounter("time", _EXILED_CARD)
)
TARGETED.means("permanent or suspended card", any_of(PERMANENT, _SUSPENDED))
