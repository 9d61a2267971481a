"""Damage, fights, life, winning and losing."""

from typing import Any

from engine.abilities.ability import Affects
from engine.abilities.conditions import Compare
from engine.abilities.effects.flow import Choose, Does, Duration, ForEach, Lasting, in_order
from engine.abilities.effects.library import DrawCards
from engine.abilities.effects.life import (
    AllDamageWithers,
    DamagedThisWay,
    DealDamage,
    DiesByPower,
    DoubleLife,
    ExchangeLife,
    ExchangeLifeWith,
    Fight,
    GainLife,
    Itself,
    LoseGame,
    LoseLife,
    PayAnyLife,
    PayLife,
    PaysLife,
    Portion,
    RemoveDamage,
    SetLife,
    TotalThisWay,
    WinGame,
)
from engine.abilities.filters import ANYTHING, ControlledBy, Is, IsKind, IsPlayer, Not, all_of
from engine.abilities.node import Effect, Node, Quantity, Ref, mentions, walk
from engine.abilities.patterns import ANYONE
from engine.abilities.quantities import Half, LifeTotal, StatOf, ThatMuch
from engine.abilities.references import (
    OPPONENT,
    YOU,
    Actor,
    Attached,
    ControllerOf,
    Each,
    Pronoun,
    Several,
    Target,
    This,
)
from engine.abilities.restrictions import TakesDamageAsPoison
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment, amend_last
from engine.oracle.grammar import (
    ACTION,
    CONTINUOUS,
    FOLLOW_UP,
    FOR_EACH,
    ORACLE,
    PLAYER,
    QUALIFIER,
    RECIPIENTS,
    STATEMENT,
    Parts,
)
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.events import PLAYER_DOES
from engine.oracle.phrases.numbers import MEASURE, scaled
from engine.oracle.phrases.references import ANY_TARGET, IT, THEM
from engine.records import replace

THAT_ONE = Pronoun("that", ANYTHING)

LIFE: Phrase[Quantity] = ORACLE.phrase("life")
LIFE.add("<number> life [<for-each>]", scaled)
LIFE.add("life equal to <amount>", lambda amount: amount)
ACTION.add("gain <life>", GainLife)
ACTION.add("lose <life>", LoseLife)
ACTION.add("win the game", WinGame)
ACTION.add("lose the game", LoseGame)

LIFE.add("half your|their life , rounded @( up | down )", lambda way: Half(LifeTotal(Actor()), way == "up"))
LIFE.add("an amount of life equal to <amount>", lambda amount: amount)
ACTION.add("pay life equal to <amount>", PayLife)
ACTION.add("pay half your|their life , rounded @( up | down )", lambda w: PayLife(Half(LifeTotal(Actor()), w == "up")))
ACTION.add("pay any amount of life", PayAnyLife)
PLAYER_DOES.means("pay(s) life", PaysLife(ANYONE))

ACTION.add("double <whose> life total", DoubleLife)
ACTION.add("exchange life totals with <player>", lambda other: ExchangeLife(Several((Actor(), other))))
STATEMENT.add("two target players exchange life totals", lambda: ExchangeLife(Target(IsPlayer(), 2, 2)))
ACTION.add("exchange <whose> life total with <its> @( power | toughness )", ExchangeLifeWith)


@STATEMENT.rule("<whose> life total becomes ( <number> | [equal to] <amount> )")
def _(player: Ref, number: Quantity | None, amount: Quantity) -> Effect:
    total = amount if number is None else number
    return Does(player, SetLife(Actor(), total)) if isinstance(player, Each) else SetLife(player, total)


MEASURE.means("the ( total [amount of] life | [amount of] life you ) lost this way", TotalThisWay("life lost"))
MEASURE.means("the [amount of] life [you] paid this way", TotalThisWay("life paid"))
MEASURE.means(
    "the [amount of] excess damage dealt [ to that creature | to it ] this way", TotalThisWay("excess damage")
)
FOR_EACH.means("for each 1 life lost this way", TotalThisWay("life lost"))
FOR_EACH.means("for each 1 damage dealt this way", TotalThisWay("damage dealt"))
FACT.means(
    "excess damage is|was dealt [ to that creature|permanent | to it ] this way",
    Compare(TotalThisWay("excess damage"), ">", 0),
)
QUALIFIER.means("dealt damage this way", DamagedThisWay())

_RECIPIENTS: Phrase[Ref] = ORACLE.phrase("damaged")
_RECIPIENTS.include(RECIPIENTS)
_RECIPIENTS.means("itself", Itself())
_RECIPIENTS.add("each of <how-many> other targets", lambda n: Target(ANY_TARGET, n[0], n[1], other=True))
PORTION: Phrase[Portion] = ORACLE.phrase("portion")
PORTION.add("<number> damage to <damaged> [<for-each>]", lambda n, to, each: Portion(scaled(n, each), to))
PORTION.add("an additional <number> damage to <damaged>", Portion)
PORTION.add("[an amount of] damage equal to <amount> to <damaged>", Portion)
PORTION.series("portions", "and")


