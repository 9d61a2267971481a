"""The Ring and its bearer (701.54)."""

from engine.abilities.ability import Ability
from engine.abilities.node import Effect, Filter, Pattern, node


@node
class RingTempts(Effect):
    """Each temptation gives the next of these abilities."""

    abilities: tuple[Ability, ...]


@node
class IsRingBearer(Filter):
    """Of the ability's controller."""


@node
class IsTempted(Pattern):
    player: Filter
    with_bearer: bool = False
