"""What the grammar builds before it is known who and what is meant. `narrator` turns it into a Situation."""

from dataclasses import replace
from typing import Any, Literal, TypeVar

from engine.abilities.node import Node, Ref, node
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.situation.model import Look, When

N = TypeVar("N", bound=Node)


@node
class Who(Ref):
    """A player: by name, or as "they", the "same" as in the last clause, "each" or "each opponent"."""

    kind: Literal["named", "opponent", "they", "same", "each", "each opponent", "controller"]
    name: str = ""


@node
class Fact(Node):
    """Sets one field of a thing or a seat."""

    field: str
    value: Any

    def added_to(self, holder: N) -> N:
        """Lists, such as of counters, grow; anything else is replaced."""
        old = getattr(holder, self.field)
        return replace(holder, **{self.field: old + self.value if isinstance(old, tuple) else self.value})


@node
class Wearing(Node):
    attachment: "Mention"


@node
class Worn(Node):
    host: "Mention"


@node
class Mention(Ref):
    what: NamedCard | Look | None  # None for a pronoun
    determiner: Literal["", "a", "the", "another", "one of"] = ""
    count: int | None = 1  # None for all of them
    owner: Who | None = None
    zone: Zone | None = None
    facts: tuple[Fact | Wearing | Worn, ...] = ()


@node
class Has(Node):
    """Says what a player has, and so introduces new things."""

    player: Who
    things: tuple[Mention, ...]
    zone: Zone | None = None


@node
class About(Node):
    """Adds facts to something."""

    thing: Mention


@node
class AboutPlayer(Node):
    player: Who
    fact: Fact


@node
class Setting(Node):
    order: tuple[Who, ...] = ()
    players: int = 0
    commander: bool = False
    complete: bool = False


@node
class Timing(Node):
    """When the next thing happens."""

    when: When


SAME, THEY, IT = Who("same"), Who("they"), Mention(None)
