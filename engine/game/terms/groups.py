"""Which objects a part of a group is: "one of them", "the rest", a pile."""

from engine.abilities.groups import FromAmong, OnePile, Separate, TheRest
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import listed
from engine.game.choices import choose, choose_some
from engine.game.effects.library import Rearranging
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.meaning import amount, fits, perform, refer
from engine.game.objects import Entity, GameObject
from engine.game.state import Context
from engine.game.terms.picking import Allowed, choose_among, enough, offered, pick, picked
from engine.game.terms.references import remember

PILES = Citation("700.3a", "Each object goes into exactly one pile.")


def _members(ref: FromAmong, context: Context, allowed: Allowed | None) -> list[GameObject]:
    taken = [obj for part in ref.taken for obj in pick(part, context)]
    return [obj for obj in pick(ref.group, context, allowed) if obj not in taken]


@picked.register
def _(ref: FromAmong, context: Context, allowed: Allowed | None, verb: str) -> list[Entity]:
    if ref.least is None:
        return remember(ref, [obj for obj in _left_over(ref, context) if fits(ref.filter, obj, context)], context)
    members = _members(ref, context, allowed)
    verb = f"happen to {verb.removeprefix('happen to ')}" if ref.at_random else verb
    taken = choose_among(list(members), ref.filter, ref.least, ref.most, context, verb)
    for obj in members if ref.may_overlap and context.game.imagined is None else ():
        obj.singled_out |= obj in taken  # choosing it again differs from choosing its like
    return remember(ref, taken, context)


@refer.register
def _(ref: FromAmong, context: Context) -> list[Entity]:
    return picked(ref, context, None, "choose")


@enough.register
def _(ref: FromAmong, context: Context, allowed: Allowed | None) -> bool:
    least = amount(ref.least or 0, context)
    return len(offered(list(_members(ref, context, allowed)), ref.filter, least, context)[0]) >= least


def _left_over(ref: FromAmong | TheRest, context: Context) -> list[GameObject]:
    """A card that was singled out, but never left its place in the library, goes with the rest."""
    placed = [card for e in context.done if isinstance(e, Rearranging) for card in e.cards]
    members = refer(ref.group, context)
    taken = [
        obj
        for part in ref.taken
        for obj in pick(part, context)
        if obj.zone is not Zone.LIBRARY or obj in placed or obj not in members
    ]
    return [obj for obj in pick(ref.group, context) if obj not in taken]


@refer.register
def _(ref: TheRest, context: Context) -> list[Entity]:
    rest = _left_over(ref, context)
    if not ref.taken:  # it is the rest after some were played
        if any(isinstance(done, Rearranging) for done in context.done):
            raise Undetermined(f"I can't tell which cards {context.game.name(context.source)} means by “the rest”.")
        rest = [card for card in rest if card.zone in (Zone.LIBRARY, Zone.EXILE)]
    return remember(ref, list(rest), context)


@perform.register
def _(effect: Separate, context: Context) -> list[Event]:
    game, members = context.game, pick(effect.group, context)
    # The piles are interchangeable, so the first need never be the larger.
    first = choose_some(game, context.actor, members, 0, len(members) // 2, "make a pile of")
    context.slots[effect.slot] = list(first)
    game.note(context.actor.does("make two piles"), PILES)
    return []


@refer.register
def _(ref: OnePile, context: Context) -> list[Entity]:
    game, first = context.game, pick(ref.first, context)
    piles = [[obj for obj in pick(ref.group, context) if obj not in first], first]
    pile = choose(game, context.actor, piles, lambda pile: f"choose the pile with {listed(map(game.name, pile))}")
    return remember(ref, list(pile), context)


@enough.register
def _(ref: OnePile | TheRest, context: Context, allowed: Allowed | None) -> bool:
    return True
