"""Effects on libraries."""

from engine.abilities.node import Effect, Filter, Quantity, Ref, Remembered, node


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
class Search(Remembered, Effect):
    """The actor's own library."""

    filter: Filter
    most: Quantity | None


@node
class Shuffle(Effect):
    pass


@node
class Reveal(Effect):
    ref: Ref


@node
class LookAt(Effect):
    ref: Ref
