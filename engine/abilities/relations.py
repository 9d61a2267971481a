"""Tests that compare an object with others, or one of its characteristics with another."""

from typing import Literal

from engine.abilities.filters import Comparison, Stat
from engine.abilities.mana import ManaCost
from engine.abilities.node import Filter, Quantity, Ref, node


@node
class Shares(Filter):
    what: Literal["color", "creature type", "card type", "land type", "permanent type", "name", "mana value"]
    ref: Ref


@node
class AttachedTo(Filter):
    host: Filter


@node
class IsModified(Filter):
    pass


@node
class IsTransformed(Filter):
    pass


@node
class HasNoAbilities(Filter):
    pass


@node
class HasXInCost(Filter):
    pass


@node
class HasParity(Filter):
    stat: Stat
    odd: bool


@node
class StatsCompare(Filter):
    first: Stat
    comparison: Comparison
    second: Stat


@node
class HasExtreme(Filter):
    """ "With the greatest power among creatures they control"; those that are tied all have it."""

    greatest: bool
    stat: Stat
    among: Filter


@node
class HasManaCost(Filter):
    cost: ManaCost


@node
class CreatedByThis(Filter):
    """ "Created with this enchantment" (607.2c)."""


@node
class HasAdventure(Filter):
    pass


@node
class OfThat(Filter):
    """ "Of that type", after the same spell or ability has had one chosen."""

    what: Literal["color", "creature type"]


@node
class HasTotalSize(Filter):
    """Its power and toughness together."""

    comparison: Comparison
    amount: Quantity


@node
class HasChosenParity(Filter):
    """Of its mana value, after "choose odd or even"."""


@node
class HasActivatedAbility(Filter):
    mana: bool | None  # whether it is a mana ability; None for either
    taps: bool = False
