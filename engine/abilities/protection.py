"""Hexproof, shroud and protection where they are not a permanent's own keyword, and their exceptions."""

from engine.abilities.filters import ANYTHING, IsKind, any_of
from engine.abilities.node import Effect, Filter, Rule, node


@node
class PlayerHas(Rule):
    keyword: str
    quality: Filter | None = None


@node
class CantBeTargeted(Rule):
    """None leaves spells, or abilities, free to target it."""

    spell: Filter | None
    ability_source: Filter | None
    by: Filter = ANYTHING


@node
class IgnoresGuard(Rule):
    """These players can target it as though it lacked the keyword."""

    by: Filter
    keyword: str


@node
class StaysAttached(Rule):
    """The protection that this Aura gives doesn't remove it (702.16n)."""


@node
class ChooseProtection(Effect):
    """A color, or else this other quality."""

    other: Filter | None = None


@node
class ChosenProtection(Filter):
    pass


@node
class WardDoesntTrigger(Rule):
    pass


ANY_ABILITY = any_of(IsKind("activated ability"), IsKind("triggered ability"))
