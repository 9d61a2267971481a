"""Who and what each kind of question is about."""

from dataclasses import replace
from typing import TypeVar

from engine.abilities.ability import TriggeredAbility
from engine.abilities.node import Node, Ref
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.situation import premises
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import IT, Mention, Together, Who
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Block,
    Cast,
    Decide,
    Happening,
    Pick,
    Question,
    Seated,
    When,
)
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.phrases.times import merged
from engine.situation.question_subjects import holder, parties, role_for, shutting_off, subject_of
from engine.situation.questions import (
    Again,
    Among,
    Anyone,
    BiggestX,
    Can,
    CanInterrupt,
    CanMake,
    Causes,
    Chance,
    Changes,
    ChoosesAt,
    ChoosesBefore,
    CommanderDamage,
    CostOf,
    Denied,
    Describe,
    Every,
    Extreme,
    Hearsay,
    HowMany,
    HowManyOf,
    HowOften,
    IsLegal,
    IsThatMany,
    IsThatRight,
    Joined,
    Must,
    NewQuestion,
    Possibly,
    ResolvesBefore,
    Stops,
    Tally,
    ValueOfX,
    WhatHappens,
    WhatOrder,
    Whether,
    WhoDoes,
)
from engine.situation.referents import Role, can_be_activated, can_trigger, is_permanent
from engine.situation.stated import YOU, Look

N = TypeVar("N", bound=Node)
_AFTER_AN_ATTACK = (Step.DECLARE_ATTACKERS, Step.DECLARE_BLOCKERS, Step.COMBAT_DAMAGE)
_TERSE = "The word or two on their own are the question"
_UNCAUSED = ("destroyed", "exiled", "countered", "bounced", "sacrificed")  # a story can tell of each with no cause
_FAVORS = ("has", "boosted", "returns", "untaps", "regenerated")  # which players do for their own things


def _resolved(part: N, narrator: Narrator) -> N:
    meant = resolve(part, narrator)
    assert isinstance(meant, type(part))
    return meant


@resolve.register
def _(can: Can, narrator: Narrator) -> Node:
    action, supplied = can.action, False
    if isinstance(action, Attack):
        action, supplied = premises.attacking(narrator, action)
    elif isinstance(action, Block):
        action, supplied = premises.blocking(narrator, action)
    elif isinstance(action, Cast):
        action = premises.aiming(narrator, premises.the_same_card(narrator, action))
    if getattr(action, "purpose", "") == "give" and isinstance(
        getattr(getattr(action, "card", None), "what", None), Look
    ):
        raise NotUnderstood("Name the card that would do that.")
    if isinstance(action, Activate):
        action = premises.outlet(narrator, action)
    is_settled = narrator.sequel == "after" and isinstance(next(reversed(narrator.story), None), Cast | Activate)
    if merged(can.when, action.when).step in _AFTER_AN_ATTACK and not isinstance(action, Attack):
        premises.under_attack(narrator, blocked=merged(can.when, action.when).step is not Step.DECLARE_ATTACKERS)
    if can.again and not isinstance(action, Activate):
        if not any(type(happening) is type(action) for happening in narrator.story):
            raise NotUnderstood("Say what is done the first time.")
    elif can.again and isinstance(action, Activate):
        source, _ = premises.peek(narrator, action.source, Role(narrator.speaker, can_be_activated))
        if not premises.takes_part(narrator, source, Activate):
            premises.suppose(narrator, action)
    action = replace(action, when=merged(can.when, action.when))
    meant = action if isinstance(action.player, Seated) else resolve(action, narrator)
    assert isinstance(meant, Action)
    if can.fresh:
        premises.just_entered(narrator, meant)
    then = tuple(h for h in (resolve(following, narrator) for following in can.then) if isinstance(h, Happening))
    if not all(isinstance(following, Action) for following in then):
        raise NotUnderstood("Say what is done, and then ask what happens.")
    when = merged(meant.when, can.when)
    is_settled = is_settled and when == NEXT and getattr(narrator.story[-1], "player", None) != meant.player
    return Can(replace(meant, when=NEXT), then, supplied=supplied, is_settled=is_settled, when=when)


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
def _(question: HowOften, narrator: Narrator) -> Node:
    player = narrator.ref(question.player, Role(narrator.speaker))
    assert isinstance(player, Seated)
    if question.source:
        source = narrator.ref(question.source, Role(player.name, can_be_activated, own=True))
    else:
        source = premises.stock(narrator, player.name, question.what)
    return replace(question, player=player, source=source)


@resolve.register
def _(question: CommanderDamage, narrator: Narrator) -> Node:
    if question.from_ability_of:
        premises.pinged_by(narrator, question.from_ability_of)
    elif not any(thing.commander for thing in narrator.known.things):
        raise NotUnderstood("Say which card is the commander.")
    return IsThatMany(Tally(Anyone(), "damage taken", "commander"), None)


