"""Attaching, and what questions about a changed permanent refer to or take for granted."""

import re

from engine.abilities.node import Node
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation import premises
from engine.situation.aims import is_hostile
from engine.situation.copying import IsACommander
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, Fact, Mention, Who
from engine.situation.model import Activate, Befall, Cast, Pick, PlayLand, Seated
from engine.situation.narration.aiming import text_of
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.question_subjects import subject_of
from engine.situation.referents import Role, is_permanent
from engine.situation.reshaping import (
    AddsDevotion,
    CountNamed,
    Fitting,
    GetsBonus,
    IsACopy,
    IsThere,
    MakesJust,
    NthLand,
    Plainly,
    Presuming,
    Reverts,
    Timestamp,
)
from engine.situation.stated import Look


@resolve.register
def _(fitting: Fitting, narrator: Narrator) -> Node:
    known, gear = narrator.known, fitting.gear
    assert gear.what
    printed = known.face_of(gear.what)
    host = narrator.ref(fitting.host, Role(narrator.speaker, is_permanent))
    assert isinstance(host, Pick)
    holder = narrator.owner_of(host, narrator.speaker)
    usual = Who("named", known.rival(holder) if is_hostile(printed) else holder)
    player = gear.owner or usual if fitting.player == CONTROLLER else fitting.player
    aims = (Mention(None, "the", pick=host),)
    if "aura" in printed.types:
        meant = resolve(Cast(player, gear, targets=aims, when=fitting.when), narrator)
    else:
        meant = resolve(Activate(player, gear, "equip", targets=aims, when=fitting.when), narrator)
    known.topic = host if fitting.host.is_topic else known.topic
    return meant


@take.register
def _(presuming: Presuming, narrator: Narrator) -> None:
    """Unless the story says so already, or could bring it about."""
    known, recent = narrator.known, list(narrator.known.recent)
    pick = narrator.ref(presuming.thing, Role(narrator.speaker, is_permanent))
    known.recent = recent if not presuming.thing.what else known.recent
    known.strain -= 1
    for fact in presuming.facts:
        assert isinstance(fact, Fact)
        for index in pick.things if isinstance(pick, Pick) and not _is_accounted_for(narrator, fact) else ():
            if not narrator.casts_of(index):
                known.add_fact(index, fact)


def _is_accounted_for(narrator: Narrator, fact: Fact) -> bool:
    known = narrator.known
    fates = " ".join(told.verb for told in narrator.story if isinstance(told, Befall))
    texts = " ".join(text_of(known.printed(index)) for index in range(len(known.things)))
    if fact.field == "counters":
        is_stated = any(thing.counters for thing in known.things) or "counters" in fates
        return is_stated or bool(re.search(r"counters? on|fabricate|undying|persist", texts))
    return fact.field == "marks" and "phase" in fates + texts


@resolve.register
def _(question: GetsBonus, narrator: Narrator) -> Node:
    subject = subject_of(question.subject, "boosted", narrator)
    role, sources = Role(narrator.owner_of(subject, narrator.speaker)), []
    for source in question.sources:
        is_a_spell = not is_permanent(premises.peek(narrator, source, role)[1])
        sources.append(
            premises.confronting(narrator, source, subject, role)[0] if is_a_spell else narrator.ref(source, role)
        )
    return replace(question, subject=subject, sources=tuple(sources))


@resolve.register
def _(question: IsThere, narrator: Narrator) -> Node:
    subject = narrator.ref(question.subject, Role(narrator.speaker, is_permanent))
    known = narrator.known
    for index in subject.things if isinstance(subject, Pick) and not narrator.story else ():
        if index in known.unplaced and known.things[index].copy_of is None:
            known.change(index, zone=question.zone)
    return replace(question, subject=subject)


@resolve.register
def _(question: IsACopy | IsACommander | Reverts | AddsDevotion, narrator: Narrator) -> Node:
    return replace(question, subject=subject_of(question.subject, "named", narrator))


@resolve.register
def _(question: CountNamed, narrator: Narrator) -> Node:
    return replace(question, player=narrator.ref(question.player, Role(narrator.speaker)))


@resolve.register
def _(question: MakesJust, narrator: Narrator) -> Node:
    if question.stopper:
        is_one_sided = "opponent" in text_of(premises.peek(narrator, question.stopper, Role(narrator.speaker))[1])
        holder = premises.owner(narrator, question.source) or narrator.speaker
        role = Role(narrator.known.rival(holder) if is_one_sided else holder)
        question = replace(question, stopper=narrator.ref(question.stopper, role))
    source = narrator.ref(question.source, Role(narrator.speaker, is_permanent))
    return replace(
        question, source=replace(source, count=1) if isinstance(source, Pick) and not source.things[1:] else source
    )


@take.register
def _(_: Plainly, narrator: Narrator) -> None:
    narrator.known.strain -= 1


@take.register
def _(nth: NthLand, narrator: Narrator) -> None:
    """The lands that the story doesn't name are there from the start."""
    known = narrator.known
    assert isinstance(nth.player, Who)
    player = narrator.player(nth.player)
    played = [told for told in narrator.story if isinstance(told, PlayLand) and told.player == Seated(player)]
    lands = [
        thing
        for index, thing in enumerate(known.things)
        if "land" in known.printed(index).types and thing.zone is Zone.BATTLEFIELD and known.controller(index) == player
    ]
    missing = nth.number - 1 - len(played) - sum(thing.count for thing in lands)
    if missing < 0 or (not nth.is_said_to_be_a_land and (missing or len(lands) != 1)):
        raise NotUnderstood("Say which lands there are, and which is played.")
    if missing:
        known.introduce(Mention(Look(("land",)), "a", missing), player, Zone.BATTLEFIELD)
    recent = list(known.recent)
    narrator.hear(
        Cast(Who("named", player), Mention(Look(("land",)) if nth.is_said_to_be_a_land else lands[0].what, "another"))
    )
    known.recent = recent or known.recent


@take.register
def _(timestamp: Timestamp, narrator: Narrator) -> None:
    """Things are as old as the order in which they are named, so this can only confirm that order."""
    known = narrator.known
    pick, _ = premises.peek(narrator, timestamp.thing, Role(narrator.speaker))
    named = [index for index, thing in enumerate(known.things) if isinstance(thing.what, NamedCard)]
    if not pick or len(named) != 2 or pick.things != (named[timestamp.is_later],) or narrator.casts_of(named[0]):
        raise NotUnderstood("Name the permanents in the order in which they entered.")
