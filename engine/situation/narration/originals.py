"""Which is the copy and which the original, for later words to refer to."""

import re

from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref, walk
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.copying import (
    MADE_COPY,
    ORIGINAL_SPELL,
    THAT_TOKEN,
    THE_COPY,
    TOKEN_COPY,
    CanTokenDo,
    CopiesWhatIsHidden,
    CopyIsMade,
    Keeping,
    way_of_copying,
)
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention, Tie
from engine.situation.model import NEXT, Activate, Attack, Befall, Block, Cast, Decide, Happening, Pick, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, noting, resolve, take
from engine.situation.question_subjects import meanings
from engine.situation.questions import HowMany, IsThatMany
from engine.situation.referents import Role
from engine.situation.stated import Look


@noting.add
def _note_the_copy(told: Happening, narrator: Narrator) -> None:
    known = narrator.known
    is_the_token = any(isinstance(part, Pick) and part.words == THAT_TOKEN.words for part in walk(told))
    if told.when.order == "response" and (is_the_token or ORIGINAL_SPELL in walk(told)):
        _before_it_is_copied(told, narrator)
    elif (
        is_the_token
        and not isinstance(told, Attack | Block)
        and not _is_uncaused(told)
        and getattr(told, "targets", None) != ()
    ):
        raise NotUnderstood("“It” could be the original or the token here. Say which.")
    elif narrator.sequel == "after" and known.copied == ORIGINAL_SPELL and told.when == NEXT:
        _once_it_is_copied(narrator)
    play = next((one for one in reversed(narrator.story) if isinstance(one, Cast | Activate)), None)
    picks: tuple[Ref, ...] = ()
    if isinstance(told, Befall) and told.verb == "copied":
        known.copied, known.copier = ORIGINAL_SPELL, None
    elif isinstance(told, Befall) and told.verb == "duplicated" and isinstance(told.subject, Pick):
        known.copied, known.copier, known.makes_tokens = told.subject, None, True
        _only_the_copy(narrator, THAT_TOKEN, (told.subject,))
    elif play and (told is play or isinstance(told, Decide)):
        picks = told.picks if isinstance(told, Decide) else play.targets + play.choosing
    if not play or len(picks) != 1 or not isinstance(original := picks[0], Pick) or known.complete:
        return
    source = play.card if isinstance(play, Cast) else play.source
    printed = face(narrator, source)
    way, text = way_of_copying(printed), text_of(printed)
    if not way or not isinstance(source, Pick) or (isinstance(told, Decide) and way != "entering"):
        return
    is_itself = way == "entering" or bool(re.search(r"this \w+ becomes a copy", text))
    is_a_spell = "copy target" in text
    known.copied, known.copier = ORIGINAL_SPELL if is_a_spell else original, source if is_itself else None
    if is_itself or re.search("create a[^.]* copy of", text):
        _only_the_copy(narrator, source if is_itself else THAT_TOKEN, (source, original))


def _is_uncaused(told: Happening) -> bool:
    """In "I make a copy and it dies", nobody is answering the copying."""
    return isinstance(told, Befall) and not told.by


def _only_the_copy(narrator: Narrator, copy: Pick, others: tuple[Ref, ...]) -> None:
    """It can do all that the original can, so "it" mustn't pass over it to one of those."""
    groups = (tuple(pick for pick in group if pick not in others) for group in narrator.known.recent)
    narrator.known.recent = [*filter(None, groups), (copy,)]


def _before_it_is_copied(told: Happening, narrator: Narrator) -> None:
    """What answers the copying spell finds the original with no copy yet."""
    plays = [one for one in narrator.story[:-1] if isinstance(one, Cast | Activate)]
    if (
        plays
        and len(aims := plays[-1].targets) == 1
        and told.when.answering in (None, getattr(plays[-1], "card", None))
    ):
        if isinstance(told, Befall):
            narrator.story[-1] = replace(told, subject=aims[0])
        elif isinstance(told, Cast | Activate):
            narrator.story[-1] = replace(told, targets=aims)


@meanings.add
def _the_clone_itself(subject: Ref, about: str, narrator: Narrator) -> Ref:
    """Its own text doesn't show what it can do, so "it" mustn't pass over it for the original."""
    known = narrator.known
    is_latest = known.copier and known.recent[-1:] == [(known.copier,)]
    return Mention(None, "the", pick=known.copier) if subject == Mention(None) and is_latest else subject


@take.register
def _(_: CopyIsMade, narrator: Narrator) -> None:
    if not narrator.known.copied:
        raise NotUnderstood("Say which spell is copied, and by what.")
    narrator.known.strain -= 2
    narrator.sequel = "after"
    _once_it_is_copied(narrator)


