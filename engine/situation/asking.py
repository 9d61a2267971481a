"""Who and what each kind of question is about."""

from typing import TypeVar

from engine.abilities.ability import TriggeredAbility
from engine.abilities.node import Node, Ref
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation import premises, supplies
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import IT, Mention, Together, Who
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Block,
    Cast,
    Pick,
    Question,
    When,
)
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.passing_questions import CommanderDamage, IsThatRight, NewQuestion
from engine.situation.phrases.times import merged
from engine.situation.question_subjects import holder, parties, role_for, subject_of
from engine.situation.questions import (
    Again,
    Among,
    Anyone,
    CanInterrupt,
    Causes,
    ChoosesAt,
    ChoosesBefore,
    Denied,
    Describe,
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
    ResolvesBefore,
    Tally,
    WhatHappens,
    WhatOrder,
    Whether,
    WhoDoes,
)
from engine.situation.referents import Role, can_trigger, is_permanent
from engine.situation.stated import YOU

N = TypeVar("N", bound=Node)
_TERSE = "The word or two on their own are the question"
_OF_PLAYERS = ("hexproof", "shroud", "protection")
_UNCAUSED = ("destroyed", "exiled", "countered", "bounced", "sacrificed")  # a story can tell of each with no cause


def resolved(part: N, narrator: Narrator) -> N:
    meant = resolve(part, narrator)
    assert isinstance(meant, type(part))
    return meant


@resolve.register
def _(question: IsLegal, narrator: Narrator) -> Node:
    if narrator.questions and isinstance(narrator.questions[-1], Hearsay):
        return resolve(IsThatRight(is_echo=question.is_echo), narrator)
    if not narrator.story or not isinstance(narrator.story[-1], Action):
        raise NotUnderstood("Say what the player wants to do.")
    return question


@take.register
def _(new: NewQuestion, narrator: Narrator) -> None:
    narrator.known.strain += new.is_loose - new.is_exact
    if _TERSE in narrator.known.assumptions or (new.is_terse and narrator.questions):
        raise NotUnderstood("Tell that in a whole sentence, and then ask your question.")
    if new.is_terse:
        narrator.known.assume(_TERSE)
    narrator.questions[:] = [question for question in narrator.questions if not isinstance(question, Hearsay)]


@resolve.register
def _(question: IsThatRight, narrator: Narrator) -> Node:
    hearsay = narrator.questions.pop() if narrator.questions else None
    if not isinstance(hearsay, Hearsay):
        raise NotUnderstood("Ask it as a question, such as “Does it die?” or “What happens?”")
    said = hearsay.question
    return replace(said.question if question.is_echo and isinstance(said, Denied) else said, when=hearsay.when)


@resolve.register
def _(question: CommanderDamage, narrator: Narrator) -> Node:
    if question.from_ability_of:
        premises.pinged_by(narrator, question.from_ability_of)
    elif not any(thing.commander for thing in narrator.known.things):
        raise NotUnderstood("Say which card is the commander.")
    return IsThatMany(Tally(Anyone(), "damage taken", "commander"), None)


@resolve.register
def _(question: CanInterrupt | ChoosesAt, narrator: Narrator) -> Node:
    return replace(question, player=narrator.ref(question.player, Role(narrator.speaker)))


@resolve.register
def _(question: ChoosesBefore | ResolvesBefore, narrator: Narrator) -> Node:
    if question.second == Mention(None, "other"):  # "Does it resolve first?"
        return ResolvesBefore(*premises.both_spells(narrator, question.first), when=question.when)
    first, second = narrator.refs((question.first, question.second), Role(narrator.speaker))
    return replace(question, first=first, second=second)


