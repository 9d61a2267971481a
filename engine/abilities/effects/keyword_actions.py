"""The keyword actions on libraries, hands and graveyards (rule 701), and their events."""

from engine.abilities.node import Alteration, Condition, Effect, Filter, Pattern, Quantity, Ref, node


@node
class Explore(Effect):
    ref: Ref


@node
class Connive(Effect):
    ref: Ref
    count: Quantity = 1


@node
class Learn(Effect):
    pass


@node
class Forage(Effect):
    pass


@node
class CollectEvidence(Effect):
    total: Quantity


@node
class Behold(Effect):
    filter: Filter


@node
class Exploit(Effect):
    pass


@node
class Dredge(Alteration):
    count: int


@node
class PlayerActs(Pattern):
    """A player scries, surveils, searches or shuffles their own library, forages or collects evidence."""

    player: Filter
    verb: str


@node
class PermanentActs(Pattern):
    """A permanent explores, connives, or exploits the `other`."""

    subject: Filter
    verb: str
    other: Filter | None = None


@node
class Clash(Effect):
    pass


@node
class WonClash(Condition):
    pass
