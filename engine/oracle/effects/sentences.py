"""How clauses make a sentence, and how one sentence leans on the last."""

from collections.abc import Callable

from engine.abilities.ability import Cost
from engine.abilities.casting import MayPlay
from engine.abilities.conditions import Fits, SoleOpponent, Untrue
from engine.abilities.effects.flow import (
    Choose,
    ChooseQuality,
    Does,
    ForEach,
    If,
    IfDone,
    InOrder,
    Lasting,
    Later,
    May,
    Offer,
    OnceEachTurn,
    OneOf,
    Repeat,
    RepeatWhile,
    Unless,
    Upgrade,
    Where,
    in_order,
)
from engine.abilities.effects.stack import ExileOnResolving
from engine.abilities.effects.zones import PayForEach
from engine.abilities.filters import IsPlayer, places
from engine.abilities.groups import TheRest
from engine.abilities.node import Condition, Effect, Quantity, Ref, mentions, rewritten, walk
from engine.abilities.quantities import Half, X
from engine.abilities.references import (
    OPPONENT,
    YOU,
    Actor,
    Chosen,
    Each,
    Several,
    Target,
    ThisWay,
    You,
)
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, FOLLOW_UP, MODES, ORACLE, SENTENCE, STATEMENT
from engine.oracle.phrases.references import THAT_PLAYER, THEM
from engine.records import replace

Amendment = Callable[[Effect], Effect | None]
_THEN = "( , then | and | , and | , | and then | then )"


def does(player: Ref, effect: Effect) -> Effect:
    return effect if player == YOU else Does(player, effect)


def _joined(first: Effect, rest: Effect | None) -> Effect:
    return in_order(first, rest) if rest else first


def _optional(orders: Effect) -> Effect:
    """In "you may put one of them into your hand and the rest into your graveyard", the rest go either way."""
    if isinstance(orders, InOrder) and mentions(orders.steps[-1], TheRest):
        return in_order(May(in_order(*orders.steps[:-1])), orders.steps[-1])
    return May(orders)


def _one_of(options: tuple[Effect, ...]) -> Effect | None:
    return None if any(mentions(option, Target) for option in options) else OneOf(options)


for _name, _verbs, _whole in (("order", ACTION.bare, "orders"), ("deed", ACTION.inflected, "deeds")):
    _one: Phrase[Effect] = ORACLE.phrase(_name)
    _one.include(_verbs)
    _one.add(f"<{_verbs.series(f'{_name}-or', 'or').name}>", _one_of)
    _one.add(
        f"<{_verbs.name}> <repeatedly>",
        lambda action, times: None if mentions(action, Target) else Repeat(action, times),
    )
    ORACLE.phrase(_whole).add(f"<{_name}> [ {_THEN} <{_whole}> ]", _joined)
_REPEATEDLY: Phrase[Quantity] = ORACLE.phrase("repeatedly")
_REPEATEDLY.means("twice", 2)
_REPEATEDLY.add("<number> times", lambda times: times)

CLAUSE: Phrase[Effect] = ORACLE.phrase("clause")
CLAUSE.include(STATEMENT)
CLAUSE.add("[you] <order>", lambda action: action)
CLAUSE.add("<player> <deeds>", lambda player, deeds: None if player == YOU else Does(player, deeds))
CLAUSE.add("they <order>", lambda action: Does(THAT_PLAYER, action))
CLAUSE.add("<player> each <action>", lambda player, action: Does(player, action))
CLAUSE.add(
    "you and <player> each <action>",
    lambda player, action: None if mentions(action, You) else Does(Several((YOU, player)), action),
)
ACTION.add("pay <mana> <for-each>", lambda mana, times: PayForEach(Cost(mana), times))
ACTION.add("have <statement>", lambda statement: statement)
ACTION.add("have <player> <action>", Does)  # even for "you", since the actor may be someone else

# "May" covers the rest of its sentence.
CLAUSES: Phrase[Effect] = ORACLE.phrase("clauses")
CLAUSES.add(f"<clause> [ {_THEN} <clauses> ]", _joined)
CLAUSES.add("<player> may <orders>", lambda player, orders: does(player, _optional(orders)))
CLAUSES.add("any <player-noun> may <orders>", lambda players, orders: Offer(Each(players), orders))

_PAYMENT: Phrase[tuple[Ref, Effect]] = ORACLE.phrase("unless-payment")
_PAYMENT.add("<player> ( <deed> | <order> )", lambda who, deed, order: (who, deed or order))
_PAYMENT.add("any player <deed>", lambda deed: (Each(IsPlayer()), deed))


def _unless(effect: Effect, payment: tuple[Ref, Effect]) -> Effect:
    """In "each opponent loses 2 life unless they discard a card", each decides alone."""
    if isinstance(effect, Does) and payment[0] == THAT_PLAYER:
        return replace(effect, effect=Unless(effect.effect, Actor(), payment[1]))
    return Unless(effect, *payment)


