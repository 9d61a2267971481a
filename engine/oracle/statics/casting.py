"""What raises or lowers the cost of casting and activating, and what is said of how a spell was cast."""

from engine.abilities.ability import Ability, Affects, AlternativeCost, Cost, StaticAbility
from engine.abilities.activating import AbilityCostChange, OwnCostChange
from engine.abilities.casting import ColoredReduction, CostFloor, ExtraCost, NextSpell, Resolves
from engine.abilities.changes import AddAbilities
from engine.abilities.conditions import Both, Compare, During, Fits, Paid, Untrue
from engine.abilities.effects.flow import END_OF_TURN, Lasting
from engine.abilities.effects.life import PayLife
from engine.abilities.filters import ControlledBy, Not, OwnedBy, all_of, places
from engine.abilities.how_cast import CameFrom, ManaSpent, NthOfTurn, TargetCount, TimesPaid, WasPaid
from engine.abilities.mana import MANA_TYPES, ManaCost
from engine.abilities.node import Condition, Filter, Pattern, Quantity, Ref
from engine.abilities.patterns import ANYONE, Casts, Nth
from engine.abilities.quantities import times
from engine.abilities.references import IS_THIS, IS_YOU, THIS, YOU, YOURS, Each
from engine.abilities.replacements import Divert, Replacement
from engine.abilities.restrictions import CantBeCountered, CastsAsThoughFlash, CostChange
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import (
    CONTINUOUS,
    FOR_EACH,
    LIMIT,
    NOUN,
    NOUNS,
    ORACLE,
    QUALIFIER,
    STATEMENT,
    STATIC,
    Effects,
    Parts,
)
from engine.oracle.lines import defined
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.numbers import MEASURE
from engine.oracle.phrases.references import THEM
from engine.oracle.statics.restrictions import everywhere
from engine.records import replace

Price = tuple[ManaCost, Quantity]
ON_THE_STACK = (Zone.STACK,)

# Which costs were paid.
_PAID: Phrase[str] = ORACLE.phrase("paid")
_PAID.table({"kicked": "kicker", "bargained": "bargain"})
_PAID.add("kicked with its <mana> kicker", lambda mana: f"kicker {' '.join(mana)}")
_PAID.add("cast using <keyword-name>", str)
NOUN.add("kicked <noun>", lambda test: all_of(test, WasPaid("kicker")))
NOUNS.add("kicked <nouns>", lambda test: all_of(test, WasPaid("kicker")))
FACT.add("( <this> | it ) was <paid>", lambda _, name: Paid(name))
FACT.add("<object> wasn't <paid>", lambda ref, name: Untrue(Fits(ref, WasPaid(name))))
FACT.add("( its | the | <this> 's ) <keyword-name> cost was paid", lambda _, name: Paid(name))
FACT.means("the <mana> cost was paid", Paid("its alternative cost"))
FACT.means("( its | <this> 's ) additional cost was paid", Paid("additional"))
FACT.add("<object> was cast for its <keyword-name> cost", lambda ref, name: Fits(ref, WasPaid(name)))
FACT.table({"the gift was promised": Paid("gift"), "the gift wasn't promised": Untrue(Paid("gift"))})
FACT.table({"( <this> | it ) escaped": Paid("escape"), "( <this> | it ) was foretold": Paid("foretell")})
FOR_EACH.means("for each time ( <this> | it ) was kicked", TimesPaid("kicker"))
MEASURE.means("the number of times ( <this> | it ) was kicked", TimesPaid("kicker"))
FOR_EACH.means("for each target beyond the first", TargetCount(THIS, beyond=1))

# The mana that was spent.
_MANA_OF: Phrase[str] = ORACLE.phrase("mana-of")
_MANA_OF.table({"mana": "", "colorless mana": "C", "colors of mana": "colors"})
_MANA_OF.add("<color> mana", str)
_MANA_OF.add("mana from ( a|an <type> | <types> )", lambda one, many: one or many)
MEASURE.add("the amount|number of <mana-of> spent to cast <object>", lambda of, ref: ManaSpent(ref, of))
FOR_EACH.add("for each <mana-of> spent to cast <object>", lambda of, ref: ManaSpent(ref, of))
FOR_EACH.add("for each color of mana spent to cast <object>", lambda ref: ManaSpent(ref, "colors"))
FACT.add("<bound> <mana-of> was|were spent to cast <object>", lambda n, of, ref: Compare(ManaSpent(ref, of), *n))
FACT.add("no <mana-of> was spent to cast <object>", lambda of, ref: Compare(ManaSpent(ref, of), "==", 0))
FACT.add("<mana-of> was spent to cast <object>", lambda of, ref: Compare(ManaSpent(ref, of), ">=", 1))
FACT.means("none of them were cast or no mana was spent to cast them", Compare(ManaSpent(THEM), "==", 0))


