"""Which card offers a choice that is told or asked about, and where the things that are picked must be."""

import re

from engine.abilities.ability import ActivatedAbility, SpellAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref, mentions, walk
from engine.abilities.patterns import Attacks
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.records import replace
from engine.situation import premises
from engine.situation.choosing import SELECTIONS, CanPick, Opting, Picking
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, Has, Mention, Who
from engine.situation.model import NEXT, Activate, Attack, Cast, Decide, Pick, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.referents import Role

_NO_OCCASION = "I don't see what offers that choice. Say what is cast or activated."
_VARIES = r"instead|cleave|entwine|kick"  # what is offered turns on something that may be left out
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


def _bring_about(narrator: Narrator, source: Mention, verb: str, player: str) -> None:
    """In "Can Farseek find it?", Farseek is cast."""
    pick, printed = premises.peek(narrator, source, Role(player))
    apt = [a for a in printed.abilities if re.search(SELECTIONS[verb].offered_by, a.text.lower())]
    if not apt or len({a.text for a in apt}) > 1:
        raise NotUnderstood(_NO_OCCASION)
    if premises.takes_part(narrator, pick, Cast, Attack) and not isinstance(apt[-1], ActivatedAbility):
        return
    who, ability = Who("named", player), apt[-1]
    if isinstance(ability, ActivatedAbility):
        every = [a for a in printed.abilities if isinstance(a, ActivatedAbility) and a.zones == ability.zones]
        if not premises.takes_part(narrator, pick, Activate):
            which = ability.keyword or ORDINALS[every.index(ability)] * (len(every) > 1)
            premises.suppose(narrator, Activate(who, source, which))
    elif isinstance(ability, TriggeredAbility) and mentions(ability.event, Attacks):
        premises.suppose(narrator, Attack(who, (source,)))
    elif isinstance(ability, SpellAbility) or not pick or narrator.known.things[pick.things[0]].zone is Zone.HAND:
        aims = (Who("named", narrator.known.rival(player)),) * (verb == "choose" and isinstance(ability, SpellAbility))
        premises.suppose(narrator, Cast(who, source, targets=aims))
    else:
        raise NotUnderstood(_NO_OCCASION)


def _aura(narrator: Narrator, mention: Ref, player: str, printed: Characteristics) -> Ref:
    """The game doesn't say which Aura a host is chosen for, so there must be only one."""
    known, is_searched = narrator.known, "search" in text_of(printed)
    zone = Zone.LIBRARY if is_searched else Zone.GRAVEYARD if "graveyard" in text_of(printed) else Zone.HAND
    aura = narrator.ref(mention, Role(player, lambda what: "aura" in what.types, zone))
    auras = tuple(i for i in range(len(known.things)) if "aura" in known.printed(i).types)
    if not isinstance(aura, Pick) or aura.things != auras or known.things[auras[0]].count > 1 or auras[1:]:
        raise NotUnderstood("Ask about one Aura, and leave the others out.")
    if narrator.casts_of(auras[0]):
        raise NotUnderstood("Say what the Aura targets as it is cast.")
    if is_searched and not premises.takes_part(narrator, aura, Decide, Cast, Activate):
        narrator.tell(Decide(Seated(player), picks=(aura,)))
    return aura


@resolve.register
def _(question: CanPick, narrator: Narrator) -> Node:
    known, verb, source, subject = narrator.known, question.verb, question.source, question.subject
    if question.when != NEXT or known.complete:
        raise NotUnderstood(_NO_OCCASION)
    if question.player == CONTROLLER:
        player = (source and premises.owner(narrator, source)) or narrator.speaker
    else:
        player = narrator.actor(Decide(question.player))
    if verb == "copy" and isinstance(subject, Mention) and not source and not narrator.story:
        source = subject
    if source:
        _bring_about(narrator, source, verb, player)
    if verb == "copy" and subject:
        subject = narrator.ref(subject, Role(player, lambda what: "as a copy" in text_of(what)))
    offering = _offering(narrator, SELECTIONS[verb].offered_by)
    if verb == "copy":
        offering = [face(narrator, subject)] if subject else offering
        copiers = [i for i in range(len(known.things)) if re.search("as a copy", text_of(known.printed(i)))]
        is_alone = sum(known.things[i].zone is not Zone.BATTLEFIELD for i in copiers) == 1
        is_alone &= not any("enter as a copy of this" in text_of(known.printed(i)) for i in copiers)
        offering = [one for one in offering if is_alone and re.search(SELECTIONS[verb].offered_by, text_of(one))]
    if len(offering) != 1 or not narrator.story:
        raise NotUnderstood(_NO_OCCASION)
    if re.search(_VARIES, text_of(offering[0])) or (verb == "put" and "search" in text_of(offering[0])):
        raise NotUnderstood(f"Say how {offering[0].name} is used, and ask what happens.")
    if verb == "enchant" and subject:
        subject = _aura(narrator, subject, player, offering[0])
        offering = [face(narrator, subject)]
    picks = _picks(narrator, verb, question.picks, _role(narrator, verb, player, offering[0]))
    known.strain -= 1  # the card offers this very choice, so no other action is meant
    return CanPick(Seated(player), verb, picks, subject)
