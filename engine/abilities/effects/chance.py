"""Flipping coins and rolling dice (rules 705 and 706)."""

from engine.abilities.node import Amount, Condition, Effect, Filter, Pattern, node


@node
class FlipCoin(Effect):
    pass


@node
class WonFlip(Condition):
    won: bool = True


@node
class FlipsCoin(Pattern):
    player: Filter
    won: bool


@node
class RollDie(Effect):
    sides: int


@node
class DieResult(Amount):
    pass


@node
class RollsDie(Pattern):
    player: Filter
