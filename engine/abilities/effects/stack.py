"""Effects on spells and abilities."""

from engine.abilities.node import Effect, Ref, node


@node
class Counter(Effect):
    ref: Ref
