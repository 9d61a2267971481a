"""Words that look back at what has happened (608.2i): "if a creature died this turn"."""

from typing import Literal

from engine.abilities.node import Amount, Condition, Filter, Pattern, Ref, node

Period = Literal["this turn", "last turn", "this game", "this way"]


@node
class Tally(Amount):
    """How often such an event happened, to how many different objects, or with what total amount."""

    event: Pattern
    period: Period = "this turn"
    measure: Literal["times", "subjects", "amount"] = "times"


@node
class TookPart(Filter):
    """It had this role in such an event: "that attacked this turn"."""

    event: Pattern
    period: Period = "this turn"
    role: Literal["subject", "other"] = "subject"


@node
class WasCast(Filter):
    """It was cast, or is the permanent that such a spell became. `origin` tests the card as it was."""

    by: Filter
    origin: Filter


@node
class ItsSpell(Ref):
    """The source as a spell, even once it has resolved."""


@node
class OtherSpell(Filter):
    """The word "another", said of a spell that was cast. Binding replaces it."""


@node
class HasLastTurn(Condition):
    pass


@node
class Resolutions(Amount):
    """How many times this ability has resolved this turn, with this time."""
