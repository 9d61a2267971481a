"""What a question claims or counts, in plain words. `question_sentences` makes whole questions of them."""

import re

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Ref
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES
from engine.english import plural, spelled, third_person
from engine.situation.measures import CLAIMS, DOINGS, MEASURES, STATS
from engine.situation.model import Pick, Question, Seated
from engine.situation.phrases.actions import verb
from engine.situation.questions import (
    Anyone,
    Can,
    Causes,
    Changes,
    Denied,
    EachPlayer,
    Every,
    IsThatMany,
    Joined,
    Stops,
    Tally,
    Whether,
)
from engine.situation.stated import YOU
from engine.situation.stated_wording import possessive
from engine.situation.wording import Wording, words

_IRREGULAR = {"win": "winning", "sac": "saccing", "be": "being", "see": "seeing"}
_NOUNS = {*CARD_TYPES, *ALL_SUBTYPES, "token", "permanent"}


def subject_words(subject: Ref, wording: Wording) -> str:
    if isinstance(subject, EachPlayer):
        return "each opponent" if subject.besides else "each player"
    if isinstance(subject, Every):
        whose = f"{possessive(subject.controller.name)} " if isinstance(subject.controller, Seated) else "the "
        *first, last = traits_words(subject.traits).split()
        return whose + " ".join([*first, plural(last) if last.lower() in _NOUNS else last])
    return "the players together" if isinstance(subject, Anyone) else wording.ref(subject)


def is_plural(subject: Ref) -> bool:
    return subject in (Seated(YOU), Anyone()) or (isinstance(subject, Pick) and subject.count != 1)


def does_words(subject: Ref, wording: Wording) -> str:
    return f"{'do' if is_plural(subject) else 'does'} {subject_words(subject, wording)}"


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


def counted_words(tally: Tally, wording: Wording) -> str:
    which = f"'s {tally.kind} trigger" if tally.measure == "triggers" and tally.kind else ""
    return subject_words(tally.subject, wording) + which


def modifier_words(tally: Tally, wording: Wording) -> str:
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


def parts_of(question: Question, wording: Wording) -> tuple[Ref, str, str]:
    """The subject, its words, and what is asked of it."""
    match question:
        case Whether(subject, _, detail, other):
            name = subject_words(subject, wording) + "'s ability" * (detail == "ability")
            said = claim_words(question, wording.ref(other) if other else "")
            return subject, name, said.replace("be ", "get ", 1) if detail == "ability" else said
        case IsThatMany(tally, number) if tally.measure in STATS:
            return tally.subject, f"{subject_words(tally.subject, wording)}'s {tally.measure}", f"be {number}"
        case IsThatMany(tally, number, definite):
            name = counted_words(tally, wording)
            amount = "any" if number is None else f"{'the ' * definite}{spelled(number)}"
            noun = (
                "" if tally.measure == "triggers" and number is None else f" {amount} {noun_words(tally, number != 1)}"
            )
            return tally.subject, name, f"{MEASURES[tally.measure].verbs[0]}{noun}{modifier_words(tally, wording)}"
        case Joined(claims, word):
            subject, name, _ = parts_of(claims[0], wording)
            each = [parts_of(claim, wording)[2] for claim in claims]
            if all(said.startswith("be ") for said in each):
                return subject, name, "be " + f" {word} ".join(said[3:] for said in each)
            return subject, name, f" {word} ".join(re.sub("^be ", "end up ", said) for said in each)
        case Causes(source, Whether(subject, claim)) if claim in DOINGS.values():
            doing = next(doing for doing in DOINGS if DOINGS[doing] == claim)
            return source, wording.ref(source), f"{doing} {wording.ref(subject)}"
        case Causes(source, effect):
            subject, name, said = parts_of(effect, wording)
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
            _, name, said = parts_of(claim, wording)
            return source, wording.ref(source), f"stop {name} from {gerund(said)}"
        case Stops(source, IsThatMany(tally)):
            stopped = counted_words(tally, wording) + " from triggering" * (not tally.kind)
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


def statement(claim: Question, wording: Wording) -> str:
    """As after "so that": "Hill Giant doesn't die"."""
    subject, name, said = parts_of(claim.question if isinstance(claim, Denied) else claim, wording)
    several = is_plural(subject)
    if said.startswith("be "):
        return f"{name} {'are' if several else 'is'}{' not' * isinstance(claim, Denied)} {said[3:]}"
    said = f"don't {said}" if isinstance(claim, Denied) else said
    return f"{name} {said if several else third_person(said)}"
