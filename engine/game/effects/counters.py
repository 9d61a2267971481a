"""Counters (rule 122)."""

from collections.abc import Iterator

from engine.abilities.ability import Affects
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.counters import MoveCounters, Proliferate, PutCounters, RemoveCounters
from engine.abilities.effects.flow import FOREVER
from engine.abilities.filters import ControlledBy
from engine.abilities.node import mentions
from engine.abilities.patterns import GetsCounters
from engine.abilities.references import THIS, Chosen
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted, third_person
from engine.game.choices import choose_number, choose_some
from engine.game.errors import Undetermined
from engine.game.events import CountersPut, CountersRemoved, Event
from engine.game.layers import inherent_effects
from engine.game.meaning import amount, commit, fits, foretell, match, near_miss, perform, possible
from engine.game.objects import Entity, GameObject
from engine.game.replacement import INSTEAD, forbidden
from engine.game.state import Context, Game, LastingEffect, Roles
from engine.game.terms.filters import counters
from engine.game.terms.references import available, on_battlefield, pick
from engine.game.trace import Reason, because
from engine.oracle.lines import defined

COUNTERS = Citation("122.1", "A counter is a marker on an object or a player.")
MOVING = Citation("122.5", "Moving a counter removes it from one object and puts it on another.")
ONLY_EFFECTS = Citation("614.16", "“If an effect would” doesn't cover costs, or what the rules themselves do.")
NOT_TARGETED = Citation("115.10a", "Only the word “target” makes something a target.")
PROLIFERATING = Citation("701.34a", "Proliferating adds one of each kind of counter already there.")
KEYWORD_COUNTERS = frozenset(
    {"flying", "first strike", "double strike", "deathtouch", "haste", "hexproof", "indestructible"}
    | {"lifelink", "menace", "reach", "trample", "vigilance"}
)
# These have rules of their own (122.1), which nothing here applies.
UNPLAYED_COUNTERS = {"shield", "stun", "finality", "rad", "decayed", "exalted", "shadow"}


def _putting(effect: PutCounters, recipient: Entity, context: Context) -> CountersPut:
    return CountersPut(recipient, amount(effect.count, context), effect.kind, context.actor, not context.paying)


@perform.register
def _(effect: PutCounters, context: Context) -> list[Event]:
    if effect.ref is None:
        return [_putting(effect, context.actor, context)]
    game = context.game
    recipients = pick(effect.ref, context, verb="put the counters on")
    for obj in recipients if isinstance(effect.ref, Chosen) else ():
        if any(game.now(obj).has(keyword) for keyword in ("hexproof", "shroud", "protection")):
            game.explain(f"{game.name(context.source)} doesn't target, so {game.name(obj)} can be chosen", NOT_TARGETED)
    # A permanent that died is no longer the object that was to get them.
    return [_putting(effect, obj, context) for obj in recipients if on_battlefield(obj) or obj.zone is Zone.EXILE]


@possible.register
def _(effect: PutCounters, context: Context) -> bool:
    def allowed(entity: Entity) -> bool:
        return not forbidden(context.game, _putting(effect, entity, context))

    return allowed(context.actor) if effect.ref is None else available(effect.ref, context, allowed)


@commit.register
def _(event: CountersPut, game: Game) -> None:
    if event.kind in UNPLAYED_COUNTERS:
        raise Undetermined(f"I can't play {event.kind} counters yet.")
    holder = event.subject
    holder.counters[event.kind] = counters(holder, event.kind) + event.amount
    if isinstance(holder, GameObject) and event.kind in KEYWORD_COUNTERS:
        holder.memory[f"{event.kind} counter"] = game.tick()  # 613.7c
    gets = f"get {counted(event.amount, f'{event.kind} counter')}"
    text = f"{game.name(holder)} {third_person(gets)}" if isinstance(holder, GameObject) else holder.does(gets)
    game.note(text, COUNTERS, event=event)


@foretell.register
def _(event: CountersPut, game: Game) -> str:
    verb = "enter with" if isinstance(event.subject, GameObject) and event.subject.arriving else "get"
    return f"{game.name(event.subject)} would {verb} {counted(event.amount, f'{event.kind} counter')}"


