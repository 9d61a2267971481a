"""What questions about copies of spells and about storm refer to."""

import re

from engine.abilities.node import Node, Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation import premises
from engine.situation.copying import (
    ORIGINAL_SPELL,
    TOKEN_MAKER,
    WORDED_TRIGGERS,
    AllAimed,
    Bearer,
    CanAimCopy,
    CanAlterCopy,
    CopyKeeps,
    CountsForStorm,
    NthSpell,
    PaysForCopy,
    StormCount,
)
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import AboutPlayer, Fact, Mention, Who
from engine.situation.model import Activate, Cast, Decide, Pick, Seated
from engine.situation.narration.aiming import activated, face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.phrases.looks import quoted
from engine.situation.question_subjects import meanings
from engine.situation.questions import IsThatMany
from engine.situation.referents import Role
from engine.situation.stated import Look


@take.register
def _(nth: NthSpell, narrator: Narrator) -> None:
    """Those that the story doesn't name were cast before it begins."""
    known = narrator.known
    casts = [told for told in narrator.story if isinstance(told, Cast)]
    player = narrator.player(nth.player) if isinstance(nth.player, Who) else None
    own = [cast for cast in casts if player is None or cast.player == Seated(player)]
    stormy = [n for n, cast in enumerate(own) if known.printed(getattr(cast.card, "things", (0,))[0]).has("storm")]
    if not own or any(seat.spells_cast for seat in known.seats) or any(c.when.whose for c in casts[1:]):
        raise NotUnderstood("Say which spells are cast, in order.")
    unnamed = nth.earlier - (stormy[-1] if stormy else len(own) - 1)
    if unnamed < 0:
        raise NotUnderstood("You name more spells than that.")
    sequel = narrator.sequel
    narrator.hear(AboutPlayer(Who("named", player or narrator.speaker), Fact("spells_cast", unnamed)))
    narrator.sequel = sequel


@resolve.register
def _(question: CanAlterCopy | PaysForCopy, narrator: Narrator) -> Node:
    if getattr(question, "is_vague", False) and narrator.known.copied != ORIGINAL_SPELL:
        raise NotUnderstood("Say what would be paid for.")
    narrator.known.strain -= 1  # it is about the copy, and no spell of its own is meant
    return replace(question, player=narrator.ref(question.player, Role(narrator.speaker)))


@resolve.register
def _(question: CountsForStorm, narrator: Narrator) -> Node:
    subject, role = question.subject, Role(narrator.speaker)
    assert isinstance(subject, Mention)
    if isinstance(subject.what, Look) and subject.what.noun == "copy":
        return replace(question, subject=narrator.ref(subject, role))
    if narrator.story and (told := narrator.known.find(subject, replace(role, zone=Zone.HAND))):
        return replace(question, subject=told)
    if subject.count is None and not narrator.story:
        subject = replace(subject, count=1, determiner="a")
    return replace(question, subject=premises.arriving(narrator, subject, role))


@resolve.register
def _(question: StormCount | CopyKeeps, narrator: Narrator) -> Node:
    return question


@take.register
def _(all_aimed: AllAimed, narrator: Narrator) -> None:
    """Copies keep the targets of their original, unless the story says otherwise."""
    last = narrator.story[-1] if narrator.story else None
    if not all_aimed.target:
        return _with_the_same_targets(narrator)
    casts = [told for told in narrator.story if isinstance(told, Cast)]
    if narrator.known.copied == ORIGINAL_SPELL and len(casts) == 2 and not casts[0].targets:
        narrator.known.strain -= 1
        target = narrator.ref(all_aimed.target, Role(narrator.known.rival(narrator.speaker)))
        narrator.story[narrator.story.index(casts[0])] = replace(casts[0], targets=(target,))
        return _with_the_same_targets(narrator)
    if not isinstance(last, Cast) or last.targets or not isinstance(last.player, Seated):
        raise NotUnderstood("Say what each spell targets.")
    printed = face(narrator, last.card)
    if not (printed.has("storm") or printed.has("replicate")):
        raise NotUnderstood("Say what each spell targets.")
    narrator.known.strain -= 1
    target = narrator.ref(all_aimed.target, Role(narrator.known.rival(last.player.name)))
    narrator.story[narrator.story.index(last)] = replace(last, targets=(target,))
    return None


def _with_the_same_targets(narrator: Narrator) -> None:
    casts = [told for told in narrator.story if isinstance(told, Cast)]
    if narrator.known.copied != ORIGINAL_SPELL or len(casts) != 2 or not casts[0].targets:
        raise NotUnderstood("Say what each spell targets.")
    narrator.tell(Decide(casts[1].player, picks=casts[0].targets))


