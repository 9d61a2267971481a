"""Questions in plain words."""

import re

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Ref
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES
from engine.english import plural, spelled, third_person
from engine.situation.measures import ASPECTS, CLAIMS, DOINGS, MEASURES, STATS
from engine.situation.model import Pick, Question, Seated
from engine.situation.phrases.actions import verb
from engine.situation.questions import (
    Again,
    Among,
    Anyone,
    Can,
    Causes,
    Changes,
    Denied,
    Describe,
    EachPlayer,
    Every,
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
    Tally,
    WhatHappens,
    WhatOrder,
    Whether,
    WhoDoes,
)
from engine.situation.stated import YOU
from engine.situation.stated_wording import possessive
from engine.situation.wording import Wording, words

_IMPERSONAL = {
    "game over": "is the game over",
    "drawn game": "is the game a draw",
    "prevented": "is the damage prevented",
    "legend rule": "does the legend rule apply",
}
_IRREGULAR = {"win": "winning", "sac": "saccing", "be": "being", "see": "seeing"}
_NOUNS = {*CARD_TYPES, *ALL_SUBTYPES, "token", "permanent"}


def _who(subject: Ref, wording: Wording) -> str:
    if isinstance(subject, EachPlayer):
        return "each opponent" if subject.besides else "each player"
    if isinstance(subject, Every):
        whose = f"{possessive(subject.controller.name)} " if isinstance(subject.controller, Seated) else "the "
        *first, last = traits_words(subject.traits).split()
        return whose + " ".join([*first, plural(last) if last.lower() in _NOUNS else last])
    return "the players together" if isinstance(subject, Anyone) else wording.ref(subject)


def _is_plural(subject: Ref) -> bool:
    return subject in (Seated(YOU), Anyone()) or (isinstance(subject, Pick) and subject.count != 1)


def does_words(subject: Ref, wording: Wording) -> str:
    return f"{'do' if _is_plural(subject) else 'does'} {_who(subject, wording)}"


def traits_words(traits: str) -> str:
    return " ".join(word.title() if word in ALL_SUBTYPES else word for word in traits.split())


def noun_words(tally: Tally, several: bool = True) -> str:
    """What is counted: "+1/+1 counters", "combat damage", "Treasure"."""
    noun = MEASURES[tally.measure].noun
    if noun == "permanents":
        *first, last = tally.kind.split()
        last = traits_words(last)
        return f"{traits_words(' '.join(first))} {plural(last) if several and last.lower() in _NOUNS else last}".strip()
    if (noun, tally.kind) == ("triggers", "enters"):
        return "ETBs" if several else "ETB"
    noun = "copy" if noun == "copies" and not several else noun
    noun = noun if several else re.sub(r"s\b", "", noun, count=1)
    if noun == "mana" and tally.kind:
        return f"{COLOR_NAMES[tally.kind]} mana"
    if tally.kind == "second":
        return "second-hit damage"
    return noun if tally.measure in ("triggers", "hits") else f"{tally.kind} {noun}".strip()


def _counted_subject(tally: Tally, wording: Wording) -> str:
    which = f"'s {tally.kind} trigger" if tally.measure == "triggers" and tally.kind else ""
    return _who(tally.subject, wording) + which


def _modifiers(tally: Tally, wording: Wording) -> str:
    is_own = tally.other == tally.subject and tally.measure == "damage dealt"
    if isinstance(tally.other, Every):
        return f" for each {traits_words(tally.other.traits)}"
    other = (
        f" {MEASURES[tally.measure].other} {'itself' if is_own else wording.ref(tally.other)}" if tally.other else ""
    )
    parts = {"": "", "first": " from the first trigger", "each": " from each trigger", "every": " for each one"}
    if tally.via:
        which = f"{tally.via.removeprefix('any')} trigger".strip()
        other += f"'s {which}" if other.startswith(" from") else f" from the {which}"
    return other + parts[tally.part]


