"""Questions in plain words."""

from engine.abilities.mana import COLOR_NAMES
from engine.english import spelled
from engine.situation.measures import CLAIMS, MEASURES, STATS
from engine.situation.model import Seated
from engine.situation.questions import (
    Can,
    CanInterrupt,
    CanMake,
    ChoosesBefore,
    HowMany,
    IsThatMany,
    Tally,
    WhatHappens,
    Whether,
)
from engine.situation.wording import Wording, possessive, words


@words.register
def _(can: Can, wording: Wording) -> str:
    return f"can {wording.ref(can.action.player)} {words(can.action, wording)}"


@words.register
def _(question: CanMake, wording: Wording) -> str:
    source = wording.ref(question.source)
    if question.mana is None:
        return f"what mana can {source} make"
    return f"can {source} make {COLOR_NAMES.get(question.mana, 'any')} mana"


@words.register
def _(question: CanInterrupt, wording: Wording) -> str:
    assert isinstance(question.chooser, Seated)
    between = f"{possessive(question.chooser.name)} choice and {wording.ref(question.subject)} getting the counters"
    return f"{words(Can(question.action), wording)} between {between}"


@words.register
def _(question: ChoosesBefore, wording: Wording) -> str:
    return f"{wording.does(question.first)} choose before {wording.ref(question.second)}"


def _noun(tally: Tally) -> str:
    return f"{tally.counter or ''} {MEASURES[tally.measure].noun}".strip()


@words.register
def _(question: HowMany, wording: Wording) -> str:
    tally = question.tally
    if tally.measure in STATS:
        return f"what is the {tally.measure} of {wording.ref(tally.subject)}"
    how = "many" if _noun(tally).endswith("s") else "much"
    return f"how {how} {_noun(tally)} {wording.does(tally.subject)} {MEASURES[tally.measure].verbs[0]}"


@words.register
def _(question: IsThatMany, wording: Wording) -> str:
    tally, number = question.tally, question.number
    if tally.measure in STATS:
        return f"is {wording.ref(tally.subject)}'s {tally.measure} {number}"
    asked = f"{wording.does(tally.subject)} {MEASURES[tally.measure].verbs[0]}"
    if number is None:
        return asked if tally.measure == "triggers" else f"{asked} any {_noun(tally)}"
    return f"{asked} {spelled(number)} {_noun(tally).removesuffix('s') if number == 1 else _noun(tally)}"


@words.register
def _(question: Whether, wording: Wording) -> str:
    claim = CLAIMS[question.claim][1][0].format(question.detail)
    if claim.startswith("be "):
        return f"is {wording.ref(question.subject)} {claim.removeprefix('be ')}"
    return f"{wording.does(question.subject)} {claim}"


@words.register
def _(question: WhatHappens, wording: Wording) -> str:
    return "what happens"
