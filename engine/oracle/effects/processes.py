"""Sentences that repeat a process."""

from engine.abilities.effects.flow import IfDone, May, in_order
from engine.abilities.effects.processes import Again, FollowingProcess, Process
from engine.abilities.node import Effect, Quantity
from engine.abilities.quantities import Sum
from engine.oracle.effects.sentences import Amendment, amend_last
from engine.oracle.grammar import FOLLOW_UP, SENTENCE
from engine.records import replace

SENTENCE.add("repeat the following process <number> times", FollowingProcess)


@FOLLOW_UP.rule("<sentence>")
def _(step: Effect) -> Amendment:
    return lambda before: replace(before, steps=(*before.steps, step)) if isinstance(before, FollowingProcess) else None


@FOLLOW_UP.rule("[then] repeat this process ( once | <number> more times )")
def _(more: Quantity | None) -> Amendment:
    return lambda before: Process(Sum((1, 1 if more is None else more)), before)


@FOLLOW_UP.rule("you may repeat this process any number of times")
def _() -> Amendment:
    return lambda before: Process(1, in_order(before, Again(optional=True)))


@FOLLOW_UP.rule("if you do , [<clause> and] repeat this process")
def _(between: Effect | None) -> Amendment:
    then = in_order(between, Again()) if between else Again()

    def amend(before: Effect) -> Effect | None:
        once = amend_last(before, lambda last: IfDone(last, then) if isinstance(last, May) else None)
        return once and Process(1, once)

    return amend
