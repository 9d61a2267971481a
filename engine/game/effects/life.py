"""Life (rule 119), and winning and losing (104)."""

from engine.abilities.ability import Affects
from engine.abilities.changes import SetPowerToughness
from engine.abilities.effects.flow import FOREVER, Does, Lasting
from engine.abilities.effects.life import (
    DoubleLife,
    ExchangeLife,
    ExchangeLifeWith,
    GainLife,
    GiveLife,
    LoseGame,
    LoseLife,
    PayAnyLife,
    PayLife,
    PaysLife,
    SetLife,
    WinGame,
)
from engine.abilities.patterns import GainsLife, LosesGame, LosesLife, WinsGame
from engine.abilities.references import Each
from engine.abilities.replacements import DamageCostsLife, LifeFloor, Replacement
from engine.citation import Citation
from engine.game.choices import choose_number, choose_some
from engine.game.errors import Undetermined
from engine.game.events import Event, GameLoss, GameWin, LifeGain, LifeLoss, Sized
from engine.game.meaning import alter, amount, commit, fits, foretell, match, perform, possible, value
from engine.game.objects import Player
from engine.game.replacement import INSTEAD, Substitute, Underway, forbidden
from engine.game.state import Context, Game, InForce, Roles
from engine.game.terms.filters import stat
from engine.game.terms.picking import on_battlefield, pick
from engine.game.terms.references import players
from engine.records import replace

LIFE_CHANGES = Citation("119.3", "Gaining or losing life changes the life total by that much.")
SETTING = Citation("119.5", "Setting a life total means gaining or losing the difference.")
WHOLE_EXCHANGE = Citation("701.12a", "An exchange that can't be made in full isn't made at all.")
EXCHANGING = Citation("701.12c", "Players who exchange life totals each gain or lose the difference.")
EXCHANGING_VALUES = Citation("701.12g", "Exchanged numbers each take the other's former value.")
WINNING = Citation("104.2b", "An effect can say that a player wins.")
_EVENT_OF = {GainsLife: LifeGain, LosesLife: LifeLoss, LosesGame: GameLoss, WinsGame: GameWin}


@perform.register
def _(effect: GainLife, context: Context) -> list[Event]:
    return [LifeGain(context.actor, amount(effect.amount, context))]


@perform.register
def _(effect: LoseLife | PayLife, context: Context) -> list[Event]:
    return [LifeLoss(context.actor, amount(effect.amount, context), "payment" if isinstance(effect, PayLife) else "")]


@perform.register
def _(effect: PayAnyLife, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    most = max(0, player.life) if possible(PayLife(1), context) else 0
    return [LifeLoss(player, choose_number(game, player, 0, most, "pay {} life"), "payment")]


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
        size, looks_back = event.amount if isinstance(event, Sized) else None, isinstance(event, GameLoss)  # 603.10f
        return Roles(event, player=(event.subject,), amount=size, looks_back=looks_back)
    return None


@match.register
def _(pattern: PaysLife | DamageCostsLife, event: Event, context: Context) -> Roles | None:
    how = "payment" if isinstance(pattern, PaysLife) else "damage"
    if isinstance(event, LifeLoss) and event.how == how and fits(pattern.player, event.subject, context):
        return Roles(event, player=(event.subject,), amount=event.amount)
    return None


def _reaching(player: Player, total: int) -> LifeGain | LifeLoss:
    return LifeGain(player, total - player.life) if total > player.life else LifeLoss(player, player.life - total)


@perform.register
def _(effect: SetLife | DoubleLife, context: Context) -> list[Event]:
    changes: list[Event] = []
    for player in players(effect.player, context):
        total = value(effect.amount, context) if isinstance(effect, SetLife) else 2 * player.life
        changes.append(change := _reaching(player, total))
        context.game.explain(player.does(f"have to {_change(change)} to be at {total}"), SETTING, event=change)
    return changes


def _exchangeable(game: Game, changes: list[LifeGain | LifeLoss]) -> bool:
    for change in changes:
        if change.amount and (reason := forbidden(game, change)):
            text = f"{foretell(change, game)}, but {reason.text}, so nothing is exchanged"
            game.explain(text, WHOLE_EXCHANGE, *reason.rules, event=change)
            return False
    return True


@perform.register
def _(effect: ExchangeLife, context: Context) -> list[Event]:
    pair = players(effect.players, context)
    if len(pair) != 2:
        return []
    changes = [_reaching(one, other.life) for one, other in (pair, pair[::-1])]
    context.game.note("Life totals are exchanged by gaining and losing life", EXCHANGING)
    return list(changes) if _exchangeable(context.game, changes) else []


@perform.register
def _(effect: ExchangeLifeWith, context: Context) -> list[Event]:
    game = context.game
    for player in players(effect.player, context):
        for creature in pick(effect.creature, context, on_battlefield):
            change = _reaching(player, stat(game, creature, effect.stat))
            if "creature" in game.now(creature).types and _exchangeable(game, [change]):
                size = (player.life, None) if effect.stat == "power" else (None, player.life)
                setting = Lasting((Affects(effect.creature, (SetPowerToughness(*size),)),), FOREVER)
                game.note("The life total changes by gaining or losing life", EXCHANGING_VALUES, event=change)
                return [change, *perform(setting, context)]
    return []


@alter.register
def _(alteration: LifeFloor, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, LifeLoss)
    game, player = effect.context.game, event.subject
    batch = [*game.kept(Underway).settled, *game.kept(Underway).waiting]
    gains = [one for one in batch if isinstance(one, LifeGain) and one.subject is player and not forbidden(game, one)]
    spare = player.life + sum(gain.amount for gain in gains) - alteration.least  # the results are one event (120.4c)
    if player.life < alteration.least or spare >= event.amount:
        return [event]
    changing = any(match(r.rule.event, gain, r.context) for r in game.rules(Replacement) for gain in gains)
    if changing or any(isinstance(one, Substitute) for one in batch):
        raise Undetermined(f"I can't yet apply {effect.context.cause} together with the other effects on that damage.")
    text = f"The damage is still dealt, but {effect.context.cause} stops {player.possessive} life total"
    game.explain(f"{text} at {alteration.least}", INSTEAD, event=event)
    return [replace(event, amount=spare)]


def _can_gain(effect: GiveLife, context: Context) -> list[Player]:
    """A cost that has a player gain life can't be paid if they can't (119.7)."""
    game = context.game
    return [one for one in game.opponents(context.actor) if not forbidden(game, LifeGain(one, effect.amount))]


@perform.register
def _(effect: GiveLife, context: Context) -> list[Event]:
    taken = choose_some(context.game, context.actor, _can_gain(effect, context), 1, 1, "give life to")
    return [LifeGain(player, effect.amount) for player in taken]


@possible.register
def _(effect: GiveLife, context: Context) -> bool:
    return bool(_can_gain(effect, context))


@possible.register
def _(effect: Does, context: Context) -> bool:
    """As for `GiveLife`. Anything else that another player is made to do is done as far as it can be."""
    if not isinstance(effect.effect, GainLife) or not isinstance(effect.player, Each):
        return True
    return not any(forbidden(context.game, LifeGain(player, 1)) for player in players(effect.player, context))
