"""How a permanent enters the battlefield (614.1c, 614.1d)."""

from engine.abilities.ability import Ability, Affects
from engine.abilities.changes import AddAbilities, AddTypes
from engine.abilities.effects.flow import FOREVER, Choose, If, IfDone, Lasting, in_order
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.zones import Put
from engine.abilities.node import Alteration, Condition, Effect, Filter, Quantity, Ref
from engine.abilities.references import OPPONENT, THIS, YOURS, Chosen, Involved, Pronoun, Target
from engine.abilities.replacements import (
    AsItEnters,
    EnterOnlyIf,
    EnterTapped,
    EnterUnderControl,
    EnterWithCounters,
    EnterWithOneOf,
    InTurn,
    WasPlayedBy,
    WillEnterWith,
)
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.binding import with_x
from engine.oracle.effects.life import THAT_ONE
from engine.oracle.effects.sentences import Amendment, amend_last
from engine.oracle.grammar import CONTINUOUS, FOLLOW_UP, ORACLE, QUALIFIER, STATEMENT, STATIC
from engine.oracle.phrases.numbers import scaled
from engine.oracle.phrases.references import as_filter
from engine.oracle.statics.replacements import ENTRY, as_this_enters, entering, replacing

Entry = tuple[Alteration, ...]

_COUNTERS: Phrase[EnterWithCounters] = ORACLE.phrase("entering-counters")
_COUNTERS.add("<count> [additional] <counter> counter(s)", EnterWithCounters)
_COUNTERS.add("an additional <number> <counter> counters", EnterWithCounters)
_COUNTERS.series("entering-counters-and", "and")
_COUNTERS.series("entering-counters-or", "or")

_WITH: Phrase[Entry] = ORACLE.phrase("entering-with")
_WITH.add(
    "<entering-counters> on it|them [<for-each>]",
    lambda one, each: (EnterWithCounters(scaled(one.count, each), one.kind),),
)
_WITH.add("<entering-counters-and> on it|them", tuple)
_WITH.add("your choice of <entering-counters-or> on it", lambda options: (EnterWithOneOf(options),))
_WITH.add(
    "a number of [additional] <counter> counters on it equal to <amount>",
    lambda kind, amount: (EnterWithCounters(amount, kind),),
)
ENTRY.table({"tapped": (EnterTapped(),), "untapped": (EnterTapped(False),)})
ENTRY.add("@[ tapped | tapped and ] with <entering-with>", lambda tapped, how: (*[EnterTapped()] * bool(tapped), *how))

_ENTERS = "enter(s) [the battlefield] <entry>"
CONTINUOUS.add(f"<objects> {_ENTERS}", lambda ref, how: replacing(entering(as_filter(ref)), *how))
STATIC.add(f"<this> {_ENTERS} if <condition>", lambda _, how, condition: as_this_enters(*how, condition=condition))
STATIC.add(
    "as ( <this> | it ) enters [the battlefield] , <sentence>", lambda _, effect: as_this_enters(AsItEnters(effect))
)


def gaining(abilities: tuple[Ability, ...]) -> Alteration:
    return AsItEnters(Lasting((Affects(THIS, (AddAbilities(abilities),)),), FOREVER))


@STATIC.rule(f"if <condition> , ( <this> | it ) {_ENTERS} [and with <abilities>] [, where x is <amount>]")
def _(
    condition: Condition, _: Ref | None, how: Entry, abilities: tuple[Ability, ...] | None, x: Quantity | None
) -> tuple[Ability, ...]:
    how = how if x is None else tuple(with_x(part, x) for part in how)
    return as_this_enters(*how, *([gaining(abilities)] if abilities else []), condition=condition)


@STATIC.rule(
    "as <this> enters [the battlefield] , <sentence> . if you don't , ( it | <this> ) enters [the battlefield] tapped"
)
def _(this: Ref, offer: Effect, _: Ref | None) -> tuple[Ability, ...]:
    return as_this_enters(AsItEnters(IfDone(offer, None, Tap(this))))


@STATIC.rule(f"as <this> enters , <sentence> . ( it | <this> ) {_ENTERS} [, where x is <amount>]")
def _(this: Ref, first: Effect, _: Ref | None, how: Entry, x: Quantity | None) -> tuple[Ability, ...]:
    return as_this_enters(InTurn((AsItEnters(first), *(part if x is None else with_x(part, x) for part in how))))


STATIC.add(
    "if <this> would enter , <clauses> instead . if you do , put <this> onto the battlefield . "
    "if you don't , put it into its owner 's graveyard",
    lambda this, action, same: as_this_enters(EnterOnlyIf(action)),
)


@STATEMENT.rule("that <sort> enters with <entering-with>")
def _(sort: Filter, how: Entry) -> Effect | None:
    counters, *more = how
    return (
        WillEnterWith(Pronoun("that", sort), counters) if isinstance(counters, EnterWithCounters) and not more else None
    )


@FOLLOW_UP.rule("[if <condition> ,] ( it | that creature ) enters with <entering-with>")
def _(condition: Condition | None, how: Entry) -> Amendment | None:
    """It is said after the permanent is put onto the battlefield, but must be in force before."""
    counters, *more = how
    if more or not isinstance(counters, EnterWithCounters):
        return None
    adding: Effect = WillEnterWith(THAT_ONE, counters)

    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, Put) or last.to.zone is not Zone.BATTLEFIELD:
            return None
        if not isinstance(last.ref, Target) or last.ref.most != 1:
            return None
        return in_order(Choose(last.ref), If(condition, adding) if condition else adding, Put(THAT_ONE, last.to))

    return lambda before: amend_last(before, amend)


STATIC.add(
    "<this> enters under the control of an opponent of your choice",
    lambda _: as_this_enters(EnterUnderControl(Chosen(OPPONENT))),
)
CONTINUOUS.add(
    "<nouns> played by <someone> enter tapped",
    lambda test, player: replacing(entering(test), EnterTapped(), condition=WasPlayedBy(player)),
)


@CONTINUOUS.rule(f"<objects> {_ENTERS} and as a|an <type> in addition to its other types")
def _(ref: Ref, how: Entry, kind: str) -> tuple[Affects, ...]:
    also = Lasting((Affects(Involved("subject"), (AddTypes(frozenset({kind})),)),), FOREVER)
    return replacing(entering(as_filter(ref)), *how, AsItEnters(also))


QUALIFIER.means("you already control", YOURS)  # what is still entering isn't on the battlefield
