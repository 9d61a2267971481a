"""How clauses make a sentence, and how one sentence leans on the last."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities.conditions import Untrue
from engine.abilities.effects.flow import (
    Choose,
    ChooseQuality,
    Does,
    ForEach,
    If,
    IfDone,
    InOrder,
    Later,
    May,
    Unless,
    Upgrade,
    Where,
    in_order,
)
from engine.abilities.filters import IsPlayer, places
from engine.abilities.node import Condition, Effect, Pattern, Ref, mentions
from engine.abilities.patterns import StepBegins
from engine.abilities.references import IS_YOU, OPPONENT, YOU, Chosen, Each, Target
from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, FOLLOW_UP, MODES, ORACLE, SENTENCE, STATEMENT
from engine.oracle.phrases.references import THAT_PLAYER

Amendment = Callable[[Effect], Effect | None]
_THEN = "( , then | and | , and | , | and then | then )"


def does(player: Ref, effect: Effect) -> Effect:
    return effect if player == YOU else Does(player, effect)


def _joined(first: Effect, rest: Effect | None) -> Effect:
    return in_order(first, rest) if rest else first


ORACLE.phrase("orders").add(f"<action> [ {_THEN} <orders> ]", _joined)
ORACLE.phrase("deeds").add(f"<actions> [ {_THEN} <deeds> ]", _joined)

CLAUSE: Phrase[Effect] = ORACLE.phrase("clause")
CLAUSE.include(STATEMENT)
CLAUSE.add("[you] <action>", lambda action: action)
CLAUSE.add("<player> <deeds>", lambda player, deeds: None if player == YOU else Does(player, deeds))
CLAUSE.add("they <action>", lambda action: Does(THAT_PLAYER, action))
CLAUSE.add("<player> each <action>", lambda player, action: Does(player, action))
ACTION.add("have <statement>", lambda statement: statement)
ACTION.add("have <player> <action>", does)

# "May" covers the rest of its sentence.
CLAUSES: Phrase[Effect] = ORACLE.phrase("clauses")
CLAUSES.add(f"<clause> [ {_THEN} <clauses> ]", _joined)
CLAUSES.add("<player> may <orders>", lambda player, orders: does(player, May(orders)))

_NEXT: Phrase[Pattern] = ORACLE.phrase("next-moment")
_NEXT.add("the beginning of ( the next | the next turn 's ) <step>", StepBegins)
_NEXT.add("the beginning of your next <step>", lambda step: StepBegins(step, IS_YOU))
_NEXT.means("end of combat", StepBegins(Step.END_OF_COMBAT))

BODY: Phrase[Effect] = ORACLE.phrase("body")  # a sentence with no leading "if"
BODY.include(CLAUSES)
BODY.add("<clauses> , where x is <amount>", Where)
BODY.add("<clause> if <condition>", lambda effect, condition: If(condition, effect))
BODY.add("<clause> unless <condition>", lambda effect, condition: If(Untrue(condition), effect))
BODY.add("<clause> unless <player> ( <actions> | <action> )", lambda effect, who, a, b: Unless(effect, who, a or b))
BODY.add("<clause> at <next-moment>", lambda effect, moment: Later(moment, effect))
BODY.add("at <next-moment> , <body>", Later)
BODY.add("for each <noun> , <clauses>", lambda test, effect: ForEach(Each(test), effect) if places(test) else None)
BODY.add("for each opponent , <clauses>", lambda effect: ForEach(Each(OPPONENT), effect))
BODY.add("for each player , <clauses>", lambda effect: ForEach(Each(IsPlayer()), effect))
BODY.add("@( when | whenever ) <one-event> this turn , <body>", lambda w, e, body: Later(e, body, True, w != "when"))
BODY.add("until end of turn , whenever <one-event> , <body>", lambda event, body: Later(event, body, True, True))
SENTENCE.add("[then] <body>", lambda effect: effect)
SENTENCE.add("[then] if <condition> , <body>", If)

ACTION.add("choose <recipients>", lambda ref: Choose(ref) if isinstance(ref, Target | Chosen) else None)
ACTION.add("choose a @( color | creature type )", ChooseQuality)
MODES.add("choose <digits> —", lambda n: (n, n))
MODES.add("choose up to <digits> —", lambda n: (0, n))
MODES.table({"choose one or both —": (1, 2), "choose one or more —": (1, None), "choose any number —": (0, None)})


def amend_last(effect: Effect, amend: Amendment) -> Effect | None:
    """Amend the innermost last instruction that the amendment accepts."""
    inner: Effect | None
    match effect:
        case InOrder(steps):
            inner = amend_last(steps[-1], amend)
            return inner and in_order(*steps[:-1], inner)
        case Does() | Where() | Later() | ForEach() if inner := amend_last(effect.effect, amend):
            return replace(effect, effect=inner)
        case If(_, then, None) | IfDone(_, then, None) if then and (inner := amend_last(then, amend)):
            return replace(effect, then=inner)
    return amend(effect)


def _if_done(then: Effect | None, otherwise: Effect | None) -> Amendment:
    # The new sentence goes inside "each player ...", so its own orders must be handed back to "you".
    yes, no = (branch and Does(YOU, branch) for branch in (then, otherwise))

    def complete(last: Effect) -> Effect | None:
        return replace(last, otherwise=no) if isinstance(last, IfDone) and not yes and not last.otherwise else None

    def wrap(last: Effect) -> Effect | None:
        return None if isinstance(last, Unless) else IfDone(last, yes, no)

    return lambda before: amend_last(before, complete) or amend_last(before, wrap)


_WHO = "( you | they | a|the|that player )"
FOLLOW_UP.add(f"if {_WHO} do|does , <body>", lambda then: _if_done(then, None))
FOLLOW_UP.add(f"if {_WHO} don't|doesn't|can't , <body>", lambda otherwise: _if_done(None, otherwise))
FOLLOW_UP.add("when you do , <body>", lambda then: _if_done(Later(None, then), None))


@FOLLOW_UP.rule("otherwise , <body>")
def _(otherwise: Effect) -> Amendment:
    def complete(last: Effect) -> Effect | None:
        return replace(last, otherwise=otherwise) if isinstance(last, If | IfDone) and not last.otherwise else None

    return lambda before: amend_last(before, complete)


def upgrade(condition: Condition, improve: Amendment) -> Amendment:
    """Offer a better form of the last instruction, on a condition."""

    def amend(before: Effect) -> Effect | None:
        *earlier, usual = before.steps if isinstance(before, InOrder) else (before,)
        better = improve(usual)
        return better and in_order(*earlier, Upgrade(usual, condition, better))

    return amend


def _in_place_of(better: Effect) -> Amendment:
    # How much of the earlier text "instead" replaces is clear only when both are the same kind of thing.
    def improve(usual: Effect) -> Effect | None:
        return better if type(usual) is type(better) and not mentions(better, Target) else None

    return improve


FOLLOW_UP.add("if <condition> , <clause> instead", lambda condition, e: upgrade(condition, _in_place_of(e)))
FOLLOW_UP.add("if <condition> , instead <clause>", lambda condition, e: upgrade(condition, _in_place_of(e)))
FOLLOW_UP.add("<clause> instead if <condition>", lambda e, condition: upgrade(condition, _in_place_of(e)))
