"""Instructions that are gone through several times: "repeat this process"."""

from engine.abilities.node import Effect, Quantity, node


@node
class Process(Effect):
    """Carried out so many times, and once more for each `Again` that it reaches."""

    times: Quantity
    effect: Effect


@node
class FollowingProcess(Effect):
    """ "Repeat the following process". It takes in the sentences after it."""

    times: Quantity
    steps: tuple[Effect, ...] = ()


@node
class Again(Effect):
    optional: bool = False
