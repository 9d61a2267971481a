"""Keywords that add to a spell's cost or take its place, and what casting sets off."""

from collections.abc import Callable

from engine.abilities.ability import (
    Abilities,
    Ability,
    AdditionalCost,
    Affects,
    AlternativeCost,
    Cost,
    SpellAbility,
    StaticAbility,
    TriggeredAbility,
)
from engine.abilities.casting import Cascade, Escalate, OnResolving, Prototype, Resolves, SetAside, Splice
from engine.abilities.changes import AddAbilities, AddTypes, SetPowerToughness
from engine.abilities.conditions import Compare, Fits, Paid, Untrue
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import FOREVER, Does, If, IfDone, Lasting, Later, May, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.stack import CopySpell
from engine.abilities.effects.tokens import CreateTokens, TokenCopy
from engine.abilities.effects.zones import Destination, Exile, Put, Sacrifice
from engine.abilities.filters import ANYTHING, CREATURE, PERMANENT, HasStatus, HasType, Not, all_of, any_of
from engine.abilities.how_cast import Delved, EarlierSpells, Enabled, HelpedToPay, ManaSpent, TimesPaid
from engine.abilities.mana import ManaCost
from engine.abilities.node import Condition, Effect, Filter, Quantity
from engine.abilities.patterns import ANYONE, Casts, StepBegins
from engine.abilities.quantities import times
from engine.abilities.references import IS_THIS, OPPONENT, THIS, YOURS, Chosen, ControllerOf, Recall, Target
from engine.abilities.relations import Shares
from engine.abilities.replacements import Divert, EnterWithCounters
from engine.abilities.restrictions import CostChange
from engine.abilities.statuses import BecomesMarked
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.binding import Scope, Unbound
from engine.oracle.grammar import COST, KEYWORD, KEYWORD_NAME, ORACLE, QUALIFIER, SENTENCE
from engine.oracle.keywords.defining import keyword, named, plain
from engine.oracle.lines import defined
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.events import OCCURS
from engine.oracle.phrases.numbers import count_of
from engine.oracle.statics.replacements import as_this_enters, entering, replacing
from engine.oracle.words import words_of
from engine.records import replace

AFFINITY = Citation("702.41a", "Affinity takes {1} off the spell for each such permanent that you control.")
AWAKEN = Citation("702.113a", "Cast for its awaken cost, a spell also turns a land of yours into a creature.")
BARGAIN = Citation("702.166a", "Bargain offers an extra cost: giving up an artifact, enchantment or token.")
BESTOW = Citation("702.103b", "Cast bestowed, a card is an Aura spell and not a creature.")
BLITZ = Citation("702.152a", "Blitz gives haste and a card on dying, and the creature is sacrificed at end of turn.")
BUYBACK = Citation("702.27a", "With buyback paid, a spell that resolves returns to its owner's hand.")
CASCADE = Citation("702.85a", "Cascade digs for a cheaper nonland card, which may be cast for free.")
CASUALTY = Citation("702.153a", "Casualty copies the spell if a big enough creature was sacrificed for it.")
CONSPIRE = Citation("702.78a", "Conspire copies the spell if two creatures of its color were tapped for it.")
DASH = Citation("702.109a", "A dashed creature has haste, and goes back to hand at the next end step.")
DEMONSTRATE = Citation("702.144a", "Demonstrate offers you a copy, and then an opponent gets one too.")
EMERGE = Citation("702.119a", "Emerge takes a sacrificed creature's mana value off the generic cost.")
ENTWINE = Citation("702.42a", "Paying for entwine chooses every mode.")
ESCALATE = Citation("702.120a", "Escalate is paid once for every mode after the first.")
EVOKE = Citation("702.74a", "An evoked permanent enters, and then a trigger has it sacrificed.")
GIFT = Citation("702.174a", "Promising a gift is an optional cost: choosing the opponent who gets it.")
FREERUNNING = Citation("702.173a", "Freerunning needs combat damage to a player from your Assassin or commander.")
SPLICE = Citation("702.47a", "Splice adds a card's text to a spell for a cost, and the card stays in hand.")
UNDAUNTED = Citation("702.125a", "Undaunted takes {1} off the spell for each opponent.")
WEB_SLINGING = Citation("702.188a", "Web-slinging casts a spell for its cost and the return of a tapped creature.")
KICKER = Citation("702.33a", "Kicker is an extra cost that the caster may choose to pay.")
MULTIKICKER = Citation("702.33c", "Multikicker is a kicker that can be paid over and over.")
OFFSPRING = Citation("702.175a", "With offspring paid, the permanent brings a 1/1 token copy of itself.")
OVERLOAD = Citation("702.96a", "Cast for its overload cost, a spell says “each” in place of “target”.")
PROTOTYPE = Citation("702.160a", "Cast prototyped, a card has its second cost, color and size.")
PROWL = Citation("702.76a", "Prowl needs combat damage to a player this turn from a creature that shares a type.")
REPLICATE = Citation("702.56a", "Replicate copies the spell once for each time that it was paid.")
SPECTACLE = Citation("702.137a", "A spectacle cost is open once an opponent has lost life this turn.")
SQUAD = Citation("702.157a", "Squad makes a token copy for each time that it was paid.")
STORM = Citation("702.40a", "Storm copies the spell once for each spell cast earlier in the turn.")
SUNBURST = Citation("702.44a", "Sunburst gives a counter for each color that paid for the spell.")
SURGE = Citation("702.117a", "A surge cost is open once you have cast another spell this turn.")
WARP = Citation("702.185a", "A warped permanent is exiled at the next end step, and can be cast on a later turn.")
CLEAVE = Citation("702.148a", "Cast for its cleave cost, a spell loses the words in square brackets.")
MUTATE = Citation("702.140a", "A mutating spell targets one of its owner's creatures that is no Human.")
ON_THE_STACK = (Zone.STACK,)


