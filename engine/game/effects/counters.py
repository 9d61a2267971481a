"""Counters (rule 122)."""

from collections.abc import Iterable, Iterator

from engine.abilities.ability import Affects
from engine.abilities.changes import AddAbilities
from engine.abilities.counters import UNPLAYED_COUNTERS
from engine.abilities.effects.counters import (
    AddOneOfEachKind,
    DoubleCounters,
    GotCountersThisWay,
    LosesLastCounter,
    MoveCounters,
    Proliferate,
    PutCounters,
    PutKinds,
    PutSameCounters,
    RemoveCounters,
    RemovedThisWay,
)
from engine.abilities.effects.flow import FOREVER
from engine.abilities.node import Ref, walk
from engine.abilities.patterns import GetsCounters
from engine.abilities.references import THIS, YOURS, Chosen
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted, third_person
from engine.game.choices import choose_number, choose_some, choose_word
from engine.game.errors import Undetermined
from engine.game.events import CountersPut, CountersRemoved, Event
from engine.game.layers import inherent_effects
from engine.game.meaning import amount, commit, evaluate, fits, foretell, match, near_miss, perform, possible
from engine.game.objects import Entity, GameObject, Player
from engine.game.replacement import INSTEAD, forbidden
from engine.game.state import Context, Game, LastingEffect, Roles
from engine.game.terms.filters import counters
from engine.game.terms.picking import available, on_battlefield, pick
from engine.game.terms.references import described, present
from engine.game.trace import Reason, because
from engine.oracle.lines import defined
from engine.records import replace

COUNTERS = Citation("122.1", "A counter is a marker on an object or a player.")
MOVING = Citation("122.5", "Moving a counter removes it from one object and puts it on another.")
ONLY_EFFECTS = Citation("614.16", "“If an effect would” doesn't cover costs, or what the rules themselves do.")
NOT_TARGETED = Citation("115.10a", "Only the word “target” makes something a target.")
PROLIFERATING = Citation("701.34a", "Proliferating adds one of each kind of counter already there.")
DOUBLING = Citation("701.10e", "Doubling counters means putting on as many again.")
Held = tuple[Entity, str, int]  # who has how many of which kind
KEYWORD_COUNTERS = frozenset(
    {"flying", "first strike", "double strike", "deathtouch", "haste", "hexproof", "indestructible"}
    | {"lifelink", "menace", "reach", "trample", "vigilance", "decayed", "exalted", "shadow"}
)


def _putting(effect: PutCounters, recipient: Entity, context: Context) -> CountersPut:
    return CountersPut(recipient, amount(effect.count, context), effect.kind, context.actor, not context.paying)


@perform.register
def _(effect: PutCounters, context: Context) -> list[Event]:
    if effect.ref is None:
        return [
            replace(
                _putting(effect, context.actor, context), by=context.actor if context.paying else context.controller
            )
        ]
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
        for kind in filter(KEYWORD_COUNTERS.__contains__, permanent.counters) if permanent.counters else ():
            gains, stamp = (
                Affects(THIS, (AddAbilities(defined(kind) * permanent.counters[kind]),)),
                permanent.memory.get(f"{kind} counter"),
            )
            context = Context(game, permanent, permanent.controller, permanent.controller)
            yield LastingEffect(gains, [permanent], context, FOREVER, stamp if isinstance(stamp, int) else 0)


def _recipients(ref: Ref, context: Context) -> list[Entity]:
    found = list(dict.fromkeys(present(ref, context)))
    return [entity for entity in found if isinstance(entity, Player) or on_battlefield(entity)]


def _given(recipient: Entity, count: int, kind: str, context: Context) -> CountersPut:
    return CountersPut(recipient, count, kind, context.actor, not context.paying)


@perform.register
def _(effect: PutKinds, context: Context) -> list[Event]:
    recipients, parts = _recipients(effect.ref, context), effect.counters
    if effect.one_of and recipients:
        kind = choose_word(context.game, context.actor, [part.kind for part in parts], "choose a {} counter")
        parts = tuple(part for part in parts if part.kind == kind)
    return [_given(one, amount(part.count, context), part.kind, context) for one in recipients for part in parts]


def _held(holders: Iterable[Entity], kind: str | None) -> list[Held]:
    return [(one, name, n) for one in holders for name, n in one.counters.items() if n and kind in (None, name)]


@perform.register
def _(effect: DoubleCounters, context: Context) -> list[Event]:
    context.game.note("Doubling counters puts on as many as are already there", DOUBLING)
    return [_given(one, n, kind, context) for one, kind, n in _held(_recipients(effect.ref, context), effect.kind)]


