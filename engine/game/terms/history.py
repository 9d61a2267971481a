"""Looking back at what has happened (608.2i)."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import cast

from engine.abilities.history import HasLastTurn, ItsSpell, Period, Resolutions, Tally, TookPart, WasCast
from engine.abilities.node import Pattern
from engine.abilities.patterns import Draws, Moves, MovesBy, Nth, plain_events
from engine.abilities.steps import TURN, Step
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.game.errors import Undetermined
from engine.game.events import Event, Move, StepBegun
from engine.game.meaning import evaluate, fits, holds, match, near_miss, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game, Roles
from engine.game.trace import Reason, because
from engine.game.triggers import Noticed
from engine.records import replace


def _events(period: Period, context: Context) -> list[Event]:
    game = context.game
    if period == "this way":
        return list(context.done)
    turn = game.turn - (period == "last turn")
    if period == "this game" or turn == 1:
        game.assume(f"Nothing else that {game.name(context.source)} counts has happened {period}.")
    if period == "this game":
        return [record.event for record in game.history]
    events = []
    for record in reversed(game.history):
        if record.turn < turn:
            break
        if record.turn == turn:
            events.append(record.event)
    return events[::-1]


@contextmanager
def _as_it_entered(game: Game, event: Event) -> Iterator[None]:
    """What a permanent was when it entered is what counts, whatever it has become."""
    arrival = game.kept(Noticed).arrivals.get(event)
    if not arrival or not isinstance(event, Move):
        yield
        return
    new = event.new
    now = new.gone, new.last_known, new.controller
    new.gone, (new.last_known, new.controller) = True, arrival
    try:
        yield
    finally:
        new.gone, new.last_known, new.controller = now


def _matches(pattern: Pattern, events: list[Event], context: Context) -> Iterator[Roles]:
    context.game.script.effort.mind_the_time()
    for event in events:
        if isinstance(event, Move):
            with _as_it_entered(context.game, event):
                roles = match(pattern, event, context)
        else:
            roles = match(pattern, event, context)
        if roles:
            yield roles


def _untold_draw(pattern: Pattern, context: Context) -> Player | None:
    """The player whose draw for the turn came before the story began, if the pattern counts it."""
    game, plain = context.game, plain_events(pattern)[0]
    if game.complete or game.turn > 1 or TURN.index(game.step) <= TURN.index(Step.DRAW):
        return None
    if not (isinstance(plain, Draws) or (isinstance(plain, MovesBy) and plain.verb == "draw")):
        return None
    if any(begun.step is Step.DRAW for begun in game.events(StepBegun)) or not fits(plain.player, game.active, context):
        return None
    game.assume(f"It is {game.active.possessive} turn, with one card drawn in the draw step.")
    return game.active


@evaluate.register
def _(tally: Tally, context: Context) -> int:
    found = list(_matches(tally.event, _events(tally.period, context), context))
    if tally.measure == "amount":
        return sum(roles.amount or 0 for roles in found)
    untold = tally.period == "this turn" and _untold_draw(tally.event, context) is not None
    return untold + len(found if tally.measure == "times" else {one for roles in found for one in roles.subject})


@fits.register
def _(test: TookPart, entity: Entity, context: Context) -> bool:
    game = context.game
    if any(
        entity in getattr(roles, test.role) for roles in _matches(test.event, _events(test.period, context), context)
    ):
        return True
    # The story may only have said that it is new.
    is_new = isinstance(entity, GameObject) and entity.from_the_start and entity.controlled_since == game.turn
    event = test.event
    entering = isinstance(event, Moves) and (event.origin, event.destination) == (None, Zone.BATTLEFIELD)
    return is_new and entering and fits(cast(Moves, event).subject, entity, context)


@holds.register
def _(_: HasLastTurn, context: Context) -> bool:
    if context.game.turn == 1 and not context.game.complete:
        raise Undetermined("That turns on what happened last turn, which I wasn't told.")
    return context.game.turn > 1


def _position(pattern: Nth, roles: Roles, context: Context) -> int:
    """Which such event of the turn this is. One that is only proposed is the next."""
    events, batch = _events("this turn", context), context.game.kept(Noticed).batch
    earlier: set[Hashable] = set()
    for past in _matches(
        pattern.event, events[: events.index(roles.event)] if roles.event in events else events, context
    ):
        same_occasion = past.occasion is not None and past.occasion == roles.occasion and past.event in batch
        if not same_occasion and (not pattern.per or getattr(past, pattern.per) == getattr(roles, pattern.per)):
            earlier.add(past.subject if pattern.n > 1 and past.subject else past.event)
    return 1 + len(earlier) + (_untold_draw(pattern.event, context) in roles.player)


@match.register
def _(pattern: Nth, event: Event, context: Context) -> Roles | None:
    roles = match(pattern.event, event, context)
    return roles if roles and _position(pattern, roles, context) == pattern.n else None


@near_miss.register
def _(pattern: Nth, event: Event, context: Context) -> Reason | None:
    if not (roles := match(pattern.event, event, context)):
        return near_miss(pattern.event, event, context)
    position = _position(pattern, roles, context)
    which = f"the {ORDINALS[position - 1]}" if position <= len(ORDINALS) else "a later one"
    return because(f"it waits for the {ORDINALS[pattern.n - 1]} of the turn, and this is {which}")


def _casting_of(game: Game, obj: GameObject) -> Move | None:
    """A permanent shares the record of its casting with the spell that it was; a copy was never cast."""
    if obj.casting and obj.casting.origin is Zone.STACK:
        return None
    for one in game.events(Move):
        if one.verb == "cast" and (
            one.new is obj or (obj.casting and one.new.casting is obj.casting and not obj.token and not obj.is_copy)
        ):
            return one
    return None


@fits.register
def _(test: WasCast, entity: Entity, context: Context) -> bool:
    game = context.game
    if not isinstance(entity, GameObject):
        return False
    if entity.from_the_start and not game.complete:
        raise Undetermined(f"That turns on how {game.name(entity)} was cast, which I wasn't told.")
    casting = _casting_of(game, entity)
    if not casting or not casting.by or not fits(test.by, casting.by, context):
        return False
    return fits(test.origin, casting.subject, replace(context, actor=casting.by))


@refer.register
def _(_: ItsSpell, context: Context) -> list[Entity]:
    casting = _casting_of(context.game, context.source)
    return [casting.new if casting else context.source]


@evaluate.register
def _(_: Resolutions, context: Context) -> int:
    game = context.game
    began = game.kept(Noticed).turn_began.get(game.turn, 0)
    return sum(
        bool(obj.memory.get("resolved")) and obj.timestamp >= began
        for obj, stacked in game.stacked.items()
        if stacked.context.source is context.source and stacked.context.ability is context.ability
    )
