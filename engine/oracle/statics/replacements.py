"""Replacement and prevention effects: "instead", "prevent", "enters with" and "as this enters"."""

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.effects.flow import END_OF_TURN, IfDone, Lasting
from engine.abilities.effects.permanents import Tap
from engine.abilities.filters import ANYTHING, Is
from engine.abilities.node import Alteration, Condition, Effect, Filter, Pattern, Quantity, Ref
from engine.abilities.patterns import CreatesTokens, DealsDamage, Draws, GainsLife, GetsCounters, Moves
from engine.abilities.quantities import Sum, ThatMuch, times
from engine.abilities.references import IS_THIS, IS_YOU, Each
from engine.abilities.replacements import (
    AsItEnters,
    Divert,
    DoInstead,
    EnterAsCopy,
    EnterTapped,
    EnterWithCounters,
    Prevent,
    Replacement,
    Resize,
)
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, ORACLE, STATEMENT, STATIC
from engine.oracle.phrases.numbers import scaled
from engine.oracle.phrases.references import as_filter

Effects = tuple[Affects, ...]


def replacing(event: Pattern, *alterations: Alteration, condition: Condition | None = None) -> Effects:
    return (Affects(None, tuple(Replacement(event, condition, alteration) for alteration in alterations)),)


def entering(subject: Filter) -> Pattern:
    return Moves(subject, None, Zone.BATTLEFIELD)


def as_this_enters(*alterations: Alteration, condition: Condition | None = None) -> tuple[Ability, ...]:
    return (StaticAbility(None, replacing(entering(IS_THIS), *alterations, condition=condition)),)


# Entering the battlefield (614.1c, 614.1d).
ENTRY: Phrase[tuple[Alteration, ...]] = ORACLE.phrase("entry")
ENTRY.table({"tapped": (EnterTapped(),), "untapped": (EnterTapped(False),)})
ENTRY.add(
    "@[tapped] with <count> [additional] <counter> counter(s) on it|them [<for-each>]",
    lambda tapped, n, kind, each: (*[EnterTapped()] * bool(tapped), EnterWithCounters(scaled(n, each), kind)),
)
ENTRY.add(
    "with a number of [additional] <counter> counters on it equal to <amount>",
    lambda kind, amount: (EnterWithCounters(amount, kind),),
)
_ENTERS = "enter(s) [the battlefield] <entry>"
CONTINUOUS.add(f"<objects> {_ENTERS}", lambda ref, how: replacing(entering(as_filter(ref)), *how))
STATIC.add(f"<this> {_ENTERS} if <condition>", lambda _, how, condition: as_this_enters(*how, condition=condition))
STATIC.add(f"if <condition> , ( <this> | it ) {_ENTERS}", lambda c, _, how: as_this_enters(*how, condition=c))
STATIC.add("as <this> enters , <sentence>", lambda _, effect: as_this_enters(AsItEnters(effect)))
STATIC.add("you may have <this> enter as a copy of any|a|an <noun>", lambda _, test: as_this_enters(EnterAsCopy(test)))


@STATIC.rule("as <this> enters , <sentence> . if you don't , ( it | <this> ) enters tapped")
def _(this: Ref, offer: Effect, _: Ref | None) -> tuple[Ability, ...]:
    return as_this_enters(AsItEnters(IfDone(offer, None, Tap(this))))


# Counters and tokens.
_THOSE = "( of those counters | of each of those kinds of counters | [<counter>] counters )"
_MORE: Phrase[Quantity] = ORACLE.phrase("other-number")
_MORE.add(f"<number> {_THOSE}", lambda number, _: number)
_MORE.add(f"that many {_THOSE} @( plus | minus ) <digits>", lambda _, s, n: Sum((ThatMuch(), n if s == "plus" else -n)))
_ON_IT = "on ( it | them | that <sort> | that permanent or player | <this> )"
CONTINUOUS.add(
    f"if one or more [<counter>] counters would be put on <something> , <other-number> are put {_ON_IT} instead",
    lambda kind, on, number, *_: replacing(GetsCounters(kind, on), Resize(number)),
)
CONTINUOUS.add(
    f"if an effect would put one or more [<counter>] counters on <something> , it puts <other-number> {_ON_IT} instead",
    lambda kind, on, number, *_: replacing(GetsCounters(kind, on, by_effect=True), Resize(number)),
)
CONTINUOUS.add(
    f"if you would put one or more [<counter>] counters on <anything> , put <other-number> {_ON_IT} instead",
    lambda kind, on, number, *_: replacing(GetsCounters(kind, on, by=IS_YOU), Resize(number)),
)
CONTINUOUS.add(
    "if you would get one or more [<counter>] counters , you get <other-number> instead",
    lambda kind, number: replacing(GetsCounters(kind, IS_YOU), Resize(number)),
)
CONTINUOUS.add(
    "if an effect would create one or more <nouns> [under <someones> control] , "
    "it creates <number> of those tokens instead",
    lambda token, player, number: replacing(CreatesTokens(token, player or ANYTHING), Resize(number)),
)
CONTINUOUS.add(
    "if one or more <nouns> would be created [under <someones> control] , <number> of those tokens are created instead",
    lambda token, player, number: replacing(CreatesTokens(token, player or ANYTHING), Resize(number)),
)