@inherent_effects.add
def _keyword_counters(game: Game) -> Iterator[LastingEffect]:
    for permanent in game.battlefield:
        for kind in KEYWORD_COUNTERS.intersection(permanent.counters) if permanent.counters else ():
            gains, stamp = Affects(THIS, (AddAbilities(defined(kind)),)), permanent.memory.get(f"{kind} counter")
            context = Context(game, permanent, permanent.controller, permanent.controller)
            yield LastingEffect(gains, [permanent], context, FOREVER, stamp if isinstance(stamp, int) else 0)


@perform.register
def _(effect: RemoveCounters, context: Context) -> list[Event]:
    count = None if effect.count is None else amount(effect.count, context)
    holders = pick(effect.ref, context, lambda obj: counters(obj, effect.kind) > 0)
    held = [(obj, kind, n) for obj in holders for kind, n in obj.counters.items() if effect.kind in (None, kind)]
    return [CountersRemoved(obj, n if count is None else min(n, count), kind) for obj, kind, n in held]


@possible.register
def _(effect: RemoveCounters, context: Context) -> bool:
    needed = amount(effect.count or 0, context)
    return available(effect.ref, context, lambda obj: counters(obj, effect.kind) >= needed)


@commit.register
def _(event: CountersRemoved, game: Game) -> None:
    holder = event.subject
    if isinstance(holder, GameObject) and holder.gone:
        return  # its last known counters are those from before the batch (704.8)
    left = counters(holder, event.kind) - event.amount
    holder.counters[event.kind] = left
    if left <= 0:
        del holder.counters[event.kind]
    game.note(f"{game.name(holder)} loses {counted(event.amount, f'{event.kind} counter')}", COUNTERS, event=event)


@perform.register
def _(effect: MoveCounters, context: Context) -> list[Event]:
    game, moves = context.game, list[Event]()
    for origin in pick(effect.origin, context, on_battlefield):
        for destination in pick(effect.destination, context, on_battlefield)[:1]:
            count = held = counters(origin, effect.kind)
            if effect.count is None:
                count = choose_number(game, context.actor, 0, held, "move {}")
            putting = CountersPut(
                destination, min(held, amount(effect.count or count, context)), effect.kind, context.actor
            )
            if origin is not destination and not forbidden(game, putting):
                game.note(
                    f"Counters are moved from {game.name(origin)} onto {game.name(destination)}", MOVING, event=putting
                )
                moves += [CountersRemoved(origin, putting.amount, effect.kind), putting]
    return moves


@perform.register
def _(effect: Proliferate, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    everything: list[Entity] = [*game.battlefield, *game.in_turn_order()]
    holders = [entity for entity in everything if entity.counters]
    game.note(player.does("proliferate"), PROLIFERATING)
    chosen = choose_some(game, player, holders, 0, None, "add counters to")
    return [CountersPut(entity, 1, kind, player) for entity in chosen for kind in entity.counters]


@match.register
def _(pattern: GetsCounters, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, CountersPut) or pattern.kind not in (None, event.kind):
        return None
    if (pattern.by_effect and not event.by_effect) or (pattern.by and not fits(pattern.by, event.by, context)):
        return None
    return (
        Roles(event, (event.subject,), amount=event.amount) if fits(pattern.subject, event.subject, context) else None
    )


@near_miss.register
def _(pattern: GetsCounters, event: Event, context: Context) -> Reason | None:
    if not isinstance(event, CountersPut) or pattern.kind not in (None, event.kind):
        return None
    game, holder = context.game, event.subject
    if pattern.by_effect and not event.by_effect and fits(pattern.subject, holder, context):
        return because("these counters come from a cost or from combat damage, not from an effect", ONLY_EFFECTS)
    if (
        isinstance(holder, GameObject)
        and mentions(pattern, ControlledBy)
        and game.controller(holder) is not context.controller
    ):
        return because(f"its controller doesn't control {game.name(holder)}", INSTEAD)
    return None
