"""The ways in which playing a situation can stop short."""

from engine.citation import Citation


class Undetermined(Exception):
    """There can be no verdict. The message tells the player what stopped it."""


class Illegal(Exception):
    """The story holds a play that the rules forbid, at least after the choices made so far.

    With no rule, it is only that the story doesn't fit this line of play, which proves nothing.
    """

    def __init__(self, reason: str, *rules: Citation) -> None:
        super().__init__(reason)
        self.reason, self.rules = reason, rules


class GameOver(Exception):
    """At most one player is left."""
