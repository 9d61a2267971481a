"""Choices of a player, a card name, a number or a type, and the words that refer back to them (607.2d)."""

from typing import Literal

from engine.abilities.node import Amount, Effect, Filter, Ref, Remembered, node


@node
class ChoosePlayer(Remembered, Effect):
    filter: Filter
    count: int = 1
    at_random: bool = False


@node
class ChosenPlayer(Ref):
    pass


@node
class ChooseName(Effect):
    filter: Filter


@node
class HasChosenName(Filter):
    pass


@node
class SameNameAs(Filter):
    ref: Ref


@node
class ChooseNumber(Effect):
    least: int = 0
    most: int | None = None


@node
class ChosenNumber(Amount):
    pass


@node
class ChooseFrom(Effect):
    """A color or a type, from a shorter list than all of them."""

    what: Literal["color", "type"]
    options: tuple[str, ...]
