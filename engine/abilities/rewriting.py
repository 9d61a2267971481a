"""An ability with some of its parts exchanged for others."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from engine.abilities.node import Node

T = TypeVar("T")


def rewritten(whole: T, exchange: Callable[[Node], Node | None]) -> T:
    """`exchange` gives what takes a part's place, or None to look inside it."""

    def rewrite(part: Any) -> Any:
        if type(part) is tuple:
            return tuple(map(rewrite, part))
        if not isinstance(part, Node):
            return part
        fields = part.__dataclass_fields__
        return exchange(part) or type(part)(**{name: rewrite(getattr(part, name)) for name in fields})

    return cast(T, rewrite(whole))
