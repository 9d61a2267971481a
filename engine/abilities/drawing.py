"""Limits on drawing cards, and draws of a size that the player picks."""

from engine.abilities.effects.library import DrawCards
from engine.abilities.node import Effect, Rule, node


@node
class DrawLimit(Rule):
    """A player can't draw more than this many cards each turn."""

    most: int


@node
class DrawUpTo(Effect):
    most: DrawCards