@resolve.register
def _(question: HowMany | IsThatMany | Extreme, narrator: Narrator) -> Node:
    tally = question.tally
    for index, thing in enumerate(narrator.known.things) if tally.measure == "tax paid" and not narrator.story else ():
        narrator.known.change(index, zone=Zone.COMMAND if thing.commander else thing.zone)
    if tally.measure == "mana tapped for":  # "How much does Lotus Cobra give me?"
        abilities = premises.peek(narrator, tally.subject, Role(narrator.speaker))[1].abilities
        if any(isinstance(one, TriggeredAbility) and "dd " in one.text and not one.is_mana for one in abilities):
            tally = replace(tally, measure="mana made")
    is_theirs = isinstance(tally.subject, Who) and tally.subject.kind == "they" and tally.measure.startswith("total")
    if (
        isinstance(tally.subject, Who)
        and is_theirs
        and not premises.creatures_of(narrator, narrator.copy().player(tally.subject))
    ):
        narrator.known.strain += 3  # "their total power" is that of the creatures
    if tally.via and tally.subject == IT:
        tally = replace(tally, subject=narrator.ref(IT, Role(narrator.speaker, can_trigger)))
    subject, other = parties(replace(tally, subject=holder(tally, narrator)), narrator)
    if tally.measure == "sacrifices" and tally.kind in ("creature", "permanent") and isinstance(question, IsThatMany):
        supplies.something_to_sacrifice(narrator, subject, question.number or 1)
    elif (tally.measure, tally.kind) == ("sacrifices", "permanent"):
        supplies.plenty_to_sacrifice(narrator, subject)
    elif tally.measure in ("destructions", "exilings", "bounces") and isinstance(question, IsThatMany):
        supplies.something_to_remove(narrator, subject, tally.kind, question.number or 1)
    elif tally.measure == "hits" or (tally.measure == "damage dealt" and "combat" in (tally.kind, question.when.which)):
        supplies.attacks(narrator, subject)
        question = replace(question, when=NEXT) if question.when == When(which="combat") else question
    if other == subject and isinstance(tally.other, Mention) and tally.other.what:
        raise NotUnderstood("Say what else there is.")
    return replace(question, tally=replace(tally, subject=subject, other=other))


@resolve.register
def _(question: Whether, narrator: Narrator) -> Node:
    subject, other, when = question.subject, question.other, question.when
    if question.claim in ("dead", "safe") and narrator.could_mean_creatures(replace(question, claim="dies")):
        raise NotUnderstood("“They” could be a player or creatures here. Name who or what you mean.")
    if question.claim == "put in" and not premises.peek(narrator, subject, Role(narrator.speaker))[0]:
        raise NotUnderstood("Say where that card is, and what would put it onto the battlefield.")
    if question.claim == "regains" and isinstance(other, Mention):
        is_known = premises.peek(narrator, other, Role(narrator.speaker))[0]
        if not is_known or getattr(other.what, "noun", "") == "card":
            raise NotUnderstood("Name the card that would come back, and say where it is.")
    if question.claim == "has" and isinstance(subject, Who) and not question.detail.startswith(_OF_PLAYERS):
        raise NotUnderstood("Name the card that you are asking about.")
    is_of_a_life = question.claim in ("dies", "dead", "survives", "safe") and subject == Who("they", "he")
    if is_of_a_life and narrator.could_mean_creatures(Whether(Who("they", "they"), "dies")):
        narrator.known.strain += 6  # no player's life is at stake, so "him" is likelier a creature
    if question.claim == "trade" and isinstance(subject, Mention) and not subject.what:
        subject = premises.last_pair(narrator) or subject
    if question.claim == "survives" and other:
        other, subject, _ = premises.confronting(narrator, other, subject, role_for("dies", narrator))
        premises.in_combat(narrator, other, subject)
        return replace(question, subject=subject, other=None)
    used = [happening.source for happening in narrator.story if isinstance(happening, Activate)]
    if question.detail == "ability" and subject == IT and used:
        subject = used[0]
    subject = subject_of(subject, "triggers" if question.detail == "ability" else question.claim, narrator)
    if question.claim in ("goes", "is in", "stays in") and isinstance(other, Who):
        # Among named players, "their hand" is as likely the owner's as that of whoever was last spoken of.
        is_loose = other.kind == "they" and YOU not in narrator.known.names
        other = None if is_loose or question.detail in (Zone.EXILE, Zone.COMMAND) else other
    other = other and narrator.ref(other, Role(narrator.speaker, is_permanent))
    for index in subject.things if isinstance(subject, Pick) and not narrator.story else ():
        if question.claim == "untaps":
            narrator.known.change(index, tapped=True)
        elif question.claim == "sick" and index in narrator.known.unplaced:
            narrator.known.change(index, new=True)
    if when.step is Step.UNTAP:  # nobody has priority until the upkeep
        when = replace(when, step=Step.UPKEEP, which="next")
    is_vague = isinstance(question.subject, Mention) and question.subject.what is None
    each = [Pick((index,)) for index in getattr(subject, "things", ()) if question.is_of_all]
    if not all(premises.takes_part(narrator, one, Attack, Block) for one in each):  # "Can I kill both?"
        raise NotUnderstood("Say what would kill them.")
    meant = replace(question, subject=subject, other=other, is_vague=is_vague, when=when)
    if question.claim == "keeps" and isinstance(other, Pick) and other.things[1:] and other.count == len(other.things):
        return Joined(tuple(replace(meant, other=Pick((index,)), when=NEXT) for index in other.things), when=when)
    is_both = isinstance(question.subject, Together) or getattr(question.subject, "count", 1) == 2
    return replace(meant, is_of_all=is_both or question.is_of_all)


