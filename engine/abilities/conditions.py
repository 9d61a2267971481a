"""Statements about the game, as they follow "if", "unless" and "as long as"."""

from engine.abilities.filters import Comparison
from engine.abilities.node import Condition, Filter, Quantity, Ref, node
from engine.abilities.steps import Step


@node
class Compare(Condition):
    left: Quantity
    comparison: Comparison
    right: Quantity


@node
class Fits(Condition):
    ref: Ref
    filter: Filter


@node
class Untrue(Condition):
    condition: Condition


@node
class Both(Condition):
    parts: tuple[Condition, ...]


@node
class Either(Condition):
    parts: tuple[Condition, ...]


@node
class During(Condition):
    player: Filter
    steps: tuple[Step, ...] = ()  # empty for the whole turn


@node
class Paid(Condition):
    """The optional or alternative cost of this name was paid for the source, as a spell."""

    name: str


@node
class SorceryTiming(Condition):
    pass


@node
class UsedFewerThan(Condition):
    """This ability has been activated, or has triggered, fewer times than this in this turn."""

    times: int


@node
class PlayerWho(Filter):
    """A player of whom the condition is true, with that player as its `Actor`."""

    condition: Condition


@node
class SpellTargets(Filter):
    """A spell or ability "that targets" something."""

    target: Filter
    only: bool = False


@node
class BeforeYourNextTurn(Condition):
    """Its controller hasn't begun a turn since this delayed trigger was set up."""


@node
class IsExtraDraw(Condition):
    """The card of the event isn't the first that its player draws in their own draw step."""


@node
class SoleOpponent(Ref):
    """Stands for "each opponent" where each has targets of their own, which is played only with one."""
