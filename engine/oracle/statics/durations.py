"""How long a continuous effect lasts, and the instructions that start one (611.2)."""

from engine.abilities.ability import Affects
from engine.abilities.changes import ExchangeControl, ModifyPowerToughness, NextTurnNotOver, SetController
from engine.abilities.conditions import Both, Fits
from engine.abilities.effects.flow import (
    END_OF_TURN,
    FOREVER,
    ChooseQuality,
    Duration,
    EvenWithoutTargets,
    IfDone,
    Lasting,
    in_order,
)
from engine.abilities.filters import PERMANENT, HasChosen, HasStat, all_of
from engine.abilities.node import Change, Condition, Effect, Filter, Ref, mentions
from engine.abilities.references import YOURS, Actor, Each
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, DURATION, FOLLOW_UP, ORACLE, STATEMENT, Effects, Parts
from engine.oracle.phrases.numbers import STAT

DURATION.table(
    {
        "( until end of turn | this turn )": END_OF_TURN,
        "( until end of combat | this combat )": Duration("end of combat"),
        "until the end of your next turn": Duration("false", NextTurnNotOver()),
        "until your next turn": Duration("your next turn"),
    }
)
_LASTS: Phrase[Condition] = ORACLE.phrase("lasts")
_LASTS.add("<object> remains on the battlefield", lambda ref: Fits(ref, PERMANENT))
_LASTS.add("you control <object>", lambda ref: Fits(ref, all_of(PERMANENT, YOURS)))
_LASTS.add("<object> remains|is|'s <state>", lambda ref, state: Fits(ref, all_of(PERMANENT, state)))
_LASTS.add("<object> has <possession>", lambda ref, test: Fits(ref, all_of(PERMANENT, test)))
DURATION.add("for as long as <lasts> [and <lasts>]", lambda a, b: Duration("false", Both((a, b)) if b else a))
_LASTS.add(f"<its> {STAT} remains <bound>", lambda ref, stat, bound: Fits(ref, HasStat(stat, *bound)))
STATEMENT.add("<continuous> <duration>", Lasting)
STATEMENT.add(
    "<continuous> until <this> leaves the battlefield",
    lambda effects, this: Lasting(effects, Duration("false", Fits(this, PERMANENT))),
)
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
    """With no duration, an effect lasts for the rest of the game (611.2a). A bonus always has one somewhere."""
    lasts = all(isinstance(part, Change) and not isinstance(part, ModifyPowerToughness) for part in parts)
    return Lasting((Affects(subject, parts),), FOREVER) if lasts else None


@STATEMENT.rule("<continuous> [,] and <continuous> <duration>")
def _(first: Effects, second: Effects, duration: Duration) -> Effect | None:
    return Lasting(first + second, duration) if mentions(first[0], ModifyPowerToughness) else None


@STATEMENT.rule("[all] <nouns> of the creature type of your choice <predicates> <duration>")
def _(test: Filter, parts: Parts, duration: Duration) -> Effect:
    affected = Each(all_of(test, HasChosen("creature type")))
    return in_order(ChooseQuality("creature type"), Lasting((Affects(affected, parts),), duration))


@STATEMENT.rule("<duration> , [you] gain control of <objects> and it <predicates>")
def _(duration: Duration, ref: Ref, parts: Parts) -> Effect:
    return Lasting((Affects(ref, (SetController(Actor()), *parts)),), duration)


@STATEMENT.rule("<duration> , [you] gain control of <objects> , it <predicate> , and it <predicate>")
def _(duration: Duration, ref: Ref, first: Parts, second: Parts) -> Effect:
    return Lasting((Affects(ref, (SetController(Actor()), *first, *second)),), duration)


ACTION.add("exchange control of <objects>", ExchangeControl)
FOLLOW_UP.add(
    "if you don't or can't make an exchange , <body>",
    lambda otherwise: lambda before: IfDone(before, None, otherwise) if isinstance(before, ExchangeControl) else None,
)
FOLLOW_UP.means("this ability still resolves if its target becomes illegal", EvenWithoutTargets)
