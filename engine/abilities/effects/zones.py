"""Effects that move objects between zones."""

from engine.abilities.ability import Cost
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
    random_order: bool = False  # otherwise their owner arranges them (401.4)
    host: Ref | None = None  # "attached to"
    defender: Ref | None = None  # whom it is attacking, if that isn't its controller's choice


@node
class Put(Effect):
    ref: Ref
    to: Destination


@node
class PutEither(Effect):
    """The actor picks where: "on their choice of the top or bottom of their library"."""

    ref: Ref
    options: tuple[Destination, ...]


@node
class Exile(Effect):
    ref: Ref
    face_down: bool = False
    counters: Quantity = 0
    counter_kind: str = ""


@node
class ExileUntil(Effect):
    """Until the keeper leaves the battlefield (610.3)."""

    exile: Exile
    keeper: Ref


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


@node
class Ninjutsu(Effect):
    returned: Ref


@node
class PayForEach(Effect):
    """All of it or none, as for cumulative upkeep."""

    cost: Cost
    times: Quantity
