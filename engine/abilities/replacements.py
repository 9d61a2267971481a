"""Replacement and prevention effects (rules 614 and 615)."""

from engine.abilities.node import Alteration, Condition, Effect, Filter, Pattern, Quantity, Ref, Rule, node
from engine.abilities.zones import Zone


@node
class Replacement(Rule):
    event: Pattern
    condition: Condition | None
    alteration: Alteration
    once: bool = False  # "the next time"


@node
class Resize(Alteration):
    amount: Quantity


@node
class DoInstead(Alteration):
    effect: Effect | None  # None to skip the event


@node
class Prevent(Alteration):
    amount: Quantity | None = None  # None for all
    wears_out: bool = False  # "the next 3 damage" (615.7)


@node
class Redirect(Alteration):
    recipient: Ref


@node
class Divert(Alteration):
    zone: Zone


@node
class EnterTapped(Alteration):
    tapped: bool = True


@node
class EnterWithCounters(Alteration):
    count: Quantity
    kind: str


@node
class EnterAsCopy(Alteration):
    original: Filter


@node
class AsItEnters(Alteration):
    effect: Effect
