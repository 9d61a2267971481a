"""Changes of zone (rule 400), and the effects that put an object somewhere or destroy it."""

from collections.abc import Callable, Iterator

from engine.abilities.effects.zones import Destination, Destroy, Put, PutEither
from engine.abilities.patterns import Moves, MovesBy
from engine.abilities.references import ArrivedThisTurn, BroughtByThisAura, Involved, Recall, This
from engine.abilities.replacements import Divert, Replacement
from engine.abilities.steps import COMBAT
from engine.abilities.zone_rules import CantBeSacrificed, CantEnter
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.english import ORDINALS
from engine.game.attachment import why_not_attached
from engine.game.choices import choose
from engine.game.combat.attacking import put_into_combat
from engine.game.effects.entering import arrange_entry
from engine.game.effects.library import Rearranging, Shuffling, leave_unordered
from engine.game.events import NEW_OBJECT, CountersPut, Destruction, Event, Move, move, successor
from engine.game.meaning import alter, amount, commit, fits, foretell, match, perform, possible, refer, results
from engine.game.objects import Entity, GameObject
from engine.game.replacement import CANT_WINS, INSTEAD, NEVER_HAPPENS, inherent_cants
from engine.game.state import Context, Game, InForce, Roles
from engine.game.terms.linked_exile import link_exiled
from engine.game.terms.picking import available, on_battlefield, pick
from engine.game.terms.references import players, present, rules_on
from engine.game.trace import Reason, Weight, because
from engine.records import replace

DIES = Citation("700.4", "To die is to go from the battlefield to a graveyard.")
TOKEN_STAYS = Citation("111.8", "Once off the battlefield, a token never changes zones again.")
INDESTRUCTIBLE = Citation("702.12b", "An indestructible permanent can't be destroyed, even by lethal damage.")
COUNTERS_GO = Citation("122.2", "Counters don't follow an object to another zone.")
ENTERS_ATTACKING = Citation("508.4", "A creature that enters attacking is attacking, but never “attacked”.")
PUT_UNDER_CONTROL = Citation(
    "110.2a", "What an effect puts onto the battlefield is controlled by the player who put it there."
)
# What else a change of zone brings about.
after_moving: Hooks[Callable[[Game, Move], list[Event]]] = Hooks()
VERBS = {
    "destroy": ("is destroyed", Citation("701.8a", "Destroying a permanent puts it into its owner's graveyard.")),
    "sacrifice": ("is sacrificed", Citation("701.21a", "You can sacrifice only what you control; it isn't destroyed.")),
    "discard": (
        "is discarded",
        Citation("701.9a", "Discarding moves a card from its owner's hand to their graveyard."),
    ),
    "exile": ("is exiled", Citation("701.13a", "Exiling moves an object to exile from wherever it is.")),
    "mill": ("is milled", Citation("701.17a", "Milling moves cards from the top of a library to the graveyard.")),
    "counter": ("is countered", Citation("701.6a", "A countered spell or ability leaves the stack and does nothing.")),
}


@commit.register
def _(event: Move, game: Game) -> None:
    old, new = event.subject, event.new
    _note_move(event, game)
    game.remove(old)
    old.successor = new
    game.place(new, event.depth)
    if event.attacking:
        put_into_combat(game, new, event.attacking)
    if (new.token and new.zone is not Zone.BATTLEFIELD) or (new.is_copy and new.zone is not Zone.STACK):
        game.memory.setdefault("strays", []).append(new)


def whereabouts(obj: GameObject) -> str:
    shared = {Zone.BATTLEFIELD: "the battlefield", Zone.EXILE: "exile", Zone.COMMAND: "the command zone"}
    return shared.get(obj.zone) or f"{obj.owner.possessive} {obj.zone}"