@FACT.rule("<mana> @( was | wasn't ) spent to cast <object>")
def _(mana: ManaCost, was: str, ref: Ref) -> Condition | None:
    each = tuple(Compare(ManaSpent(ref, symbol), ">=", mana.count(symbol)) for symbol in dict.fromkeys(mana))
    fact = Both(each) if each[1:] else each[0]
    return None if not set(mana) <= set(MANA_TYPES) else fact if was == "was" else Untrue(fact)


# Spells, by who casts them and from where.
_ZONES: Phrase[Filter] = ORACLE.phrase("from-zones")
_ZONES.table(
    {
        "from ( your | their ) hand(s)": CameFrom((Zone.HAND,)),
        "from anywhere other than ( your | their ) hand(s)": Not(CameFrom((Zone.HAND,))),
        "from exile": CameFrom((Zone.EXILE,)),
        "from ( a graveyard | graveyards )": CameFrom((Zone.GRAVEYARD,)),
        "from your graveyard": all_of(CameFrom((Zone.GRAVEYARD,)), OwnedBy(IS_YOU)),
        "from graveyards or libraries": CameFrom((Zone.GRAVEYARD, Zone.LIBRARY)),
        "from graveyards or [from] exile": CameFrom((Zone.GRAVEYARD, Zone.EXILE)),
    }
)
_NARROWER: Phrase[Filter] = ORACLE.phrase("after-cast")
_NARROWER.include(_ZONES)
_NARROWER.add("<qualifiers>", lambda tests: None if places(all_of(*tests)) else all_of(*tests))


@CONTINUOUS.rule("( <nouns> | each <noun> ) <someone> cast(s) [<after-cast>] has|have <keyword> [and <keyword>]")
def _(
    many: Filter,
    one: Filter,
    caster: Filter,
    more: Filter | None,
    first: tuple[Ability, ...],
    second: tuple[Ability, ...],
) -> Effects | None:
    spells = Each(all_of(many or one, ControlledBy(caster), CameFrom(), more))
    abilities = first + (second or ())
    # These two are asked of a card before it is a spell.
    too_late = any(isinstance(a, AlternativeCost) or a.keyword == "flash" for a in abilities)
    return None if too_late else (Affects(spells, (AddAbilities(abilities),)),)


@CONTINUOUS.rule("the <nth> <noun> you cast [<from-zones>] each turn has <keyword>")
def _(n: int, test: Filter, origin: Filter | None, abilities: tuple[Ability, ...]) -> Effects | None:
    spells = all_of(test, YOURS, CameFrom(), origin)
    too_late = any(isinstance(ability, AlternativeCost) for ability in abilities)
    return None if too_late else (Affects(Each(all_of(spells, NthOfTurn(spells, n))), (AddAbilities(abilities),)),)


QUALIFIER.add("that 's the <nth> <noun> cast this turn", lambda n, test: NthOfTurn(test, n))
FACT.add(
    "<object> was|'s|is the <nth> <noun> ( you | you've ) cast this turn",
    lambda ref, n, test: Fits(ref, NthOfTurn(all_of(test, YOURS), n)),
)
_CASTS: Phrase[Pattern] = ORACLE.phrase("priced-spells")
_CASTS.add("( <nouns> | each <noun> ) <someone> cast(s) <after-cast>", lambda a, b, who, t: Casts(who, all_of(a, b, t)))
_CASTS.add("the <nth> <noun> you cast each turn", lambda n, test: Nth(Casts(IS_YOU, test), n, "player"))
CONTINUOUS.add("<priced-spells> <price>", lambda event, price: everywhere(CostChange(event, *price)))
CONTINUOUS.add(
    "<priced-spells> cost(s) an additional <number> life to cast",
    lambda event, life: everywhere(ExtraCost(event, Cost(actions=(PayLife(life),)))),
)
STATEMENT.add(
    "<nouns> <someone> cast(s) this turn <price>",
    lambda test, caster, price: Lasting(everywhere(CostChange(Casts(caster, test), *price)), END_OF_TURN),
)
CONTINUOUS.add(
    "each spell that would cost less than <digits> mana to cast costs <digits> mana to cast",
    lambda least, again: everywhere(CostFloor(least)) if least == again else None,
)


@STATIC.rule("this spell costs {x} @( more | less ) to cast , where x is <amount>")
def _(way: str, x: Quantity) -> tuple[Ability, ...]:
    change = CostChange(Casts(ANYONE, IS_THIS), ("1",), times(1 if way == "more" else -1, x))
    return (StaticAbility(None, everywhere(change), zones=ON_THE_STACK),)


