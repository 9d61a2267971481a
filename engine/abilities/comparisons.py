"""Comparing objects with one another, or with what their own controller has."""

from typing import Literal

from engine.abilities.node import Condition, Filter, Quantity, Ref, node


@node
class Alike(Condition):
    """At least so many of these objects have one color, card type or name in common."""

    count: Quantity
    ref: Ref
    what: Literal["color", "card type", "name"]


@node
class ForItsCaster(Filter):
    """A test of a spell, with its controller as the `Actor`."""

    test: Filter
