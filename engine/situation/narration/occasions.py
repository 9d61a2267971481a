"""What must have happened, for a trigger that is spoken of to be there."""

import re

from engine.abilities.ability import TriggeredAbility
from engine.abilities.node import Node, Ref, walk
from engine.abilities.patterns import StepBegins
from engine.abilities.references import IS_YOU
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention, Who
from engine.situation.model import NEXT, Attack, Befall, Cast, Decide, Happening, Pick, Seated, When
from engine.situation.narrator import Narrator, resolve, unnamed_trigger
from engine.situation.stated import Look, Thing


def _triggers(narrator: Narrator, index: int) -> list[TriggeredAbility]:
    return [ability for ability in narrator.known.printed(index).abilities if isinstance(ability, TriggeredAbility)]


def occasion_for(narrator: Narrator, source: Ref, triggers: list[TriggeredAbility] | None = None) -> When:
    """Its cause is a step, something that was told, or else the plainest thing that would do."""
    known, things = narrator.known, getattr(source, "things", ())
    triggers = triggers or (_triggers(narrator, things[0]) if things else [])
    printed = [trigger for trigger in triggers if not trigger.keyword]
    if len(printed) == 1 and isinstance(printed[0].event, StepBegins) and not any(map(_is_on_arrival, triggers)):
        triggers = printed
    owner = narrator.owner_of(source, narrator.speaker)
    if len(triggers) == 1 and isinstance(event := triggers[0].event, StepBegins):
        is_rivals = "opponent" in triggers[0].text.partition(",")[0] and event.player != IS_YOU
        return When(whose=Seated(known.rival(owner) if is_rivals else owner), step=event.step)
    is_told = any(not isinstance(told, Decide) for told in narrator.story)
    if is_told and (not things or not _is_idle(narrator, things[0]) or not all(map(_is_on_arrival, triggers))):
        return NEXT
    if narrator.pending.step or (narrator.turned and not any(map(_is_on_arrival, triggers))):
        return NEXT
    if things and _is_idle(narrator, things[0]) and any(map(_is_on_arrival, triggers)):
        known.change(things[0], zone=Zone.HAND, implied=True)
        narrator.tell(cast := Cast(Seated(owner), source))
        narrator.presumed += (cast,)
        return NEXT
    if is_told:
        return NEXT
    cause = _cause(narrator, source, owner, triggers[0].text.partition(",")[0].lower()) if len(triggers) == 1 else None
    if not cause:
        raise NotUnderstood(f"Say what makes {known.printed(things[0]).name if things else 'it'} trigger.")
    kept = list(known.recent), known.subject, known.third_person, known.topic
    meant = (
        cause if isinstance(cause, Attack) or getattr(cause, "subject", None) == source else resolve(cause, narrator)
    )
    assert isinstance(meant, Happening)
    narrator.tell(meant)
    known.recent, known.subject, known.third_person, known.topic = kept
    return NEXT


def chapter_of(narrator: Narrator, source: Ref, nth: str) -> When | None:
    """A Saga's chapter comes with its lore counter, as the main phase begins."""
    known, things = narrator.known, getattr(source, "things", ())
    if nth not in ORDINALS or not things or "saga" not in known.printed(things[0]).types:
        return None
    if narrator.story or nth == "first" or not _is_idle(narrator, things[0]):
        raise NotUnderstood("Say how many lore counters the Saga has, and which step it is.")
    known.change(things[0], counters=(("lore", ORDINALS.index(nth)),))
    return When(whose=Seated(known.controller(things[0])), step=Step.FIRST_MAIN)


def _is_on_arrival(trigger: TriggeredAbility) -> bool:
    return trigger.keyword in ("cascade", "storm") or bool(re.match(r"When ([^,]* enters|you cast this)", trigger.text))


def _is_idle(narrator: Narrator, index: int) -> bool:
    """Whether nothing was said of it that must have come after its arrival."""
    thing = narrator.known.things[index]
    is_used = any(index in getattr(part, "things", ()) for told in narrator.story for part in walk(told))
    is_worn = any(other.attached_to == index for other in narrator.known.things)
    return not is_used and not is_worn and thing == Thing(thing.what, thing.owner)


def _cause(narrator: Narrator, source: Ref, owner: str, words: str) -> Happening | None:
    name = narrator.known.printed(getattr(source, "things", (0,))[0]).name.lower().partition(",")[0]
    itself = rf"when(ever)? (this \w+|{re.escape(name)})"
    if re.fullmatch(f"{itself} (attacks|deals combat damage to a player)", words):
        return Attack(Seated(owner), (source,), in_passing=True)
    if re.fullmatch(f"{itself} dies", words):
        return Befall(source, "dies")
    doer = Who("named", narrator.known.rival(owner) if "an opponent" in words else owner)
    if re.fullmatch("whenever (you|an opponent) draws? a card", words):
        return Befall(doer, "draws", 1)
    if re.fullmatch("whenever (you|an opponent) casts? an? (noncreature |instant or sorcery )?spell", words):
        return Cast(doer, Mention(Look(("instant",)), "another"))
    other = "whenever (this creature or )?(another|a) creature( you control)? (enters|dies)"
    if found := re.fullmatch(other, words):
        return Befall(Mention(Look(("creature",)), "another", owner=doer), found[4])
    if re.fullmatch("(landfall — )?whenever a land you control enters", words):
        return Cast(doer, Mention(Look(("land",)), "another"))
    return None


@unnamed_trigger.register
def _(when: When, about: Node, narrator: Narrator) -> When:
    known = narrator.known
    if any(not isinstance(told, Decide) for told in narrator.story) or known.complete:
        return NEXT
    own = [i for part in walk(about) if isinstance(part, Pick) for i in part.things if _triggers(narrator, i)]
    others = [i for i, one in enumerate(known.things) if _triggers(narrator, i) and one.zone is Zone.BATTLEFIELD]
    sources = list(dict.fromkeys([index for index in own if index in others] or others))
    return occasion_for(narrator, Pick((sources[0],))) if len(sources) == 1 else NEXT
