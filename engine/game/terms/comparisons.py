"""Comparing objects with one another, or with what their own controller has."""

from collections import Counter

from engine.abilities.comparisons import Alike, ForItsCaster
from engine.abilities.filters import HasType
from engine.abilities.node import walk
from engine.abilities.types import CARD_TYPES
from engine.game.errors import Undetermined
from engine.game.meaning import fits, holds, refer, value
from engine.game.objects import Entity
from engine.game.state import Context, Game
from engine.game.terms.filters import known
from engine.records import replace


def _traits(game: Game, entity: Entity, what: str) -> frozenset[str]:
    if what == "color":
        return known(game, entity, "colors").colors
    if what == "name":
        return frozenset(known(game, entity, "name").name.split(" // ")) - {""}
    return known(game, entity, "types").types & CARD_TYPES


@holds.register
def _(condition: Alike, context: Context) -> bool:
    objects, needed = refer(condition.ref, context), value(condition.count, context)
    if len(objects) < needed:
        return False
    shared = Counter(trait for one in objects for trait in _traits(context.game, one, condition.what))
    return max(shared.values(), default=0) >= needed


@fits.register
def _(test: ForItsCaster, entity: Entity, context: Context) -> bool:
    game, caster = context.game, context.game.controller(entity)
    found = fits(test.test, entity, replace(context, actor=caster))
    if found and not game.complete and HasType("land") in walk(test.test):
        # A story may name one land for what it does, without meaning that there are no others.
        if sum("land" in game.now(one).types for one in game.controlled_by(caster)) < 2:
            raise Undetermined(f"That turns on {caster.possessive} lands. Say how many there are.")
        game.assume(caster.does("control no other lands"))
    return found