def cost_of(wording: str) -> Cost:
    (cost,) = COST.read(words_of(wording))
    return Scope().bind(cost)


def bound(cost: Cost) -> Cost | None:
    try:
        return Scope().bind(cost)
    except Unbound:
        return None


ORACLE.phrase("casting-cost").add("<keyword-cost>", bound)


def _effect_of(wording: str) -> Effect:
    (effect,) = SENTENCE.read(words_of(wording))
    return Scope().bind(effect)


def paid_for(name: str, rule: Citation, meaning: Callable[[Cost], Abilities]) -> None:
    """A keyword whose cost is part of casting the card."""
    KEYWORD_NAME.means(name, name)
    KEYWORD.add(f"{name} <casting-cost>", lambda cost: keyword(name, rule, *meaning(cost)))


def _instead(cost: Cost, condition: Condition | None = None) -> AlternativeCost:
    return AlternativeCost(condition, cost, zones=ON_THE_STACK)


def _optional(cost: Cost, repeats: bool = False, names: tuple[str, ...] = ()) -> AdditionalCost:
    return AdditionalCost(cost, True, repeats, names=names, zones=ON_THE_STACK)


def _when_cast(effect: Effect, condition: Condition | None = None) -> Ability:
    return TriggeredAbility(Casts(ANYONE, IS_THIS), condition, effect, zones=ON_THE_STACK)


def _when_it_enters(name: str, effect: Effect) -> Ability:
    return TriggeredAbility(entering(IS_THIS), Paid(name), effect)


def _copies(count: Quantity) -> Effect:
    return CopySpell(THIS, count, retarget=True, slot=1)


def _for_a_turn(name: str, effect: Effect, gains: str = "") -> Abilities:
    later = OnResolving(Paid(name), Later(StepBegins(Step.END), effect), zones=ON_THE_STACK)
    gained = StaticAbility(Paid(name), (Affects(THIS, (AddAbilities(defined(gains)),)),))
    return (later, gained) if gains else (later,)