# Life, drawing and changing zones.
WOULD: Phrase[Pattern] = ORACLE.phrase("would")
WOULD.add("<someone> would gain life", GainsLife)
WOULD.add("<someone> would draw a card", Draws)
WOULD.add("<something> would die", lambda it: Moves(it, Zone.BATTLEFIELD, Zone.GRAVEYARD))
WOULD.add("<something> would leave the battlefield", lambda it: Moves(it, Zone.BATTLEFIELD, None))
WOULD.add(
    "<something> would be put into ( a | <someones> ) graveyard from anywhere",
    lambda it, owner: None if it == IS_THIS else Moves(it, None, Zone.GRAVEYARD, owner),
)
WOULD.means("a card or token would be put into a graveyard from anywhere", Moves(ANYTHING, None, Zone.GRAVEYARD))
_EXILE_IT = "exile ( it | that card|creature ) instead [of putting it anywhere else]"
CONTINUOUS.add(
    f"if <would> , {_EXILE_IT}", lambda e: replacing(e, Divert(Zone.EXILE)) if isinstance(e, Moves) else None
)
STATEMENT.add(f"if <would> this turn , {_EXILE_IT}", lambda e: Lasting(replacing(e, Divert(Zone.EXILE)), END_OF_TURN))
CONTINUOUS.add(
    "if you would gain life , you gain <number> life instead", lambda n: replacing(GainsLife(IS_YOU), Resize(n))
)
CONTINUOUS.add(
    "if you would gain life , you gain that much life plus <digits> instead",
    lambda n: replacing(GainsLife(IS_YOU), Resize(Sum((ThatMuch(), n)))),
)
CONTINUOUS.add(
    "if <someone> would draw a card [while <condition>] , ( <clauses> instead | instead <clauses> )",
    lambda player, condition, a, b: replacing(Draws(player), DoInstead(a or b), condition=condition),
)

# Damage.
_DAMAGE: Phrase[Pattern] = ORACLE.phrase("would-damage")
_DAMAGE.add("<something> would deal <damage> [to <anything>]", lambda it, combat, to: DealsDamage(it, to, *combat))
_TO_IT = "[ to ( it | that permanent|creature|player [or permanent|player] ) ]"
CONTINUOUS.add(
    f"if <would-damage> , ( it | that source ) deals @( double | triple ) that damage {_TO_IT} instead",
    lambda event, factor: replacing(event, Resize(times(2 if factor == "double" else 3, ThatMuch()))),
)
CONTINUOUS.add(
    f"if <would-damage> , it deals that much damage plus <digits> {_TO_IT} instead",
    lambda event, n: replacing(event, Resize(Sum((ThatMuch(), n)))),
)
CONTINUOUS.add("if <would-damage> , prevent [<digits> of] that damage", lambda event, n: replacing(event, Prevent(n)))
CONTINUOUS.add(
    "prevent all <damage> that would be dealt [to <anything>] [by <any-one>]",
    lambda combat, to, by: replacing(DealsDamage(by or ANYTHING, to, *combat), Prevent()),
)


@STATEMENT.rule("prevent the next <number> damage that would be dealt to <recipients> this turn")
def _(amount: Quantity, recipient: Ref) -> Effect | None:
    shield = replacing(DealsDamage(ANYTHING, Is(recipient)), Prevent(amount, wears_out=True))
    return None if isinstance(recipient, Each) else Lasting(shield, END_OF_TURN)