@words.register
def _(question: HowMany, wording: Wording) -> str:
    tally = question.tally
    if tally.measure in STATS:
        return f"what is the {tally.measure} of {_who(tally.subject, wording)}"
    noun = noun_words(tally)
    how = "much" if noun.endswith(("mana", "life", "damage", "tax")) else "many"
    subject = f"{'do' if _is_plural(tally.subject) else 'does'} {_counted_subject(tally, wording)}"
    return f"how {how} {noun} {subject} {MEASURES[tally.measure].verbs[0]}{_modifiers(tally, wording)}"


@words.register
def _(question: Extreme, wording: Wording) -> str:
    tally = question.tally
    can = f"{_who(tally.subject, wording)} can {MEASURES[tally.measure].verbs[0]}{_modifiers(tally, wording)}"
    return f"what is the {'most' if question.most else 'least'} {noun_words(tally)} that {can}"


def gerund(said: str) -> str:
    first, space, rest = said.partition(" ")
    return (_IRREGULAR.get(first) or verb(first).rpartition("|")[2]) + space + rest


def claim_words(claim: Whether, other: str = "") -> str:
    """With no subject, and a bare verb."""
    detail = claim.detail
    if claim.claim == "is":
        is_noun = detail.split()[-1] in _NOUNS or detail[0].isdigit()
        detail = f"{('an ' if detail[0] in 'aeiou8' else 'a ') * is_noun}{traits_words(detail)}"
    elif claim.claim in ("goes", "is in", "stays in"):
        whose = {"": "the " * (detail != "exile"), "you": "your "}.get(other, f"{other}'s ")
        return f"{ {'goes': 'go to', 'is in': 'be in'}.get(claim.claim, 'stay in') } {whose}{detail}"
    return re.sub(r"<[\w-]+>", lambda _: other or detail, CLAIMS[claim.claim].wordings[0])


def _parts(question: Question, wording: Wording) -> tuple[Ref, str, str]:
    """The subject, its words, and what is asked of it."""
    match question:
        case Whether(subject, _, detail, other):
            name = _who(subject, wording) + "'s ability" * (detail == "ability")
            said = claim_words(question, wording.ref(other) if other else "")
            return subject, name, said.replace("be ", "get ", 1) if detail == "ability" else said
        case IsThatMany(tally, number) if tally.measure in STATS:
            return tally.subject, f"{_who(tally.subject, wording)}'s {tally.measure}", f"be {number}"
        case IsThatMany(tally, number, definite):
            name = _counted_subject(tally, wording)
            amount = "any" if number is None else f"{'the ' * definite}{spelled(number)}"
            noun = (
                "" if tally.measure == "triggers" and number is None else f" {amount} {noun_words(tally, number != 1)}"
            )
            return tally.subject, name, f"{MEASURES[tally.measure].verbs[0]}{noun}{_modifiers(tally, wording)}"
        case Joined(claims, word):
            subject, name, _ = _parts(claims[0], wording)
            each = [_parts(claim, wording)[2] for claim in claims]
            if all(said.startswith("be ") for said in each):
                return subject, name, "be " + f" {word} ".join(said[3:] for said in each)
            return subject, name, f" {word} ".join(re.sub("^be ", "end up ", said) for said in each)
        case Causes(source, Whether(subject, claim)) if claim in DOINGS.values():
            doing = next(doing for doing in DOINGS if DOINGS[doing] == claim)
            return source, wording.ref(source), f"{doing} {wording.ref(subject)}"
        case Causes(source, effect):
            subject, name, said = _parts(effect, wording)
            return subject, name, f"{said} because of {wording.ref(source)}"
        case Stops(source, Whether(subject, "doomed")):
            return source, wording.ref(source), f"save {wording.ref(subject)}"
        case Stops(source, Can(action)):
            return (
                source,
                wording.ref(source),
                f"stop {wording.ref(action.player)} from {gerund(words(action, wording))}",
            )
        case Stops(source, Whether() | IsThatMany() as claim) if (
            getattr(getattr(claim, "tally", None), "measure", "") != "triggers"
        ):
            _, name, said = _parts(claim, wording)
            return source, wording.ref(source), f"stop {name} from {gerund(said)}"
        case Stops(source, IsThatMany(tally)):
            stopped = _counted_subject(tally, wording) + " from triggering" * (not tally.kind)
            return source, wording.ref(source), f"stop {stopped}"
        case Stops(source, Changes(stopped_source)):
            return source, wording.ref(source), f"stop {wording.ref(stopped_source)}"
        case Changes(source, what, changed, keyword):
            name = wording.ref(source) + f"'s {keyword}" * bool(keyword)
            if changed and keyword:
                return source, name, "help it"
            if changed:
                return (
                    source,
                    name,
                    f"{ {'size': 'pump', 'times': 'double'}.get(what, 'affect') } {wording.ref(changed)}",
                )
            return source, name, f"affect the {'tokens' if what == 'permanents' else what}" if what else "matter"
    raise AssertionError(f"{type(question).__name__} is no claim")


