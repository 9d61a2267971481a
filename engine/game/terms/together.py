"""What must hold of several objects that are picked together."""

from collections.abc import Sequence

from engine.abilities.characteristics import UNKNOWN_CARD
from engine.abilities.filters import AllOf
from engine.abilities.groups import InTotal, Together
from engine.abilities.node import Filter
from engine.game.errors import Illegal
from engine.game.meaning import fits, value
from engine.game.objects import Entity, GameObject
from engine.game.state import Context
from engine.game.terms.filters import COMPARE, known, stat
from engine.game.trace import Reason, because

_NEEDS = {
    "same owner": "must all come from one graveyard",
    "same controller": "must have the same controller",
    "different controllers": "must have different controllers",
    "different names": "must have different names",
    "shared type": "must share a type",
}


@fits.register
def _(test: Together | InTotal, entity: Entity, context: Context) -> bool:
    return True


def _limits(test: Filter) -> list[Together | InTotal]:
    return [
        part for part in (test.parts if isinstance(test, AllOf) else (test,)) if isinstance(part, Together | InTotal)
    ]


def _adds_up(limit: InTotal, objects: Sequence[Entity], context: Context) -> bool:
    total = sum(stat(context.game, obj, limit.stat) for obj in objects)
    return COMPARE[limit.comparison](total, value(limit.amount, context))


def _related(limit: Together, objects: list[GameObject], context: Context) -> bool:
    game = context.game
    if limit.relation == "same owner":
        return len({obj.owner for obj in objects}) == 1
    if limit.relation == "different names":
        named = [game.name(obj) for obj in objects if "name" not in obj.definition.unknown]
        return len(set(named)) == len(named)
    if limit.relation == "shared type":
        described = [known(game, obj, "types").types for obj in objects if obj.definition is not UNKNOWN_CARD]
        return bool(limit.types.intersection(*described))
    return len(set(map(game.controller, objects))) == (1 if limit.relation == "same controller" else len(objects))


def why_not_together(test: Filter, picked: Sequence[Entity], context: Context) -> Reason | None:
    objects = [obj for obj in picked if isinstance(obj, GameObject)]
    for limit in _limits(test):
        if isinstance(limit, InTotal) and not _adds_up(limit, objects, context):
            return because(f"their total {limit.stat} isn't what {context.game.name(context.source)} asks for")
        if isinstance(limit, Together) and objects[1:] and not _related(limit, objects, context):
            return because(f"what {context.game.name(context.source)} takes {_NEEDS[limit.relation]}")
    return None


def check_together(test: Filter, picked: Sequence[Entity], context: Context) -> None:
    """Rules out this way of choosing, and no other."""
    if reason := why_not_together(test, picked, context):
        raise Illegal(reason.text)


def reaches_total(test: Filter, among: Sequence[Entity], context: Context) -> bool:
    """Whether a total that must be reached can be."""
    for limit in _limits(test):
        if isinstance(limit, InTotal) and limit.comparison in (">", ">="):
            helpful = [obj for obj in among if stat(context.game, obj, limit.stat) > 0]
            return _adds_up(limit, helpful, context)
    return True
