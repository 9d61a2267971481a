"""The city's blessing (702.131), which a player keeps for the rest of the game."""

from dataclasses import dataclass, field

from engine.abilities.blessing import Ascend, Ascends, HasBlessing
from engine.game.events import Event, event
from engine.game.happening import after_changes
from engine.game.meaning import commit, holds, perform
from engine.game.objects import Player
from engine.game.state import Context, Game
from engine.oracle.keywords.blessing import ASCEND

NEEDED = 10


@dataclass(slots=True)
class Blessed:
    players: list[Player] = field(default_factory=list)


@event
class Blessing(Event):
    subject: Player


def _earns_it(game: Game, player: Player) -> bool:
    return player not in game.kept(Blessed).players and len(game.controlled_by(player)) >= NEEDED


@commit.register
def _(blessing: Blessing, game: Game) -> None:
    game.kept(Blessed).players.append(blessing.subject)
    game.note(blessing.subject.does("get the city's blessing"), ASCEND)


@perform.register
def _(effect: Ascend, context: Context) -> list[Event]:
    return [Blessing(context.controller)] if _earns_it(context.game, context.controller) else []


@after_changes.add
def _ascend(game: Game) -> None:
    """It comes before anything triggers, and before state-based actions."""
    for rule in game.rules(Ascends) if len(game.battlefield) >= NEEDED else ():
        if _earns_it(game, rule.context.controller):
            commit(Blessing(rule.context.controller), game)
            game.changed()


@holds.register
def _(_: HasBlessing, context: Context) -> bool:
    game, player = context.game, context.controller
    if player not in game.kept(Blessed).players:
        game.assume(player.does("have only the permanents named, and no city's blessing from before"))
    return player in game.kept(Blessed).players
