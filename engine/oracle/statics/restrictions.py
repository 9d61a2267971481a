"""Predicates that forbid, require or allow, and changes to costs."""

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.conditions import During
from engine.abilities.effects.flow import FOREVER, Duration, Lasting
from engine.abilities.filters import ANYTHING, Not, all_of
from engine.abilities.how_cast import CameFrom, TargetCount
from engine.abilities.mana import ManaCost
from engine.abilities.node import Condition, Filter, Pattern, Quantity, Rule
from engine.abilities.patterns import ANYONE, Casts, DealsDamage, GainsLife, GetsCounters, LosesGame, WinsGame
from engine.abilities.quantities import times
from engine.abilities.references import IS_THIS, IS_YOU, THIS, YOURS, Each, Involved
from engine.abilities.restrictions import (
    ActivatesAsThoughHasty,
    CantActivate,
    CantAttack,
    CantBeBlocked,
    CantBeCountered,
    CantBlock,
    CantCast,
    CantHappen,
    CastsAsThoughFlash,
    CostChange,
    DoesntUntap,
    ExtraLands,
    MustAttack,
    NoMaximumHandSize,
    SurvivesWithoutLife,
    Unpreventable,
)
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, ORACLE, PLAYER_PREDICATE, PREDICATE, STATEMENT, STATIC
from engine.oracle.phrases.references import as_filter


def everywhere(rule: Rule) -> tuple[Affects, ...]:
    return (Affects(None, (rule,)),)


def forbidding(event: Pattern) -> tuple[Affects, ...]:
    return everywhere(CantHappen(event))


PREDICATE.table(
    {
        "can't attack": (CantAttack(),),
        "can't block": (CantBlock(),),
        "can't attack or block": (CantAttack(), CantBlock()),
        "can't be blocked": (CantBeBlocked(),),
        "attack(s) each combat if able": (MustAttack(),),
        "doesn't|don't untap during ( your | its|their controller|controllers 's ) untap step(s)": (DoesntUntap(),),
    }
)
PREDICATE.add("can't attack <anything>", lambda defender: (CantAttack(defender),))
PREDICATE.add("can't block <nouns>", lambda attacker: (CantBlock(attacker),))
PREDICATE.add("can block only <nouns>", lambda attacker: (CantBlock(Not(attacker)),))
PREDICATE.add("can't be blocked by <nouns>", lambda blocker: (CantBeBlocked(blocker),))
PREDICATE.add("can't be blocked except by <nouns>", lambda blocker: (CantBeBlocked(Not(blocker)),))
STATEMENT.add(
    "<objects> doesn't|don't untap during its|their controller|controllers 's next untap step(s)",
    lambda ref: Lasting((Affects(ref, (DoesntUntap(),)),), Duration("next untap")),
)

PLAYER_PREDICATE.add("can't cast <nouns>", lambda spell: (CantCast(spell),))
PLAYER_PREDICATE.add("may cast <nouns> as though they had flash", lambda spell: (CastsAsThoughFlash(spell),))
PLAYER_PREDICATE.add("may play <count> additional land(s) [on each of your|their turns]", lambda n: (ExtraLands(n),))
PLAYER_PREDICATE.means("has|have no maximum hand size", (NoMaximumHandSize(),))

CONTINUOUS.add("<nouns> can't be countered", lambda spell: (Affects(Each(spell), (CantBeCountered(),)),))
CONTINUOUS.add("<someone> can't gain life", lambda player: forbidding(GainsLife(player)))
CONTINUOUS.add("<someone> can't lose the game", lambda player: forbidding(LosesGame(player)))
CONTINUOUS.add("<someone> can't win the game", lambda player: forbidding(WinsGame(player)))
CONTINUOUS.add("<someone> can't get [<counter>] counters", lambda player, kind: forbidding(GetsCounters(kind, player)))
CONTINUOUS.add("[<counter>] counters can't be put on <nouns>", lambda kind, on: forbidding(GetsCounters(kind, on)))
CONTINUOUS.add(
    "<objects> can't have [<counter>] counters put on it|them",
    lambda ref, kind: forbidding(GetsCounters(kind, as_filter(ref))),
)
CONTINUOUS.add(
    "<damage> can't be prevented", lambda combat: everywhere(Unpreventable(DealsDamage(ANYTHING, None, *combat)))
)
CONTINUOUS.add(
    "( activated abilities of <objects> | <its> activated abilities ) can't be activated @[unless "
    "they're mana abilities]",
    lambda ref, own, unless: (Affects(ref or own, (CantActivate(bool(unless)),)),),
)
CONTINUOUS.add(
    "you may activate abilities of <nouns> as though those creatures had haste",
    lambda test: (Affects(Each(test), (ActivatesAsThoughHasty(),)),),
)
STATIC.means(
    "this spell can't be countered", (StaticAbility(None, (Affects(THIS, (CantBeCountered(),)),), zones=(Zone.STACK,)),)
)

PRICE: Phrase[tuple[ManaCost, Quantity]] = ORACLE.phrase("price")
PRICE.add(
    "cost(s) <mana> @( more | less ) to cast [<for-each>]",
    lambda mana, way, each: None if "X" in mana else (mana, times(1 if way == "more" else -1, each or 1)),
)


@CONTINUOUS.rule("( <nouns> | each <noun> ) [<someone> cast(s)] <price>")
def _(many: Filter, one: Filter, caster: Filter | None, price: tuple[ManaCost, Quantity]) -> tuple[Affects, ...]:
    return everywhere(CostChange(Casts(caster or ANYONE, many or one), *price))


STATEMENT.add("<target> can't be countered", lambda ref: Lasting((Affects(ref, (CantBeCountered(),)),), FOREVER))
CONTINUOUS.add(
    "<someone> can't lose the game or win the game",
    lambda player: forbidding(LosesGame(player)) + forbidding(WinsGame(player)),
)
PLAYER_PREDICATE.means("don't|doesn't lose the game for having 0 or less life", (SurvivesWithoutLife(),))


@CONTINUOUS.rule("<nouns> you cast [<qualifiers>] <price> and can't be countered")
def _(test: Filter, more: tuple[Filter, ...] | None, price: tuple[ManaCost, Quantity]) -> tuple[Affects, ...]:
    spells = all_of(test, *(more or ()))
    safe = Affects(Each(all_of(spells, YOURS, CameFrom())), (CantBeCountered(),))
    return (*everywhere(CostChange(Casts(IS_YOU, spells), *price)), safe)


@STATIC.rule("this spell <price> [if <condition>]")
def _own_price(price: tuple[ManaCost, Quantity], condition: Condition | None) -> tuple[Ability, ...]:
    return (StaticAbility(condition, everywhere(CostChange(Casts(ANYONE, IS_THIS), *price)), zones=(Zone.STACK,)),)


STATIC.add("if <condition> , this spell <price>", lambda condition, price: _own_price(price, condition))
STATIC.add("during your turn , this spell <price>", lambda price: _own_price(price, During(IS_YOU)))


PRICE.add(
    "cost(s) {x} @( more | less ) to cast , where x is <amount>",
    lambda way, x: (("1",), times(1 if way == "more" else -1, x)),
)
PRICE.add(
    "cost <mana> @( more | less ) to cast for each target",
    lambda mana, way: (mana, times(1 if way == "more" else -1, TargetCount(Involved("subject")))),
)
