"""Coins and dice (rules 705 and 706). Each result is a way that the game could go."""

from engine.abilities.effects.chance import DieResult, FlipCoin, FlipsCoin, RollDie, RollsDie, WonFlip
from engine.citation import Citation
from engine.game.choices import choose
from engine.game.errors import Undetermined
from engine.game.events import Announcement, Event, event
from engine.game.meaning import evaluate, fits, holds, match, perform
from engine.game.state import Context, Roles

FLIPPING = Citation("705.2", "Whoever flips a coin calls it, and wins the flip if the call is right.")
ROLLING = Citation("706.2", "The number that a die shows, after any modifiers, is its result.")


@event
class CoinFlipped(Announcement):
    won: bool


@event
class DieRolled(Announcement):
    result: int


@perform.register
def _(effect: FlipCoin, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    result = choose(game, player, ["win the flip", "lose the flip"], "happen to {}".format)
    game.note(player.does(result), FLIPPING)
    return [CoinFlipped(player, result.startswith("win"))]


@holds.register
def _(condition: WonFlip, context: Context) -> bool:
    flips = [done for done in context.done if isinstance(done, CoinFlipped)]
    return bool(flips) and flips[-1].won is condition.won


@perform.register
def _(effect: RollDie, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    result = choose(game, player, range(1, effect.sides + 1), "happen to roll {}".format)
    game.note(player.does(f"roll {result}"), ROLLING)
    return [DieRolled(player, result)]


@evaluate.register
def _(_: DieResult, context: Context) -> int:
    events = [*([context.roles.event] if context.roles else []), *context.done]
    rolls = [one for one in events if isinstance(one, DieRolled)]
    own = [roll for roll in rolls if roll.subject is context.actor] or rolls
    if not own:
        raise Undetermined(f"I can't tell which result {context.game.name(context.source)} means.")
    return own[-1].result


@match.register
def _(pattern: FlipsCoin | RollsDie, event: Event, context: Context) -> Roles | None:
    if isinstance(pattern, FlipsCoin):
        happened = isinstance(event, CoinFlipped) and event.won is pattern.won
    else:
        happened = isinstance(event, DieRolled)
    return Roles(event, player=(event.subject,)) if happened and fits(pattern.player, event.subject, context) else None
