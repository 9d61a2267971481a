"""Frozen dataclasses and `replace`, at a fraction of their cost. The engine has a thousand such classes."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, cast, dataclass_transform

__all__ = ["record", "replace", "shown"]

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """Frozen as far as the type checker goes. A dataclass that really is compiles six methods, and this one."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one would be made from the signature, slowly
    made: Any = dataclass(slots=True, eq=False, repr=False)(cls)
    values = attrgetter("__class__", *(one.name for one in fields(made) if one.compare))
    made.__eq__ = lambda self, other: self is other or (type(self) is type(other) and values(self) == values(other))
    made.__hash__ = lambda self: hash(values(self))
    made.__repr__ = shown
    return cast(type[T], made)


def shown(part: Any) -> str:
    return f"{type(part).__name__}({', '.join(f'{one.name}={getattr(part, one.name)!r}' for one in fields(part))})"


class _Layouts(dict[type, tuple[Callable[[Any], tuple[Any, ...]], dict[str, int], tuple[str, ...]]]):
    """For each class: how to get its arguments, the place of each, and those that have no place."""

    def __missing__(self, kind: type) -> Any:
        ordered = [one.name for one in fields(kind) if not one.kw_only]
        keywords = tuple(one.name for one in fields(kind) if one.kw_only)
        values = attrgetter(*ordered) if ordered[1:] else lambda part: tuple(getattr(part, name) for name in ordered)
        self[kind] = values, {name: place for place, name in enumerate(ordered)}, keywords
        return self[kind]


_layouts = _Layouts()

if TYPE_CHECKING:
    from dataclasses import replace  # for which the type checker knows each class's fields
else:

    def replace(part, /, **changes):
        values, places, keywords = _layouts[type(part)]
        ordered, named = list(values(part)), {}
        for name in keywords:
            named[name] = getattr(part, name)
        for name, value in changes.items():
            if name in places:
                ordered[places[name]] = value
            else:
                named[name] = value
        return type(part)(*ordered, **named)
