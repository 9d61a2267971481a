"""Effects on which abilities trigger, and how often (603.2d)."""

from engine.abilities.node import Filter, Pattern, Rule, node


@node
class TriggersAgain(Rule):
    cause: Pattern | None  # None for any
    source: Filter


@node
class TriggersNothing(Rule):
    cause: Pattern
    source: Filter