@words.register
def _(question: Whether | IsThatMany | Causes | Stops | Changes, wording: Wording) -> str:
    if isinstance(question, Whether) and question.subject == Anyone() and question.claim in _IMPERSONAL:
        return _IMPERSONAL[question.claim]
    return _asked(question, wording)


def _asked(question: Question, wording: Wording) -> str:
    subject, name, said = _parts(question, wording)
    if said.startswith("be "):
        return f"{'are' if _is_plural(subject) else 'is'} {name} {said.removeprefix('be ')}"
    return f"{'do' if _is_plural(subject) else 'does'} {name} {said}"


@words.register
def _(question: Joined, wording: Wording) -> str:
    if isinstance(denied := question.parts[-1], Denied):
        return f"{words(question.parts[0], wording)} instead of {gerund(_parts(denied.question, wording)[2])}"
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
    _, name, said = _parts(question.claim, wording)
    if question.how == "which":
        return f"which of {name} {re.sub('^be ', 'are ', said)}"
    return f"{'are' if said.startswith('be ') else 'do'} {question.how} of {name} {said.removeprefix('be ')}"


def statement(claim: Question, wording: Wording) -> str:
    """As after "so that": "Hill Giant doesn't die"."""
    subject, name, said = _parts(claim.question if isinstance(claim, Denied) else claim, wording)
    is_plural = _is_plural(subject)
    if said.startswith("be "):
        return f"{name} {'are' if is_plural else 'is'}{' not' * isinstance(claim, Denied)} {said[3:]}"
    said = f"don't {said}" if isinstance(claim, Denied) else said
    return f"{name} {said if is_plural else third_person(said)}"


@words.register
def _(question: Possibly, wording: Wording) -> str:
    _, name, said = _parts(question.question, wording)
    return f"can {name} {said}"


@words.register
def _(question: Hearsay, wording: Wording) -> str:
    return words(question.question, wording)


@words.register
def _(question: Denied, wording: Wording) -> str:
    inner = question.question
    if isinstance(inner, Can):
        return f"{wording.ref(inner.action.player)} can't {words(inner.action, wording)}, right"
    _, name, said = _parts(inner.question if isinstance(inner, Possibly | Again | Must) else inner, wording)
    auxiliary = "can't" if isinstance(inner, Possibly) else "won't"
    if isinstance(inner, Must):
        auxiliary += " get to" if inner.is_optional else " have to"
    return f"{name} {auxiliary} {said}{' again' * isinstance(inner, Again)}, right"


@words.register
def _(question: Must, wording: Wording) -> str:
    subject, name, said = _parts(question.question, wording)
    return f"{'do' if _is_plural(subject) else 'does'} {name} {'get' if question.is_optional else 'have'} to {said}"


@words.register
def _(question: Again, wording: Wording) -> str:
    return f"{words(question.question, wording)} again"


@words.register
def _(question: HowManyOf, wording: Wording) -> str:
    _, name, said = _parts(question.claim, wording)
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
