"""When, how often and by whom spells can be cast and abilities activated."""

from engine.abilities.ability import Ability, Affects, Cost, StaticAbility
from engine.abilities.activating import (
    Activators,
    BoastsTwice,
    CantUseAbilities,
    EquipsAnyTime,
    HasPriority,
    LoyaltyLeeway,
    NeverUsed,
    XIsPositive,
)
from engine.abilities.casting import (
    FREE,
    OFF_TIME,
    CantPayWith,
    CantPlayLands,
    CastLimit,
    CastOnly,
    CastsOnlyAsSorcery,
    MayPayInstead,
    MayPlay,
    OnResolving,
    OwnFlash,
)
from engine.abilities.conditions import During, Paid, SorceryTiming, Untrue, UsedFewerThan
from engine.abilities.effects.flow import END_OF_TURN, Does, Lasting, Later
from engine.abilities.effects.zones import Sacrifice
from engine.abilities.filters import ANYTHING, InZone, IsKind, OwnedBy, all_of
from engine.abilities.mana import ManaCost
from engine.abilities.node import Condition, Filter, Quantity, Ref
from engine.abilities.patterns import ANYONE, StepBegins
from engine.abilities.references import IS_YOU, OPPONENT, THIS, YOU, ControllerOf, Each, Several, TopCards
from engine.abilities.restrictions import CantCast, CastsAsThoughFlash, ExtraLands
from engine.abilities.steps import TURN, Step
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.binding import with_x
from engine.oracle.grammar import (
    CONTINUOUS,
    LIMIT,
    ORACLE,
    PLAYER_PREDICATE,
    STATEMENT,
    STATIC,
)
from engine.oracle.phrases.conditions import ONLY
from engine.oracle.statics.casting import ON_THE_STACK

_HAND_OR_TOP = Several((Each(all_of(InZone(Zone.HAND), OwnedBy(IS_YOU))), TopCards(1, YOU)))

# Limits on players.
_ACTIVATE: Phrase[CantUseAbilities] = ORACLE.phrase("activate-abilities")
_ACTIVATE.add(
    "activate abilities [of <nouns>] @[that aren't mana abilities]",
    lambda test, but_mana: CantUseAbilities(test or ANYTHING, bool(but_mana)),
)
PLAYER_PREDICATE.add("can't <activate-abilities>", lambda ban: (ban,))
PLAYER_PREDICATE.add("can't cast <nouns> or <activate-abilities>", lambda test, ban: (CantCast(test), ban))
PLAYER_PREDICATE.add("can't cast <nouns> <from-zones>", lambda test, origin: (CantCast(all_of(test, origin)),))
PLAYER_PREDICATE.add(
    "can't cast more than <digits> ( <noun> | <nouns> ) each turn", lambda n, a, b: (CastLimit(n, a or b),)
)
PLAYER_PREDICATE.add("can cast no more than <digits> <nouns> each turn", lambda n, test: (CastLimit(n, test),))
PLAYER_PREDICATE.means("can cast spells only any time they|you could cast a sorcery", (CastsOnlyAsSorcery(),))
PLAYER_PREDICATE.add(
    "can't pay life or sacrifice <nouns> to cast spells or activate abilities", lambda test: (CantPayWith(test),)
)
STATEMENT.add(
    "you can cast only <digits> more spell(s) this turn",
    lambda n: Lasting((Affects(YOU, (CastLimit(n, IsKind("spell"), from_now=True),)),), END_OF_TURN),
)


@STATIC.rule("cast this spell only <only> [and only <only>]")
def _(first: Condition, second: Condition | None) -> tuple[Ability, ...] | None:
    conditions = (first, second) if second else (first,)
    return None if SorceryTiming() in conditions else (CastOnly(conditions, zones=ON_THE_STACK),)


ONLY.table({"once": NeverUsed(), "as an instant": HasPriority()})
LIMIT.add(
    "@( any player | only your opponents ) may activate this ability [[,] but|and only <only>]",
    lambda who, only: (Activators(ANYONE if who == "any player" else OPPONENT), *filter(None, [only])),
)
LIMIT.add("activate no more than ( twice | <digits> times ) each turn", lambda n: (UsedFewerThan(n or 2),))
PLAYER_PREDICATE.add(
    "can't activate <nouns> 's loyalty abilities", lambda test: (CantUseAbilities(test, only_loyalty=True),)
)
PLAYER_PREDICATE.means("can't play lands", (CantPlayLands(),))
PLAYER_PREDICATE.means("can't play lands from their|your hand(s)", (CantPlayLands((Zone.HAND,)),))
CONTINUOUS.add(
    "each player who has cast a|an <noun> this turn can't cast additional <nouns>",
    lambda one, more: (Affects(Each(ANYONE), (CastLimit(1, one),)),) if one == more else None,
)
CONTINUOUS.add(
    "any player may cast <nouns> as though they had flash",
    lambda test: (Affects(Each(ANYONE), (CastsAsThoughFlash(test),)),),
)


