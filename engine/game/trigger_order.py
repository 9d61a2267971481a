"""Which of a player's waiting triggers goes on the stack next (603.3b), asking only where it could matter."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from engine.abilities.ability import Affects, StaticAbility, TriggeredAbility
from engine.abilities.changes import ModifyPowerToughness
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import Does, IfDone, InOrder, Lasting, May, Pay, Unless
from engine.abilities.effects.library import DrawCards
from engine.abilities.effects.life import GainLife, LoseLife
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.filters import HasCounters, HasStat
from engine.abilities.node import Amount, Effect, mentions
from engine.abilities.patterns import (
    Attacks,
    BecomesBlocked,
    BecomesTapped,
    Blocks,
    Casts,
    DealsDamage,
    IsDealtDamage,
    Moves,
    PlayerAttacks,
    StepBegins,
    plain_events,
)
from engine.abilities.quantities import ThatMuch
from engine.abilities.references import OPPONENT, THIS, Attached, DefendingPlayer, Each, Involved, This, You
from engine.abilities.replacements import Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.choices import choose, likeness
from engine.game.happening import after_changes
from engine.game.objects import Player
from engine.game.state import Game, Stacked
from engine.game.trace import Weight
from engine.game.triggers import name_of

TRIGGER_ORDER = Citation("603.3b", "Triggers go on the stack in turn order, each player ordering their own.")
# Events that none of the effects in `_only_adds` can bring about.
_UNRELATED = (
    Attacks,
    BecomesBlocked,
    BecomesTapped,
    Blocks,
    Casts,
    DealsDamage,
    IsDealtDamage,
    PlayerAttacks,
    StepBegins,
)


@dataclass(slots=True)
class _Unordered:
    """Triggers whose order was passed over. It is tried after all if anyone responds to them."""

    waiting: list[Stacked] = field(default_factory=list)


def _sameness(stacked: Stacked) -> Hashable:
    """Equal for triggers that would do the same."""
    context, effect, ability = stacked.context, stacked.effect, stacked.context.ability
    assert effect
    parts = [effect, *filter(None, [ability.condition if isinstance(ability, TriggeredAbility) else None])]
    roles = context.roles if any(mentions(part, (Involved, ThatMuch, DefendingPlayer)) for part in parts) else None
    roles = None if _is_toll(effect) else roles
    involved = roles and (tuple(map(likeness, roles.subject + roles.other + roles.player)), roles.amount)
    own = context.source.memory or any(mentions(part, (This, Attached, DefendingPlayer)) for part in parts)
    slots = tuple(tuple(slot) for slot in context.slots.values())
    return tuple(map(id, parts)), own and likeness(context.source), involved, slots, context.x


def _is_toll(effect: Effect) -> bool:
    """Whether a player pays mana or else its controller gets something fixed. Who is asked first changes nothing."""
    match effect:
        case Unless(May(gain) | gain, Involved("player"), Pay()):
            return isinstance(gain, DrawCards) and _only_adds(gain)
        case Does(Involved("player"), IfDone(May(Pay()), None, Does(You(), CreateTokens(int()) as gain))):
            return not mentions(gain, (Amount, Involved))
    return False


def _only_adds(effect: Effect | None) -> bool:
    """Whether it adds fixed amounts, so that it neither reads nor undoes what another such effect does."""
    match effect:
        case InOrder(steps):
            return all(map(_only_adds, steps))
        case GainLife(int()) | DrawCards(int()):
            return True
        case Does(Each(players), LoseLife(int())):
            return players == OPPONENT
        case PutCounters(int(), "+1/+1", ref):
            return ref == THIS
        case Lasting((Affects(This() | Involved(), (ModifyPowerToughness(int(power), int(toughness)),)),), duration):
            return min(power, toughness) >= 0 and duration.condition is None
    return False


def _commute(game: Game, player: Player, triggers: list[Stacked]) -> bool:
    if game.exhaustive or game.rules(Replacement) or not all(_only_adds(one.effect) for one in triggers):
        return False
    if any(getattr(one.context.ability, "condition", None) for one in triggers):
        return False
    # The game mustn't be able to end part of the way through.
    size = 5 * len(triggers)
    if len(game.pile(Zone.LIBRARY, player)) < size or any(other.life <= size for other in game.opponents(player)):
        return False
    events = [event for one in game.view.listeners + game.delayed for event in plain_events(one.ability.event)]
    if not all(isinstance(e, _UNRELATED) or (isinstance(e, Moves) and e.destination is not Zone.HAND) for e in events):
        return False
    abilities = (ability for permanent in game.battlefield for ability in game.now(permanent).abilities)
    return not any(isinstance(a, StaticAbility) and mentions(a, (Amount, HasCounters, HasStat)) for a in abilities)


def next_trigger(game: Game, player: Player, waiting: list[Stacked]) -> Stacked:
    game.script.effort.spend(len(waiting) - 1)
    options = list({_sameness(one): one for one in reversed(waiting)}.values())[::-1] if waiting[1:] else waiting
    if len(options) == 1:
        return options[0]
    minor = _commute(game, player, waiting)
    game.note(player.does("order the triggers"), TRIGGER_ORDER, weight=Weight.ROUTINE if minor else Weight.NOTABLE)
    if minor:
        game.kept(_Unordered).waiting += waiting
    return choose(
        game,
        player,
        options,
        lambda one: f"stack {name_of(game, one.context)}'s trigger first",
        minor,
        orders="triggers",
    )


@after_changes.add
def _notice_responses(game: Game) -> None:
    if len(game.stack) > 1 and (unordered := game.kept(_Unordered).waiting):
        top = game.stacked.get(game.stack[-1])
        if not (top and isinstance(top.context.ability, TriggeredAbility)):
            game.script.minor_mattered |= any(game.stacked.get(obj) in unordered for obj in game.stack)