# Additional costs.
paid_for("kicker", KICKER, lambda cost: (_optional(cost),))
paid_for("multikicker", MULTIKICKER, lambda cost: (_optional(cost, True, ("kicker",)),))
paid_for("entwine", ENTWINE, lambda cost: (_optional(cost),))
paid_for("escalate", ESCALATE, lambda cost: (Escalate(cost, zones=ON_THE_STACK),))
paid_for(
    "replicate",
    REPLICATE,
    lambda c: (_optional(c, True), _when_cast(_copies(TimesPaid("replicate")), Paid("replicate"))),
)
named("bargain", BARGAIN, lambda: (_optional(cost_of("Sacrifice an artifact, enchantment, or token")),))
_RETURNS = StaticAbility(Paid("buyback"), replacing(Resolves(IS_THIS), Divert(Zone.HAND)), zones=ON_THE_STACK)
paid_for("buyback", BUYBACK, lambda cost: (_optional(cost), _RETURNS))
_CHILD = CreateTokens(1, TokenCopy(THIS, (SetPowerToughness(1, 1),)), slot=1)
paid_for("offspring", OFFSPRING, lambda cost: (_optional(cost), _when_it_enters("offspring", _CHILD)))
_SQUAD = CreateTokens(TimesPaid("squad"), TokenCopy(THIS), slot=1)
paid_for("squad", SQUAD, lambda cost: (_optional(cost, True), _when_it_enters("squad", _SQUAD)))


def _conspire() -> Abilities:
    pair = Chosen(all_of(CREATURE, YOURS, Not(HasStatus("tapped")), Shares("color", THIS)), 2, 2, slot=1)
    return (_optional(Cost(actions=(Tap(pair),))), _when_cast(_copies(1), Paid("conspire")))


named("conspire", CONSPIRE, _conspire)


@KEYWORD.rule("kicker <mana> and/or <mana>")
def _(*costs: ManaCost) -> Abilities:
    return keyword("kicker", KICKER, *(_optional(Cost(mana), names=(f"kicker {' '.join(mana)}",)) for mana in costs))


@KEYWORD.rule("casualty <digits>")
def _(power: int) -> Abilities:
    cost = cost_of(f"Sacrifice a creature with power {power} or greater")
    return keyword("casualty", CASUALTY, _optional(cost), _when_cast(_copies(1), Paid("casualty")), amount=power)


_GIFTS = {
    "a card": "Draw a card",
    "a food": "Create a Food token",
    "a treasure": "Create a Treasure token",
    "a tapped fish": "Create a tapped 1/1 blue Fish creature token",
}


@KEYWORD.rule(f"gift @( {' | '.join(_GIFTS)} )")
def _(what: str) -> Abilities:
    given = Does(Chosen(OPPONENT, slot=98), _effect_of(_GIFTS[what]), slot=99)
    # A permanent spell ignores its spell ability, and any other spell never enters.
    on_resolving = SpellAbility(If(Paid("gift"), given), zones=ON_THE_STACK)
    return keyword("gift", GIFT, _optional(Cost()), on_resolving, _when_it_enters("gift", given))


# Alternative costs.
paid_for("overload", OVERLOAD, lambda cost: (_instead(cost),))
paid_for("cleave", CLEAVE, lambda cost: (_instead(cost),))
paid_for("mutate", MUTATE, lambda cost: (_instead(cost),))
OCCURS.means("mutates", BecomesMarked(ANYTHING, "mutated"))
paid_for("bestow", BESTOW, lambda cost: (_instead(cost),))
paid_for("spectacle", SPECTACLE, lambda cost: (_instead(cost, Enabled("spectacle")),))
paid_for("surge", SURGE, lambda cost: (_instead(cost, Enabled("surge")),))
paid_for("prowl", PROWL, lambda cost: (_instead(cost, Enabled("prowl")),))
paid_for("freerunning", FREERUNNING, lambda cost: (_instead(cost, Enabled("freerunning")),))
_SLUNG = "Return a tapped creature you control to its owner's hand"
paid_for("web-slinging", WEB_SLINGING, lambda cost: (_instead(cost + cost_of(_SLUNG)),))
_EVOKED = _when_it_enters("evoke", Does(ControllerOf(THIS), Sacrifice(THIS), slot=1))
paid_for("evoke", EVOKE, lambda cost: (_instead(cost), _EVOKED))
paid_for("dash", DASH, lambda cost: (_instead(cost), *_for_a_turn("dash", Put(THIS, Destination(Zone.HAND)), "Haste")))
_BLITZED = "Haste\nWhen this permanent dies, draw a card."
paid_for("blitz", BLITZ, lambda cost: (_instead(cost), *_for_a_turn("blitz", Sacrifice(THIS), _BLITZED)))
_WARPED = in_order(Exile(THIS), SetAside(THIS, "warped"))
paid_for("warp", WARP, lambda cost: (AlternativeCost(None, cost, zones=(Zone.HAND,)), *_for_a_turn("warp", _WARPED)))
_VICTIM = Cost(actions=(Sacrifice(Chosen(all_of(CREATURE, YOURS), slot=1)),))
paid_for("emerge", EMERGE, lambda cost: (replace(_instead(cost + _VICTIM), discount="mana value"),))


