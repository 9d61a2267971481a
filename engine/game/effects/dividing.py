"""Effects that were divided among their targets (601.2d)."""

from typing import cast

from engine.abilities.effects.stack import Divided, Share
from engine.abilities.node import walk
from engine.abilities.references import Target
from engine.game.happening import run_together
from engine.game.meaning import amount, evaluate
from engine.game.objects import Entity
from engine.game.state import Context
from engine.game.targets import shares_of


@run_together.register
def _(effect: Divided, contexts: list[Context]) -> None:
    target = [part for part in walk(effect.effect) if isinstance(part, Target)][-1]
    for context in contexts:
        left = context.slots[target.slot]
        shares = cast(dict[Entity, int], context.memory.get(shares_of(target)))
        if effect.evenly:
            shares = {entity: amount(effect.total, context) // len(left) for entity in left}
        each = [context.copy() for _ in context.slots[target.slot]]
        for one, entity in zip(each, context.slots[target.slot], strict=True):
            one.slots[target.slot], one.memory["share"] = [entity], shares[entity]
        if each:
            run_together(effect.effect, each)


@evaluate.register
def _(_: Share, context: Context) -> int:
    return cast(int, context.memory["share"])
