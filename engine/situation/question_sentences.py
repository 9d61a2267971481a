"""Each kind of question as a whole sentence."""

import re

from engine.situation.measures import ASPECTS, MEASURES, STATS
from engine.situation.model import Question
from engine.situation.question_wording import (
    counted_words,
    gerund,
    is_plural,
    modifier_words,
    noun_words,
    parts_of,
    subject_words,
)
from engine.situation.questions import (
    Again,
    Among,
    Anyone,
    Can,
    Causes,
    Changes,
    Denied,
    Describe,
    Extreme,
    Hearsay,
    HowMany,
    HowManyOf,
    IsLegal,
    IsThatMany,
    Joined,
    Must,
    Possibly,
    Stops,
    WhatHappens,
    WhatOrder,
    Whether,
    WhoDoes,
)
from engine.situation.wording import Wording, words

_IMPERSONAL = {
    "game over": "is the game over",
    "drawn game": "is the game a draw",
    "prevented": "is the damage prevented",
    "legend rule": "does the legend rule apply",
}


@words.register
def _(question: HowMany, wording: Wording) -> str:
    tally = question.tally
    if tally.measure in STATS:
        return f"what is the {tally.measure} of {subject_words(tally.subject, wording)}"
    noun = noun_words(tally)
    how = "much" if noun.endswith(("mana", "life", "damage", "tax")) else "many"
    subject = f"{'do' if is_plural(tally.subject) else 'does'} {counted_words(tally, wording)}"
    return f"how {how} {noun} {subject} {MEASURES[tally.measure].verbs[0]}{modifier_words(tally, wording)}"


@words.register
def _(question: Extreme, wording: Wording) -> str:
    tally = question.tally
    does = MEASURES[tally.measure].verbs[0] + modifier_words(tally, wording)
    can = f"{subject_words(tally.subject, wording)} can {does}"
    return f"what is the {'most' if question.most else 'least'} {noun_words(tally)} that {can}"


@words.register
def _(question: Whether | IsThatMany | Causes | Stops | Changes, wording: Wording) -> str:
    if isinstance(question, Whether) and question.subject == Anyone() and question.claim in _IMPERSONAL:
        return _IMPERSONAL[question.claim]
    return _asked(question, wording)


def _asked(question: Question, wording: Wording) -> str:
    subject, name, said = parts_of(question, wording)
    if said.startswith("be "):
        return f"{'are' if is_plural(subject) else 'is'} {name} {said.removeprefix('be ')}"
    return f"{'do' if is_plural(subject) else 'does'} {name} {said}"


@words.register
def _(question: Joined, wording: Wording) -> str:
    if isinstance(denied := question.parts[-1], Denied):
        return f"{words(question.parts[0], wording)} instead of {gerund(parts_of(denied.question, wording)[2])}"
    subjects = {
        part.tally.subject if isinstance(part, IsThatMany) else getattr(part, "subject", None)
        for part in question.parts
    }
    first, last = question.parts[0], question.parts[-1]
    if len(subjects) > 1 and question.word == "and" and isinstance(last, IsThatMany):
        return f"{words(first, wording)} instead of {wording.ref(last.tally.subject)}"
    if len(subjects) > 1:
        return f" {question.word} ".join(words(part, wording) for part in question.parts)
    return _asked(question, wording)


@words.register
def _(question: Among, wording: Wording) -> str:
    _, name, said = parts_of(question.claim, wording)
    if question.how == "which":
        return f"which of {name} {re.sub('^be ', 'are ', said)}"
    return f"{'are' if said.startswith('be ') else 'do'} {question.how} of {name} {said.removeprefix('be ')}"


@words.register
def _(question: Possibly, wording: Wording) -> str:
    _, name, said = parts_of(question.question, wording)
    return f"can {name} {said}"


@words.register
def _(question: Hearsay, wording: Wording) -> str:
    return words(question.question, wording)


@words.register
def _(question: Denied, wording: Wording) -> str:
    inner = question.question
    if isinstance(inner, Can):
        return f"{wording.ref(inner.action.player)} can't {words(inner.action, wording)}, right"
    _, name, said = parts_of(inner.question if isinstance(inner, Possibly | Again | Must) else inner, wording)
    auxiliary = "can't" if isinstance(inner, Possibly) else "won't"
    if isinstance(inner, Must):
        auxiliary += " get to" if inner.is_optional else " have to"
    return f"{name} {auxiliary} {said}{' again' * isinstance(inner, Again)}, right"


@words.register
def _(question: Must, wording: Wording) -> str:
    subject, name, said = parts_of(question.question, wording)
    return f"{'do' if is_plural(subject) else 'does'} {name} {'get' if question.is_optional else 'have'} to {said}"


@words.register
def _(question: Again, wording: Wording) -> str:
    return f"{words(question.question, wording)} again"


@words.register
def _(question: HowManyOf, wording: Wording) -> str:
    _, name, said = parts_of(question.claim, wording)
    return f"how many of {name} " + (f"can {said}" if question.at_most else re.sub("^be ", "are ", said))


@words.register
def _(question: Describe, wording: Wording) -> str:
    return ASPECTS[question.aspect].format(wording.ref(question.subject))


@words.register
def _(question: WhoDoes, wording: Wording) -> str:
    return f"who {question.what}"


@words.register
def _(question: WhatHappens | WhatOrder | IsLegal, wording: Wording) -> str:
    said = {WhatHappens: "what happens", WhatOrder: "in what order do things resolve", IsLegal: "is that legal"}
    return said[type(question)]
