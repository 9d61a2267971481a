"""Parts of a group of objects that an ability has singled out: "one of them", "the rest", piles."""

from typing import Literal

from engine.abilities.filters import Comparison, Stat
from engine.abilities.node import Effect, Filter, Quantity, Ref, Remembered, node


@node
class TheGroup(Ref):
    """The "them" of "from among them". Binding replaces it."""

    in_one_zone: bool = False  # the "it" of "a card from it"
    revealed: bool = False


@node
class FromAmong(Remembered, Ref):
    """Picked by the actor from a group, leaving out what was `taken` from it earlier."""

    filter: Filter
    least: Quantity | None = 1  # None for all that fit
    most: Quantity | None = 1
    group: Ref = TheGroup()
    at_random: bool = False
    may_overlap: bool = False  # an artifact creature can be both "an artifact" and "a creature"
    taken: tuple[Ref, ...] = ()


@node
class TheRest(Remembered, Ref):
    most: int | None = None  # 1 for "the other"
    group: Ref = TheGroup()
    taken: tuple[Ref, ...] = ()


@node
class Separate(Remembered, Effect):
    """Into two piles (700.3). Its slot keeps the first."""

    group: Ref


@node
class OnePile(Remembered, Ref):
    """The pile that the actor picks."""

    group: Ref = TheGroup()
    first: Ref = TheGroup()


@node
class TheChosen(Ref):
    """ "The chosen creature", "the revealed card". Binding replaces it."""

    noun: Filter
    plural: bool
    revealed: bool = False


@node
class Together(Filter):
    """What must hold of everything picked, taken together. Any one object fits it."""

    relation: Literal["same owner", "same controller", "different controllers", "different names", "shared type"]
    types: frozenset[str] = frozenset()  # of which they share one


@node
class InTotal(Filter):
    """Likewise: "with total power 4 or less"."""

    stat: Stat
    comparison: Comparison
    amount: Quantity
