"""Who and what each kind of question is about."""

from dataclasses import replace

from engine.abilities.node import Node
from engine.situation.model import NEXT, Action
from engine.situation.narrator import Narrator, resolve
from engine.situation.phrases.times import merged
from engine.situation.questions import (
    Can,
    CanInterrupt,
    CanMake,
    ChoosesBefore,
    HowMany,
    IsThatMany,
    WhatHappens,
    Whether,
)
from engine.situation.referents import Role, can_be_activated, can_trigger, is_permanent


@resolve.register
def _(can: Can, narrator: Narrator) -> Node:
    action = resolve(can.action, narrator)
    assert isinstance(action, Action)
    return Can(replace(action, when=NEXT), when=merged(action.when, can.when))


@resolve.register
def _(question: CanMake, narrator: Narrator) -> Node:
    return replace(question, source=narrator.ref(question.source, Role(narrator.speaker, can_be_activated)))


@resolve.register
def _(question: CanInterrupt, narrator: Narrator) -> Node:
    role = Role(narrator.speaker, is_permanent)
    chooser = narrator.ref(question.chooser, role)
    action = resolve(question.action, narrator)
    assert isinstance(action, Action)
    return replace(
        question,
        action=action,
        chooser=chooser,
        subject=narrator.ref(question.subject, role),
    )


@resolve.register
def _(question: ChoosesBefore, narrator: Narrator) -> Node:
    first, second = narrator.refs((question.first, question.second), Role(narrator.speaker))
    return replace(question, first=first, second=second)


@resolve.register
def _(question: HowMany | IsThatMany, narrator: Narrator) -> Node:
    tally = question.tally
    suits = {"triggers": can_trigger, "damage dealt": lambda _: True}.get(tally.measure, is_permanent)
    return replace(question, tally=replace(tally, subject=narrator.ref(tally.subject, Role(narrator.speaker, suits))))


@resolve.register
def _(question: Whether, narrator: Narrator) -> Node:
    role = Role(narrator.speaker) if question.claim == "resolves" else Role(narrator.speaker, is_permanent)
    return replace(question, subject=narrator.ref(question.subject, role))


@resolve.register
def _(question: WhatHappens, narrator: Narrator) -> Node:
    return question
