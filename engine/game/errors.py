"""The ways in which playing a situation can stop short."""

from engine.abilities.characteristics import Definition
from engine.citation import Citation


class Undetermined(Exception):
    """There can be no verdict. The message tells the player what stopped it."""

    cited: tuple[Citation, ...] = ()  # the rules that had done something surprising by then


class Unstated(Undetermined):
    """The result turns on a characteristic that the story leaves out."""

    def __init__(self, message: str, definition: Definition, field: str) -> None:
        super().__init__(message)
        self.definition, self.field = definition, field


class UnstatedX(Undetermined):
    """The result turns on an X that the story leaves out."""

    def __init__(self, message: str, name: str) -> None:
        super().__init__(message)
        self.name = name  # of the object whose X it is


class UnannouncedX(UnstatedX):
    """One that is announced in casting or activating, so that several values can be tried."""

    def __init__(self, name: str) -> None:
        super().__init__(f"That turns on the X of {name}. Add “with X=3”, say.", name)


class OverBudget(Undetermined):
    """There are more options, events or lines of play than a budget allows for."""


class OutOfTime(Exception):
    """A message has used up its time. It is no `Undetermined`, so that nothing tries another way and goes on."""


class Illegal(Exception):
    """The story holds a play that the rules forbid, at least after the choices made so far.

    With no rule, it is only that the story doesn't fit this line of play, which proves nothing.
    """

    def __init__(self, reason: str, *rules: Citation) -> None:
        super().__init__(reason)
        self.reason, self.rules = reason, rules


class FarFetched(Illegal):
    """A play that nobody would try, such as attacking a creature. A story that holds one was more likely misread."""


class Unfollowable(Undetermined):
    """Every line of play fails, and one of them without breaking a rule, so nothing is proved."""

    def __init__(self, failure: Illegal) -> None:
        super().__init__(f"I can't follow the story: {failure.reason}.")
        self.failure = failure


class GameOver(Exception):
    """At most one player is left."""