BODY: Phrase[Effect] = ORACLE.phrase("body")  # a sentence with no leading "if"
_QUALIFIED: Phrase[Effect] = ORACLE.phrase("qualified-clause")
_QUALIFIED.add("<clause> if <condition>", lambda effect, condition: If(condition, effect, trailing=True))
_QUALIFIED.add("<clause> unless <condition>", lambda effect, condition: If(Untrue(condition), effect, trailing=True))
_QUALIFIED.add("<clause> unless <unless-payment>", _unless)
BODY.include(CLAUSES, _QUALIFIED)
BODY.add("( <clauses> | <qualified-clause> ) , where x is <amount>", lambda a, b, x: Where(a or b, x))
BODY.add(
    "<clauses> , where x is <amount> , [then|and] <clauses>", lambda first, x, then: Where(in_order(first, then), x)
)
BODY.add("<clause> , then <qualified-clause>", in_order)
BODY.add(
    "<clause> , then if <condition> , <clauses>", lambda first, condition, then: in_order(first, If(condition, then))
)
BODY.add(
    "<clause> if <condition> , and <clause> if <condition>",
    lambda a, one, b, other: in_order(If(one, a, trailing=True), If(other, b, trailing=True)),
)
BODY.add(
    "<player> may <order> if <condition>", lambda who, e, condition: If(condition, does(who, May(e)), trailing=True)
)
BODY.add("<player> may <order> unless <unless-payment>", lambda who, e, payment: Unless(does(who, May(e)), *payment))
BODY.add("unless you <order> , <clauses>", lambda payment, effect: Unless(effect, YOU, payment))
BODY.add("for each of ( them | those <nouns> ) , <body>", lambda _, effect: _for_each(THEM, effect))
BODY.add(
    "for each <noun> <done-to> this way , <body>", lambda test, verb, effect: _for_each(ThisWay(test, verb), effect)
)
BODY.add("for each <noun> , <body>", lambda test, effect: _for_each(Each(test), effect) if places(test) else None)
BODY.add("for each <player-noun> , <body>", lambda players, effect: _for_each(Each(players), effect))


def _for_each(ref: Ref, effect: Effect) -> Effect | None:
    """Targets are chosen beforehand, so there can be one for each only where there is just one opponent."""
    if not mentions(effect, Target):
        return ForEach(ref, effect)
    if ref != Each(OPPONENT) or THAT_PLAYER not in walk(effect):
        return None
    return rewritten(effect, lambda part: SoleOpponent() if part == THAT_PLAYER else None)


BODY.add("also <clauses>", lambda effect: effect)


SENTENCE.add("[then [,]] <body>", lambda effect: effect)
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
        if isinstance(last, Lasting) and mentions(last, MayPlay):
            return None  # it is about casting the card later on
        return None if isinstance(last, Unless | If | IfDone | Upgrade | ExileOnResolving) else IfDone(last, yes, no)

    def amend(before: Effect) -> Effect | None:
        # After "if it's a land, you may play it", "if you don't" may or may not cover its being no land.
        unclear = no and isinstance(before.steps[-1] if isinstance(before, InOrder) else before, If)
        return amend_last(before, complete) or (None if unclear else amend_last(before, wrap))

    return amend


_WHO = "( you | they | a|the|that player )"
FOLLOW_UP.add(f"if {_WHO} do|does , <body>", lambda then: _if_done(then, None))
FOLLOW_UP.add(f"if {_WHO} don't|doesn't|can't , <body>", lambda otherwise: _if_done(None, otherwise))
FOLLOW_UP.add("if no one does , <body>", lambda otherwise: _if_done(None, otherwise))
FOLLOW_UP.add(
    "when you do , if <condition> , <body>", lambda fact, then: _if_done(If(fact, Later(None, If(fact, then))), None)
)
FOLLOW_UP.add("when you do , <body>", lambda then: _if_done(Later(None, then), None))


@FOLLOW_UP.rule("do this only once each turn")
def _() -> Amendment:
    def limit(before: Effect) -> Effect | None:
        options = [part for part in walk(before) if isinstance(part, May)]
        if len(options) != 1:
            return None
        return rewritten(before, lambda part: May(OnceEachTurn(part.effect)) if isinstance(part, May) else None)

    return limit


@FOLLOW_UP.rule("round @( up | down ) each time")
def _(way: str) -> Amendment:
    return lambda before: rewritten(before, lambda p: replace(p, round_up=way == "up") if isinstance(p, Half) else None)


@FOLLOW_UP.rule("if <condition> , [<clause> and] repeat this process")
def _(condition: Condition, between: Effect | None) -> Amendment:
    return lambda before: RepeatWhile(before, condition, between)


@FOLLOW_UP.rule("x is <amount>")
def _(x: Quantity) -> Amendment:
    return lambda before: Where(before, x) if mentions(before, X) and not isinstance(before, InOrder) else None


@FOLLOW_UP.rule("otherwise , <body>")
def _(otherwise: Effect) -> Amendment:
    def complete(last: Effect) -> Effect | None:
        return replace(last, otherwise=otherwise) if isinstance(last, If | IfDone) and not last.otherwise else None

    def amend(before: Effect) -> Effect | None:
        # After "if it's a creature, ... If it's a land, ...", it may mean neither or just not the last.
        last_two = before.steps[-2:] if isinstance(before, InOrder) else ()
        cases = [step for step in last_two if isinstance(step, If) and isinstance(step.condition, Fits)]
        return None if len(cases) == 2 and not cases[0].otherwise else amend_last(before, complete)

    return amend


def upgrade(condition: Condition, improve: Amendment) -> Amendment:
    """Offer a better form of the last instruction, on a condition."""

    def amend(before: Effect) -> Effect | None:
        *earlier, usual = before.steps if isinstance(before, InOrder) else (before,)
        better = improve(usual)
        return better and in_order(*earlier, Upgrade(usual, condition, better))

    return amend


BODY.add(
    "for each <joined-noun> , <body>", lambda test, effect: _for_each(Each(test), effect) if places(test) else None
)


@FOLLOW_UP.rule("for each opponent who @( does | doesn't | can't ) , <body>")
def _(outcome: str, effect: Effect) -> Amendment:
    amend = _if_done(effect, None) if outcome == "does" else _if_done(None, effect)

    def of_opponents(before: Effect) -> Effect | None:
        last = before.steps[-1] if isinstance(before, InOrder) else before
        is_offered = isinstance(last, Does) and last.player == Each(OPPONENT) and not isinstance(last.effect, InOrder)
        return amend(before) if is_offered else None

    return of_opponents