@KEYWORD.rule("awaken <digits> — <mana>")
def _(count: int, mana: ManaCost) -> Abilities:
    land = Target(all_of(PERMANENT, HasType("land"), YOURS), slot=1)
    body = AddTypes(frozenset({"creature", "elemental"})), SetPowerToughness(0, 0), AddAbilities(defined("Haste"))
    effect = in_order(PutCounters(count, "+1/+1", land), Lasting((Affects(Recall(1), body),), FOREVER))
    return keyword("awaken", AWAKEN, _instead(Cost(mana)), SpellAbility(If(Paid("awaken"), effect), zones=ON_THE_STACK))


@KEYWORD.rule("prototype <mana> — <size>")
def _(mana: ManaCost, size: tuple[int, int]) -> Abilities:
    # The smaller cost is its mana cost, so this is no alternative cost (718.3).
    return keyword("prototype", PROTOTYPE, Prototype(mana, *size, zones=ON_THE_STACK))


# Paying, and what casting sets off.
for _name in ("convoke", "delve", "improvise", "split second", "fuse"):
    plain(_name)
for _name in ("affinity", "awaken", "casualty", "gift", "prototype", "splice"):
    KEYWORD_NAME.means(_name, _name)
named("storm", STORM, lambda: (_when_cast(_copies(EarlierSpells())),))
_SHOWN = IfDone(May(_copies(1)), Does(Chosen(OPPONENT, slot=2), _copies(1), slot=3))
named("demonstrate", DEMONSTRATE, lambda: (_when_cast(_SHOWN),))
named("cascade", CASCADE, lambda: (_when_cast(Cascade()),))


@KEYWORD.rule("affinity for <nouns>")
def _(test: Filter) -> Abilities:
    return keyword("affinity", AFFINITY, _cheaper_for_each(all_of(test, YOURS)))


def _cheaper_for_each(test: Filter) -> Ability:
    change = CostChange(Casts(ANYONE, IS_THIS), ("1",), times(-1, count_of(test)))
    return StaticAbility(None, (Affects(None, (change,)),), zones=ON_THE_STACK)


named("undaunted", UNDAUNTED, lambda: (_cheaper_for_each(OPPONENT),))


@KEYWORD.rule("splice onto <type> [or <type>] <casting-cost>")
def _(kind: str, other: str | None, cost: Cost) -> Abilities:
    onto = any_of(*map(HasType, filter(None, [kind, other])))
    return keyword("splice", SPLICE, Splice(onto, cost, zones=(Zone.HAND,)))


def _sunburst() -> Abilities:
    colors, is_creature = ManaSpent(THIS, "colors"), Fits(THIS, HasType("creature"))
    return (
        *as_this_enters(EnterWithCounters(colors, "+1/+1"), condition=is_creature),
        *as_this_enters(EnterWithCounters(colors, "charge"), condition=Untrue(is_creature)),
    )


named("sunburst", SUNBURST, _sunburst)


QUALIFIER.means("that convoked ( it | this spell|creature )", HelpedToPay())
FACT.add(
    "a|an <noun> was exiled with <this> 's delve ability",
    lambda test, _: Compare(Delved(test), ">=", 1),
)