@resolve.register
def _(question: Joined, narrator: Narrator) -> Node:
    """A subject that the claims share is looked for once."""
    meant: dict[Ref, Ref] = {}
    parts: list[Question] = []
    for whole in question.parts:
        part = whole.question if isinstance(whole, Denied) else whole
        holder = part.tally if isinstance(part, IsThatMany) else part
        assert isinstance(holder, Tally | Whether)
        said = holder.subject
        holder = replace(holder, subject=meant.get(said, said))
        done = resolve(
            replace(part, tally=holder) if isinstance(part, IsThatMany) and isinstance(holder, Tally) else holder,
            narrator,
        )
        assert isinstance(done, IsThatMany | Whether)
        meant[said] = done.tally.subject if isinstance(done, IsThatMany) else done.subject
        parts.append(Denied(done) if isinstance(whole, Denied) else done)
    return replace(question, parts=tuple(parts))


@resolve.register
def _(question: HowManyOf | Among, narrator: Narrator) -> Node:
    if question.claim.subject == Every("creature") and not narrator.known.makes_tokens:
        supplies.something_to_sweep(narrator)
    return replace(question, claim=resolved(question.claim, narrator))


@resolve.register
def _(question: Possibly | Again | Denied | Hearsay | Must, narrator: Narrator) -> Node:
    if isinstance(question, Possibly) and isinstance(claim := question.question, Whether) and claim.claim in _UNCAUSED:
        question = replace(
            question, question=replace(claim, subject=premises.befalling(narrator, claim.subject, claim.claim))
        )
    inner = resolve(replace(question.question, when=merged(question.when, question.question.when)), narrator)
    assert isinstance(inner, Question)
    if isinstance(question, Possibly) and isinstance(inner, Causes):
        source = inner.source if isinstance(inner.source, Pick) else None
        inner = replace(inner, supposed=premises.takes_part(narrator, source, Cast, Activate))
    return replace(question, question=replace(inner, when=NEXT), when=inner.when)


@resolve.register
def _(question: Describe, narrator: Narrator) -> Node:
    about = "goes" if question.aspect in ("zone", "fate") else "is"
    return replace(question, subject=subject_of(question.subject, about, narrator))


@resolve.register
def _(question: WhatHappens | WhatOrder | WhoDoes, narrator: Narrator) -> Node:
    return question
