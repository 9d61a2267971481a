"""A player's speed (702.179)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.abilities.ability import TriggeredAbility
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.conditions import Compare
from engine.abilities.node import Effect, Pattern, node
from engine.abilities.speed import MOST_SPEED, YourSpeed
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.errors import Undetermined
from engine.game.events import Event, LifeLoss, event
from engine.game.meaning import commit, evaluate, match, perform
from engine.game.objects import GameObject, Player
from engine.game.state import Context, Game, Listener, Roles
from engine.game.state_based import actions

STARTING = Citation("704.5z", "A player with no speed who controls “start your engines!” gets speed 1.")
SPEEDING_UP = Citation("702.179d", "Once in each of your turns, your speed goes up when an opponent loses life.")


@dataclass(slots=True)
class Speeds:
    of: dict[Player, int] = field(default_factory=dict)


@event
class SpeedGained(Event):
    subject: Player


@node
class _OpponentBleeds(Pattern):
    pass


@node
class _SpeedUp(Effect):
    pass


_INHERENT = TriggeredAbility(
    _OpponentBleeds(), Compare(YourSpeed(), "<", MOST_SPEED), _SpeedUp(), once_each_turn=True, rule=SPEEDING_UP
)


def _engines(game: Game) -> list[GameObject]:
    return [permanent for permanent in game.battlefield if game.now(permanent).has("start your engines!")]


@actions.add
def _engines_start(game: Game) -> Iterator[Event]:
    drivers = dict.fromkeys(map(game.controller, _engines(game)))
    return (SpeedGained(player) for player in drivers if player not in game.kept(Speeds).of)


@commit.register
def _(gain: SpeedGained, game: Game) -> None:
    player, speeds = gain.subject, game.kept(Speeds).of
    speeds[player] = speed = speeds.get(player, 0) + 1
    game.note(player.does(f"have speed {speed}"), STARTING if speed == 1 else SPEEDING_UP, event=gain)
    if speed == 1:  # the ability has no source, so it is given one that is nowhere
        source = GameObject(Definition.of(Characteristics("Speed")), player, Zone.OUTSIDE, player)
        game.delayed.append(Listener(_INHERENT, Context(game, source, player, player, _INHERENT)))


@match.register
def _(pattern: _OpponentBleeds, happened: Event, context: Context) -> Roles | None:
    you = context.controller
    bleeds = isinstance(happened, LifeLoss) and happened.subject is not you and context.game.active is you
    return Roles(happened, occasion=pattern) if bleeds else None


@perform.register
def _(effect: _SpeedUp, context: Context) -> list[Event]:
    return [SpeedGained(context.controller)]


@evaluate.register
def _(_: YourSpeed, context: Context) -> int:
    game, player = context.game, context.controller
    if not game.complete and any(one.from_the_start and one.controller is player for one in _engines(game)):
        raise Undetermined(f"That turns on {player.possessive} speed, which I wasn't told.")
    return game.kept(Speeds).of.get(player, 0)
