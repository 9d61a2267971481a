"""How instructions are joined: in order, by whom, on what condition, when and for how long."""

from typing import Literal

from engine.abilities.ability import Affects, Cost
from engine.abilities.node import Condition, Effect, Node, Pattern, Quantity, Ref, Remembered, node


@node
class InOrder(Effect):
    steps: tuple[Effect, ...]


@node
class OneOf(Effect):
    """ "Sacrifice a land or discard a card": the actor does one that they can."""

    options: tuple[Effect, ...]


@node
class Offer(Remembered, Effect):
    """ "Any player may ...". It remembers those who did."""

    players: Ref
    action: Effect


@node
class OnceEachTurn(Effect):
    """ "Do this only once each turn" (603.2h)."""

    effect: Effect


@node
class Repeat(Effect):
    effect: Effect
    times: Quantity


@node
class RepeatWhile(Effect):
    """ "If ..., [do something and] repeat this process"."""

    effect: Effect
    condition: Condition
    between: Effect | None


@node
class Does(Remembered, Effect):
    """Makes each of these players the actor."""

    player: Ref
    effect: Effect


@node
class May(Effect):
    effect: Effect


@node
class IfDone(Effect):
    """ "Sacrifice a creature. If you do, ..."; also "unless"."""

    action: Effect
    then: Effect | None
    otherwise: Effect | None = None


@node
class Unless(Effect):
    effect: Effect
    player: Ref
    payment: Effect


@node
class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None
    trailing: bool = False  # the condition is worded last; binding clears this


@node
class Upgrade(Effect):
    """ "Draw a card. If ..., draw two cards instead." (614.15)."""

    usual: Effect
    condition: Condition
    better: Effect


@node
class ForEach(Remembered, Effect):
    ref: Ref
    effect: Effect


@node
class Where(Effect):
    """ "..., where X is ..."."""

    effect: Effect
    x: Quantity


@node
class Modes(Effect):
    least: int
    most: int
    modes: tuple[Effect, ...]
    wider: tuple[Condition, int, int] | None = None  # "If ..., you may choose both instead"
    fresh: Literal["", "this turn", "ever"] = ""  # "that hasn't been chosen"


@node
class Pay(Effect):
    cost: Cost


@node
class Choose(Effect):
    """Only singles out objects or players, for later sentences to refer to."""

    ref: Ref


@node
class ChooseQuality(Effect):
    what: Literal["color", "creature type"]
    besides: str = ""


@node
class Duration(Node):
    until: Literal["end of turn", "end of combat", "your next turn", "next untap", "false", "forever"]
    condition: Condition | None = None  # "for as long as"


@node
class Lasting(Effect):
    """Starts continuous effects (611.2)."""

    effects: tuple[Affects, ...]
    duration: Duration


@node
class Later(Effect):
    """Makes a delayed triggered ability (603.7), or with no event a reflexive one (603.12)."""

    event: Pattern | None
    effect: Effect
    this_turn: bool = False
    repeats: bool = False


# Where a delayed trigger with an event of its own keeps the roles of the event that set it up.
EARLIER_ROLES = {"subject": -2, "other": -3, "player": -4}
END_OF_TURN, FOREVER = Duration("end of turn"), Duration("forever")


def in_order(*effects: Effect) -> Effect:
    steps = [s for effect in effects for s in (effect.steps if isinstance(effect, InOrder) else (effect,))]
    return steps[0] if len(steps) == 1 else InOrder(tuple(steps))


@node
class EvenWithoutTargets(Effect):
    """A whole ability's effect, to which 608.2b's "doesn't resolve" doesn't apply."""

    effect: Effect
