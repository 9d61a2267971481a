"""What is counted where a question doesn't say: the one kind of thing that the story gives or speaks of."""

import re

from engine.abilities.node import Node, Ref, node
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention
from engine.situation.model import Attack, Befall, Question
from engine.situation.narrator import Narrator, resolve
from engine.situation.questions import Anyone, HowMany, IsThatMany, Tally

Counted = tuple[str, str]

_TOLD: dict[str, Counted] = {"created": ("tokens", ""), "draws": ("cards", ""), "gains": ("life", "")}
_PRINTED: dict[str, Counted] = {
    r"creates?\b": ("tokens", ""),
    r"draws?\b": ("cards", ""),
    r"deals? \w+ damage": ("damage", ""),
}
_MEASURES = {
    ("tokens", "get"): ("arrivals", "token"),
    ("tokens", "have"): ("permanents", "token"),
    ("cards", "get"): ("cards drawn", ""),
    ("life", "get"): ("life gained", ""),
    ("counters", "get"): ("counters put", ""),
    ("counters", "have"): ("counters", ""),
    ("damage", "get"): ("damage caused", ""),
}


@node
class Unsaid(Question):
    """Only while reading: a count with no noun."""

    subject: Ref
    verb: str  # "get" or "have"
    number: int | None = None


def _candidates(question: Unsaid, narrator: Narrator) -> set[Counted]:
    known, is_a_thing = narrator.known, isinstance(question.subject, Mention)
    fates = [happening for happening in narrator.story if isinstance(happening, Befall)]
    told = {("counters", fate.detail) if fate.verb == "counters" else _TOLD.get(fate.verb) for fate in fates}
    if is_a_thing:
        stated = {("counters", kind) for thing in known.things for kind, _ in thing.counters}
        return {one for one in told | stated if one and one[0] == "counters"} or {("counters", "")}
    if question.verb == "have" and any(seat.poison for seat in known.seats):
        return {("counters", "poison")}
    text = " ".join(one.text for index in range(len(known.things)) for one in known.printed(index).abilities)
    printed = {noun for words, noun in _PRINTED.items() if re.search(words, text, re.I)}
    printed |= {("damage", "")} if any(isinstance(happening, Attack) for happening in narrator.story) else set()
    if not isinstance(question.subject, Anyone):
        printed.discard(("damage", ""))
    return set(filter(None, told)) or printed


@resolve.register
def _(question: Unsaid, narrator: Narrator) -> Node:
    found = _candidates(question, narrator)
    noun, kind = found.pop() if len(found) == 1 else ("", "")
    is_of_a_permanent = noun == "counters" and kind not in ("energy", "poison", "experience", "rad")
    if (noun, question.verb) not in _MEASURES or is_of_a_permanent != isinstance(question.subject, Mention):
        raise NotUnderstood("Say what that is the number of.")
    measure, usual = _MEASURES[noun, question.verb]
    tally = Tally(question.subject, measure, kind or usual)
    if question.number is None:
        return resolve(HowMany(tally, when=question.when), narrator)
    return resolve(IsThatMany(tally, question.number, when=question.when), narrator)
