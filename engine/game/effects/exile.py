"""Exile (rule 406): cards linked to what exiled them (607.2a), and exile "until" (610.3)."""

from dataclasses import dataclass, field

from engine.abilities.ability import TriggeredAbility
from engine.abilities.effects.zones import Destination, Exile, ExileUntil
from engine.abilities.node import Effect, node
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.effects.zones import after_moving, put
from engine.game.events import Event, Move, event, move
from engine.game.happening import after_changes, run
from engine.game.meaning import amount, commit, perform, possible
from engine.game.objects import GameObject
from engine.game.replacement import Substitute
from engine.game.state import Context, Game
from engine.game.terms.linked_exile import link_exiled
from engine.game.terms.picking import available, on_battlefield, pick
from engine.game.terms.references import described
from engine.game.terms.this_way import mark_payment
from engine.records import replace

UNTIL = Citation("610.3", "What is exiled “until” something happens comes back at once, without using the stack.")
TOO_LATE_FOR_SPELL = Citation("610.3a", "If the “until” has already come, a spell or activated ability moves nothing.")
TOO_LATE_FOR_TRIGGER = Citation("610.3b", "If the “until” has already come, a triggered ability moves nothing.")
BACK_TO_OWNER = Citation("610.3c", "What comes back from an “until” exile does so under its owner's control.")


@perform.register
def _(effect: Exile, context: Context) -> list[Event]:
    counters = ((effect.counter_kind, amount(effect.counters, context)),) if effect.counter_kind else ()
    objects = pick(effect.ref, context, verb="exile")
    mark_payment(objects, context)
    moves = [replace(move(obj, Zone.EXILE, "exile", context.actor), counters=counters) for obj in objects]
    for one in moves:
        one.new.memory |= {"exiled face down": True} if effect.face_down else {}
    link_exiled([one.new for one in moves], context)
    return list(moves)


@possible.register
def _(effect: Exile, context: Context) -> bool:
    return available(effect.ref, context)


@possible.register
def _(effect: ExileUntil, context: Context) -> bool:
    return possible(effect.exile, context)


@event
class Banishing(Event):
    """Ties an exiled card to the permanent whose leaving brings it back."""

    subject: GameObject
    card: GameObject
    origin: Zone
    context: Context


@dataclass(slots=True)
class Banished:
    cards: list[Banishing] = field(default_factory=list)


def _keepers(effect: ExileUntil, context: Context) -> list[GameObject]:
    """One that is phased out hasn't left."""
    named = [obj for obj in described(effect.keeper, context) if isinstance(obj, GameObject)]
    return [obj for obj in named if on_battlefield(obj) and not obj.has_left]


@perform.register
def _(effect: ExileUntil, context: Context) -> list[Event]:
    game, keepers = context.game, _keepers(effect, context)
    if not keepers:
        rule = TOO_LATE_FOR_TRIGGER if isinstance(context.ability, TriggeredAbility) else TOO_LATE_FOR_SPELL
        game.explain(f"{game.name(context.source)} has already left the battlefield, so nothing is exiled", rule, UNTIL)
        return []
    moves = [one for one in perform(effect.exile, context) if isinstance(one, Move)]
    return [*moves, *(Banishing(keepers[0], one.new, one.subject.zone, context) for one in moves)]


@commit.register
def _(banishing: Banishing, game: Game) -> None:
    game.kept(Banished).cards.append(banishing)
    banishing.subject.singled_out = True


@node
class _Release(Effect):
    """Brings back, all at once (610.3d), the cards whose keepers have left."""


@after_moving.add
def _release_after(game: Game, leaving: Move) -> list[Event]:
    held = [one for one in game.kept(Banished).cards if one.subject is leaving.subject]
    return [Substitute(leaving.subject, _Release(), one.context, frozenset()) for one in held[:1]]


@after_changes.add
def _release_without_a_move(game: Game) -> None:
    """A keeper can leave the game with its owner (800.4a), or be exiled by its own ability."""
    for one in game.kept(Banished).cards:
        if one.subject.has_left and (one.subject.successor is None or one.subject.successor is one.card):
            run(_Release(), one.context)
            return


@perform.register
def _(_: _Release, context: Context) -> list[Event]:
    game, banished = context.game, context.game.kept(Banished)
    free = [one for one in banished.cards if one.subject.has_left and not one.card.gone and not one.card.arriving]
    banished.cards = [one for one in banished.cards if not one.subject.has_left]
    for one in free:
        rules = [UNTIL, *[BACK_TO_OWNER] * (one.origin is Zone.BATTLEFIELD)]
        if not one.card.token:
            game.explain(f"{game.name(one.subject)} has left, so {game.name(one.card)} comes back at once", *rules)
    return list(filter(None, (put(one.card, Destination(one.origin, owner_controls=True), context) for one in free)))