@STATIC.rule("you may cast this spell as though it had flash if ( you pay <mana> more to cast it | <condition> )")
def _(mana: ManaCost | None, condition: Condition | None) -> tuple[Ability, ...]:
    return (OwnFlash(condition, Cost(mana) if mana else None, zones=ON_THE_STACK),)


STATIC.add(
    "( as long as | if ) <condition> , you may cast this spell as though it had flash",
    lambda condition: (OwnFlash(condition, zones=ON_THE_STACK),),
)
_SHORT_LIVED = Later(StepBegins(Step.CLEANUP), Does(ControllerOf(THIS), Sacrifice(THIS), slot=1))
STATIC.means(
    "you may cast this spell as though it had flash . if you cast it any time a sorcery couldn't have been cast , "
    "the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step",
    (OwnFlash(None, zones=ON_THE_STACK), OnResolving(Paid(OFF_TIME), _SHORT_LIVED, zones=ON_THE_STACK)),
)
PLAYER_PREDICATE.add("may play <count> additional land(s) during each of your|their turns", lambda n: (ExtraLands(n),))
_LOYAL: Phrase[Ref] = ORACLE.phrase("loyalty-abilities")
_LOYAL.add("[the] loyalty abilities of <objects>", lambda ref: ref)
_LOYAL.means("her|its loyalty abilities", THIS)
CONTINUOUS.add(
    "you may activate <loyalty-abilities> [on any player 's turn] any time you could cast an instant",
    lambda ref: (Affects(ref, (LoyaltyLeeway(any_time=True),)),),
)
CONTINUOUS.add(
    "you may activate <loyalty-abilities> twice each turn rather than only once",
    lambda ref: (Affects(ref, (LoyaltyLeeway(times=2),)),),
)


ONLY.table(
    {
        "during an opponent 's turn": During(OPPONENT),
        "during an opponent 's upkeep": During(OPPONENT, (Step.UPKEEP,)),
        "during any upkeep step": During(ANYTHING, (Step.UPKEEP,)),
        "during your end step": During(IS_YOU, (Step.END,)),
    }
)


STATIC.add("you can't cast <this> unless <condition>", lambda _, fact: (CastOnly((fact,), zones=ON_THE_STACK),))
STATIC.add("you can't cast <this> if <condition>", lambda _, fact: (CastOnly((Untrue(fact),), zones=ON_THE_STACK),))
STATIC.means("x can't be 0", (CastOnly((XIsPositive(),), zones=ON_THE_STACK),))
LIMIT.means("x can't be 0", (XIsPositive(),))
ONLY.means("during an opponent 's turn after their upkeep step", During(OPPONENT, TURN[TURN.index(Step.UPKEEP) + 1 :]))
CONTINUOUS.add(
    "you may activate equip abilities any time you could cast an instant", lambda: (Affects(YOU, (EquipsAnyTime(),)),)
)


STATIC.add(
    "you can cast spells only during your turn and you can cast no more than <digits> spells each turn",
    lambda most: (
        StaticAbility(Untrue(During(IS_YOU)), (Affects(YOU, (CantCast(IsKind("spell")),)),)),
        StaticAbility(None, (Affects(YOU, (CastLimit(most, IsKind("spell")),)),)),
    ),
)
CONTINUOUS.add(
    "<nouns> can boast twice during each of your turns rather than once",
    lambda test: (Affects(Each(test), (BoastsTwice(),)),),
)
PLAYER_PREDICATE.means(
    "can't activate abilities that aren't mana abilities or loyalty abilities",
    (CantUseAbilities(ANYTHING, except_mana=True, except_loyalty=True),),
)
STATIC.add(
    "once @( each turn | during each of your turns ) , you may pay <mana> rather than pay the mana cost for "
    "a|an <noun> you cast [<after-cast>] [, where x is <amount>]",
    lambda when, mana, test, more, x: _once_a_turn(when, Cost(mana), all_of(test, more), x),
)
STATIC.add(
    "once during each of your turns , you may cast a spell from your hand or the top of your library "
    "without paying its mana cost",
    lambda: (StaticAbility(During(IS_YOU), (Affects(_HAND_OR_TOP, (MayPlay(YOU, FREE, once=True),)),)),),
)


def _once_a_turn(when: str, cost: Cost, spell: Filter, x: Quantity | None) -> tuple[Ability, ...]:
    offer = MayPayInstead(spell if x is None else with_x(spell, x), cost, once=True)
    return (StaticAbility(During(IS_YOU) if "your" in when else None, (Affects(YOU, (offer,)),)),)
