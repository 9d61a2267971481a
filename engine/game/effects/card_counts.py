"""Replacing an instruction to draw or mill several cards, before any one card is dealt with (121.2a)."""

from engine.abilities.replacements import Replacement, ToldTo
from engine.english import counted
from engine.game.events import Event, Sized, event
from engine.game.happening import happen
from engine.game.meaning import fits, foretell, match
from engine.game.objects import Player
from engine.game.state import Context, Game, Roles


@event
class Instruction(Sized):
    subject: Player
    verb: str


def how_many(verb: str, count: int, context: Context) -> int:
    """How many cards the actor is to draw or mill, once replacement effects have had their say."""
    game = context.game
    if not any(isinstance(effect.rule.event, ToldTo) for effect in game.rules(Replacement)):
        return count
    settled = happen(game, [Instruction(context.actor, count, verb)], context)
    return sum(one.amount for one in settled if isinstance(one, Instruction))


@match.register
def _(pattern: ToldTo, told: Event, context: Context) -> Roles | None:
    if not isinstance(told, Instruction) or told.verb != pattern.verb or told.amount < pattern.least:
        return None
    found = fits(pattern.player, told.subject, context)
    return Roles(told, player=(told.subject,), amount=told.amount) if found else None


@foretell.register
def _(told: Instruction, game: Game) -> str:
    return told.subject.does(f"would {told.verb} {counted(told.amount, 'card')}")
