"""Attaching, and what questions about a changed permanent refer to or take for granted."""

import re
from dataclasses import replace

from engine.abilities.node import Node, walk
from engine.abilities.statuses import TapForPower
from engine.abilities.zones import Zone
from engine.situation import premises
from engine.situation.aims import is_hostile
from engine.situation.copying import IsACommander
from engine.situation.mentions import CONTROLLER, Fact, Mention, Who
from engine.situation.model import Activate, Befall, Cast, Pick, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.question_subjects import subject_of
from engine.situation.questions import Whether
from engine.situation.referents import Role, is_permanent
from engine.situation.reshaping import CountNamed, Fitting, GetsBonus, IsACopy, IsThere, MakesJust, Presuming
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
def _(question: IsACopy | IsACommander, narrator: Narrator) -> Node:
    return replace(question, subject=subject_of(question.subject, "named", narrator))


@resolve.register
def _(question: CountNamed, narrator: Narrator) -> Node:
    return replace(question, player=narrator.ref(question.player, Role(narrator.speaker)))


@resolve.register
def _(question: MakesJust, narrator: Narrator) -> Node:
    question = replace(question, stopper=question.stopper and narrator.ref(question.stopper, Role(narrator.speaker)))
    source = narrator.ref(question.source, Role(narrator.speaker, is_permanent))
    return replace(
        question, source=replace(source, count=1) if isinstance(source, Pick) and not source.things[1:] else source
    )


@implications.add
def _supply_a_crew(narrator: Narrator) -> None:
    known = narrator.known
    for index, thing in enumerate(known.things):
        if "crewed" in thing.marks and (casts := narrator.casts_of(index)):  # so it is crewed once it has resolved
            known.change(index, marks=tuple(mark for mark in thing.marks if mark != "crewed"))
            narrator.story.insert(narrator.story.index(casts[0]) + 1, Activate(casts[0].player, Pick((index,)), "crew"))
    for told in narrator.story:
        if (
            not (isinstance(told, Activate) and told.ability == "crew" and isinstance(told.player, Seated))
            or told.paying
        ):
            continue
        own = [index for index in range(len(known.things)) if known.controller(index) == told.player.name]
        needed = [
            part.total
            for one in face(narrator, told.source).abilities
            for part in walk(one)
            if isinstance(part, TapForPower)
        ]
        if needed and not known.makes_tokens and not any("creature" in known.printed(index).types for index in own):
            size = needed[0]
            known.introduce(Mention(Look(("creature",), size=(size, size)), "a"), told.player.name, Zone.BATTLEFIELD)
            known.assume(f"Some {size}/{size} creature crews {face(narrator, told.source).name}")


@implications.add
def _give_lands_their_mana(narrator: Narrator) -> None:
    """An unnamed land that someone would tap for mana is taken to have a mana ability."""
    known = narrator.known
    parts = (part for question in narrator.questions for part in walk(question))
    for action in (part for part in parts if isinstance(part, Activate) and part.ability == "mana"):
        for index in getattr(action.source, "things", ()):
            if known.things[index].what == Look(("land",)):
                known.change(index, what=Look(noun="mana source"))


@implications.add
def _coming_back_by_phasing(narrator: Narrator) -> None:
    """Of what only phases out, "does it come back?" asks whether it phases in."""
    fates = {told.verb for told in narrator.story if isinstance(told, Befall)}
    texts = " ".join(text_of(face(narrator, told.card)) for told in narrator.story if isinstance(told, Cast))
    is_phased = "phased out" in fates or "phase" in texts
    if is_phased and fates <= {"phased out"} and not re.search("exile (target|all)|destroy|return", texts):
        narrator.questions[:] = [
            replace(asked, claim="phases in") if isinstance(asked, Whether) and asked.claim == "returns" else asked
            for asked in narrator.questions
        ]