def _note_move(event: Move, game: Game) -> None:
    old, new = event.subject, event.new
    name = game.name(old)
    if new.zone is Zone.BATTLEFIELD:
        rules = [NEW_OBJECT] if old.zone in (Zone.EXILE, Zone.GRAVEYARD) else []
        if rules and any(one.new is old and one.subject.counters for one in game.events(Move)):
            rules.append(COUNTERS_GO)
        rules += [ENTERS_ATTACKING] * bool(event.attacking)
        rules += [PUT_UNDER_CONTROL] * (not event.verb and event.by is new.controller is not new.owner)
        game.note(f"{game.name(new)} enters{' tapped' * new.tapped}", *rules, event=event)
    elif event.verb in VERBS:
        text, rule = VERBS[event.verb]
        game.note(f"{name} {text}", rule, event=event)
    elif old.zone is Zone.BATTLEFIELD and new.zone is Zone.GRAVEYARD:
        game.note(f"{name} goes to the graveyard", DIES, event=event)
    elif event.verb not in ("cast", "draw"):
        weight = Weight.ROUTINE if event.verb == "resolve" else Weight.NOTABLE
        game.note(f"{name} goes to {whereabouts(new)}", NEW_OBJECT, weight=weight, event=event)


@foretell.register
def _(event: Move, game: Game) -> str:
    return f"{game.name(event.subject)} would go to {whereabouts(event.new)}"


@results.register
def _(event: Move, game: Game) -> Iterator[Event]:
    for kind, count in event.counters:
        yield CountersPut(event.new, count, kind, event.new.controller, on_entering=True)
    for hook in after_moving:
        yield from hook(game, event)


@inherent_cants.add
def _immovable(game: Game, event: Event) -> Reason | None:
    if isinstance(event, Destruction) and game.now(event.subject).has("indestructible"):
        return because("it is indestructible", INDESTRUCTIBLE)
    if isinstance(event, Move) and event.subject.token and event.subject.zone not in (Zone.BATTLEFIELD, Zone.OUTSIDE):
        return because("a token that has left the battlefield stays where it is", TOKEN_STAYS)
    if isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD:
        for cant in game.rules(CantEnter):
            if fits(cant.rule.card, event.subject, cant.context):
                return because(f"{game.name(cant.context.source)} keeps it from entering", CANT_WINS)
    if isinstance(event, Move) and event.verb == "sacrifice" and rules_on(game, event.subject, CantBeSacrificed):
        return because("it can't be sacrificed", CANT_WINS)
    return None


@results.register
def _(event: Destruction, game: Game) -> list[Event]:
    return [move(event.subject, Zone.GRAVEYARD, "destroy")]


@foretell.register
def _(event: Destruction, game: Game) -> str:
    return f"{game.name(event.subject)} would be destroyed"


@match.register
def _(pattern: Moves, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Move):
        return None
    old, new = event.subject, event.new
    if pattern.origin not in (None, old.zone) or pattern.destination not in (None, new.zone):
        return None
    if pattern.owner and not fits(pattern.owner, old.owner, context):
        return None
    # "From anywhere" is never a leaves-the-battlefield ability (603.6c).
    looks_back = pattern.origin in (Zone.BATTLEFIELD, Zone.GRAVEYARD) and pattern.destination is not Zone.BATTLEFIELD
    subject = old if looks_back or (new.arriving and pattern.destination is not Zone.BATTLEFIELD) else new
    return Roles(event, (subject,), looks_back=looks_back) if fits(pattern.subject, subject, context) else None


@match.register
def _(pattern: MovesBy, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Move) or event.verb != pattern.verb or not event.by:
        return None
    subject = event.new if event.verb == "play" else event.subject
    if fits(pattern.player, event.by, context) and fits(pattern.subject, subject, context):
        return Roles(event, (subject,), player=(event.by,), looks_back=subject is event.subject)
    return None


@alter.register
def _(alteration: Divert, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Move)
    game = effect.context.game
    diverted = replace(event, new=successor(event.subject, alteration.zone), counters=(), attacking=None)
    if alteration.zone is Zone.EXILE and effect.context.source.zone is Zone.BATTLEFIELD:
        link_exiled([diverted.new], effect.context)  # 607.2b
    if alteration.zone is not event.new.zone:
        rules = [*effect.context.keyword_rules, INSTEAD, NEVER_HAPPENS]
        game.explain(
            f"{foretell(event, game)}; {effect.context.cause} sends it to {whereabouts(diverted.new)} instead",
            *rules,
            event=event,
        )
    return [diverted]


