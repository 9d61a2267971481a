"""What a story of blinking or phasing implies, and what is then being asked."""

import re

from engine.abilities.node import Ref
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention
from engine.situation.model import NEXT, Activate, Befall, Cast, Decide, Happening, Pick, Seated, When
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.questions import Can, HowMany, IsThatMany, Must, Whether
from engine.situation.reshaping import (
    CountersMeant,
    DoneBeforeTheBlink,
    Returned,
)
from engine.situation.stated import Look

_ONCE_BACK = ("named", "back face", "face up", "face down", "has", "is", "tapped", "untapped", "boosted")


def _text(narrator: Narrator, told: Happening | None) -> str:
    source = told.card if isinstance(told, Cast) else told.source if isinstance(told, Activate) else None
    return text_of(face(narrator, source)) if source else ""


def _blinked(narrator: Narrator, told: Happening | None) -> tuple[Ref, ...]:
    if isinstance(told, Befall):
        return (told.subject,) * (told.verb == "flickered")
    is_a_blink = re.search(r"exile [^.]*target[^.]*(, then|\.) return", _text(narrator, told))
    return told.targets + told.choosing if is_a_blink and isinstance(told, Cast | Activate) else ()


@take.register
def _(_: Returned, narrator: Narrator) -> None:
    last = next((told for told in reversed(narrator.story) if isinstance(told, Cast | Activate | Befall)), None)
    text = _text(narrator, last)
    if not _blinked(narrator, last):
        raise NotUnderstood("Say what brings it back.")
    if "next end step" in text:
        narrator.pending = When(step=Step.END)


@implications.add
def _take_the_option(narrator: Narrator) -> None:
    """What is said to be blinked by a trigger that "may" do so, is."""
    story = narrator.story
    for told in [one for one in story if isinstance(one, Cast) and one.choosing and _blinked(narrator, one)]:
        at = story.index(told) + 1
        is_told = any(isinstance(one, Decide) and one.accepts is not None for one in story[at:])
        if (
            "you may exile" in _text(narrator, told)
            and not is_told
            and any(isinstance(q, Can) for q in narrator.questions)
        ):
            story.insert(at, Decide(told.player, True))


@implications.add
def _supply_the_other_target(narrator: Narrator) -> None:
    for at, told in enumerate(narrator.story):
        if isinstance(told, Cast) and isinstance(told.player, Seated) and _blinked(narrator, told):
            is_short = sum(getattr(aim, "count", 1) or 2 for aim in told.targets) == 1
            if is_short and re.search(r"exile two target [^.]*lands you control", _text(narrator, told)):
                land = narrator.known.introduce(Mention(Look(("land",)), "a"), told.player.name, Zone.BATTLEFIELD)
                narrator.story[at] = replace(told, targets=(*told.targets, land))


@implications.add
def _exiled_for_good(narrator: Narrator) -> None:
    """After a blink, "is it exiled at end of turn?" is not about the blink."""
    blinked = [it for told in narrator.story for it in _blinked(narrator, told)]
    for at, asked in enumerate(narrator.questions):
        claim = asked.question if isinstance(asked, Must) else asked
        if isinstance(claim, Whether) and claim.claim == "exiled" and claim.subject in blinked and asked.when != NEXT:
            narrator.questions[at] = Whether(claim.subject, "is in", "exile", when=asked.when)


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


@take.register
def _(_: CountersMeant, narrator: Narrator) -> None:
    known = narrator.known
    having = [thing for thing in known.things if thing.counters]
    if len(having) != 1 or any(known.is_several(group) for group in known.recent):
        raise NotUnderstood("I can't tell what “they” are. Name them.")
    known.recent.append((Pick((known.things.index(having[0]),)),))


@take.register
def _(done: DoneBeforeTheBlink, narrator: Narrator) -> None:
    story = narrator.story
    first = resolve(done.action, narrator.copy())
    if not isinstance(first, Activate) or not story or first.source not in _blinked(narrator, story[-1]):
        raise NotUnderstood("Say what is done the first time.")
    is_told = any(getattr(told, "source", None) == first.source for told in story)
    if not is_told and not any(narrator.known.things[index].tapped for index in getattr(first.source, "things", ())):
        story.insert(len(story) - 1, first)


@implications.add
def _once_it_is_back(narrator: Narrator) -> None:
    """What it is like can only be asked of it after a delayed return."""
    last = narrator.story[-1] if narrator.story else None
    away = _blinked(narrator, last) if "next end step" in _text(narrator, last) else ()
    for at, asked in enumerate(narrator.questions):
        is_of_it = isinstance(asked, Whether) and asked.claim in _ONCE_BACK and asked.subject in away
        if isinstance(asked, HowMany | IsThatMany):
            is_of_it = (
                asked.tally.measure.startswith(("counters", "power", "toughness")) and asked.tally.subject in away
            )
        if is_of_it and asked.when == NEXT:
            narrator.questions[at] = replace(asked, when=When(step=Step.END))


@implications.add
def _refuse_an_untold_arrival(narrator: Narrator) -> None:
    """A count for the whole turn would leave out what a permanent did as it entered, before the story."""
    known = narrator.known
    if any(isinstance(asked, HowMany | IsThatMany) and asked.when.which == "this" for asked in narrator.questions):
        for index, thing in enumerate(known.things):
            if thing.new and not thing.controller and re.search(r"When this \w+ enters", known.text(index)):
                name = known.printed(index).name
                raise NotUnderstood(f"Tell it as it happened: that {name} was cast, and what came next.")
