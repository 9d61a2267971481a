"""Copy effects on permanents, and their exceptions (rule 707)."""

from typing import Literal

from engine.abilities.node import Alteration, Change, Filter, Quantity, Ref, node

Exceptions = tuple[Change, ...]


@node
class BecomeCopy(Change):
    original: Ref
    exceptions: Exceptions = ()


@node
class EnterCopying(Alteration):
    original: Ref
    exceptions: Exceptions = ()
    tapped: bool = False


@node
class Retain(Change):
    """An exception: the copy keeps something of the object whose ability made it a copy."""

    what: Literal["name", "color", "this ability", "other abilities"]


@node
class RemoveManaCost(Change):
    pass


@node
class ExtraCounters(Change):
    """An exception that adds to how the copy enters, if it fits the condition (707.9e, 707.9f)."""

    count: Quantity
    kind: str
    condition: Filter | None = None
