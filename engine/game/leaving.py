"""A player leaving a game that goes on without them (800.4)."""

from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import Announcement, Event, GameLoss, Move, event, move, successor
from engine.game.happening import after_changes, happen
from engine.game.meaning import commit
from engine.game.state import Game
from engine.game.state_based import actions

LEAVING = Citation("800.4a", "A player who leaves takes what they own, and their control of anything else ends.")
NO_TRIGGERS = Citation("800.4d", "A trigger of a player who has left never goes on the stack.")
TURN_GOES_ON = Citation("800.4j", "A turn is played to its end even if its player has left the game.")


@event
class Departure(Move, Announcement):
    """Leaving the game with its owner. Nothing can replace that, but it is leaving the battlefield (603.6c)."""


@commit.register
def _(loss: GameLoss, game: Game) -> None:
    player = loss.subject
    if player.lost:
        return
    player.lost = True
    game.note(player.does("lose the game"), event=loss)
    if len(game.in_turn_order()) > 1:
        game.explain(f"Everything that {player.does('own')} leaves the game", LEAVING, event=loss)
        if player is game.active:
            game.note("The turn goes on without them", TURN_GOES_ON, event=loss)


@commit.register
def _(departure: Departure, game: Game) -> None:
    obj = departure.subject
    if obj.zone in (Zone.BATTLEFIELD, Zone.STACK):
        game.note(f"{game.name(obj)} leaves the game with its owner", LEAVING, event=departure)
    game.remove(obj)


@after_changes.add
def _clear_the_table(game: Game) -> None:
    """This is no state-based action. Effects that give such a player control end in `changes`."""
    if len(game.players) < 3 or game.imagined is not None or not 1 < len(game.in_turn_order()) < len(game.players):
        return
    if owned := [obj for zone in Zone for obj in game.objects(zone) if obj.owner.lost]:
        happen(game, [Departure(obj, successor(obj, Zone.OUTSIDE)) for obj in owned])
    elif stranded := [obj for obj in (*game.battlefield, *game.stack) if game.controller(obj).lost]:
        exiles = [move(obj, Zone.EXILE, "exile") for obj in stranded]
        for exile in exiles:
            game.explain(f"{game.name(exile.subject)} has no controller left in the game", LEAVING, event=exile)
        happen(game, exiles)


@actions.add
def _drop_their_triggers(game: Game) -> list[Event]:
    for waiting in [one for one in game.triggered if one.context.controller.lost and game.in_turn_order()[1:]]:
        game.explain(f"{game.name(waiting.context.source)}'s trigger has no controller left to stack it", NO_TRIGGERS)
        game.triggered.remove(waiting)
    return []
