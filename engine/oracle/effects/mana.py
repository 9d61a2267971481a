"""Adding mana, and replacing the mana that a permanent is tapped for (rule 106)."""

from itertools import combinations

from engine.abilities.ability import Affects
from engine.abilities.effects.flow import FOREVER, Lasting
from engine.abilities.effects.mana import (
    CHOSEN_COLOR,
    AddMana,
    ChooseColorOf,
    ChosenColor,
    ChosenDevotion,
    ColorsOf,
    CommanderColors,
    CouldMake,
    CouldProduce,
    ManaKind,
    MultiplyMana,
    Produced,
    ProduceInstead,
    Symbols,
    SymbolsOf,
)
from engine.abilities.filters import ANYTHING, HasType, Is, any_of
from engine.abilities.mana import COLORS, MANA_TYPES, ManaCost
from engine.abilities.node import Alteration, Condition, Effect, Filter, Pattern, Quantity, Ref
from engine.abilities.patterns import ANYONE, AnyEvent, StepBegins, TappedForMana
from engine.abilities.references import IS_YOU, Each
from engine.abilities.steps import MAIN_PHASES
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment, upgrade
from engine.oracle.grammar import ACTION, CONTINUOUS, FOLLOW_UP, ORACLE, QUALIFIER, SENTENCE, STATEMENT
from engine.oracle.phrases.events import OCCURS
from engine.oracle.phrases.numbers import MEASURE, scaled
from engine.oracle.statics.replacements import replacing
from engine.records import replace

ANY_COLOR = Symbols(tuple(COLORS))


def _plain(symbols: ManaCost) -> str | None:
    return "".join(symbols) if all(symbol in MANA_TYPES for symbol in symbols) else None


_RUN: Phrase[str] = ORACLE.phrase("mana-run")
_RUN.add("<mana>", _plain)
_RUN.series("mana-runs", "or|and/or")
SYMBOLS: Phrase[ManaKind] = ORACLE.phrase("symbols")
SYMBOLS.add("<mana-run>", lambda run: Symbols((run,)))
SYMBOLS.add("<mana-runs>", Symbols)

KIND: Phrase[ManaKind] = ORACLE.phrase("mana-kind")  # after "one mana of"
KIND.means("( any [one] color | a color of your choice )", ANY_COLOR)
KIND.means("( the chosen | that ) color", ChosenColor())
KIND.means("any color in your commander 's color identity", CommanderColors())
KIND.means("any type that ( land|permanent|creature|artifact | artifact token ) produced", Produced())
KIND.add("any [one] color among <nouns>", lambda test: ColorsOf(Each(test)))
KIND.add("any of <its> colors", ColorsOf)


@KIND.rule("any [one] @( color | type ) ( that a|an <noun> | [that] <object> ) could produce")
def _(what: str, any_such: Filter | None, one: Ref) -> ManaKind:
    return CouldProduce(Each(any_such) if any_such else one, what == "color")


_ADD = "add [an additional]"
ACTION.add(f"{_ADD} <symbols> [<for-each>]", lambda kind, each: AddMana(scaled(1, each), kind))
ACTION.add(f"{_ADD} <number> <symbols>", AddMana)
ACTION.add(f"{_ADD} <number> [additional] mana of <mana-kind> [<for-each>]", lambda n, k, e: AddMana(scaled(n, e), k))
ACTION.add("add an amount of <symbols> equal to <amount>", lambda kind, amount: AddMana(amount, kind))
ACTION.add("add an amount of mana of <mana-kind> equal to <amount>", lambda kind, amount: AddMana(amount, kind))
ACTION.add(
    f"{_ADD} <number> mana in any combination of ( colors | <symbols> )", lambda n, k: AddMana(n, k or ANY_COLOR, True)
)
ACTION.add("add <symbols> or one mana of the chosen color", lambda kind: AddMana(1, ChosenColor(kind.options)))
ACTION.add("choose a color of a|an <noun>", lambda test: ChooseColorOf(Each(test)))
SENTENCE.add(
    "for each color among <nouns> , add one mana of that color", lambda test: AddMana(1, ColorsOf(Each(test), True))
)


