"""Life (rule 119), and winning and losing (104)."""

from engine.abilities.effects.life import GainLife, LoseGame, LoseLife, PayLife, WinGame
from engine.abilities.patterns import GainsLife, LosesGame, LosesLife, WinsGame
from engine.citation import Citation
from engine.game.events import Event, GameLoss, GameWin, LifeGain, LifeLoss, Sized
from engine.game.meaning import amount, commit, fits, foretell, match, perform, possible
from engine.game.replacement import forbidden
from engine.game.state import Context, Game, Roles

LIFE_CHANGES = Citation("119.3", "Gaining or losing life changes the life total by that much.")
WINNING = Citation("104.2b", "An effect can say that a player wins.")
_EVENT_OF = {GainsLife: LifeGain, LosesLife: LifeLoss, LosesGame: GameLoss, WinsGame: GameWin}


@perform.register
def _(effect: GainLife, context: Context) -> list[Event]:
    return [LifeGain(context.actor, amount(effect.amount, context))]


@perform.register
def _(effect: LoseLife | PayLife, context: Context) -> list[Event]:
    return [LifeLoss(context.actor, amount(effect.amount, context))]


@possible.register
def _(effect: PayLife, context: Context) -> bool:
    loss = LifeLoss(context.actor, amount(effect.amount, context))
    return not loss.amount or (context.actor.life >= loss.amount and not forbidden(context.game, loss))  # 119.4


def _change(event: LifeGain | LifeLoss) -> str:
    return f"{'gain' if isinstance(event, LifeGain) else 'lose'} {event.amount} life"


@commit.register
def _(event: LifeGain | LifeLoss, game: Game) -> None:
    event.subject.life += event.amount if isinstance(event, LifeGain) else -event.amount
    game.note(event.subject.does(_change(event)), LIFE_CHANGES, event=event)


@foretell.register
def _(event: LifeGain | LifeLoss, game: Game) -> str:
    return event.subject.does(f"would {_change(event)}")


@perform.register
def _(effect: WinGame | LoseGame, context: Context) -> list[Event]:
    return [GameWin(context.actor) if isinstance(effect, WinGame) else GameLoss(context.actor)]


@commit.register
def _(event: GameWin, game: Game) -> None:
    game.note(event.subject.does("win the game"), WINNING, event=event)
    for opponent in game.opponents(event.subject):
        opponent.lost = True


@foretell.register
def _(event: GameWin | GameLoss, game: Game) -> str:
    return event.subject.does(f"would {'win' if isinstance(event, GameWin) else 'lose'} the game")


@match.register
def _(pattern: GainsLife | LosesLife | LosesGame | WinsGame, event: Event, context: Context) -> Roles | None:
    if isinstance(event, _EVENT_OF[type(pattern)]) and fits(pattern.player, event.subject, context):
        return Roles(event, player=(event.subject,), amount=event.amount if isinstance(event, Sized) else None)
    return None
