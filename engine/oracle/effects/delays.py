"""Sentences that set up delayed and reflexive triggers (603.7, 603.12)."""

from engine.abilities.conditions import BeforeYourNextTurn, Compare
from engine.abilities.effects.flow import (
    ForEach,
    If,
    Later,
    May,
    in_order,
)
from engine.abilities.filters import Is
from engine.abilities.node import Effect, Filter, Pattern, mentions, rewritten
from engine.abilities.patterns import Moves, StepBegins, While
from engine.abilities.quantities import Count, ThatMuch
from engine.abilities.references import (
    IS_YOU,
    YOU,
    Pronoun,
    ThisWay,
)
from engine.abilities.steps import Step
from engine.abilities.turns import IsThatExtraTurn
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.effects.sentences import BODY, does
from engine.oracle.grammar import ORACLE
from engine.oracle.phrases.events import about

_NEXT: Phrase[Pattern] = ORACLE.phrase("next-moment")
_NEXT.add("the beginning of ( the next | the next turn 's ) <step>", StepBegins)
_NEXT.add("the beginning of your next <step>", lambda step: StepBegins(step, IS_YOU))
_NEXT.means("[the] end of combat", StepBegins(Step.END_OF_COMBAT))
_NEXT.means("the beginning of the next cleanup step", StepBegins(Step.CLEANUP))

BODY.add("<clause> at <next-moment>", lambda effect, moment: Later(moment, effect))
BODY.add("<clause> , then <clause> at <next-moment>", lambda now, effect, moment: in_order(now, Later(moment, effect)))
BODY.add("<player> may <order> at <next-moment>", lambda who, effect, moment: Later(moment, does(who, May(effect))))
BODY.add("at <next-moment> , <body>", Later)
BODY.add("@( when | whenever ) <one-event> this turn , <body>", lambda w, e, body: Later(e, body, True, w != "when"))
BODY.add(
    "when <target> dies this turn , <body>",
    lambda it, body: Later(Moves(Is(it), Zone.BATTLEFIELD, Zone.GRAVEYARD), body, True),
)
BODY.add(
    "when you next <player-does> this turn , <body>", lambda what, body: Later(about(what, player=IS_YOU), body, True)
)
BODY.add(
    "( until end of turn | this turn ) , whenever <one-event> , <body>",
    lambda event, body: Later(event, body, True, True),
)


def _reflexive(verb: str, one: Filter | None, many: Filter, body: Effect) -> Effect | None:
    """With "a", it triggers once for each (603.12a)."""
    if one:
        return ForEach(ThisWay(one, verb, YOU), Later(None, body))
    done = Count(ThisWay(many, verb, YOU))
    return If(Compare(done, ">=", 1), Later(None, rewritten(body, lambda part: done if part == ThatMuch() else None)))


def _when_it_leaves(event: Pattern, body: Effect) -> Effect | None:
    """A trigger in the middle of an effect, about one permanent, waits for as long as it takes."""
    leaves = isinstance(event, Moves) and event.origin is Zone.BATTLEFIELD and isinstance(event.subject, Is)
    return Later(event, body) if leaves else None


BODY.add("when you <do-to> ( a|an <noun> | one or more <nouns> ) this way , <body>", _reflexive)
BODY.add("when <one-event> , <body>", _when_it_leaves)
BODY.add(
    "<clause> when <one-event>",
    lambda effect, event: (
        None if mentions(effect, Pronoun) and mentions(event, Pronoun) else _when_it_leaves(event, effect)
    ),
)
BODY.add(
    "until your next turn , whenever <one-event> , <body>",
    lambda event, body: Later(While(event, BeforeYourNextTurn()), body, repeats=True),
)


BODY.add(
    "at the beginning of that turn 's end step , <body>",
    lambda body: Later(While(StepBegins(Step.END), IsThatExtraTurn()), body),
)
BODY.add(
    "when <target> is put into your graveyard this turn , <body>",
    lambda it, body: Later(Moves(Is(it), Zone.BATTLEFIELD, Zone.GRAVEYARD, IS_YOU), body, True),
)
BODY.add(
    "when a|an <noun> is <done-to> this way , <body>",
    lambda test, verb, body: ForEach(ThisWay(test, verb), Later(None, body)),
)
