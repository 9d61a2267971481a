"""How a subject and its predicates make a static ability, or an effect with a duration."""

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.changes import SetController
from engine.abilities.conditions import Fits, Untrue
from engine.abilities.effects.flow import END_OF_TURN, FOREVER, Duration, Lasting
from engine.abilities.filters import PERMANENT, all_of
from engine.abilities.node import Change, Condition, Effect, Quantity, Ref
from engine.abilities.references import THIS, YOU, YOURS, Actor, Chosen, Target
from engine.grammar import Phrase
from engine.oracle.binding import with_x
from engine.oracle.grammar import ACTION, CONTINUOUS, DURATION, ORACLE, STATEMENT, STATIC, Parts
from engine.oracle.phrases.conditions import YOUR_TURN

Effects = tuple[Affects, ...]

PREDICATES: Phrase[Parts] = ORACLE.phrase("predicates")
PREDICATES.add("<predicate> [ ( , | and | , and ) <predicates> ]", lambda first, rest: first + (rest or ()))
CONTINUOUS.add("<objects> [each] <predicates>", lambda subject, parts: (Affects(subject, parts),))
CONTINUOUS.add("<player> <player-predicate>", lambda subject, parts: (Affects(subject, parts),))
CONTINUOUS.add("you control <objects>", lambda subject: (Affects(subject, (SetController(YOU),)),))
ALL_CONTINUOUS: Phrase[Effects] = ORACLE.phrase("all-continuous")
ALL_CONTINUOUS.add("<continuous> [ [,] and <continuous> ]", lambda first, second: first + (second or ()))

DURATION.table(
    {
        "( until end of turn | this turn )": END_OF_TURN,
        "( until end of combat | this combat )": Duration("end of combat"),
        "until your next turn": Duration("your next turn"),
        "for as long as <this> remains on the battlefield": Duration("false", Fits(THIS, PERMANENT)),
        "for as long as you control <this>": Duration("false", Fits(THIS, all_of(PERMANENT, YOURS))),
    }
)

STATEMENT.add("<continuous> <duration>", Lasting)
STATEMENT.add("<duration> , <all-continuous>", lambda duration, effects: Lasting(effects, duration))
ACTION.add(
    "gain control of <objects> [<duration>]",
    lambda ref, duration: Lasting((Affects(ref, (SetController(Actor()),)),), duration or FOREVER),
)


@STATEMENT.rule("<objects> <predicates> <duration> and <predicates> <duration>")
def _(subject: Ref, parts: Parts, duration: Duration, more: Parts, again: Duration) -> Effect | None:
    return Lasting((Affects(subject, parts + more),), duration) if duration == again else None


@STATEMENT.rule("<objects> <predicates>")
def _(subject: Ref, parts: Parts) -> Effect | None:
    """With no duration, an effect lasts for the rest of the game (611.2a)."""
    return Lasting((Affects(subject, parts),), FOREVER) if all(isinstance(p, Change) for p in parts) else None


def static(effects: Effects, condition: Condition | None = None) -> tuple[Ability, ...] | None:
    if any(isinstance(effect.subject, Target | Chosen) for effect in effects):
        return None
    return (StaticAbility(condition, effects),)


STATIC.add("<all-continuous>", static)
STATIC.add("<all-continuous> as long as <condition>", static)
STATIC.add("<continuous> unless <condition>", lambda effects, condition: static(effects, Untrue(condition)))
STATIC.add("as long as <condition> , <all-continuous>", lambda condition, effects: static(effects, condition))
STATIC.add("during your turn , <all-continuous>", lambda effects: static(effects, YOUR_TURN))
STATIC.add("<all-continuous> during your turn", lambda effects: static(effects, YOUR_TURN))


@STATIC.rule("<all-continuous> , where x is <amount>")
def _(effects: Effects, x: Quantity) -> tuple[Ability, ...] | None:
    return static(tuple(with_x(effect, x) for effect in effects))
