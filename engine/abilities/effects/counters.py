"""Effects on counters (rule 122)."""

from engine.abilities.node import Effect, Quantity, Ref, node


@node
class PutCounters(Effect):
    count: Quantity
    kind: str
    ref: Ref | None  # None for the actor, who "gets" them


@node
class RemoveCounters(Effect):
    count: Quantity | None  # None for all
    kind: str | None
    ref: Ref


@node
class MoveCounters(Effect):
    count: Quantity | None  # None for any number
    kind: str
    origin: Ref
    destination: Ref


@node
class Proliferate(Effect):
    pass
