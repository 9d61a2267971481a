"""What happens with no named cause, and where its subject must have been for that."""

import re

from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref, walk
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention, Together, Who
from engine.situation.model import Befall, Pick, Seated
from engine.situation.narration.aiming import face, spell_meant, text_of
from engine.situation.narrator import Narrator, resolve
from engine.situation.referents import Role, is_creature, is_permanent
from engine.situation.stated import Look

_STARTS_IN = {
    "enters": Zone.HAND,
    "discarded": Zone.HAND,
    "milled": Zone.LIBRARY,
    "manifested": Zone.LIBRARY,
    "reanimated": Zone.GRAVEYARD,
    "created": Zone.OUTSIDE,
}
_KIND = ("flickered", "untapped", "regenerated", "granted", "resized", *_STARTS_IN)
_BY_ANYONE = ("created", "discarded", "milled", "manifested", "tapped", "untapped", "regenerated", "damaged")


@resolve.register
def _(befall: Befall, narrator: Narrator) -> Node:
    known, subject, verb = narrator.known, befall.subject, befall.verb
    by = None
    if isinstance(befall.by, Who):
        by = narrator.player(befall.by)
        known.speaks_of(by)
        known.topic = None
    known.strain += verb == "copied"  # "chooses to copy" is most often a Clone's choice
    is_kind = verb in _KIND or befall.detail.startswith("+")
    owner = narrator.speaker if by is None else by if is_kind else known.rival(by)
    if isinstance(subject, Who):
        subject = narrator.ref(subject, Role(owner))
        if by is None and isinstance(subject, Seated) and not befall.other:
            known.speaks_of(subject.name)
            known.topic = None
    elif verb in ("countered", "copied") and isinstance(subject, Mention):
        subject = spell_meant(narrator, subject, owner)
    elif isinstance(subject, Together):
        picks = [_placed(narrator, one, owner, verb, own=by is not None) for one in subject.things]
        if not all(isinstance(pick, Pick) and pick.things and pick.count for pick in picks):
            raise NotUnderstood("Say what happens to each of them, one at a time.")
        each = [pick for pick in picks if isinstance(pick, Pick)]
        whole = [i for pick in each for i in pick.things if known.things[i].count == 1]
        if len(set(whole)) < len(whole):
            raise NotUnderstood("Say what happens to each of them, one at a time.")
        subject = Pick(tuple(i for pick in each for i in pick.things), count=sum(pick.count or 0 for pick in each))
        known.recent.append(tuple(each))
    elif isinstance(subject, Mention):
        if verb == "enters" and isinstance(subject.what, Look) and subject.what.token and subject.determiner == "a":
            verb = "created"
        subject = _placed(narrator, subject, owner, verb, own=by is not None)
    recent = list(known.recent)
    victim = subject.name if isinstance(subject, Seated) else narrator.owner_of(subject, owner)
    other = befall.other and narrator.ref(
        befall.other, Role(known.rival(victim), is_creature if verb == "fights" else lambda _: True)
    )
    if verb == "damaged" and other and not is_creature(source := face(narrator, other)) and _can_be_animated(source):
        raise NotUnderstood(f"Say that {source.name} becomes a creature and attacks.")
    if verb == "damaged" and isinstance(other, Pick) and _is_uncast_spell(narrator, other):
        raise NotUnderstood(f"Say that {face(narrator, other).name} is cast, since it may do more than deal damage.")
    known.recent += recent[-1:] * bool(other and isinstance(subject, Pick) and subject == known.topic)
    if verb in ("stolen", "borrowed") and not by:
        by = known.rival(victim)
    by = None if verb == "enters" and by == victim else by
    is_told = by and verb not in _BY_ANYONE
    return replace(befall, subject=subject, verb=verb, other=other, by=Seated(by) if by and is_told else None)


def _can_be_animated(printed: Characteristics) -> bool:
    return printed.is_permanent and bool(re.search(r"this \w+ becomes an? [^.]*creature|\bcrew", text_of(printed)))


def _is_uncast_spell(narrator: Narrator, source: Pick) -> bool:
    things = [(index, narrator.known.things[index]) for index in source.things]
    named = [index for index, thing in things if not isinstance(thing.what, Look)]
    return any(not is_permanent(narrator.known.printed(index)) and not narrator.casts_of(index) for index in named)


def _placed(narrator: Narrator, mention: Mention, owner: str, verb: str, own: bool) -> Ref:
    known = narrator.known
    zone = _STARTS_IN.get(verb, Zone.BATTLEFIELD)
    own = own and (mention.what is not None or any(len(group) > 1 for group in known.recent[-1:]))
    look = mention.what
    if (
        verb in ("dies", "fights")
        and isinstance(look, Look)
        and look.token
        and not look.types
        and not known.find(mention, Role(owner))
    ):
        mention = replace(mention, what=replace(look, types=("creature",)))
    buried = narrator.copy().known.find(mention, Role(owner, zone=Zone.GRAVEYARD)) if verb == "exiled" else None
    if buried and buried.things and all(known.things[index].zone is Zone.GRAVEYARD for index in buried.things):
        return narrator.ref(mention, Role(owner, zone=Zone.GRAVEYARD))
    if verb == "exiled" and own and _exiles_from_the_top(narrator) and not known.find(mention, Role(owner)):
        return narrator.ref(replace(mention, zone=Zone.LIBRARY), Role(known.rival(owner)))
    is_fresh = verb in ("created", "enters") and mention.determiner == "a"
    if is_fresh:
        mention = replace(mention, determiner="another")
    suits = is_permanent if verb not in ("discarded", "milled", "manifested") else lambda _: True
    pick = narrator.ref(mention, Role(owner, suits, zone, own or (verb == "enters" and bool(narrator.story))))
    for index in pick.things if isinstance(pick, Pick) and zone is not Zone.BATTLEFIELD else ():
        thing = known.things[index]
        is_untold = not any(index in getattr(ref, "things", ()) for h in narrator.story for ref in walk(h))
        if index in known.unplaced or (
            verb == "enters" and is_untold and not narrator.story and thing.zone is Zone.BATTLEFIELD
        ):
            known.change(index, zone=zone, implied=True)
    return pick


def _exiles_from_the_top(narrator: Narrator) -> bool:
    sources = [part for told in narrator.story[-1:] for part in walk(told) if isinstance(part, Pick)]
    return any(re.search("exiles? the top", text_of(face(narrator, source))) for source in sources)
