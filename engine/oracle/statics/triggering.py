"""Abilities that make others trigger again, or not at all."""

from engine.abilities.ability import Affects
from engine.abilities.effects.stack import Copies
from engine.abilities.filters import ANYTHING, PERMANENT, HasType, Not, all_of, any_of
from engine.abilities.node import Filter, Pattern, mentions
from engine.abilities.patterns import ANYONE, AnyEvent, Attacks, Casts, DealsDamage, Moves, MovesBy
from engine.abilities.references import IS_THIS, YOURS
from engine.abilities.triggering import TriggersAgain, TriggersNothing
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, ORACLE, SOMETHING, STATIC
from engine.oracle.phrases.events import BATTLEFIELD, GRAVEYARD, about
from engine.oracle.phrases.references import Many
from engine.oracle.statics.continuous import static
from engine.oracle.statics.restrictions import everywhere

_ENTERING, _DYING = Moves(ANYTHING, None, BATTLEFIELD), Moves(ANYTHING, BATTLEFIELD, GRAVEYARD)
_DOING: Phrase[Pattern] = ORACLE.phrase("causing")
_DOING.table(
    {
        "entering [the battlefield]": _ENTERING,
        "dying": _DYING,
        "entering or dying": AnyEvent((_ENTERING, _DYING)),
        "entering or leaving the battlefield": AnyEvent((_ENTERING, Moves(ANYTHING, BATTLEFIELD, None))),
        "attacking": Attacks(ANYTHING),
        "dealing combat damage to a player": DealsDamage(ANYTHING, ANYONE, True),
    }
)
_CAUSE: Phrase[Pattern] = ORACLE.phrase("trigger-cause")
_CAUSE.add(
    "<something> <causing>", lambda subject, doing: None if mentions(subject, Many) else about(doing, subject=subject)
)
_CAUSE.add("<someone> drawing a card", lambda player: MovesBy(player, "draw", ANYTHING))
_CAUSE.add("<someone> casting <something>", Casts)


_AGAIN = ", ( that ability | it ) triggers an additional time"
STATIC.add(
    f"if <trigger-cause> causes a triggered ability of <something> to trigger {_AGAIN}",
    lambda cause, source: static(everywhere(TriggersAgain(cause, source))),
)
STATIC.add(
    f"if ( a triggered | an ) ability of <something> triggers [while <fact>] {_AGAIN}",
    lambda source, condition: static(everywhere(TriggersAgain(None, source)), condition),
)


@CONTINUOUS.rule("<nouns> <causing> don't cause abilities [of <nouns>] to trigger")
def _(subject: Filter, doing: Pattern, source: Filter | None) -> tuple[Affects, ...]:
    return everywhere(TriggersNothing(about(doing, subject=subject), source or ANYTHING))


_CAUSE.add("<someone> casting or copying <something>", lambda who, it: AnyEvent((Casts(who, it), Copies(who, it))))
STATIC.add(
    f"as long as <fact> , if ( a triggered | an ) ability of <something> triggers {_AGAIN}",
    lambda condition, source: static(everywhere(TriggersAgain(None, source)), condition),
)


@SOMETHING.rule("a|an <type> or another <type> you control")
def _(first: str, second: str) -> Filter:
    return all_of(PERMANENT, any_of(HasType(first), all_of(HasType(second), Not(IS_THIS))), YOURS)