def put(obj: GameObject, to: Destination, context: Context) -> Move | None:
    """The move of one object, if it can be made."""
    if to.zone is not Zone.BATTLEFIELD:
        return replace(move(obj, to.zone, "", context.actor), depth=to.depth)
    named = [obj.owner] if to.owner_controls else players(to.controller, context) if to.controller else [context.actor]
    if not named or obj.zone is Zone.BATTLEFIELD:
        return None
    counters = ((to.counter_kind, amount(to.counters, context)),) if to.counter_kind else ()
    entering = replace(move(obj, to.zone, "", named[0]), counters=counters)
    if "aura" in context.game.now(context.source).types:
        entering.new.memory["brought by"] = context.source
    if to.host:
        hosts = [host for host in present(to.host, context) if not why_not_attached(context.game, entering.new, host)]
        if hosts:
            entering.new.attached_to = hosts[0]
        elif "aura" in entering.new.printed().types:
            return None  # 303.4i
    arranged = arrange_entry(context.game, entering, to.tapped, to.transformed, to.attacking and not to.defender)
    if arranged and to.defender and context.game.step in COMBAT and named[0] is context.game.active:
        return replace(arranged, attacking=next(iter(players(to.defender, context)), None))
    return arranged


@fits.register
def _(_: BroughtByThisAura, entity: Entity, context: Context) -> bool:
    return isinstance(entity, GameObject) and entity.memory.get("brought by") is context.source


@fits.register
def _(test: ArrivedThisTurn, entity: Entity, context: Context) -> bool:
    game = context.game
    if arrival := next((one for one in game.events(Move, this_turn=True) if one.new is entity), None):
        return test.origin in (None, arrival.subject.zone) and test.verb in (None, arrival.verb)
    game.assume(f"Nothing that {game.name(context.source)} looks for happened earlier this turn.")
    return False


def _put_all(objects: list[GameObject], to: Destination, context: Context) -> list[Event]:
    if to.zone is not Zone.LIBRARY:
        return list(filter(None, (put(obj, to, context) for obj in objects if obj.zone is not to.zone)))
    events: list[Event] = []
    for owner in dict.fromkeys(obj.owner for obj in objects):
        own = [obj for obj in objects if obj.owner is owner]
        if within := tuple(obj for obj in own if obj.zone is Zone.LIBRARY):
            events.append(Rearranging(owner, within, to.depth, None if to.random_order else context.actor))
        moves = list(filter(None, (put(obj, to, context) for obj in own if obj not in within)))
        leave_unordered([one.new for one in moves], None if to.random_order else owner)  # 401.4
        events += moves
    return events


@perform.register
def _(effect: Put, context: Context) -> list[Event]:
    objects = pick(effect.ref, context, verb="take")
    events = _put_all(objects, effect.to, context)
    if not effect.to.shuffled:
        return events
    # The library is shuffled even if what was to go into it is gone, or is nothing (701.24c, 701.24d).
    named = refer(effect.ref, context) if isinstance(effect.ref, This | Recall | Involved) else []
    owners = [obj.owner for obj in objects + named if isinstance(obj, GameObject)] or [context.actor]
    return events + [Shuffling(owner) for owner in dict.fromkeys(owners)]


@perform.register
def _(effect: PutEither, context: Context) -> list[Event]:
    if not (objects := pick(effect.ref, context)):
        return []
    places = {to: "on the bottom" if to.depth < 0 else f"{ORDINALS[to.depth]} from the top" for to in effect.options}
    to = choose(context.game, context.actor, effect.options, lambda to: f"put it {places[to]}")
    return _put_all(objects, to, context)


@perform.register
def _(effect: Destroy, context: Context) -> list[Event]:
    return [Destruction(permanent, effect.regenerable) for permanent in pick(effect.ref, context, on_battlefield)]


@possible.register
def _(effect: Put | PutEither, context: Context) -> bool:
    return available(effect.ref, context)
