"""The mana abilities that come with the basic land types (305.6)."""

from engine.abilities.ability import ActivatedAbility, Cost
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.mana import AddMana, Symbols
from engine.abilities.types import BASIC_LAND_TYPES

_INTRINSIC = {
    name: ActivatedAbility(Cost(tap=True), AddMana(1, Symbols((mana,))), is_mana=True, text=f"{{T}}: Add {{{mana}}}.")
    for name, mana in BASIC_LAND_TYPES.items()
}


def with_types(characteristics: Characteristics, types: frozenset[str]) -> Characteristics:
    kept = [a for a in characteristics.abilities if not any(a is own for own in _INTRINSIC.values())]
    gained = [ability for name, ability in _INTRINSIC.items() if name in types and "land" in types]
    return characteristics._replace(types=types, abilities=(*gained, *kept))
