"""A trigger with three events: "whenever A, or B, or C"."""

from engine.abilities.node import Pattern
from engine.abilities.patterns import AnyEvent
from engine.oracle.grammar import EVENT


@EVENT.rule("<one-event> , or <one-event> , or <one-event>")
def _(*events: Pattern) -> Pattern:
    return AnyEvent(tuple(part for one in events for part in (one.parts if isinstance(one, AnyEvent) else (one,))))
