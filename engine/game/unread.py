"""An unread ability that works only on the battlefield blocks a verdict from the moment that it could be there."""

from engine.abilities.ability import UnreadAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.zones import Zone
from engine.game.errors import Undetermined
from engine.game.events import Event, Move
from engine.game.happening import after_changes
from engine.game.replacement import inherent_cants
from engine.game.state import Game


def _refuse(name: str, characteristics: Characteristics) -> None:
    for ability in characteristics.abilities:
        if isinstance(ability, UnreadAbility):
            raise Undetermined(f"I can't read this ability of {name}: “{ability.text}”")


@inherent_cants.add
def _on_entering(game: Game, event: Event) -> None:
    if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD:
        _refuse(event.new.definition.name, event.new.printed())


@after_changes.add
def _once_there(game: Game) -> None:
    """It may also be turned over, or copied from a card."""
    for permanent in game.battlefield:
        _refuse(permanent.definition.name, game.copiable(permanent))
