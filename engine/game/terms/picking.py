"""Picking the objects that an action is done to, and whether there are enough of them (608.2d)."""

from collections.abc import Callable
from dataclasses import dataclass, field

from engine.abilities.filters import places
from engine.abilities.groups import FromAmong
from engine.abilities.node import Filter, Quantity, Ref, mentions
from engine.abilities.quantities import JustDone
from engine.abilities.references import (
    Chosen,
    Each,
    Several,
    TopCards,
)
from engine.abilities.zones import Zone
from engine.dispatch import Dispatch
from engine.game.choices import choose_some
from engine.game.errors import Undetermined
from engine.game.meaning import amount, fits, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context
from engine.game.subtleties import remark_on, remark_on_all
from engine.game.terms.references import present, remember
from engine.game.terms.together import check_together, reaches_total
from engine.game.terms.unknown_cards import sort_out, suppose

Allowed = Callable[[GameObject], bool]


def offered(
    among: list[Entity], test: Filter, least: int, context: Context, most: int | None = 1
) -> tuple[list[Entity], list[GameObject]]:
    """What there is to choose from. Undescribed cards, also given apart, make up for too few that fit."""
    certain, unknown = sort_out([e for e in among if isinstance(e, GameObject)], test, context)
    extra = unknown[: max(0, least - len(certain)) if certain else most and max(least, most)]
    return [*(e for e in among if isinstance(e, Player) and fits(test, e, context)), *certain, *extra], extra


def choose_among(
    among: list[Entity], test: Filter, least: Quantity, most: Quantity | None, context: Context, verb: str
) -> list[Entity]:
    fewest, limit = amount(least, context), None if most is None else amount(most, context)
    candidates, extra = offered(among, test, fewest, context, limit)
    remark_on(test, [e for e in among if isinstance(e, GameObject) and e.thing >= 0], context)
    taken = choose_some(context.game, context.actor, candidates, fewest, limit, verb)
    check_together(test, taken, context)
    suppose([card for card in extra if card in taken], test, context)
    return taken


def _in_reach(test: Filter, context: Context, allowed: Allowed | None) -> list[Entity]:
    """Everyone and everything where the filter looks, that the action is allowed on."""
    game, where = context.game, places(test) or {Zone.BATTLEFIELD}
    objects = [obj for zone in Zone if zone in where for obj in game.objects(zone) if not allowed or allowed(obj)]
    return [*(game.in_turn_order() if None in where else ()), *objects]


@dataclass(slots=True)
class Claims:
    """In "for each ..., sacrifice a creature", all are chosen before any goes, and none is chosen twice."""

    occasion: tuple[Chosen, int, int] | None = None
    taken: list[Entity] = field(default_factory=list)


def _claimed(ref: Chosen, context: Context) -> list[Entity]:
    game = context.game
    if game.imagined is not None:
        return []
    claims, occasion = game.kept(Claims), (ref, game.version, game.moment)
    if claims.occasion != occasion:
        claims.occasion, claims.taken = occasion, []
    return claims.taken


# What an action on a reference is done to, and whether there is enough to do it in full.
picked: Dispatch[Ref, [Context, Allowed | None, str], list[Entity]] = Dispatch(
    lambda ref, context, allowed, verb: present(ref, context)
)
enough: Dispatch[Ref, [Context, Allowed | None], bool] = Dispatch(
    lambda ref, context, allowed: bool(pick(ref, context, allowed))
)


def pick(ref: Ref, context: Context, allowed: Allowed | None = None, verb: str = "choose") -> list[GameObject]:
    """The objects to act on. A player can't choose one that the action isn't `allowed` on (608.2d)."""
    found = picked(ref, context, allowed, verb)
    return [e for e in dict.fromkeys(found) if isinstance(e, GameObject) and (not allowed or allowed(e))]


def available(ref: Ref, context: Context, allowed: Allowed | None = None) -> bool:
    """Whether there are enough objects to do the action in full."""
    return enough(ref, context, allowed)


@picked.register
def _(ref: Chosen, context: Context, allowed: Allowed | None, verb: str) -> list[Entity]:
    claimed = _claimed(ref, context) if verb != "choose" else []
    among = [entity for entity in _in_reach(ref.filter, context, allowed) if entity not in claimed]
    taken = choose_among(among, ref.filter, ref.least, ref.most, context, verb)
    claimed += taken
    return remember(ref, taken, context)


@picked.register
def _(ref: Each, context: Context, allowed: Allowed | None, verb: str) -> list[Entity]:
    found = [e for e in _in_reach(ref.filter, context, allowed) if fits(ref.filter, e, context)]
    remark_on_all(ref.filter, context)
    uncounted = [e for e in found if isinstance(e, GameObject) and e.zone in e.owner.unknown_zones]
    if uncounted and any(mentions(ability, JustDone) for ability in context.source.printed().abilities):
        raise Undetermined(f"That turns on how many cards are in {uncounted[0].owner.possessive} {uncounted[0].zone}.")
    return remember(ref, found, context)


@picked.register
def _(ref: Several, context: Context, allowed: Allowed | None, verb: str) -> list[Entity]:
    found: list[Entity] = []

    def is_free(obj: GameObject) -> bool:
        return obj not in found and (not allowed or allowed(obj))  # "an artifact and a creature" are two things

    for part in ref.parts:
        found.extend(pick(part, context, is_free if isinstance(part, Chosen | FromAmong) else allowed, verb))
    return remember(ref, found, context)


@enough.register
def _(ref: Chosen, context: Context, allowed: Allowed | None) -> bool:
    least = amount(ref.least, context)
    candidates, _ = offered(_in_reach(ref.filter, context, allowed), ref.filter, least, context)
    return len(candidates) >= least and reaches_total(ref.filter, candidates, context)


@enough.register
def _(ref: Several, context: Context, allowed: Allowed | None) -> bool:
    return all(available(part, context, allowed) for part in ref.parts)


@enough.register
def _(ref: TopCards, context: Context, allowed: Allowed | None) -> bool:
    return len(refer(ref, context)) >= amount(ref.count, context)


@enough.register
def _(ref: Each, context: Context, allowed: Allowed | None) -> bool:
    return True


def on_battlefield(obj: GameObject) -> bool:
    return obj.zone is Zone.BATTLEFIELD


@refer.register
def _(ref: Chosen, context: Context) -> list[Entity]:
    return picked(ref, context, None, "choose")