@perform.register
def _(effect: AddOneOfEachKind, context: Context) -> list[Event]:
    return [_given(one, 1, kind, context) for one, kind, _ in _held(_recipients(effect.ref, context), None)]


@perform.register
def _(effect: PutSameCounters, context: Context) -> list[Event]:
    held = _held(described(effect.origin, context), effect.kind)
    return [_given(one, n, kind, context) for one in _recipients(effect.destination, context) for _, kind, n in held]


def _some_of(held: list[Held], least: int, most: int, verb: str, context: Context) -> list[Held]:
    """The actor takes between `least` and `most` of these counters."""
    game, left, taken = context.game, sum(n for _, _, n in held), []
    least = min(least, left)
    for holder, kind, n in held:
        left -= n
        says = f"{verb} {{}} of the {kind} counters on {game.name(holder)}"
        low, high = max(0, least - left), min(n, most)
        count = low if low == high else choose_number(game, context.actor, low, high, says)
        least, most = least - count, most - count
        taken.append((holder, kind, count))
    return taken


@perform.register
def _(effect: RemoveCounters, context: Context) -> list[Event]:
    count = None if effect.count is None else amount(effect.count, context)
    needed = max(1, count or 0) if context.paying and not (effect.among or effect.at_most) else 1
    holders = pick(effect.ref, context, lambda obj: counters(obj, effect.kind) >= needed)
    removed: list[Event] = []
    for group in [holders] if effect.among else [[holder] for holder in holders]:
        held = _held(group, effect.kind)
        most = sum(n for _, _, n in held) if count is None else count
        taken = _some_of(held, 0 if effect.at_most else most, most, "remove", context)
        removed += [CountersRemoved(holder, n, kind) for holder, kind, n in taken]
    return removed


@possible.register
def _(effect: RemoveCounters, context: Context) -> bool:
    needed = 0 if effect.at_most else amount(effect.count or 0, context)
    if effect.among:
        return sum(counters(obj, effect.kind) for obj in pick(effect.ref, context)) >= needed
    return available(effect.ref, context, lambda obj: counters(obj, effect.kind) >= needed)


@evaluate.register
def _(total: RemovedThisWay, context: Context) -> int:
    return sum(e.amount for e in context.done if isinstance(e, CountersRemoved) and total.kind in (None, e.kind))


@fits.register
def _(test: GotCountersThisWay, entity: Entity, context: Context) -> bool:
    return any(isinstance(e, CountersPut) and e.subject is entity and test.kind in (None, e.kind) for e in context.done)


@match.register
def _(pattern: LosesLastCounter, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, CountersRemoved) or pattern.kind not in (None, event.kind):
        return None
    if counters(event.subject, event.kind) or not fits(pattern.subject, event.subject, context):
        return None
    return Roles(event, (event.subject,), amount=event.amount, occasion=event.subject)


@commit.register
def _(event: CountersRemoved, game: Game) -> None:
    holder = event.subject
    if isinstance(holder, GameObject) and holder.gone:
        return  # its last known counters are those from before the batch (704.8)
    left = counters(holder, event.kind) - event.amount
    holder.counters[event.kind] = left
    if left <= 0:
        del holder.counters[event.kind]
    lost = counted(event.amount, f"{event.kind} counter")
    text = f"{game.name(holder)} loses {lost}" if isinstance(holder, GameObject) else holder.does(f"lose {lost}")
    game.note(text, COUNTERS, event=event)


@perform.register
def _(effect: MoveCounters, context: Context) -> list[Event]:
    game, moves = context.game, list[Event]()
    origins = pick(effect.origin, context, on_battlefield)
    destinations = pick(effect.destination, context, on_battlefield)
    if len(destinations) > 1:
        raise Undetermined("I can't move counters onto several permanents yet.")
    for origin, destination in ((one, to) for one in origins for to in destinations if one is not to):
        held = _held([origin], effect.kind)
        most = counters(origin, effect.kind) if effect.count is None else amount(effect.count, context)
        least = 0 if effect.count is None and not effect.every else most
        for _, kind, count in _some_of(held, least, most, "move", context):
            putting = CountersPut(destination, count, kind, context.actor)
            if count and not forbidden(game, putting):
                text = f"Counters are moved from {game.name(origin)} onto {game.name(destination)}"
                game.note(text, MOVING, event=putting)
                moves += [CountersRemoved(origin, count, kind), putting]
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
    if pattern.by and not fits(pattern.by, event.by, context):
        return None
    if isinstance(holder, GameObject) and YOURS in walk(pattern) and game.controller(holder) is not context.controller:
        return because(f"its controller doesn't control {game.name(holder)}", INSTEAD)
    return None
