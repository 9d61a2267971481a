"""Emblems (rule 114)."""

from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.effects.tokens import GetEmblem
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import Event, event
from engine.game.granting import granted
from engine.game.meaning import commit, perform
from engine.game.objects import GameObject, Player
from engine.game.state import Context, Game
from engine.records import replace

EMBLEMS = Citation("114.4", "An emblem's abilities work from the command zone.")


@event
class EmblemGiven(Event):
    subject: Player
    definition: Definition


@perform.register
def _(effect: GetEmblem, context: Context) -> list[Event]:
    name = f"{context.game.name(context.source)}'s emblem"
    abilities = tuple(replace(ability, zones=(Zone.COMMAND,)) for ability in granted(effect.abilities, context))
    face = Characteristics(name, abilities=abilities)
    return [EmblemGiven(context.actor, Definition(name, (face,), "emblem", works_elsewhere=True))]


@commit.register
def _(given: EmblemGiven, game: Game) -> None:
    game.place(GameObject(given.definition, given.subject, Zone.COMMAND, given.subject))
    game.note(given.subject.does(f"get {given.definition.name}"), EMBLEMS, event=given)
