"""Repeating a process. Each round makes its own choices, and "this way" is about that round."""

from engine.abilities.effects.flow import InOrder
from engine.abilities.effects.processes import Again, FollowingProcess, Process
from engine.game.choices import choose
from engine.game.effects.flow import MOST_REPEATS
from engine.game.errors import Undetermined
from engine.game.happening import run, run_together
from engine.game.meaning import amount
from engine.game.state import Context

_AGAIN = "repeats the process"


@run_together.register
def _(process: Process, contexts: list[Context]) -> None:
    for context in contexts:
        left, done, slots = amount(process.times, context), 0, context.slots
        while left:
            if done + left > MOST_REPEATS:
                raise Undetermined(f"I can't follow more than {MOST_REPEATS} repetitions.")
            context.slots, context.done, context.last_done = dict(slots), [], []
            run(process.effect, context)
            done += 1
            if not context.memory.pop(_AGAIN, False):
                left -= 1


@run_together.register
def _(process: FollowingProcess, contexts: list[Context]) -> None:
    run_together(Process(process.times, InOrder(process.steps)), contexts)


@run_together.register
def _(again: Again, contexts: list[Context]) -> None:
    for context in contexts:
        if again.optional and not context.done:
            continue  # the round did nothing, so another would add no outcome
        answers = ("stop", "repeat") if again.optional else ("repeat",)
        says = f"{{}} {context.game.name(context.source)}'s process"
        context.memory[_AGAIN] = choose(context.game, context.actor, answers, says.format) == "repeat"
