"""Which card offers a choice that is told or asked about, and where the things that are picked must be."""

import re
from dataclasses import replace

from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref, walk
from engine.abilities.zones import Zone
from engine.situation.choosing import SELECTIONS, Opting, Picking
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Has, Mention, Who
from engine.situation.model import Decide, Pick, Seated
from engine.situation.narration.aiming import text_of
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.referents import Role

_NO_OCCASION = "I don't see what offers that choice. Say what is cast or activated."
_TURNS_OVER = r"reveals? (the top card|cards from the top)|explores"


def _offering(narrator: Narrator, saying: str) -> list[Characteristics]:
    """The cards in the story so far whose text says that."""
    used = [i for told in narrator.story for part in walk(told) if isinstance(part, Pick) for i in part.things]
    faces = map(narrator.known.printed, dict.fromkeys(used))
    return [printed for printed in faces if re.search(saying, text_of(printed))]


def _role(narrator: Narrator, verb: str, player: str, printed: Characteristics) -> Role:
    text, zone = text_of(printed), SELECTIONS[verb].zone
    if verb in ("reveal", "put"):
        zone = Zone.LIBRARY if "the top" in text else Zone.GRAVEYARD if "graveyard onto" in text else Zone.HAND
    zone = zone or (Zone.GRAVEYARD if re.search("copy of[^.]*graveyard", text) else Zone.BATTLEFIELD)
    is_theirs = verb in ("choose", "name") or (verb in ("copy", "enchant") and "an opponent controls" in text)
    owner = narrator.known.rival(player) if is_theirs else player
    return Role(owner, lambda what: what is not printed, zone, own=verb not in ("copy", "enchant", "name"))


def _picks(narrator: Narrator, verb: str, things: tuple[Ref, ...], role: Role) -> tuple[Ref, ...]:
    if verb in ("find", "reveal", "put", "choose"):  # not the one of that name that is on the battlefield
        things = tuple(
            replace(it, zone=it.zone or role.zone) if isinstance(it, Mention) and it.what else it for it in things
        )
    return narrator.refs(things, role)


@take.register
def _(picking: Picking, narrator: Narrator) -> None:
    assert isinstance(picking.player, Who)
    offering = _offering(narrator, SELECTIONS[picking.verb].offered_by)
    if picking.verb == "reveal" and not offering and len(picking.things) == 1 and _offering(narrator, _TURNS_OVER):
        if _offering(narrator, r"shuffle|\bdraw|scry|cards from the top") or narrator.story[1:]:
            raise NotUnderstood("Say what is on top of the library before you say what happens.")
        return narrator.hear(Has(picking.player, picking.things, Zone.LIBRARY))
    if not offering:
        raise NotUnderstood(_NO_OCCASION)
    player = narrator.actor(Decide(picking.player))
    picks = _picks(narrator, picking.verb, picking.things, _role(narrator, picking.verb, player, offering[-1]))
    return narrator.hear(Decide(Seated(player), picks=picks))


@resolve.register
def _(opting: Opting, narrator: Narrator) -> Node:
    """A stated yes or no answers the next offer, so the cards must make no offer of another kind."""
    known = narrator.known
    offers = re.findall(r"\bmay (\w+)", " ".join(text_of(known.printed(i)) for i in range(len(known.things))))
    if set(offers) != {opting.verb}:
        raise NotUnderstood("I can't tell which card offers that option.")
    return Decide(Seated(narrator.actor(opting)), opting.accepts, when=opting.when)
