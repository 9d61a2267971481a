"""Effects that move objects between zones."""

from engine.abilities.node import Effect, Node, Quantity, Ref, node
from engine.abilities.zones import Zone


@node
class Destination(Node):
    zone: Zone
    tapped: bool = False
    controller: Ref | None = None  # None for the actor (110.2a)
    owner_controls: bool = False
    counter_kind: str = ""
    counters: Quantity = 0
    transformed: bool = False
    attacking: bool = False
    depth: int = 0  # in a library: 0 is the top and -1 the bottom
    shuffled: bool = False


@node
class Put(Effect):
    ref: Ref
    to: Destination


@node
class Exile(Effect):
    ref: Ref


@node
class Destroy(Effect):
    ref: Ref
    regenerable: bool = True


@node
class Sacrifice(Effect):
    ref: Ref


@node
class Discard(Effect):
    ref: Ref
    at_random: bool = False
