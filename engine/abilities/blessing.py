"""Ascend and the city's blessing (702.131)."""

from engine.abilities.node import Condition, Effect, Rule, node


@node
class Ascends(Rule):
    pass


@node
class Ascend(Effect):
    pass


@node
class HasBlessing(Condition):
    pass
