"""Noticing that abilities have triggered (rule 603). `stack` puts them on the stack."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any

from engine.abilities.ability import Ability
from engine.abilities.characteristics import Characteristics
from engine.abilities.conditions import UsedFewerThan
from engine.abilities.effects.library import Mill
from engine.abilities.effects.zones import Discard, Sacrifice
from engine.abilities.node import mentions
from engine.abilities.patterns import Cycles, EachCounter, Moves, StateIs, StepBegins, UnreadEvent, plain_events
from engine.abilities.triggering import TriggersAgain, TriggersNothing
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.choices import choose
from engine.game.errors import Undetermined
from engine.game.events import AbilityTriggered, Event, Move, SpellCast
from engine.game.looking_ahead import entering_x
from engine.game.meaning import fits, holds, match
from engine.game.objects import GameObject, Player
from engine.game.state import Context, Game, InForce, Listener, Roles, Stacked, View
from engine.game.trace import Weight
from engine.game.trigger_notes import (
    ENTERS,
    INTERVENING_IF,
    LOOKS_BACK,
    TRIGGERS,
    explain_hit,
    explain_miss,
    rules_behind,
)
from engine.records import replace

ADDITIONAL_TIMES = Citation("603.2d", "Each effect that adds a triggering adds one; they don't multiply each other.")
ONCE_EACH_TURN = Citation("603.2h", "With “Do this only once each turn”, it stops triggering once that is done.")
WAITS = Citation("603.3", "A trigger waits, and goes on the stack when a player would next get priority.")

# Each takes how many times the ability would trigger and gives how many times it does (603.2d).
trigger_counts: Hooks[Callable[[Context, int], int]] = Hooks()
# Each explains why abilities that aren't listening miss a batch. It is also given those from before the batch.
unnoticed: Hooks[Callable[[Game, list[Event], list[Listener]], None]] = Hooks()


@dataclass(slots=True)
class Noticed:
    """What the history of events doesn't show by itself."""

    batch: list[Event] = field(default_factory=list)  # the latest events that happened together
    arrivals: dict[Event, tuple[Characteristics, Player]] = field(default_factory=dict)  # permanents as they entered
    turn_began: dict[int, int] = field(default_factory=lambda: {1: 0})  # by the game's clock
    used_up: list[tuple[GameObject, Ability | None, int]] = field(default_factory=list)  # with the turn (603.2h)

    def is_used_up(self, context: Context) -> bool:
        return (context.source, context.ability, context.game.turn) in self.used_up


class Watchers(list[Listener]):
    """The abilities that could trigger at some moment, with the effects that were then in force."""

    def __init__(self, game: Game) -> None:
        super().__init__(game.view.listeners + game.delayed)
        self.view = game.view


def listeners(game: Game) -> list[Listener]:
    return Watchers(game)


def notice(game: Game, events: list[Event], before: list[Listener]) -> None:
    """Show a batch to the abilities that exist now, and to those from `before` it that look back."""
    noticed = game.kept(Noticed)
    noticed.batch = events
    noticed.turn_began.setdefault(game.turn, game.clock)
    for event in events:
        if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD:
            noticed.arrivals[event] = game.now(event.new), game.controller(event.new)
    for hook in unnoticed if game.watched else ():
        hook(game, events, before)
    for looking_back, watchers in ((True, before), (False, listeners(game))):
        for listener in watchers:
            source = listener.context.source
            occasions: dict[Hashable, list[Roles]] = {}
            for event in events:
                roles = match(listener.ability.event, event, listener.context)
                if roles and roles.looks_back == looking_back:
                    occasions.setdefault(event if roles.occasion is None else roles.occasion, []).append(roles)
                elif not roles and source.thing in game.watched and source.gone == looking_back:
                    explain_miss(game, listener, event)
            if occasions:
                _meet(
                    game,
                    listener,
                    list(occasions.values()),
                    watchers.view if isinstance(watchers, Watchers) else game.view,
                )


def _meet(game: Game, listener: Listener, occasions: list[list[Roles]], view: View) -> None:
    if view.rules.get(TriggersNothing):
        occasions = [left for all in occasions if (left := [r for r in all if not _suppressed(listener, r, view)])]
    is_delayed = listener not in view.listeners
    if occasions and listener.once:
        if listener not in game.delayed:
            return
        game.delayed.remove(listener)
        player = listener.context.controller  # 603.7b
        occasions = [choose(game, player, occasions, lambda o: f"have it trigger for {game.name(o[0].event.subject)}")]
    for parts in occasions:
        roles = _together(parts)
        again = [] if is_delayed else [r for r in view.rules.get(TriggersAgain, ()) if _causes(r, listener, parts)]
        for _ in range(roles.amount or 0 if isinstance(listener.ability.event, EachCounter) else 1):
            trigger(game, listener, roles, again, len(occasions) > 1 or len(parts) > 1)


def _causes(effect: InForce[Any], listener: Listener, parts: list[Roles]) -> bool:
    """Whether an effect on triggering is about this ability and the event that it matched."""
    cause, context = effect.rule.cause, effect.context
    if not fits(effect.rule.source, listener.context.source, context):
        return False
    if cause is None:
        return True
    # Sacrificing or playing something is what a player does, and not the dying or entering that comes of it.
    moving = isinstance(plain_events(cause)[0], Moves)
    return any(not (moving and roles.player) and match(cause, roles.event, context) for roles in parts)


