"""What a spell or ability did something to: "the sacrificed creature", "each card discarded this way"."""

from engine.abilities.ability import SpellAbility
from engine.abilities.effects.library import Mill
from engine.abilities.effects.zones import Discard, Exile, Sacrifice
from engine.abilities.filters import ANYTHING, IsKind
from engine.abilities.node import Effect, mentions, walk
from engine.abilities.references import ThisWay
from engine.abilities.zones import Zone
from engine.game.events import Announcement, Event, Move, Tapping, event
from engine.game.meaning import fits, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context
from engine.game.terms.references import remember

_INSTRUCTIONS: dict[str, type[Effect]] = {"discard": Discard, "sacrifice": Sacrifice, "exile": Exile, "mill": Mill}


@event
class Revealing(Announcement):
    subject: GameObject
    by: Player


def mark_payment(objects: list[GameObject], context: Context) -> None:
    if context.paying:
        context.memory["paid with"] = [*_paid_with(context), *objects]


def _paid_with(context: Context) -> list[GameObject]:
    paid = context.memory.get("paid with")
    return paid if isinstance(paid, list) else []


def _instructs(verb: str, context: Context) -> bool:
    """Whether its own instructions do this, apart from any cost or trigger event."""
    spells = [a for a in context.source.printed().abilities if isinstance(a, SpellAbility)]
    effects = [getattr(ability, "effect", None) for ability in ([context.ability] if context.ability else spells)]
    return verb in _INSTRUCTIONS and any(effect and mentions(effect, _INSTRUCTIONS[verb]) for effect in effects)


def _did(verb: str, move: Move) -> bool:
    if verb in ("return", Zone.HAND, Zone.BATTLEFIELD):
        return move.verb == "" and verb in ("return", move.new.zone)
    if verb == "die":
        return move.subject.zone is Zone.BATTLEFIELD and move.new.zone is Zone.GRAVEYARD
    return move.new.zone is Zone.GRAVEYARD if verb == Zone.GRAVEYARD else move.verb == verb


def _deeds(ref: ThisWay, context: Context) -> list[Event]:
    if _instructs(ref.verb, context):
        paid = _paid_with(context) if ref.filter != ANYTHING else []
        return [done for done in context.done if done.subject not in paid]
    roles = context.roles
    if roles and isinstance(roles.event, Move) and ref.verb in _INSTRUCTIONS and roles.event.verb == ref.verb:
        # "Whenever you discard one or more cards, ... for each card discarded this way."
        return [
            one
            for one in context.game.events(Move)
            if one.verb == ref.verb and {one.subject, one.new} & {*roles.subject}
        ]
    return context.done


def _forms(ref: ThisWay, done: Event) -> tuple[GameObject, ...]:
    """The object as it may be described. A "creature card" is one in its new zone, whatever it was before."""
    if isinstance(done, Move) and _did(ref.verb, done):
        as_card = done.subject.zone is Zone.BATTLEFIELD and IsKind("card") in walk(ref.filter)
        return (done.new,) if as_card else (done.subject, done.new)
    if isinstance(done, Tapping) and done.tapped and ref.verb == "tap":
        return (done.subject,)
    return (done.subject,) if isinstance(done, Revealing) and ref.verb == "reveal" else ()


@refer.register
def _(ref: ThisWay, context: Context) -> list[Entity]:
    doers = refer(ref.player, context) if ref.player else None
    found: list[Entity] = []
    for done in _deeds(ref, context):
        forms = _forms(ref, done)
        by_them = forms and (not doers or (getattr(done, "by", None) or forms[0].owner) in doers)
        if by_them and any(fits(ref.filter, form, context) for form in forms):
            found.append(done.subject)
    if ref.filter == ANYTHING and ref.verb == "sacrifice" and len(found) > 1:
        found = [entity for entity in found if entity is not context.source]  # that would be called "this"
    return remember(ref, found, context)
