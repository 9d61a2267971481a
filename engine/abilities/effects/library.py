"""Effects on libraries."""

from engine.abilities.node import Condition, Effect, Filter, Quantity, Ref, Remembered, node
from engine.abilities.zones import Zone


@node
class DrawCards(Effect):
    count: Quantity


@node
class Mill(Remembered, Effect):
    count: Quantity


@node
class Scry(Effect):
    count: Quantity


@node
class Surveil(Effect):
    count: Quantity


@node
class Fateseal(Effect):
    count: Quantity


@node
class TurnOverUntil(Remembered, Effect):
    """Reveal or exile from the top until `count` cards fit. Its slot keeps those, and `all_slot` all."""

    filter: Filter
    count: Quantity
    exile: bool
    all_slot: int = -1


@node
class Search(Remembered, Effect):
    filter: Filter
    most: Quantity | None
    owner: Ref | None = None  # None for the actor
    zones: tuple[Zone, ...] = (Zone.LIBRARY,)
    any_of_them: bool = False  # "library and/or graveyard"
    also: tuple[Filter, ...] = ()  # one card for each of these, and one for the filter
    exactly: bool = True  # not "up to"
    takes_all: bool = False


@node
class SearchedLibrary(Condition):
    pass


@node
class Shuffle(Effect):
    pass


@node
class Reveal(Effect):
    ref: Ref


@node
class LookAt(Effect):
    ref: Ref