def _once_it_is_copied(narrator: Narrator) -> None:
    """The spell that is countered by name is then the original, which is so only when there is a copy."""
    *earlier, last = narrator.story
    copied = [
        one.targets for one in earlier if isinstance(one, Cast) and "copy target" in text_of(face(narrator, one.card))
    ]
    if isinstance(last, Befall) and last.verb == "countered" and (last.subject,) in copied and last.when == NEXT:
        narrator.story[-1] = replace(last, subject=ORIGINAL_SPELL)
    elif isinstance(last, Cast) and last.targets in copied and "counter target" in text_of(face(narrator, last.card)):
        narrator.story[-1] = replace(last, targets=(ORIGINAL_SPELL,), when=NEXT)


@implications.add
def _a_clone_is_a_copy(narrator: Narrator) -> None:
    """It could hardly be there otherwise."""
    known = narrator.known
    if any(
        re.search(r"gets? \+", text_of(known.printed(index))) and thing.zone is Zone.BATTLEFIELD
        for index, thing in enumerate(known.things)
    ):
        return
    for index, thing in enumerate(list(known.things)):
        is_bare = thing.zone is Zone.BATTLEFIELD and not thing.implied and thing.copy_of is None and not thing.counters
        is_of_a_creature = re.search(
            r"enter as a copy of (any|a) creature(?![^.]*graveyard)", text_of(known.printed(index))
        )
        if is_bare and is_of_a_creature and known.printed(index).toughness == 0:
            known.add_fact(index, Tie("copy", Mention(Look(("creature",)), "a")))


@implications.add
def _tell_the_copy_from_its_tokens(narrator: Narrator) -> None:
    known = narrator.known
    original = face(narrator, known.copied) if known.copied and not known.copier else Characteristics()
    has_died = any(isinstance(told, Befall) and told.subject == MADE_COPY for told in narrator.story)
    for at, asked in enumerate(narrator.questions):
        if not isinstance(asked, HowMany | IsThatMany) or (tally := asked.tally).measure != "arrivals" or tally.other:
            continue
        kinds = original.types.intersection(tally.kind.split()) & CREATURE_TYPES
        sizes = {word for word in tally.kind.split() if "/" in word} - {f"{original.power}/{original.toughness}"}
        if not sizes and any(f"{kind} " in text_of(original) for kind in kinds):
            if not has_died:
                raise NotUnderstood("The copy is of that type too. Ask how many tokens you end up with.")
            narrator.questions[at] = replace(asked, tally=replace(tally, other=MADE_COPY))


@meanings.add
def _not_the_tokens_that_it_makes(subject: Ref, about: str, narrator: Narrator) -> Ref:
    known = narrator.known
    if not known.copied or known.copier or "create" not in text_of(face(narrator, known.copied)):
        return subject
    is_it = subject == Mention(None) and known.recent[-1:] == [(THAT_TOKEN,)]
    is_named = subject in (THE_COPY, Mention(Look(token=True), "the"))
    return (
        Mention(None, "the", pick=TOKEN_COPY)
        if (is_it or is_named) and face(narrator, known.copied).is_permanent
        else subject
    )


@take.register
def _(keeping: Keeping, narrator: Narrator) -> None:
    """There is such a choice only if the original is the player's own."""
    known = narrator.known
    if not known.copied or not known.copier or "legendary" not in face(narrator, known.copied).types:
        raise NotUnderstood("Say what there is to choose between.")
    player = narrator.owner_of(known.copier, narrator.speaker)
    for index in known.copied.things:
        known.change(index, owner=player)
    narrator.tell(Decide(Seated(player), picks=(narrator.ref(keeping.kept, Role(player)),)))


@resolve.register
def _(question: CopiesWhatIsHidden, narrator: Narrator) -> Node:
    return question


@resolve.register
def _(question: CanTokenDo, narrator: Narrator) -> Node:
    known = narrator.known
    if not known.copied or {"untap": "untap", "blink": "exile"}[question.verb] not in text_of(
        face(narrator, known.copied)
    ):
        raise NotUnderstood("Say what is copied, and by what.")
    return replace(question, subject=narrator.ref(question.subject, Role(narrator.speaker)))


@implications.add
def _the_copy_was_made(narrator: Narrator) -> None:
    """A question about "the copy" takes it that there is one, so the original wasn't countered too soon for that."""
    is_asked = any(MADE_COPY in walk(question) for question in narrator.questions)
    if is_asked and narrator.known.copied == ORIGINAL_SPELL and narrator.story[-1].when == NEXT:
        _once_it_is_copied(narrator)
