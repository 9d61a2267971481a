"""The zones in which an ability works, going by what it says (113.6)."""

from engine.abilities.ability import ON_BATTLEFIELD, Ability
from engine.abilities.conditions import Fits
from engine.abilities.effects.flow import Later
from engine.abilities.filters import Is, places
from engine.abilities.history import Tally, TookPart
from engine.abilities.node import Condition, Effect, Node, Pattern, walk
from engine.abilities.patterns import AnyEvent, Casts, Cycles, Moves, MovesBy, plain_events
from engine.abilities.references import IS_THIS, Attached, This
from engine.abilities.zones import Zone
from engine.oracle.binding import Unbound


def trigger_zones(event: Pattern, condition: Condition | None, effect: Effect) -> tuple[Zone, ...]:
    """Each trigger condition works where it can trigger from (113.6k)."""
    plain = plain_events(event)
    if any(isinstance(one, Moves) and one.subject == Is(Attached()) for one in plain):
        return ON_BATTLEFIELD  # whatever it then does with the Aura's card (400.7f)
    each = [
        working_zones(part, condition, effect) for part in (event.parts if isinstance(event, AnyEvent) else [event])
    ]
    if len(set(each)) > 1 and any(getattr(one, "subject", None) != IS_THIS for one in plain):
        raise Unbound
    return tuple(dict.fromkeys(zone for zones in each for zone in zones))


def working_zones(*parts: Node | None) -> tuple[Zone, ...]:
    """Where an ability works: where it says that its object is (113.6b, 113.6k, 113.6m)."""
    for part in (inner for whole in parts if whole for inner in walk(whole, skip=(Ability, Later, Tally, TookPart))):
        match part:
            case This(zone) if zone:
                return (zone,)
            case Fits(This(), test) if stated := places(test) - {Zone.BATTLEFIELD}:
                return tuple(zone for zone in Zone if zone in places(test)) if None not in stated else ON_BATTLEFIELD
            case Casts(_, subject) if subject == IS_THIS:
                return (Zone.STACK,)
            case Cycles(_, subject) if subject == IS_THIS:
                return (Zone.GRAVEYARD, Zone.EXILE)
            case Moves(subject, Zone.GRAVEYARD, destination) if subject == IS_THIS and destination != Zone.BATTLEFIELD:
                return (Zone.GRAVEYARD,)
            case MovesBy(_, "mill", subject) if subject == IS_THIS:
                return (Zone.LIBRARY,)
            case Moves(subject, origin, destination) if subject == IS_THIS and origin != Zone.BATTLEFIELD:
                return (destination,) if destination else ON_BATTLEFIELD
            case Moves(subject) if subject == IS_THIS:
                return ON_BATTLEFIELD
            case MovesBy(_, "discard", subject) if subject == IS_THIS:
                return (Zone.HAND,)
    return ON_BATTLEFIELD