def deals(source: Ref, first: Portion, *more: Portion) -> Effect | None:
    """Of several sources, each has its own "its" and "itself"."""
    if isinstance(source, This | Attached):
        first, *others = (replace(p, recipients=source) if p.recipients == Itself() else p for p in (first, *more))
        return DealDamage(source, first.amount, first.recipients, tuple(others))
    if any(portion.recipients == Itself() for portion in more):
        return None
    if first.recipients == Itself():
        return ForEach(source, DealDamage(IT, first.amount, THAT_ONE, more))
    damage = DealDamage(source, first.amount, first.recipients, more)
    several = isinstance(source, Each | Several) or source == THEM or getattr(source, "most", 1) != 1
    if several and any(IT in walk(portion) for portion in (first, *more)):
        return ForEach(source, replace(damage, source=IT))
    return damage


_DEALS = "<objects> [each] deal(s)"
STATEMENT.add(f"{_DEALS} <portion>", deals)
STATEMENT.add(f"{_DEALS} damage to <damaged> equal to <amount>", lambda source, to, n: _amount_last(source, to, n))
STATEMENT.add(
    f"{_DEALS} damage equal to their @( power | toughness ) to <damaged>",
    lambda source, stat, to: deals(source, Portion(StatOf(IT, stat), to)),
)


@STATEMENT.rule(f"{_DEALS} <portions>")
def _(source: Ref, portions: tuple[Portion, ...]) -> Effect | None:
    # After another amount, "that much" could mean that one, or the triggering event's.
    unclear = any(mentions(later, ThatMuch) for later in portions[1:]) and not mentions(portions[0], ThatMuch)
    return None if unclear else deals(source, *portions)


@STATEMENT.rule("<this> <predicates> <duration> and deals <portion>")
def _(this: Ref, parts: Parts, duration: Duration, portion: Portion) -> Effect | None:
    damage = deals(this, portion)
    return damage and in_order(Lasting((Affects(this, parts),), duration), damage)


def _amount_last(source: Ref, recipients: Ref, amount: Quantity) -> Effect | None:
    """An amount that follows its recipient can refer back to it: "the number of cards in that player's hand"."""
    back = (
        [part for part in walk(amount) if isinstance(part, Pronoun) and part != IT] if isinstance(amount, Node) else []
    )
    if back and isinstance(recipients, Each) and isinstance(source, This):
        return ForEach(recipients, DealDamage(source, amount, THAT_ONE))
    if back and isinstance(recipients, Target) and recipients.most == 1 and isinstance(source, This):
        return in_order(Choose(recipients), DealDamage(source, amount, THAT_ONE))
    return deals(source, Portion(amount, recipients))


STATEMENT.add("<objects> fight(s) <objects>", Fight)
STATEMENT.add("<objects> fight each other", lambda both: Fight(both, None))
ACTION.add("remove all damage [marked] from|on <objects>", RemoveDamage)


def _rider(**change: Any) -> Amendment:
    return lambda before: amend_last(before, lambda e: replace(e, **change) if isinstance(e, DealDamage) else None)


FOLLOW_UP.add("( the | that | this ) damage can't be prevented", lambda: _rider(preventable=False))
FOLLOW_UP.add(
    "excess damage is dealt to that creature 's controller instead", lambda: _rider(excess_to_controller=True)
)
PLAYER.means("that player or that planeswalker 's controller", ControllerOf(THAT_ONE))
PLAYER.means("the source 's controller", ControllerOf(Pronoun("that", IsKind("object"))))
CONTINUOUS.means("all damage is dealt as though its source had wither", (Affects(None, (AllDamageWithers(),)),))


CONTINUOUS.means(
    "all damage is dealt to you as though its source had infect", (Affects(YOU, (TakesDamageAsPoison(),)),)
)
ACTION.add("gain life and draw cards equal to <amount>", lambda n: in_order(GainLife(n), DrawCards(n)))
PLAYER.means("each other opponent", Each(all_of(OPPONENT, Not(Is(Pronoun("player"))))))
FOLLOW_UP.add(
    "if the creature you control has trample , excess damage is dealt to that creature 's controller instead",
    lambda: lambda before: _trampling(before) if isinstance(before, DealDamage) else None,
)


def _trampling(damage: DealDamage) -> Effect | None:
    is_plain = isinstance(damage.source, Target) and mentions(damage.source, ControlledBy) and not damage.more
    return replace(damage, excess_to_controller=True, excess_needs="trample") if is_plain else None


LIFE.means("half your|their life", Half(LifeTotal(Actor()), None))


CONTINUOUS.add(
    "lethal damage dealt to <nouns> is determined by their power rather than their toughness",
    lambda test: (Affects(Each(test), (DiesByPower(),)),),
)
