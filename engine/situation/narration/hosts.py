"""What "it" is once something has been attached to it or has changed it, and which token is "the new" one."""

import re

from engine.abilities.ability import StaticAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Ref, walk
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation import premises
from engine.situation.copying import MADE_COPY
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention
from engine.situation.model import Activate, Befall, Cast, Happening, Pick
from engine.situation.narration.aiming import abilities_used, face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.question_subjects import meanings
from engine.situation.questions import Whether
from engine.situation.referents import Role, is_attachment, is_creature, is_permanent
from engine.situation.stated import Look

_OF_A_HOST = (
    "is",
    "has",
    "lacks",
    "boosted",
    "power",
    "toughness",
    "has abilities",
    "keeps abilities",
    "lacks abilities",
)
_OF_SIZE = ("power", "toughness", "total power", "total toughness", "boosted", "damage dealt")
_PRONOUNS = (Mention(None), Mention(None, count=None), Mention(None, "person"))
_ANIMATES = re.compile(r"(artifact|enchantment|land|permanent|it)s? [^.]*\b(is|are|becomes?) [^.]*creature|earthbend")
_SWEEPS = re.compile(r"(?i)creatures[^.]{0,25} (get|gain|have|lose)|each (other )?creature")
_OF_GEAR = ("attached", "attached to", "falls off")


def _as_known(pick: Pick) -> Mention:
    return Mention(None, "the", pick=pick)


def _creatures(narrator: Narrator) -> list[Pick]:
    known = narrator.known
    return [
        Pick((index,))
        for index, thing in enumerate(known.things)
        if is_creature(known.printed(index)) and thing.zone is Zone.BATTLEFIELD and thing.count == 1
    ]


def _aimed_at_by(narrator: Narrator, index: int) -> Pick | None:
    """What it was last used on, or else is attached to."""
    for told in reversed(narrator.story):
        if isinstance(told, Cast | Activate) and (told.card if isinstance(told, Cast) else told.source) == Pick(
            (index,)
        ):
            aims = told.targets or (_creatures(narrator) if getattr(told, "ability", "") == "equip" else ())
            return aims[0] if len(aims) == 1 and isinstance(aims[0], Pick) else None
    host = narrator.known.things[index].attached_to
    return None if host is None else Pick((host,))


@meanings.add
def _what_has_a_size(subject: Ref, about: str, narrator: Narrator) -> Ref:
    """After "three Goblins and an anthem", "its power" and "the power of each" pass over the anthem."""
    if about not in (*_OF_SIZE, "dies", "survives") or subject not in _PRONOUNS or not narrator.known.recent:
        return subject
    assert isinstance(subject, Mention)
    known = narrator.copy().known
    try:
        creatures = known.find(replace(subject, determiner=""), Role(narrator.speaker, is_creature))
    except NotUnderstood:
        return subject
    latest = [index for pick in known.recent[-1] for index in pick.things]
    if not creatures or (about not in _OF_SIZE and not (len(latest) == 1 and narrator.casts_of(latest[0]))):
        return subject
    others = [known.printed(index) for index in latest if index not in creatures.things]
    could_animate = any(_ANIMATES.search(text_of(known.printed(index))) for index in range(len(known.things)))
    is_plain = others and all(map(_is_scenery, others)) and not could_animate
    return _as_known(creatures) if is_plain else subject


def _is_scenery(card: Characteristics) -> bool:
    is_inert = "land" in card.types or any(isinstance(ability, StaticAbility) for ability in card.abilities)
    return is_inert and card.types.isdisjoint({"creature", "vehicle"}) and not re.search("become|damage", text_of(card))


@meanings.add
def _the_host(subject: Ref, about: str, narrator: Narrator) -> Ref:
    """Nobody asks whether an Aura has flying, or is an Island."""
    if about not in _OF_A_HOST or subject != Mention(None) or not narrator.known.recent:
        return subject
    pick, printed = premises.peek(narrator, subject, Role(narrator.speaker, is_permanent))
    host = _aimed_at_by(narrator, pick.things[0]) if pick and pick.things and is_attachment(printed) else None
    return _as_known(host) if host else subject


