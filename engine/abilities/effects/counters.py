"""Effects on counters (rule 122)."""

from engine.abilities.node import Amount, Effect, Filter, Node, Pattern, Quantity, Ref, node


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
    at_most: bool = False  # "up to three", or with no count "any number of"
    among: bool = False  # the count is for all the objects together


@node
class MoveCounters(Effect):
    count: Quantity | None  # None for any number
    kind: str | None
    origin: Ref
    destination: Ref
    every: bool = False  # "all"


@node
class Proliferate(Effect):
    pass


@node
class Counters(Node):
    count: Quantity
    kind: str


@node
class PutKinds(Effect):
    """Counters of several kinds at once, or of one of them."""

    counters: tuple[Counters, ...]
    ref: Ref
    one_of: bool = False


@node
class DoubleCounters(Effect):
    kind: str | None
    ref: Ref


@node
class AddOneOfEachKind(Effect):
    ref: Ref


@node
class PutSameCounters(Effect):
    """As many of each kind as another object has, or had (122.8)."""

    origin: Ref
    kind: str | None
    destination: Ref


@node
class PayEnergy(Effect):
    amount: Quantity | None  # None for any amount
    least: int = 0


@node
class RemovedThisWay(Amount):
    kind: str | None


@node
class GotCountersThisWay(Filter):
    kind: str | None


@node
class LosesLastCounter(Pattern):
    kind: str
    subject: Filter
