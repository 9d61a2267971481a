"""What continuous effects do to characteristics and control (rule 613)."""

from typing import Literal

from engine.abilities.ability import Ability, Cost
from engine.abilities.node import Change, Condition, Effect, Quantity, Ref, Rule, node


@node
class Affected(Ref):
    """Each object that the effect applies to, in its turn: the "its" of "equal to its mana value"."""


@node
class Granter(Ref):
    """In a granted ability, the name of the card that grants it (201.5a)."""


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


@node
class SetName(Change):
    name: str


@node
class SetChosenType(Change):
    what: Literal["creature type", "basic land type"]
    in_addition: bool = False
    asks: bool = False  # "of your choice", made as the effect begins


@node
class SetChosenColor(Change):
    in_addition: bool = False
    asks: bool = False


@node
class ForbidAbilities(Change):
    """ "Can't have or gain" (113.11)."""

    keywords: tuple[str, ...]


@node
class AddActivatedAbilitiesOf(Change):
    ref: Ref


@node
class ChoiceOf(Change):
    """ "Your choice of flying or haste", made as the effect begins."""

    options: tuple[Change, ...]


@node
class ExchangeControl(Effect):
    ref: Ref


@node
class ArrivesChanged(Effect):
    """ "Return it to the battlefield. It's a Zombie": it is one already as it enters (611.2e)."""

    effect: Effect
    changes: tuple[Change, ...]


@node
class NextTurnNotOver(Condition):
    """The duration "until the end of your next turn"."""


@node
class LoseThisAbility(Change):
    pass


@node
class EndsFor(Rule):
    """ "You may pay {W} to end this effect", a special action (116.2c)."""

    cost: Cost


@node
class EndEffect(Effect):
    pass


@node
class GainActivatedAbilitiesOf(Change):
    """Those that it has as the effect begins."""

    ref: Ref


@node
class SetChosenColors(Change):
    """One or more, chosen as the effect begins."""

    asks: bool = True
