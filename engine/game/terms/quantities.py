"""The value of an amount."""

from engine.abilities.quantities import (
    Count,
    CountersOn,
    Devotion,
    Greatest,
    Half,
    LifeTotal,
    SpellsCast,
    StatOf,
    Sum,
    ThatMuch,
    Times,
    X,
)
from engine.game.errors import Undetermined
from engine.game.events import Move, Sized, SpellCast
from engine.game.meaning import evaluate, fits, refer, value
from engine.game.objects import GameObject, Player
from engine.game.state import Context
from engine.game.terms.filters import counters, known, stat
from engine.game.terms.references import described

MOST = 10**18


@evaluate.register
def _(_: X, context: Context) -> int:
    if context.x is None:
        raise Undetermined(f"That turns on the X of {context.game.name(context.source)}, which I wasn't told.")
    return context.x


@evaluate.register
def _(_: ThatMuch, context: Context) -> int:
    if context.roles and context.roles.amount is not None:
        return context.roles.amount
    moves = [event for event in context.last_done if isinstance(event, Move)]
    sized = [event for event in context.last_done if isinstance(event, Sized)]
    return len(moves) or sum(event.amount for event in sized if type(event) is type(sized[0]))


@evaluate.register
def _(count: Count, context: Context) -> int:
    found = refer(count.ref, context)
    for obj in found:
        if isinstance(obj, GameObject) and obj.zone in obj.owner.unknown_zones:
            raise Undetermined(f"That turns on how many cards are in {obj.owner.possessive} {obj.zone}.")
    return len(found)


@evaluate.register
def _(total: StatOf, context: Context) -> int:
    return sum(stat(context.game, entity, total.stat) for entity in described(total.ref, context))


@evaluate.register
def _(greatest: Greatest, context: Context) -> int:
    return max((stat(context.game, entity, greatest.stat) for entity in described(greatest.ref, context)), default=0)


@evaluate.register
def _(count: CountersOn, context: Context) -> int:
    return sum(counters(entity, count.kind) for entity in described(count.ref, context))


@evaluate.register
def _(total: LifeTotal, context: Context) -> int:
    return sum(player.life for player in refer(total.player, context) if isinstance(player, Player))


@evaluate.register
def _(devotion: Devotion, context: Context) -> int:
    game = context.game
    symbols = [s for p in game.controlled_by(context.controller) for s in known(game, p, "mana_cost").mana_cost]
    return sum(any(color in symbol for color in devotion.colors) for symbol in symbols)


@evaluate.register
def _(cast: SpellsCast, context: Context) -> int:
    casters = refer(cast.player, context)
    spells = context.game.events(SpellCast, this_turn=True)
    return sum(event.by in casters and fits(cast.spell, event.subject, context) for event in spells)


@evaluate.register
def _(total: Sum, context: Context) -> int:
    return sum(value(part, context) for part in total.parts)


@evaluate.register
def _(product: Times, context: Context) -> int:
    result = value(product.factor, context) * value(product.amount, context)
    if abs(result) > MOST:
        raise Undetermined("The numbers grow too large to follow.")
    return result


@evaluate.register
def _(half: Half, context: Context) -> int:
    return (value(half.amount, context) + half.round_up) // 2
