"""Sacrificing and discarding (701.21, 701.9), which a player can do only to what they control or hold."""

from engine.abilities.effects.zones import Discard, Sacrifice
from engine.abilities.node import walk
from engine.abilities.patterns import MovesBy
from engine.abilities.references import Chosen, Each
from engine.abilities.zone_rules import CantBeMadeTo
from engine.abilities.zones import Zone
from engine.game.errors import Undetermined
from engine.game.events import Event, move
from engine.game.meaning import amount, perform, possible
from engine.game.objects import GameObject
from engine.game.replacement import CANT_WINS, forbidden
from engine.game.state import Context
from engine.game.terms.picking import Allowed, available, on_battlefield, pick
from engine.game.terms.references import rules_on
from engine.game.terms.this_way import mark_payment
from engine.game.triggers import listeners


def _shielded_by(effect: Sacrifice | Discard, context: Context) -> GameObject | None:
    verb = "discard" if isinstance(effect, Discard) else "sacrifice"
    rules = rules_on(context.game, context.actor, CantBeMadeTo) if context.controller is not context.actor else []
    return next((cant.context.source for cant in rules if cant.rule.verb == verb), None)


def _refuse_to_count(effect: Discard, cards: list[GameObject], context: Context) -> None:
    """The size of an undescribed hand is made up, so nothing may turn on emptying it."""
    game, player = context.game, context.actor
    if Zone.HAND not in player.unknown_zones or len(cards) < len(game.pile(Zone.HAND, player)):
        return
    too_few = isinstance(effect.ref, Chosen) and amount(effect.ref.least, context) > len(cards)
    events = [part for listener in listeners(game) for part in walk(listener.ability.event)]
    watched = any(isinstance(part, MovesBy) and part.verb == "discard" for part in events)
    if too_few or (watched and isinstance(effect.ref, Each)):
        raise Undetermined(f"That turns on how many cards are in {player.possessive} hand.")


def _may_give_up(effect: Sacrifice | Discard, context: Context) -> Allowed:
    game, player = context.game, context.actor
    if _shielded_by(effect, context):
        return lambda _: False
    if isinstance(effect, Discard):
        return lambda card: card.zone is Zone.HAND and card.owner is player
    return lambda obj: (
        on_battlefield(obj)
        and game.controller(obj) is player
        and not forbidden(game, move(obj, Zone.GRAVEYARD, "sacrifice", player))
    )


@perform.register
def _(effect: Sacrifice | Discard, context: Context) -> list[Event]:
    verb = "discard" if isinstance(effect, Discard) else "sacrifice"
    if shield := _shielded_by(effect, context):
        game = context.game
        game.explain(f"{game.name(shield)} means {context.actor.called} can't be made to {verb}", CANT_WINS)
    says = "happen to discard" if isinstance(effect, Discard) and effect.at_random else verb
    objects = pick(effect.ref, context, _may_give_up(effect, context), says)
    if isinstance(effect, Discard):
        _refuse_to_count(effect, objects, context)
        for card in objects if not context.paying and context.game.imagined is None else ():
            card.memory["discarded because of"] = context.controller
    mark_payment(objects, context)
    return [move(obj, Zone.GRAVEYARD, verb, context.actor) for obj in objects]


@possible.register
def _(effect: Sacrifice | Discard, context: Context) -> bool:
    return available(effect.ref, context, _may_give_up(effect, context))
