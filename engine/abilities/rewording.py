"""The same part of an ability, with some of its inner parts changed."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from engine.abilities.ability import Ability
from engine.abilities.node import Node, Remembered
from engine.abilities.references import Recall
from engine.records import replace

N = TypeVar("N", bound=Node)
MOST_SLOTS = 100


def reworded(part: N, change: Callable[[Node], Node]) -> N:
    """Inner parts are changed first. The abilities that it grants are left alone."""

    def visit(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(visit, value))
        if not isinstance(value, Node) or isinstance(value, Ability):
            return value
        return change(type(value)(**{name: visit(getattr(value, name)) for name in value.__dataclass_fields__}))

    return cast(N, visit(part))


def renumbered(part: N, position: int) -> N:
    """With slots of its own, for a text that shares a spell with the others before it."""

    def shift(inner: Node) -> Node:
        if isinstance(inner, Remembered | Recall):
            return replace(inner, slot=inner.slot + position * MOST_SLOTS)
        return inner

    return reworded(part, shift) if position else part
