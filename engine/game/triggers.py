"""Noticing that abilities have triggered (rule 603). `stack` puts them on the stack."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from engine.abilities.conditions import UsedFewerThan
from engine.abilities.node import Pattern
from engine.abilities.patterns import AnyEvent, OneOrMore, StateIs
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Dispatch, Hooks
from engine.game.events import AbilityTriggered, Damage, Event, Move
from engine.game.meaning import holds, match, near_miss
from engine.game.objects import GameObject
from engine.game.replacement import entering_x
from engine.game.state import Context, Game, Listener, Roles, Stacked
from engine.game.trace import Weight

TRIGGERS = Citation("603.2", "An ability triggers whenever an event matches its trigger condition.")
INTERVENING_IF = Citation("603.4", "A trigger's “if” clause must be true both when it triggers and when it resolves.")
ENTERS = Citation("603.6a", "Enters abilities trigger as a permanent arrives, the newcomer's own included.")
LOOKS_BACK = Citation("603.10a", "Abilities that watch for leaving look at the game just before the event.")

# Each takes how many times the ability would trigger and gives how many times it does (603.2d).
trigger_counts: Hooks[Callable[[Context, int], int]] = Hooks()


def listeners(game: Game) -> list[Listener]:
    return game.view.listeners + game.delayed


def notice(game: Game, events: list[Event], before: list[Listener]) -> None:
    """Show a batch to the abilities that exist now, and to those from `before` it that look back."""
    for looking_back, watchers in ((True, before), (False, listeners(game))):
        for listener in watchers:
            occasions: dict[Hashable, Roles] = {}
            for event in events:
                roles = match(listener.ability.event, event, listener.context)
                if roles and roles.looks_back == looking_back:
                    key = event if roles.occasion is None else roles.occasion
                    occasions[key] = _together(occasions[key], roles) if key in occasions else roles
                elif not roles and not looking_back and listener.context.source.thing in game.watched:
                    _explain_miss(game, listener, event)
            for roles in occasions.values():
                if listener in game.delayed and listener.once:
                    game.delayed.remove(listener)
                    trigger(game, listener, roles)
                    break
                trigger(game, listener, roles)


def _together(first: Roles, second: Roles) -> Roles:
    return replace(
        first,
        subject=tuple(dict.fromkeys(first.subject + second.subject)),
        other=tuple(dict.fromkeys(first.other + second.other)),
        amount=None if first.amount is None else first.amount + (second.amount or 0),
    )


def _explain_miss(game: Game, listener: Listener, event: Event) -> None:
    if reason := near_miss(listener.ability.event, event, listener.context):
        source = listener.context.source
        missed = AbilityTriggered(source, listener.ability)
        game.explain(f"{game.name(source)} doesn't trigger: {reason.text}", *reason.rules, event=missed)


def trigger(game: Game, listener: Listener, roles: Roles | None) -> None:
    ability, source = listener.ability, listener.context.source
    context = replace(listener.context.copy(), ability=ability, done=list(listener.context.done))
    context.followed = set(context.followed)
    rules = [TRIGGERS]
    if listener.context.roles is None:
        context.roles = roles
    if source.zone is Zone.STACK and source.casting:
        context.x = source.casting.x
    if roles and isinstance(roles.event, Move):
        context.followed.update(obj for obj in roles.subject if isinstance(obj, GameObject) and obj.gone)  # 400.7e
        rules += [LOOKS_BACK] if roles.looks_back else [ENTERS] if roles.event.new.zone is Zone.BATTLEFIELD else []
        if roles.event.new is source:
            context.x = entering_x(game, source)
    announced = AbilityTriggered(source, ability)
    if ability.condition and not holds(ability.condition, context):
        weight = Weight.SURPRISING if source.thing in game.watched else Weight.ROUTINE
        text = f"{name_of(game, context)} doesn't trigger: its “if” isn't true"
        game.note(text, INTERVENING_IF, *filter(None, [ability.rule]), weight=weight, event=announced)
        return
    times = 1
    for hook in trigger_counts:
        times = hook(context, times)
    for _ in range(times):
        if not ability.once_each_turn or holds(UsedFewerThan(1), context):
            game.triggered.append(Stacked(context.copy(), ability.effect))
            game.record(announced)
            cited = [*filter(None, [ability.rule]), *cited_for(ability.event), *rules[::-1]]
            game.note(f"{name_of(game, context)} triggers", *cited, event=announced)


def name_of(game: Game, context: Context) -> str:
    keyword = context.ability.keyword if context.ability else ""
    return f"{game.name(context.source)}'s {keyword}" if keyword else game.name(context.source)


def notice_states(game: Game) -> None:
    """A state trigger doesn't trigger again while it is waiting or on the stack (603.8)."""
    for listener in game.view.listeners:
        if isinstance(listener.ability.event, StateIs):
            busy = [*game.triggered, *(game.stacked[obj] for obj in game.stack if obj in game.stacked)]
            own = [s.context for s in busy if s.context.source is listener.context.source]
            if all(c.ability is not listener.ability for c in own) and holds(
                listener.ability.event.condition, listener.context
            ):
                trigger(game, listener, None)


# The rules that say when a kind of event happens, for a trigger on it to cite.
cited_for: Dispatch[Pattern, [], tuple[Citation, ...]] = Dispatch(lambda pattern: ())


@match.register
def _(pattern: StateIs, event: Event, context: Context) -> Roles | None:
    return None


@match.register
def _(pattern: AnyEvent, event: Event, context: Context) -> Roles | None:
    return next(filter(None, (match(part, event, context) for part in pattern.parts)), None)


@match.register
def _(pattern: OneOrMore, event: Event, context: Context) -> Roles | None:
    roles = match(pattern.event, event, context)
    # "Deal combat damage to a player" is one occasion for each player.
    occasion = event.subject if isinstance(event, Damage) else pattern
    return roles and replace(roles, occasion=occasion, amount=1 if roles.amount is None else roles.amount)
