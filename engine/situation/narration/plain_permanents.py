"""What an unnamed permanent must have for the story to make sense: a crew cost, a loyalty ability, mana."""

import re

from engine.abilities.node import Node, walk
from engine.abilities.statuses import TapForPower
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention
from engine.situation.model import Activate, Cast, Pick, Seated
from engine.situation.narration.aiming import activated, face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, noting
from engine.situation.phrases.looks import keyword, quoted
from engine.situation.questions import Can, Extreme, HowMany, Whether
from engine.situation.stated import Look


@implications.add
def _give_it_what_is_asked_for(narrator: Narrator) -> None:
    for question in narrator.questions:
        _give_it_what_is_activated(question, narrator)


def _give_it_what_is_activated(said: Node, narrator: Narrator) -> None:
    known = narrator.known
    usual = {
        "planeswalker": quoted('"+1: You gain 1 life."'),
        "vehicle": keyword("crew 1"),
        "equipment": keyword("equip {1}"),
    }
    for action in (part for part in walk(said) if isinstance(part, Activate)):
        for index in getattr(action.source, "things", ()):
            look = known.things[index].what
            kind = next((name for name in usual if isinstance(look, Look) and name in look.types), "")
            is_usual = action.ability in {"planeswalker": ("", "+", "+1"), "vehicle": ("crew",)}.get(kind, ("equip",))
            if isinstance(look, Look) and kind and is_usual and not activated(known.printed(index)):
                known.change(index, what=replace(look, abilities=(*look.abilities, *(usual[kind] or ()))))


@implications.add
def _supply_a_crew(narrator: Narrator) -> None:
    known = narrator.known
    for index, thing in enumerate(known.things):
        if "crewed" in thing.marks and (casts := narrator.casts_of(index)):  # so it is crewed once it has resolved
            known.change(index, marks=tuple(mark for mark in thing.marks if mark != "crewed"), new=False)
            narrator.story.insert(narrator.story.index(casts[0]) + 1, Activate(casts[0].player, Pick((index,)), "crew"))
    for told in narrator.story:
        if (
            not (isinstance(told, Activate) and told.ability == "crew" and isinstance(told.player, Seated))
            or told.paying
        ):
            continue
        own = [index for index in range(len(known.things)) if known.controller(index) == told.player.name]
        needed = [
            part.total
            for one in face(narrator, told.source).abilities
            for part in walk(one)
            if isinstance(part, TapForPower)
        ]
        if needed and not known.makes_tokens and not any("creature" in known.printed(index).types for index in own):
            size = needed[0]
            known.introduce(Mention(Look(("creature",), size=(size, size)), "a"), told.player.name, Zone.BATTLEFIELD)
            known.assume(f"Some {size}/{size} creature crews {face(narrator, told.source).name}")


noting.add(_give_it_what_is_activated)


@implications.add
def _give_lands_their_mana(narrator: Narrator) -> None:
    """An unnamed land that someone would tap for mana is taken to have a mana ability."""
    known = narrator.known
    parts = (part for question in narrator.questions for part in walk(question))
    for action in (part for part in parts if isinstance(part, Activate) and part.ability == "mana"):
        for index in getattr(action.source, "things", ()):
            if known.things[index].what == Look(("land",)):
                known.change(index, what=Look(noun="mana source"))


@implications.add
def _its_loyalty_abilities(narrator: Narrator) -> None:
    """To "activate" a planeswalker that has become a land is not to tap it for mana."""
    known, last = narrator.known, next(reversed(narrator.story), None)
    auras = [
        i
        for i in range(len(known.things))
        if re.search("enchanted permanent is a [^.]*land", text_of(known.printed(i)))
    ]
    for at, asked in enumerate(narrator.questions if auras else ()):
        if isinstance(asked, Can) and isinstance(asked.action, Activate) and not asked.action.ability:
            source, host = asked.action.source, known.things[auras[0]].attached_to
            source = Pick((host,)) if source == Pick((auras[0],)) and host is not None else source
            is_on = host is not None and Pick((host,)) == source and not last
            is_on |= isinstance(last, Cast) and (last.card, last.targets) == (Pick((auras[0],)), (source,))
            if "planeswalker" in face(narrator, source).types and asked.when.order == "":
                if not is_on:
                    raise NotUnderstood("Say which ability would be activated.")
                _give_it_what_is_activated(replace(asked.action, source=source), narrator)
                narrator.questions[at] = Whether(source, "keeps abilities", when=asked.when)


@implications.add
def _its_one_ability(narrator: Narrator) -> None:
    """The "+1" of an unnamed planeswalker is the one that it was given."""
    for at, told in enumerate(narrator.story):
        things = getattr(told.source, "things", ()) if isinstance(told, Activate) else ()
        is_unnamed = any(isinstance(narrator.known.things[index].what, Look) for index in things)
        if is_unnamed and isinstance(told, Activate) and told.ability in ("+", "+1"):
            narrator.story[at] = replace(told, ability="")


@implications.add
def _by_its_own_ability(narrator: Narrator) -> None:
    """Cabal Coffers is a Swamp with Urborg out, but nobody asks how much it makes as one."""
    for at, asked in enumerate(narrator.questions):
        if (
            isinstance(asked, HowMany)
            and asked.tally.measure in ("mana made", "mana tapped for")
            and not narrator.story
        ):
            land = face(narrator, asked.tally.subject)
            if "land" in land.types and len(activated(land)) == 1 and "for each" in text_of(land):
                narrator.questions[at] = Extreme(asked.tally, True, when=asked.when)