@STATIC.rule("this spell costs <number> life more to cast for each target")
def _(life: Quantity) -> tuple[Ability, ...]:
    cost = Cost(actions=(PayLife(times(life, TargetCount(THIS))),))
    return (StaticAbility(None, everywhere(ExtraCost(Casts(ANYONE, IS_THIS), cost)), zones=ON_THE_STACK),)


@STATIC.rule("<nouns> you cast cost <mana> less to cast . this effect reduces only the amount of colored mana you pay")
def _(test: Filter, mana: ManaCost) -> tuple[Ability, ...]:
    return (StaticAbility(None, everywhere(ColoredReduction(Casts(IS_YOU, test), mana))),)


_GETS: Phrase[Parts] = ORACLE.phrase("next-spell-gets")
_GETS.means("can't be countered", (CantBeCountered(),))
_GETS.add("<price>", lambda price: (CostChange(Casts(ANYONE, IS_THIS), *price),) if isinstance(price[1], int) else None)
_GETS.add("has @( cascade | convoke | improvise | storm )", lambda name: (AddAbilities(defined(name)),))
STATEMENT.add(
    "<nouns> you cast this turn can't be countered",
    lambda test: Lasting((Affects(Each(all_of(test, YOURS, CameFrom())), (CantBeCountered(),)),), END_OF_TURN),
)
STATEMENT.add("the next <noun> you cast this turn <next-spell-gets>", NextSpell)
STATEMENT.add(
    "the next time you cast a|an <noun> [<from-zones>] this turn , "
    "put that card into your hand instead of into your graveyard as it resolves",
    lambda test, origin: NextSpell(all_of(test, origin), (Replacement(Resolves(IS_THIS), None, Divert(Zone.HAND)),)),
)
STATEMENT.add(
    "you may cast <nouns> this turn as though they had flash",
    lambda test: Lasting((Affects(YOU, (CastsAsThoughFlash(test),)),), END_OF_TURN),
)

# The costs of activated abilities.
_ABILITY_PRICE: Phrase[Price] = ORACLE.phrase("ability-price")
_ABILITY_PRICE.add(
    "cost(s) <mana> @( more | less ) to activate [<for-each>]",
    lambda mana, way, each: None if "X" in mana else (mana, times(1 if way == "more" else -1, each or 1)),
)
_ABILITY_PRICE.add("cost(s) {x} less to activate , where x is <amount>", lambda x: (("1",), times(-1, x)))
_CHANGE: Phrase[Affects] = ORACLE.phrase("ability-cost-change")


@_CHANGE.rule(
    "( activated abilities of <objects> | <its> activated abilities | activated abilities ) <ability-price> "
    "@[unless they're mana abilities]"
)
def _(of: Ref | None, own: Ref | None, price: Price, but_mana: str) -> Affects:
    return Affects(of or own, (AbilityCostChange(*price, except_mana=bool(but_mana)),))


@_CHANGE.rule(
    "@[equip | cycling | ninjutsu | exhaust | boast] abilities <someone> activate(s) @[that aren't mana abilities] "
    "<ability-price>"
)
def _(keyword: str, player: Filter, but_mana: str, price: Price) -> Affects:
    return Affects(None, (AbilityCostChange(*price, player, keyword, bool(but_mana)),))


_CHANGE.add(
    "equip costs you pay cost <mana> less", lambda mana: Affects(None, (AbilityCostChange(mana, -1, IS_YOU, "equip"),))
)
CONTINUOUS.add("<ability-cost-change>", lambda change: (change,))


@STATIC.rule(
    "<ability-cost-change> . this effect can't reduce the mana in ( that cost | that ability 's activation cost ) "
    "to less than one mana"
)
def _(change: Affects) -> tuple[Ability, ...]:
    parts = tuple(replace(part, leaves_one=True) for part in change.parts if isinstance(part, AbilityCostChange))
    return (StaticAbility(None, (replace(change, parts=parts),)),)


LIMIT.add(
    "this ability <ability-price> [if <condition>]",
    lambda price, condition: (OwnCostChange(price[0], price[1], condition),),
)


STATIC.add(
    "<nouns> <someone> cast(s) during your turn <price>",
    lambda test, caster, price: (StaticAbility(During(IS_YOU), everywhere(CostChange(Casts(caster, test), *price))),),
)
_CHANGE.add(
    "abilities <someone> activate(s) <ability-price> @[unless they're mana abilities]",
    lambda player, price, but_mana: Affects(None, (AbilityCostChange(price[0], price[1], player, "", bool(but_mana)),)),
)
FACT.add("it 's <paid>", Paid)
