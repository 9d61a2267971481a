"""Finding what an effect in the last layers covers, without each anthem looking at every permanent again.

By layer 6 control, types and colors are settled, so "creatures you control" is the same for all of a player's effects.
"""

from functools import lru_cache

from engine.abilities.filters import AllOf, HasColor, HasType, InZone, places
from engine.abilities.node import Filter, Ref
from engine.abilities.references import YOURS, Each
from engine.abilities.zones import Zone
from engine.game.errors import Undetermined
from engine.game.meaning import fits
from engine.game.objects import GameObject
from engine.game.state import Context


@lru_cache(maxsize=256)
def _parts(test: Filter) -> tuple[AllOf, AllOf] | None:
    """What is settled, and the rest."""
    if places(test) - {Zone.BATTLEFIELD}:
        return None
    parts = test.parts if isinstance(test, AllOf) else (test,)
    settled = tuple(part for part in parts if isinstance(part, HasType | HasColor | InZone) or part == YOURS)
    return (AllOf(settled), AllOf(tuple(part for part in parts if part not in settled))) if settled else None


def is_settled(ref: Ref | None) -> bool:
    parts = _parts(ref.filter) if isinstance(ref, Each) else None
    return parts is not None and not parts[1].parts


def sift(ref: Ref, context: Context) -> list[GameObject] | None:
    """None where there is no short way."""
    if not isinstance(ref, Each) or not (parts := _parts(ref.filter)):
        return None
    game, (settled, rest) = context.game, parts
    sifted, key = game.view.sifted, (settled, context.controller)
    try:
        if key not in sifted:
            game.script.effort.spend(len(game.battlefield) // 2)
            sifted[key] = [permanent for permanent in game.battlefield if fits(settled, permanent, context)]
        game.script.effort.spend(len(sifted[key]) // 2 if rest.parts else 0)
        found = [permanent for permanent in sifted[key] if not rest.parts or fits(rest, permanent, context)]
    except Undetermined:
        return None  # another part of the filter may rule out what is unknown
    context.slots[ref.slot] = list(found)
    return found
