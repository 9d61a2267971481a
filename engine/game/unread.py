"""An unread ability that works in one zone blocks a verdict from the moment that it could be there."""

from engine.abilities.ability import UnreadAbility
from engine.abilities.characteristics import Characteristics
from engine.game.errors import Undetermined
from engine.game.events import Event, Move
from engine.game.happening import after_changes
from engine.game.objects import GameObject
from engine.game.replacement import inherent_cants
from engine.game.state import Game


def _refuse(obj: GameObject, characteristics: Characteristics) -> None:
    for ability in characteristics.abilities:
        if isinstance(ability, UnreadAbility) and obj.zone in ability.zones:
            raise Undetermined(f"I can't read this ability of {obj.definition.name}: “{ability.text}”")


@inherent_cants.add
def _on_arriving(game: Game, event: Event) -> None:
    if isinstance(event, Move):
        _refuse(event.new, event.new.printed())
        if event.subject.is_melded and not game.setting_up:
            raise Undetermined(f"I can't yet follow the two cards that make up {event.subject.definition.name}.")


@after_changes.add
def _once_there(game: Game) -> None:
    """It may also be turned over, or copied from a card."""
    for permanent in game.battlefield:
        _refuse(permanent, game.copiable(permanent))