@FOLLOW_UP.rule("if <condition> , add <number> mana of that type instead")
def _(condition: Condition, amount: Quantity) -> Amendment:
    return upgrade(condition, lambda usual: replace(usual, amount=amount) if isinstance(usual, AddMana) else None)


MEASURE.means("your devotion to that color", ChosenDevotion())
QUALIFIER.add("that could produce <mana-run>", lambda run: CouldMake(Symbols((run,))) if len(run) == 1 else None)
QUALIFIER.add(
    "that could produce any type of mana <object> could produce", lambda ref: CouldMake(CouldProduce(ref, False))
)
QUALIFIER.add(
    "that is snow or could produce <mana-run>", lambda run: any_of(HasType("snow"), CouldMake(Symbols((run,))))
)
OCCURS.means("is tapped for mana of the chosen color", TappedForMana(ANYONE, ANYTHING, CHOSEN_COLOR))
SENTENCE.add(
    "for each colored mana symbol in <its> mana cost , add one mana of that color", lambda it: AddMana(1, SymbolsOf(it))
)

_TAPPED: Phrase[Pattern] = ORACLE.phrase("tapped-for-mana")
_TAPPED.add("<someone> tap(s) <something> for mana", TappedForMana)
_TAPPED.add("<something> is tapped for mana", lambda tapped: TappedForMana(ANYONE, tapped))
_TAPPED.add("<something> is tapped for <digits> or more mana", lambda it, n: TappedForMana(ANYONE, it, None, n))

_PRODUCT: Phrase[ManaKind] = ORACLE.phrase("product")
_PRODUCT.include(SYMBOLS)
_PRODUCT.means("colorless mana", Symbols(("C",)))
_PRODUCT.add("[one] mana of <mana-kind>", lambda kind: kind)

_INSTEAD: Phrase[Alteration] = ORACLE.phrase("produces")
_INSTEAD.add("( twice | <digits> times ) as much of that mana instead", lambda factor: MultiplyMana(factor or 2))
_INSTEAD.add(
    "<product> instead of any other @( type and amount | type | color )",
    lambda kind, what: ProduceInstead(kind, what != "type and amount", what == "color"),
)
CONTINUOUS.add("if <tapped-for-mana> , ( it | that <sort> ) produces <produces>", lambda e, _, how: replacing(e, how))
CONTINUOUS.add("<nouns> tapped for mana produce <produces>", lambda it, how: replacing(TappedForMana(ANYONE, it), how))
ORACLE.phrases["next-moment"].means(
    "the beginning of your next main phase", AnyEvent(tuple(StepBegins(step, IS_YOU) for step in MAIN_PHASES))
)

_EACH_PRODUCES: Phrase[tuple[Filter, ManaKind]] = ORACLE.phrase("kind-produces")
_EACH_PRODUCES.add("<nouns> produce <symbols>", lambda lands, kind: (lands, kind))
_EACH_PRODUCES.series("kinds-produce", "and")


@CONTINUOUS.rule("if tapped for mana , <kinds-produce> instead of any other type")
def _(each: tuple[tuple[Filter, ManaKind], ...]) -> tuple[Affects, ...]:
    return sum((replacing(TappedForMana(ANYONE, lands), ProduceInstead(kind, True)) for lands, kind in each), ())


@STATEMENT.rule("if <target> is tapped for mana , it produces <product> instead of <color> mana")
def _(land: Ref, kind: ManaKind, color: str) -> Effect:
    return Lasting(replacing(TappedForMana(ANYONE, Is(land)), ProduceInstead(kind, True, only=color)), FOREVER)


ACTION.add(
    "add two mana of different colors", lambda: AddMana(1, Symbols(tuple(map("".join, combinations("WUBRG", 2)))))
)
