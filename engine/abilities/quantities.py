"""Numbers that depend on the game (rule 107)."""

from typing import Literal

from engine.abilities.filters import Stat
from engine.abilities.node import Amount, Filter, Quantity, Ref, node


@node
class X(Amount):
    pass


@node
class ThatMuch(Amount):
    """The size of the event that triggered the ability or is being replaced, or of the last thing done."""


@node
class JustDone(Amount):
    """The size of the last thing done, where an event has a size too."""


@node
class Difference(Amount):
    """Between the two sides of the last comparison. Binding replaces it."""


@node
class Variety(Amount):
    """How many different ones there are among some objects."""

    of: Literal["card type", "permanent type", "basic land type", "color", "name", "power", "mana value"]
    ref: Ref


@node
class PartySize(Amount):
    pass


@node
class StartingLife(Amount):
    pass


@node
class ManaSymbols(Amount):
    """In the mana costs of some objects."""

    color: str
    ref: Ref


@node
class MostAmong(Amount):
    """The greatest that an amount is for any of some players, each as its `Actor`."""

    players: Filter
    amount: Quantity


@node
class Count(Amount):
    ref: Ref


@node
class StatOf(Amount):
    """Summed, where there are several objects."""

    ref: Ref
    stat: Stat


@node
class Greatest(Amount):
    stat: Stat
    ref: Ref


@node
class CountersOn(Amount):
    kind: str | None
    ref: Ref


@node
class LifeTotal(Amount):
    player: Ref


@node
class Devotion(Amount):
    colors: str


@node
class Sum(Amount):
    parts: tuple[Quantity, ...]


@node
class Times(Amount):
    factor: Quantity
    amount: Quantity


@node
class Half(Amount):
    amount: Quantity
    round_up: bool | None  # None until a later sentence says


def times(factor: Quantity, amount: Quantity) -> Quantity:
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    return amount if factor == 1 else 0 if factor == 0 else Times(factor, amount)