@meanings.add
def _by_its_new_size(subject: Ref, about: str, narrator: Narrator) -> Ref:
    """ "The 5/5" is what was made one."""
    look = subject.what if isinstance(subject, Mention) and subject.determiner == "the" else None
    if not isinstance(look, Look) or not look.size or look.token or narrator.known.makes_tokens:
        return subject
    known = narrator.known
    if any(known.fits(index, look) for index in range(len(known.things))):
        return subject
    said = ["{}/{}".format(*look.size), *look.types]
    makers = [i for i in range(len(known.things)) if all(word in text_of(known.printed(i)) for word in said)]
    if len(makers) != 1:
        return subject
    is_itself = "target" not in text_of(known.printed(makers[0])) and not is_attachment(known.printed(makers[0]))
    made = (
        Pick((makers[0],))
        if is_itself and "this" in text_of(known.printed(makers[0]))
        else _aimed_at_by(narrator, makers[0])
    )
    return _as_known(made) if made else subject


@meanings.add
def _the_new_token(subject: Ref, about: str, narrator: Narrator) -> Ref:
    """It is none of those that were there from the start."""
    if not isinstance(subject, Mention) or subject.ordinal != -1 or subject.count != 1 or subject.facts:
        return subject
    known = narrator.known
    is_made = known.copied and not known.copier
    is_made = is_made or any(isinstance(told, Befall) and told.verb == "populates" for told in narrator.story)
    is_made = is_made or any("populate" in text_of(known.printed(index)) for index in range(len(known.things)))
    pick, _ = premises.peek(narrator, subject, Role(narrator.speaker))
    is_old = pick and not any(known.things[index].implied for index in pick.things)
    return _as_known(MADE_COPY) if is_made and (is_old or not subject.what) else subject


@meanings.add
def _what_can_fall_off(subject: Ref, about: str, narrator: Narrator) -> Ref:
    known = narrator.known
    gear = [index for index in range(len(known.things)) if is_attachment(known.printed(index))]
    return _as_known(Pick((gear[0],))) if about in _OF_GEAR and subject == Mention(None) and len(gear) == 1 else subject


@meanings.add
def _the_one_with_no_name(subject: Ref, about: str, narrator: Narrator) -> Ref:
    """With a lord and a 2/2 Merfolk out, "the Merfolk" is the one that has no other name."""
    if not isinstance(subject, Mention) or subject != Mention(subject.what, "the", owner=subject.owner):
        return subject
    known, look = narrator.known, subject.what
    if not isinstance(look, Look) or CREATURE_TYPES.isdisjoint(look.types) or known.makes_tokens:
        return subject
    fitting = [index for index in range(len(known.things)) if known.fits(index, look)]
    unnamed = [index for index in fitting if isinstance(known.things[index].what, Look)]
    if len(unnamed) != 1 or not fitting[1:] or known.things[unnamed[0]].count > 1:
        return subject
    is_theirs = not subject.owner or narrator.copy().known.player(subject.owner) == known.controller(unnamed[0])
    return _as_known(Pick((unnamed[0],))) if is_theirs else subject


@implications.add
def _worn_all_along(narrator: Narrator) -> None:
    """ "Does the Equipment stay on?" is about one that was on the creature that the story tells of."""
    known = narrator.known
    for asked in (part for question in narrator.questions for part in walk(question) if isinstance(part, Whether)):
        for index in getattr(asked.subject, "things", ()):
            if asked.claim not in _OF_GEAR and not (
                asked.claim in ("goes", "gone") and "aura" in known.printed(index).types
            ):
                continue
            gear = known.things[index]
            is_loose = (
                is_attachment(known.printed(index)) and gear.attached_to is None and gear.zone is Zone.BATTLEFIELD
            )
            if is_loose and not premises.takes_part(narrator, Pick((index,)), Happening):
                if len(wearers := _creatures(narrator)) != 1:
                    raise NotUnderstood(f"Say what {known.printed(index).name} is attached to.")
                known.change(index, attached_to=wearers[0].things[0])


@meanings.add
def _the_source_or_the_rest(subject: Ref, about: str, narrator: Narrator) -> Ref:
    """After "I have a 1/1 and activate Mirror Entity", "its power" could be either's."""
    last = narrator.story[-1] if narrator.story else None
    if about not in (*_OF_SIZE, "is", "has", "dies", "survives") or subject != Mention(None):
        return subject
    if isinstance(last, Activate) and not last.targets and is_creature(face(narrator, last.source)):
        known = narrator.known
        creatures = [i for i in range(len(known.things)) if is_creature(known.printed(i))]
        is_sweeping = any(_SWEEPS.search(ability.text) for ability in abilities_used(narrator, last))
        if is_sweeping and creatures[1:]:
            raise NotUnderstood("“It” could be more than one card here. Name the card.")
    return subject
