"""Damage, life, winning and losing."""

from dataclasses import field
from typing import Literal

from engine.abilities.filters import Stat
from engine.abilities.node import Amount, Effect, Filter, Node, Pattern, Quantity, Ref, Rule, node


@node
class Portion(Node):
    """ "... and 2 damage to you"."""

    amount: Quantity
    recipients: Ref


@node
class DealDamage(Effect):
    source: Ref
    amount: Quantity
    recipients: Ref
    more: tuple[Portion, ...] = ()
    preventable: bool = True
    excess_needs: str = field(default="", kw_only=True)  # a keyword of the source, for the excess to go elsewhere
    excess_to_controller: bool = False  # 120.4a


@node
class Itself(Ref):
    """As a recipient of damage, its source. Reading replaces it with that source."""


@node
class Fight(Effect):
    first: Ref
    second: Ref | None  # None for "each other"


@node
class RemoveDamage(Effect):
    ref: Ref


@node
class AllDamageWithers(Rule):
    pass


@node
class DamagedThisWay(Filter):
    pass


@node
class TotalThisWay(Amount):
    what: Literal["damage dealt", "excess damage", "life lost", "life gained", "life paid"]


@node
class SetLife(Effect):
    player: Ref
    amount: Quantity


@node
class DoubleLife(Effect):
    player: Ref


@node
class ExchangeLife(Effect):
    players: Ref


@node
class ExchangeLifeWith(Effect):
    player: Ref
    creature: Ref
    stat: Stat


@node
class PayAnyLife(Effect):
    pass


@node
class PaysLife(Pattern):
    player: Filter


@node
class GainLife(Effect):
    amount: Quantity


@node
class LoseLife(Effect):
    amount: Quantity


@node
class PayLife(Effect):
    amount: Quantity


@node
class WinGame(Effect):
    pass


@node
class LoseGame(Effect):
    pass


@node
class GiveLife(Effect):
    """As a cost, an opponent of the actor's choice gains life."""

    amount: int


@node
class DiesByPower(Rule):
    """Its power, and not its toughness, says how much damage is lethal."""
