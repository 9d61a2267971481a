"""A player leaving a game that goes on without them (800.4)."""

from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import Event, GameLoss, move
from engine.game.meaning import commit
from engine.game.state import Game
from engine.game.state_based import actions

LEAVING = Citation("800.4a", "A player who leaves takes what they own, and their control of anything else ends.")


@commit.register
def _(event: GameLoss, game: Game) -> None:
    player = event.subject
    player.lost = True
    game.note(player.does("lose the game"), event=event)
    if len(game.in_turn_order()) < 2:
        return
    game.note(f"Everything that {player.does('own')} leaves the game", LEAVING, event=event)
    for obj in [obj for zone in Zone for obj in game.objects(zone) if obj.owner is player]:
        game.remove(obj)


@actions.add
def _exile_what_the_departed_control(game: Game) -> list[Event]:
    departed = [obj for obj in (*game.battlefield, *game.stack) if game.controller(obj).lost]
    return [move(obj, Zone.EXILE, "exile") for obj in departed]