@take.register
def _(bearer: Bearer, narrator: Narrator) -> None:
    known = narrator.known
    if not any(known.printed(index).has(bearer.abilities[0].keyword) for index in range(len(known.things))):
        look = Look(("creature",), size=(2, 2), abilities=bearer.abilities)
        known.introduce(Mention(look, "a"), narrator.speaker, Zone.BATTLEFIELD)


@implications.add
def _cast_the_copy(narrator: Narrator) -> None:
    """Whoever activates an Isochron Scepter has imprinted something, and means to cast it."""
    known, story = narrator.known, narrator.story
    for told in [one for one in story if isinstance(one, Activate) and isinstance(one.source, Pick)]:
        text = "".join(one.text for one in activated(face(narrator, told.source)) if "copy the exiled card" in one.text)
        index, at = getattr(told.source, "things", (0,))[:1], story.index(told) + 1
        if not text or known.things[index[0]].nothing_exiled or narrator.casts_of(index[0]):
            continue
        if all(thing.exiled_with != index[0] for thing in known.things):
            held = known.introduce(Mention(Look(("instant",)), "a"), known.controller(index[0]), Zone.EXILE)
            known.change(held.things[0], exiled_with=index[0])
        if not any(isinstance(one, Decide) and one.accepts is not None for one in story[at:]):
            story[at:at] = [Decide(told.player, True)] * text.lower().count("you may")


@implications.add
def _any_spells_will_do(narrator: Narrator) -> None:
    """Where there is only a storm spell to care, the kind of the spells before it needn't be tried every way."""
    known = narrator.known
    unnamed = [index for index, thing in enumerate(known.things) if thing.what == Look(noun="spell") and thing.implied]
    others = [known.printed(index) for index in range(len(known.things)) if index not in unnamed]
    if unnamed[2:] and len(others) == 1 and others[0].has("storm") and "graveyard" not in text_of(others[0]):
        for index in unnamed:
            known.change(index, what=Look(("instant",)))
        known.assume("The spells that you don't name are instants")


@meanings.add
def _by_its_ability_word(subject: Ref, about: str, narrator: Narrator) -> Ref:
    word, known = getattr(getattr(subject, "what", None), "noun", ""), narrator.known
    if word == TOKEN_MAKER:
        makers = [i for i in range(len(known.things)) if re.search("whenever [^.]*, create", text_of(known.printed(i)))]
        if len(makers) != 1 or known.copied != ORIGINAL_SPELL:
            raise NotUnderstood("Say which card would make the token.")
        return Mention(None, "the", pick=Pick((makers[0],)))
    if word not in WORDED_TRIGGERS:
        return subject
    cards = [(index, thing.what) for index, thing in enumerate(known.things) if isinstance(thing.what, NamedCard)]
    having = [index for index, card in cards if f"{word.title()} —" in card.card.faces[0].oracle_text]
    if having[1:] or (not having and word == "heroic"):
        raise NotUnderstood(f"Name the card with {word} that you mean.")
    plain = Mention(Look(("creature",), size=(2, 2), abilities=quoted(f'"{WORDED_TRIGGERS[word]}"') or ()), "a")
    return Mention(None, "the", pick=Pick((having[0],))) if having else plain


@resolve.register
def _(question: CanAimCopy, narrator: Narrator) -> Node:
    player = narrator.ref(question.player, Role(narrator.speaker))
    assert isinstance(player, Seated)
    narrator.known.strain -= 1
    return CanAimCopy(player, narrator.ref(question.target, Role(narrator.known.rival(player.name))))


@implications.add
def _copies_are_expected(narrator: Narrator) -> None:
    """Whoever asks whether the copies survive a response has cast something before the storm spell."""
    known, first = narrator.known, narrator.story[0] if narrator.story else None
    if (
        not isinstance(first, Cast)
        or not isinstance(first.player, Seated)
        or not face(narrator, first.card).has("storm")
    ):
        return
    is_asked = any(
        isinstance(q, IsThatMany) and q.tally.measure == "copies" and q.number is None for q in narrator.questions
    )
    is_answered = any(told.when.trigger == "storm" for told in narrator.story[1:])
    if is_asked and is_answered and not known.cues.counts_spells and not any(seat.spells_cast for seat in known.seats):
        narrator.hear(AboutPlayer(Who("named", first.player.name), Fact("spells_cast", 1)))
        known.assume("One spell was cast earlier this turn")
