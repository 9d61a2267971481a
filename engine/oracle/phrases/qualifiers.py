"""Words around a noun that compare it with something, or say what else it is."""

from engine.abilities.conditions import Fits
from engine.abilities.filters import (
    ColorCount,
    Comparison,
    HasAttached,
    HasChosen,
    HasCounters,
    HasKeyword,
    HasStat,
    HasType,
    InZone,
    Is,
    IsKind,
    Named,
    Not,
    OwnedBy,
    Stat,
    all_of,
    any_of,
    places,
)
from engine.abilities.node import Condition, Filter, Quantity, Ref
from engine.abilities.quantities import StatOf
from engine.abilities.references import IS_THIS, IS_YOU, YOU, YOURS, Each, TopCards
from engine.abilities.relations import (
    AttachedTo,
    CreatedByThis,
    HasActivatedAbility,
    HasAdventure,
    HasChosenParity,
    HasExtreme,
    HasManaCost,
    HasNoAbilities,
    HasParity,
    HasTotalSize,
    HasXInCost,
    IsModified,
    IsTransformed,
    OfThat,
    Shares,
    StatsCompare,
)
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import ORACLE, QUALIFIER, QUALITY
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.numbers import STAT
from engine.oracle.phrases.references import IT

QUALITY.table({"modified": IsModified(), "transformed": IsTransformed()})
QUALITY.table({"equipped": HasAttached(HasType("equipment")), "enchanted": HasAttached(HasType("aura"))})

_ALSO: Phrase[Filter] = ORACLE.phrase("also-is")  # what follows "that's"
_ALSO.add("<quality>", all_of)
_ALSO.add("( [a|an] <type> | <types> )", lambda one, many: HasType(one or many))
_ALSO.table({"( a token | tokens )": IsKind("token"), "a commander": IsKind("commander")})
_ALSO.table({"one or more colors": ColorCount(">=", 1), "all colors": ColorCount("==", 5)})
_ALSO.add("exactly <digits> colors", lambda n: ColorCount("==", n))
_ALSO.series("either-also", "or|and/or")
_ONE_OF = "( <also-is> | <either-also> )"
QUALIFIER.add(f"that 's|is|are {_ONE_OF}", lambda one, many: one or any_of(*many))
QUALIFIER.add(f"that ( isn't|aren't | 's not ) {_ONE_OF}", lambda one, many: Not(one or any_of(*many)))
QUALIFIER.add("other than <object>", lambda ref: Not(Is(ref)))
QUALIFIER.add("not named <name>", lambda name: Not(Named(name)))
QUALIFIER.add("[that 's|are] attached to <any-one>", AttachedTo)
FACT.add("<object> is|'s attached to <any-one>", lambda ref, host: Fits(ref, AttachedTo(host)))
QUALIFIER.table(
    {
        "you control but don't own": all_of(YOURS, Not(OwnedBy(IS_YOU))),
        "you own but don't control": all_of(OwnedBy(IS_YOU), Not(YOURS)),
        "you [both] own and control": all_of(OwnedBy(IS_YOU), YOURS),
        "that has|have an adventure": HasAdventure(),
        "with no abilities": HasNoAbilities(),
        "with {x} in its|their mana cost(s)": HasXInCost(),
    }
)

