"""Who and what a question of what one card does to another is about."""

import re

from engine.abilities.ability import ActivatedAbility
from engine.abilities.node import Node, Ref
from engine.records import replace
from engine.situation import premises
from engine.situation.asking import resolved
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import IT, Mention, Who
from engine.situation.model import (
    NEXT,
    Activate,
    Block,
    Cast,
    Pick,
    When,
)
from engine.situation.narrator import Narrator, resolve
from engine.situation.phrases.times import merged
from engine.situation.question_subjects import role_for, shutting_off
from engine.situation.questions import (
    Can,
    Causes,
    Chance,
    Changes,
    Stops,
    Whether,
)
from engine.situation.referents import Role, can_trigger, is_permanent
from engine.situation.stated import Look

_FAVORS = ("has", "boosted", "returns", "untaps", "regenerated")  # which players do for their own things


@resolve.register
def _(question: Causes, narrator: Narrator) -> Node:
    claim = question.question
    assert isinstance(claim, Whether)
    aims: tuple[Ref, ...] = getattr(question.deed, "targets", ())
    if question.deed and claim.claim == "survives" and narrator.sequel == "after" and narrator.story and len(aims) == 1:
        saved = replace(aims[0], determiner="the", facts=()) if getattr(aims[0], "what", None) else IT
        return resolve(Chance((question.deed,), "so that", replace(claim, subject=saved), when=question.when), narrator)
    if question.deed:
        when = merged(question.when, question.deed.when)
        if (
            claim.claim == "survives"
            and when == NEXT
            and isinstance(next(reversed(narrator.story), None), Cast | Activate)
        ):
            when = replace(when, order="response")
        premises.suppose(narrator, replace(question.deed, when=when))
        done = narrator.story[-1]
        aims = (done.targets or done.choosing) if isinstance(done, Cast | Activate) else ()
        # "I regenerate it with its ability" has no target.
        aims = aims or narrator.refs(getattr(question.deed, "targets", ()), role_for(claim.claim, narrator))
        if not isinstance(done, Cast | Activate) or len(aims) != 1:
            raise NotUnderstood("Say that it is done, and ask what happens.")
        used = done.card if isinstance(done, Cast) else done.source
        return Causes(used, replace(claim, subject=aims[0]), supposed=True)
    if getattr(claim.subject, "determiner", "") == "itself":
        return resolve(replace(claim, subject=question.source, when=question.when), narrator)
    role = replace(role_for(claim.claim, narrator), own=claim.claim in _FAVORS)
    source, subject, supposed = premises.confronting(narrator, question.source, claim.subject, role, question.casting)
    if source == subject and not premises.takes_part(narrator, source if isinstance(source, Pick) else None, Activate):
        raise NotUnderstood("I can't tell which two cards you mean. Name both.")
    sides = (subject, source) if question.combat == "blocks" else (source, subject)
    if claim.claim in ("dies", "destroyed") and premises.in_combat(narrator, *sides):
        question = replace(question, combat=question.combat or "attacks")
    elif question.combat and not any(isinstance(happening, Block) for happening in narrator.story):
        raise NotUnderstood("Say what attacks and what blocks.")
    else:
        question = replace(question, combat="")
    claim = replace(claim, subject=subject, is_of_all=getattr(claim.subject, "count", 1) == 2)
    return replace(question, source=source, question=claim, supposed=supposed, casting=None)


@resolve.register
def _(question: Stops, narrator: Narrator) -> Node:
    stopped = question.question
    if isinstance(stopped, Changes) and not narrator.story and (meant := shutting_off(question, stopped, narrator)):
        return resolve(replace(meant, when=question.when), narrator)
    premises.in_answer(narrator, question.source, getattr(stopped, "subject", None) or getattr(stopped, "source", None))
    source = narrator.ref(question.source, Role(narrator.speaker))
    pick = source if isinstance(source, Pick) else None
    is_spell = pick and pick.things and not is_permanent(narrator.known.printed(pick.things[0]))
    if is_spell and isinstance(stopped, Can) and not narrator.story:  # "Does Silence stop me from ...?"
        doer = premises.owner(narrator, stopped.action.player) or narrator.speaker
        premises.suppose(narrator, Cast(Who("named", narrator.known.rival(doer)), replace(IT, determiner="the")))
        stopped = replace(stopped, when=merged(When(which="this"), stopped.when))
    if is_spell and not premises.takes_part(narrator, pick, Cast):
        raise NotUnderstood("Say when each spell is cast, such as “in response”.")
    printed = premises.peek(narrator, source, Role(narrator.speaker))[1]
    hindering = [one for one in printed.abilities if re.search(r"\b(lose|can't|prevent)\b", one.text, re.I)]
    is_idle = hindering and all(isinstance(one, ActivatedAbility) for one in hindering)
    if is_idle and not premises.takes_part(narrator, pick, Activate):
        raise NotUnderstood(f"Say that {printed.name} is activated, and then ask.")
    return replace(question, source=source, question=resolved(stopped, narrator))


@resolve.register
def _(question: Changes, narrator: Narrator) -> Node:
    if question.keyword:
        is_new = not premises.peek(narrator, question.source, Role(narrator.speaker))[0]
        if (
            is_new
            and getattr(question.source, "determiner", "") == "the"
            and isinstance(getattr(question.source, "what", None), Look)
        ):
            raise NotUnderstood("Say what has it, and what happens.")
        source = narrator.ref(question.source, Role(narrator.speaker, is_permanent))
        if question.against:
            premises.confronting(narrator, question.against, source, Role(narrator.speaker))
        return Changes(source, subject=question.subject and source, keyword=question.keyword, when=question.when)
    if question.subject and question.what == "times":
        source = narrator.ref(question.source, Role(narrator.speaker))
        role = Role(narrator.owner_of(source, narrator.speaker), can_trigger)
        return replace(question, source=source, subject=premises.arriving(narrator, question.subject, role))
    if question.subject:
        role, source = Role(narrator.speaker, is_permanent), question.source
        if is_permanent(premises.peek(narrator, source, Role(narrator.speaker))[1]):
            source, subject = narrator.ref(source, Role(narrator.speaker)), narrator.ref(question.subject, role)
        else:
            source, subject, _ = premises.confronting(narrator, source, question.subject, role)
        return replace(question, source=source, subject=subject)
    if question.source == Mention(None, "the"):  # "Does that work?"
        last = next(reversed(narrator.story), None)
        if not isinstance(last, Cast) or not last.targets:
            raise NotUnderstood("Say what you expect to happen, as in “Does it die?”")
        return replace(question, source=last.card)
    is_a_doubler = getattr(question.source, "determiner", "") == "a" and not getattr(question.source, "what", None)
    if is_a_doubler:  # "Is the damage doubled?"
        return replace(question, source=premises.only_doubler(narrator))
    return replace(question, source=narrator.ref(question.source, Role(narrator.speaker)))
