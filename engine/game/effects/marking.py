"""Designations that record what has happened to a permanent, and flipping (710)."""

from engine.abilities.statuses import BecomesMarked, Flip, IsMarked, Mark
from engine.citation import Citation
from engine.game.errors import Undetermined
from engine.game.events import Event, event
from engine.game.meaning import commit, fits, match, perform
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Game, Roles
from engine.game.terms.picking import on_battlefield, pick
from engine.game.trace import Weight

FLIPPING = Citation("710.2", "A flipped permanent has the name, types, text and size of its other half.")


@event
class Marking(Event):
    subject: GameObject
    name: str
    this_turn: bool


@event
class Flipping(Event):
    subject: GameObject


@perform.register
def _(effect: Mark, context: Context) -> list[Event]:
    return [Marking(obj, effect.name, effect.this_turn) for obj in pick(effect.ref, context, on_battlefield)]


@commit.register
def _(marking: Marking, game: Game) -> None:
    marking.subject.memory[marking.name] = game.turn if marking.this_turn else "for good"
    weight = Weight.ROUTINE if marking.name == "crewed" else Weight.NOTABLE
    game.note(f"{game.name(marking.subject)} becomes {marking.name}", weight=weight, event=marking)


@fits.register
def _(test: IsMarked, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and entity.memory.get(test.name) in (context.game.turn, "for good")


@match.register
def _(pattern: BecomesMarked, event: Event, context: Context) -> Roles | None:
    if isinstance(event, Marking) and event.name == pattern.name and fits(pattern.subject, event.subject, context):
        return Roles(event, (event.subject,))
    return None


@perform.register
def _(effect: Flip, context: Context) -> list[Event]:
    permanents = pick(effect.ref, context, on_battlefield)
    if any(permanent.definition.layout != "flip" for permanent in permanents):
        raise Undetermined("I can't flip a copy of a flip card.")
    return [Flipping(permanent) for permanent in permanents if not permanent.face]


@commit.register
def _(flipping: Flipping, game: Game) -> None:
    game.note(f"{game.name(flipping.subject)} flips", FLIPPING, event=flipping)
    flipping.subject.face = 1
