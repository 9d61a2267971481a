"""What each part of an ability means in a game. The cases are beside the rules that they apply."""

from collections.abc import Iterable
from typing import NoReturn

from engine.abilities.node import Alteration, Amount, Condition, Effect, Filter, Node, Pattern, Quantity, Ref
from engine.abilities.replacements import Replacement
from engine.dispatch import Dispatch
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.objects import Entity
from engine.game.state import Context, Game, InForce, Roles
from engine.game.trace import Reason


def unplayable(part: Node, *_: object) -> NoReturn:
    raise Undetermined(f"I can read this, but can't play it yet ({type(part).__name__}).")


fits: Dispatch[Filter, [Entity, Context], bool] = Dispatch(unplayable)
refer: Dispatch[Ref, [Context], list[Entity]] = Dispatch(unplayable)  # as they were, if they have since moved
evaluate: Dispatch[Amount, [Context], int] = Dispatch(unplayable)
holds: Dispatch[Condition, [Context], bool] = Dispatch(unplayable)

# An effect makes its choices and proposes its events. Those of several players then happen together.
perform: Dispatch[Effect, [Context], Iterable[Event]] = Dispatch(unplayable)
# Whether it can be done in full, as a cost or an option must be (118.3, 608.2d).
possible: Dispatch[Effect, [Context], bool] = Dispatch(lambda effect, context: True)

match: Dispatch[Pattern, [Event, Context], Roles | None] = Dispatch(unplayable)
# Why an event that a player could mistake for the pattern's is not.
near_miss: Dispatch[Pattern, [Event, Context], Reason | None] = Dispatch(lambda pattern, event, context: None)
alter: Dispatch[Alteration, [Event, InForce[Replacement]], list[Event]] = Dispatch(unplayable)

results: Dispatch[Event, [Game], Iterable[Event]] = Dispatch(lambda event, game: ())  # the events inside it
commit: Dispatch[Event, [Game], None] = Dispatch(lambda event, game: None)  # the only writer of the state
# The event in words that follow "would": "Alice would gain 2 life".
foretell: Dispatch[Event, [Game], str] = Dispatch(
    lambda event, game: f"something would happen to {game.name(event.subject)}"
)


def value(quantity: Quantity, context: Context) -> int:
    return quantity if isinstance(quantity, int) else evaluate(quantity, context)


def amount(quantity: Quantity, context: Context) -> int:
    """How much to do: never negative (107.1b)."""
    return max(0, value(quantity, context))
