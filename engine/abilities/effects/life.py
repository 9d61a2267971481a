"""Damage, life, winning and losing."""

from engine.abilities.node import Effect, Quantity, Ref, node


@node
class DealDamage(Effect):
    source: Ref
    amount: Quantity
    recipients: Ref


@node
class Fight(Effect):
    first: Ref
    second: Ref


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