QUALIFIER.add("with <either-keyword-name>", lambda names: any_of(*map(HasKeyword, names)))
QUALIFIER.add("without <either-keyword-name>", lambda names: Not(any_of(*map(HasKeyword, names))))
QUALIFIER.add("that has|have <possession>", all_of)
QUALIFIER.add("that doesn't|don't have <possession>", Not)
QUALIFIER.add(f"with {STAT} <digits> or <digits>", lambda s, a, b: any_of(HasStat(s, "==", a), HasStat(s, "==", b)))
QUALIFIER.add("with [an] @( odd | even ) mana value(s)", lambda parity: HasParity("mana value", parity == "odd"))
QUALIFIER.add(
    f"with {STAT} @( greater | less ) than its|their {STAT}",
    lambda first, way, second: (
        None if first == second else StatsCompare(first, ">" if way == "greater" else "<", second)
    ),
)
_RELATIVE: dict[str, Comparison] = {"lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">="}
QUALIFIER.add(
    f"with @( {' | '.join(_RELATIVE)} ) {STAT}", lambda way, stat: HasStat(stat, _RELATIVE[way], StatOf(IT, stat))
)


@QUALIFIER.rule("with power or toughness <bound>")
def _(bound: tuple[Comparison, Quantity]) -> Filter:
    return any_of(HasStat("power", *bound), HasStat("toughness", *bound))


@QUALIFIER.rule(f"with the @( greatest | highest | least | lowest ) {STAT} among <nouns>")
def _(which: str, stat: Stat, among: Filter) -> Filter | None:
    return HasExtreme(which in ("greatest", "highest"), stat, among) if places(among) else None


_COMPARED: Phrase[Ref] = ORACLE.phrase("compared")
_COMPARED.add("<object>", lambda ref: ref)
_COMPARED.add("a|an <noun>", lambda test: Each(test) if places(test) else None)
_SHARED = "a @( color | creature type | card type | land type | permanent type ) with <compared>"
QUALIFIER.add(f"that share(s) {_SHARED}", Shares)
QUALIFIER.add(f"that doesn't|don't share {_SHARED}", lambda what, ref: Not(Shares(what, ref)))
QUALIFIER.add("that has|have the same @( name | mana value ) as <compared>", Shares)
QUALIFIER.add("with the same mana value as <compared>", lambda ref: Shares("mana value", ref))
QUALIFIER.add("with the same name as a|an <noun>", lambda test: Shares("name", Each(test)) if places(test) else None)
FACT.add(f"<object> shares {_SHARED}", lambda subject, what, ref: Fits(subject, Shares(what, ref)))

QUALITY.add("<size>", lambda size: all_of(HasStat("power", "==", size[0]), HasStat("toughness", "==", size[1])))
QUALIFIER.table(
    {
        "of that type": OfThat("creature type"),
        "of that color": OfThat("color"),
        "that isn't|aren't of the chosen type": Not(HasChosen("creature type")),
        "created with <this>": CreatedByThis(),
    }
)
QUALIFIER.add("with mana cost <mana> or <mana>", lambda *costs: any_of(*map(HasManaCost, costs)))
QUALIFIER.add("except for <nouns>", Not)
FACT.add("<object> has the same @( name | mana value ) as <object>", lambda it, what, ref: Fits(it, Shares(what, ref)))
FACT.add("the top card of your library is <state>", lambda state: Fits(TopCards(1, YOU), state))


@FACT.rule("<object> doesn't have the same name as another <noun> [or a|an <noun>]")
def _(ref: Ref, rivals: Filter, more: Filter | None) -> Condition:
    namesakes = any_of(all_of(rivals, Not(Is(ref))), *filter(None, [more]))
    return Fits(ref, Not(Shares("name", Each(namesakes))))


QUALIFIER.add(f"each with {STAT} <bound>", lambda stat, bound: HasStat(stat, *bound))
QUALIFIER.add(
    f"with {STAT} <digits> , <digits> , or <digits>", lambda s, *ns: any_of(*(HasStat(s, "==", n) for n in ns))
)
QUALIFIER.add("without a|an <counter> counter on it", lambda kind: Not(HasCounters(kind)))
QUALIFIER.means("with another aura attached to it", HasAttached(all_of(HasType("aura"), Not(IS_THIS))))
QUALIFIER.means(
    "you own in exile and in your graveyard",
    all_of(any_of(InZone(Zone.EXILE), InZone(Zone.GRAVEYARD)), OwnedBy(IS_YOU)),
)
QUALIFIER.add(
    f"that shares a @( creature type | card type | color ) with <compared> and has {STAT} <bound>",
    lambda what, ref, stat, bound: all_of(Shares(what, ref), HasStat(stat, *bound)),
)
QUALIFIER.add("with a different name than each <noun>", lambda test: Not(Shares("name", Each(test))))
QUALIFIER.add("total in <pile>", all_of)


QUALIFIER.add("with total power and toughness <bound>", lambda bound: HasTotalSize(*bound))
QUALIFIER.means("with mana value of the chosen quality", HasChosenParity())
QUALIFIER.add("owned by <someone>", OwnedBy)


QUALIFIER.means("with an activated ability that isn't a mana ability", HasActivatedAbility(mana=False))
QUALIFIER.means("with a mana ability", HasActivatedAbility(mana=True))
QUALIFIER.means("without mana abilities", Not(HasActivatedAbility(mana=True)))
QUALIFIER.means("that has an activated ability with {t} in its cost", HasActivatedAbility(None, taps=True))
