"""The kinds of part that abilities are made of, and how to walk a tree of them.

Fields are declared in the order in which cards word them: pronouns are bound by walking in that order.
"""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, Field, dataclass, field
from functools import cache
from itertools import chain
from operator import attrgetter
from types import CodeType, FunctionType
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

from engine.records import shown

T = TypeVar("T")
_BASES: dict[type, frozenset[type]] = {}  # of each kind of node; looking here is quicker than `isinstance`


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def node(cls: type[T]) -> type[T]:
    """Frozen as far as the type checker goes. Generating less than a frozen dataclass does halves start-up."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or one would be made from the signature, slowly
    made: Any = dataclass(slots=True, init=False, eq=False, repr=False)(cls)
    made.__init__ = _init(list(made.__dataclass_fields__.values()))
    compared = [name for name, one in made.__dataclass_fields__.items() if one.compare]
    made._values = attrgetter("__class__", *compared)
    made._fields = attrgetter("__class__", "__class__", *made.__dataclass_fields__)  # always gives a tuple
    _BASES[made] = frozenset(made.__mro__)
    return cast(type[T], made)


def _init(fields: list["Field[Any]"]) -> FunctionType:
    """As a dataclass would make it, but compiled once for all the kinds whose fields have the same names."""
    assert all(one.default_factory is MISSING for one in fields), "a node's defaults are shared"
    ordered, keywords = [one for one in fields if not one.kw_only], [one for one in fields if one.kw_only]
    code = _init_code(tuple(one.name for one in ordered), tuple(one.name for one in keywords))
    init = FunctionType(code, {}, argdefs=tuple(one.default for one in ordered if one.default is not MISSING))
    init.__kwdefaults__ = {one.name: one.default for one in keywords if one.default is not MISSING}
    return init


@cache
def _init_code(ordered: tuple[str, ...], keywords: tuple[str, ...]) -> CodeType:
    parameters = ", ".join(["self", *ordered, *["*"] * bool(keywords), *keywords])
    body = "".join(f"self.{name} = {name}; " for name in ordered + keywords)
    module = compile(
        f"def __init__({parameters}): {body}self._hash = self._inside = self._kinds = None", "<node>", "exec"
    )
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType))


class Node:
    """Equal to another of its class with equal fields. Never changed once made, so what is derived can be kept."""

    __slots__ = ("_hash", "_inside", "_kinds")
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _values: ClassVar["attrgetter[Any]"]
    _fields: ClassVar["attrgetter[Any]"]
    _hash: int | None
    _inside: tuple["Node", ...] | None
    _kinds: frozenset[type] | None

    def __eq__(self, other: object) -> bool:
        return self is other or (type(self) is type(other) and self._values(self) == self._values(other))

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(self._values(self))
        return self._hash

    def __repr__(self) -> str:
        return shown(self)


class Filter(Node):
    """A test of one object or player: "tapped", "creature", "you control"."""

    __slots__ = ()


class Ref(Node):
    """Some objects or players: "target creature", "each opponent", "it"."""

    __slots__ = ()


class Amount(Node):
    """A number that depends on the game: "X", "its power"."""

    __slots__ = ()


Quantity = int | Amount


class Condition(Node):
    """A statement about the game: "you control a Forest"."""

    __slots__ = ()


class Effect(Node):
    """An instruction: "draw a card". Costs other than mana are effects too."""

    __slots__ = ()


class Pattern(Node):
    """A kind of event, which an ability triggers on, replaces or forbids: "a creature dies".

    Filters in fields named `subject`, `other` and `player` are what later pronouns can refer to.
    """

    __slots__ = ()


class Change(Node):
    """The part of a continuous effect that changes characteristics or control, in a layer (613.1)."""

    __slots__ = ()


class Rule(Node):
    """The part of a continuous effect that changes the rules of the game (613.11): "can't block"."""

    __slots__ = ()


class Alteration(Node):
    """What a replacement effect does to the event that it replaces."""

    __slots__ = ()


@node
class Remembered(Node):
    """A part whose objects later words can refer to. Binding numbers its slot."""

    slot: int = field(default=-1, kw_only=True)


def children(part: Node) -> tuple[Node, ...]:
    found: list[Node] = []
    for value in part._fields(part):
        if type(value) is tuple:
            found += [item for item in value if type(item) in _BASES]
        elif type(value) in _BASES:
            found.append(value)
    return tuple(found)


def walk(part: Node, skip: type | tuple[type, ...] = ()) -> Iterator[Node]:
    """A part and all those inside it, without looking inside the kinds in `skip`."""
    if not skip or not mentions(part, skip):
        return iter((part, *_inside(part)))
    inner = (walk(child, skip) for child in children(part) if not isinstance(child, skip))
    return chain((part,), chain.from_iterable(inner))


def _inside(part: Node) -> tuple[Node, ...]:
    if part._inside is None:
        found: list[Node] = []
        for child in children(part):
            found += (child, *_inside(child))
        part._inside = tuple(found)
    return part._inside


def mentions(part: Node, kind: type | tuple[type, ...]) -> bool:
    """Whether it, or a part inside it, is of that kind."""
    if (kinds := part._kinds) is None:
        kinds = part._kinds = _BASES[type(part)].union(*map(_BASES.__getitem__, map(type, _inside(part))))
    return not kinds.isdisjoint(kind) if isinstance(kind, tuple) else kind in kinds


def rewritten(part: T, rewrite: Callable[[Node], object], skip: type | tuple[type, ...] = ()) -> T:
    """A copy with each part that `rewrite` has a replacement for replaced, outermost first."""
    if isinstance(part, tuple):
        return cast(T, tuple(rewritten(item, rewrite, skip) for item in part))
    if not isinstance(part, Node) or isinstance(part, skip):
        return part
    if (replacement := rewrite(part)) is not None:
        return cast(T, replacement)
    return type(part)(**{name: rewritten(getattr(part, name), rewrite, skip) for name in part.__dataclass_fields__})