@resolve.register
def _(question: CanMake, narrator: Narrator) -> Node:
    if isinstance(question.source, Who):  # "Can I get black mana?"
        return replace(question, source=premises.only_mana_source(narrator, narrator.player(question.source)))
    return replace(question, source=narrator.ref(question.source, Role(narrator.speaker, can_be_activated)))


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
    if tally.via and tally.subject == IT:
        tally = replace(tally, subject=narrator.ref(IT, Role(narrator.speaker, can_trigger)))
    subject, other = parties(replace(tally, subject=holder(tally, narrator)), narrator)
    if tally.measure == "sacrifices" and tally.kind in ("creature", "permanent") and isinstance(question, IsThatMany):
        premises.something_to_sacrifice(narrator, subject, question.number or 1)
    elif (tally.measure, tally.kind) == ("sacrifices", "permanent"):
        premises.plenty_to_sacrifice(narrator, subject)
    elif tally.measure in ("destructions", "exilings", "bounces") and isinstance(question, IsThatMany):
        premises.something_to_remove(narrator, subject, tally.kind, question.number or 1)
    elif tally.measure == "hits" or (tally.measure == "damage dealt" and "combat" in (tally.kind, question.when.which)):
        premises.attacks(narrator, subject)
        question = replace(question, when=NEXT) if question.when == When(which="combat") else question
    if other == subject and isinstance(tally.other, Mention) and tally.other.what:
        raise NotUnderstood("Say what else there is.")
    return replace(question, tally=replace(tally, subject=subject, other=other))


@resolve.register
def _(question: Whether, narrator: Narrator) -> Node:
    subject, other, when = question.subject, question.other, question.when
    if question.claim == "dead" and narrator.could_mean_creatures(replace(question, claim="dies")):
        raise NotUnderstood("“They” could be a player or creatures here. Name who or what you mean.")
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
    if question.claim in ("goes", "is in") and isinstance(other, Who):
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
    meant = replace(question, subject=subject, other=other, is_vague=is_vague, when=when)
    if question.claim == "keeps" and isinstance(other, Pick) and other.things[1:] and other.count == len(other.things):
        return Joined(tuple(replace(meant, other=Pick((index,)), when=NEXT) for index in other.things), when=when)
    is_both = isinstance(question.subject, Together) or getattr(question.subject, "count", 1) == 2
    return replace(meant, is_of_all=is_both)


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
        premises.something_to_sweep(narrator)
    return replace(question, claim=_resolved(question.claim, narrator))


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
def _(question: Causes, narrator: Narrator) -> Node:
    claim = question.question
    assert isinstance(claim, Whether)
    aims: tuple[Ref, ...] = getattr(question.deed, "targets", ())
    if question.deed and claim.claim == "survives" and narrator.sequel == "after" and narrator.story and len(aims) == 1:
        saved = replace(aims[0], determiner="the", facts=()) if getattr(aims[0], "what", None) else IT
        return resolve(Chance((question.deed,), "so that", replace(claim, subject=saved), when=question.when), narrator)
    if question.deed:
        when = merged(question.when, question.deed.when)
        if (
            claim.claim == "survives"
            and when == NEXT
            and isinstance(next(reversed(narrator.story), None), Cast | Activate)
        ):
            when = replace(when, order="response")
        premises.suppose(narrator, replace(question.deed, when=when))
        done = narrator.story[-1]
        aims = (done.targets or done.choosing) if isinstance(done, Cast | Activate) else ()
        # "I regenerate it with its ability" has no target.
        aims = aims or narrator.refs(getattr(question.deed, "targets", ()), role_for(claim.claim, narrator))
        if not isinstance(done, Cast | Activate) or len(aims) != 1:
            raise NotUnderstood("Say that it is done, and ask what happens.")
        used = done.card if isinstance(done, Cast) else done.source
        return Causes(used, replace(claim, subject=aims[0]), supposed=True)
    if getattr(claim.subject, "determiner", "") == "itself":
        return resolve(replace(claim, subject=question.source, when=question.when), narrator)
    role = replace(role_for(claim.claim, narrator), own=claim.claim in _FAVORS)
    source, subject, supposed = premises.confronting(narrator, question.source, claim.subject, role, question.casting)
    if source == subject and not premises.takes_part(narrator, source if isinstance(source, Pick) else None, Activate):
        raise NotUnderstood("I can't tell which two cards you mean. Name both.")
    sides = (subject, source) if question.combat == "blocks" else (source, subject)
    if claim.claim in ("dies", "destroyed") and premises.in_combat(narrator, *sides):
        question = replace(question, combat=question.combat or "attacks")
    elif question.combat and not any(isinstance(happening, Block) for happening in narrator.story):
        raise NotUnderstood("Say what attacks and what blocks.")
    else:
        question = replace(question, combat="")
    claim = replace(claim, subject=subject, is_of_all=getattr(claim.subject, "count", 1) == 2)
    return replace(question, source=source, question=claim, supposed=supposed, casting=None)


