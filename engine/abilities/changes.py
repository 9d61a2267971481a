"""What continuous effects do to characteristics and control (rule 613)."""

from engine.abilities.ability import Ability
from engine.abilities.node import Change, Quantity, Ref, node


@node
class SetController(Change):
    player: Ref


@node
class AddTypes(Change):
    """Card types, supertypes and subtypes, in addition to the others."""

    names: frozenset[str]


@node
class SetTypes(Change):
    """Each sort of type that is named replaces the others of that sort (205.1a)."""

    names: frozenset[str]


@node
class RemoveTypes(Change):
    names: frozenset[str]


@node
class SetColors(Change):
    colors: frozenset[str]
    in_addition: bool = False


@node
class AddAbilities(Change):
    abilities: tuple[Ability, ...]


@node
class RemoveAbilities(Change):
    keywords: tuple[str, ...] | None = None  # None for all abilities


@node
class SetPowerToughness(Change):
    power: Quantity | None
    toughness: Quantity | None


@node
class ModifyPowerToughness(Change):
    power: Quantity
    toughness: Quantity


@node
class SwitchPowerToughness(Change):
    pass
