"""Numbers that depend on the game (rule 107)."""

from engine.abilities.filters import Stat
from engine.abilities.node import Amount, Filter, Quantity, Ref, node


@node
class X(Amount):
    pass


@node
class ThatMuch(Amount):
    """The size of the event that triggered the ability or is being replaced, or of the last thing done."""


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
class SpellsCast(Amount):
    """This turn."""

    spell: Filter
    player: Ref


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
    round_up: bool


def times(factor: Quantity, amount: Quantity) -> Quantity:
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    return amount if factor == 1 else 0 if factor == 0 else Times(factor, amount)