@resolve.register
def _(question: Stops, narrator: Narrator) -> Node:
    stopped = question.question
    if isinstance(stopped, Changes) and not narrator.story and (meant := shutting_off(question, stopped, narrator)):
        return resolve(replace(meant, when=question.when), narrator)
    premises.in_answer(narrator, question.source, getattr(stopped, "subject", None) or getattr(stopped, "source", None))
    source = narrator.ref(question.source, Role(narrator.speaker))
    pick = source if isinstance(source, Pick) else None
    is_spell = pick and pick.things and not is_permanent(narrator.known.printed(pick.things[0]))
    if is_spell and isinstance(stopped, Can) and not narrator.story:  # "Does Silence stop me from ...?"
        doer = premises.owner(narrator, stopped.action.player) or narrator.speaker
        premises.suppose(narrator, Cast(Who("named", narrator.known.rival(doer)), replace(IT, determiner="the")))
        stopped = replace(stopped, when=merged(When(which="this"), stopped.when))
    if is_spell and not premises.takes_part(narrator, pick, Cast):
        raise NotUnderstood("Say when each spell is cast, such as “in response”.")
    return replace(question, source=source, question=_resolved(stopped, narrator))


@resolve.register
def _(question: Changes, narrator: Narrator) -> Node:
    if question.keyword:
        source = narrator.ref(question.source, Role(narrator.speaker, is_permanent))
        if question.against:
            premises.confronting(narrator, question.against, source, Role(narrator.speaker))
        return Changes(source, subject=question.subject and source, keyword=question.keyword, when=question.when)
    if question.subject and question.what == "times":
        source = narrator.ref(question.source, Role(narrator.speaker))
        role = Role(narrator.owner_of(source, narrator.speaker), can_trigger)
        return replace(question, source=source, subject=premises.arriving(narrator, question.subject, role))
    if question.subject:
        role, source = Role(narrator.speaker, is_permanent), question.source
        if is_permanent(premises.peek(narrator, source, Role(narrator.speaker))[1]):
            source, subject = narrator.ref(source, Role(narrator.speaker)), narrator.ref(question.subject, role)
        else:
            source, subject, _ = premises.confronting(narrator, source, question.subject, role)
        return replace(question, source=source, subject=subject)
    is_a_doubler = getattr(question.source, "determiner", "") == "a" and not getattr(question.source, "what", None)
    if is_a_doubler:  # "Is the damage doubled?"
        return replace(question, source=premises.only_doubler(narrator))
    return replace(question, source=narrator.ref(question.source, Role(narrator.speaker)))


@resolve.register
def _(question: CostOf, narrator: Narrator) -> Node:
    if question.source:
        question = replace(question, source=narrator.ref(question.source, Role(narrator.speaker, is_permanent)))
    action = question.action
    last = next((h for h in reversed(narrator.story) if not isinstance(h, Decide)), None)
    if isinstance(action, Cast) and isinstance(last, Cast) and last.when == NEXT:
        card, _ = premises.peek(narrator, action.card, Role(narrator.speaker))
        if action.card == IT and question.source:
            return replace(question, action=last, is_told=True)
        if card == last.card and last is narrator.story[-1]:  # the spell that was just told of
            narrator.story.pop()
            return replace(question, action=last)
    if question.source and getattr(action, "card", None) == IT:
        raise NotUnderstood("Say which spell's cost you mean.")
    meant = resolve(action, narrator)
    assert isinstance(meant, Action)
    return replace(question, action=meant)


@resolve.register
def _(question: BiggestX, narrator: Narrator) -> Node:
    cast, last = question.cast, narrator.story[-1] if narrator.story else None
    card, _ = premises.peek(narrator, cast.card, Role(narrator.speaker, lambda what: "X" in what.mana_cost))
    if isinstance(last, Cast) and last.x is None and card == last.card:
        narrator.story.pop()
        meant, when = replace(last, x=cast.x, when=NEXT), last.when
    elif cast.x is None:
        meant, when = _resolved(cast, narrator), question.when
    else:
        raise NotUnderstood("Ask “Can I cast it with X=3?”, say.")
    return BiggestX(meant, when=when) if cast.x is None else Can(meant, when=when)


@resolve.register
def _(question: ValueOfX, narrator: Narrator) -> Node:
    return replace(
        question, source=question.source and premises.arriving(narrator, question.source, Role(narrator.speaker))
    )


@resolve.register
def _(question: Describe, narrator: Narrator) -> Node:
    about = "goes" if question.aspect in ("zone", "fate") else "is"
    return replace(question, subject=subject_of(question.subject, about, narrator))


@resolve.register
def _(question: WhatHappens | WhatOrder | WhoDoes, narrator: Narrator) -> Node:
    return question