def _suppressed(listener: Listener, roles: Roles, view: View) -> bool:
    game, source = listener.context.game, listener.context.source
    for effect in view.rules[TriggersNothing]:
        if _causes(effect, listener, [roles]):
            text = f"{game.name(source)} doesn't trigger, because of {game.name(effect.context.source)}"
            rules = [LOOKS_BACK] if roles.looks_back else [ENTERS]
            game.explain(text, *rules, TRIGGERS, event=AbilityTriggered(source, listener.ability))
            return True
    return False


def _together(parts: list[Roles]) -> Roles:
    first = parts[0]
    if len(parts) == 1:
        return first
    return replace(
        first,
        subject=tuple(dict.fromkeys(one for roles in parts for one in roles.subject)),
        other=tuple(dict.fromkeys(one for roles in parts for one in roles.other)),
        amount=None if first.amount is None else sum(roles.amount or 0 for roles in parts),
    )


def _context_for(game: Game, listener: Listener, roles: Roles | None) -> Context:
    ability, source = listener.ability, listener.context.source
    context = replace(listener.context.copy(), ability=ability, done=list(listener.context.done))
    context.followed = set(context.followed)
    # A trigger that only waits for a step is still about the event that set it up.
    if roles and not (context.roles and isinstance(ability.event, StepBegins)):
        context.roles = roles
    if source.zone is Zone.STACK and source.casting:
        context.x = source.casting.x
    elif roles and isinstance(roles.event, SpellCast) and not (listener.once or listener.this_turn):
        context.x = roles.event.subject.casting.x if roles.event.subject.casting else 0  # "a spell with {X}"
    if roles and isinstance(roles.event, Move):
        left = [obj for obj in roles.subject if isinstance(obj, GameObject) and obj.gone]
        context.followed.update(obj for obj in left if _went_in_public(obj))  # 400.7e
        if source.attached_to in left and "aura" in game.now(source).types and _may_follow_aura(source):
            context.followed.add(source)  # 400.7f
        if roles.player and not mentions(ability.effect, (Discard, Mill, Sacrifice)):
            # "Milled this way" can then only be about the event.
            context.done += [one for one in game.kept(Noticed).batch if one.subject in roles.subject]
        if roles.event.new is source:
            context.x = entering_x(game, source)
    elif roles and source in roles.subject and any(isinstance(p, Cycles) for p in plain_events(ability.event)):
        cycling = [s.context for s in game.stacked.values() if s.context.source is roles.event.subject]
        context.x = cycling[-1].x if cycling else context.x
    return context


def _went_in_public(obj: GameObject) -> bool:
    return obj.successor is not None and obj.successor.zone not in (Zone.HAND, Zone.LIBRARY)


def _may_follow_aura(aura: GameObject) -> bool:
    return aura.successor is None or aura.successor.zone is Zone.GRAVEYARD


def trigger(
    game: Game,
    listener: Listener,
    roles: Roles | None,
    again: list[InForce[TriggersAgain]] | None = None,
    several: bool = False,
) -> None:
    ability, source = listener.ability, listener.context.source
    context, announced = _context_for(game, listener, roles), AbilityTriggered(source, ability)
    name, weight = name_of(game, context), Weight.SURPRISING if source.thing in game.watched else Weight.ROUTINE
    if ability.condition and not holds(ability.condition, context):
        text = f"{name} doesn't trigger: its “if” isn't true"
        game.note(text, INTERVENING_IF, *filter(None, [ability.rule]), weight=weight, event=announced)
        return
    if game.kept(Noticed).is_used_up(context):
        game.note(f"{name} doesn't trigger: that was done this turn", ONCE_EACH_TURN, weight=weight, event=announced)
        return
    times = 1 + len(again or ())
    for hook in trigger_counts:
        times = hook(context, times)
    for effect in again or ():
        game.explain(
            f"{game.name(effect.context.source)} makes {name} trigger again", ADDITIONAL_TIMES, event=announced
        )
    for _ in range(times):
        most = ability.once_each_turn + 2 * ability.twice_each_turn
        if most and not holds(UsedFewerThan(most), context):
            game.note(
                f"{name} triggers only {'once' if most == 1 else 'twice'} each turn",
                TRIGGERS,
                weight=weight,
                event=announced,
            )
            return
        game.triggered.append(Stacked(replace(context.copy(), done=list(context.done)), ability.effect))
        game.record(announced)
        game.note(
            f"{name} triggers", *rules_behind(listener, roles, several, game.kept(Noticed).batch), event=announced
        )
    if roles and not game.complete:
        explain_hit(game, listener, roles, announced)


def name_of(game: Game, context: Context) -> str:
    keyword = context.ability.keyword if context.ability else ""
    return f"{game.name(context.source)}'s {keyword}" if keyword else game.name(context.source)


def notice_states(game: Game) -> None:
    """A state trigger doesn't trigger again while it is waiting or on the stack (603.8)."""
    for listener in game.view.listeners:
        event, source = listener.ability.event, listener.context.source
        if isinstance(event, UnreadEvent):
            raise Undetermined(f"I can't read this ability of {game.name(source)}: “{listener.ability.text}”")
        if isinstance(event, StateIs):
            busy = [*game.triggered, *(game.stacked[obj] for obj in game.stack if obj in game.stacked)]
            own = [s.context for s in busy if s.context.source is source]
            if all(c.ability is not listener.ability for c in own) and holds(event.condition, listener.context):
                again = [effect for effect in game.rules(TriggersAgain) if _causes(effect, listener, [])]
                trigger(game, listener, None, again)
