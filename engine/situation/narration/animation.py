"""What a story implies of sizes and types: an animation that is only stated, and what makes a creature so big."""

import re
from dataclasses import replace

from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.situation.mentions import Mention
from engine.situation.model import NEXT, Activate, Cast, Pick, Seated
from engine.situation.narration.aiming import activated, face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.phrases.looks import keyword
from engine.situation.questions import Whether
from engine.situation.reshaping import GetsBonus
from engine.situation.stated import Look

_CARD_TYPES = ("land", "sorcery", "instant", "creature", "artifact", "enchantment", "planeswalker")


@implications.add
def _animate_what_is_said_to_be_a_creature(narrator: Narrator) -> None:
    """ "My Mutavault is a 2/2 creature" says that its own ability has been used."""
    known = narrator.known
    for index, thing in enumerate(known.things):
        printed = known.printed(index)
        if len(thing.seems) != 1 or "creature" in printed.types or thing.count > 1:
            continue
        look, every = thing.seems[0], activated(printed)
        said = [*look.types, *["{}/{}".format(*look.size or (0, 0))] * bool(look.size)]
        apt = [
            n
            for n, one in enumerate(every)
            if all(word in one.text.lower() for word in ("becomes a", "creature", *said))
        ]
        is_plain = (
            said and look == Look(look.types, size=look.size) and all(told.when == NEXT for told in narrator.story[:1])
        )
        is_alone = not any(
            re.search(r"(is|are|becomes?) [^.]*creature", text_of(known.printed(i)))
            for i in range(len(known.things))
            if i != index
        )
        if len(apt) == 1 and is_plain and is_alone and "target" not in every[apt[0]].text:
            known.change(index, seems=())
            which = ORDINALS[apt[0]] if every[1:] else ""
            narrator.story.insert(0, Activate(Seated(known.controller(index)), Pick((index,)), which))


@implications.add
def _fill_the_graveyards(narrator: Narrator) -> None:
    """A Tarmogoyf of a stated size has its card types, where it can't matter which they are."""
    known = narrator.known
    if any(thing.zone is Zone.GRAVEYARD for thing in known.things):
        return
    if not all(isinstance(told, Cast) and face(narrator, told.card).is_permanent for told in narrator.story):
        return
    for index, thing in enumerate(list(known.things)):
        others = [text_of(known.printed(i)) for i in range(len(known.things)) if i != index]
        counts_types = "power is equal to the number of card types among cards in all" in text_of(known.printed(index))
        size = thing.seems[0].size if counts_types and thing.seems and not thing.counters else None
        if (
            size
            and size[0] <= len(_CARD_TYPES)
            and not any(re.search(r"gets? [+-]|graveyard", text) for text in others)
        ):
            for kind in _CARD_TYPES[: size[0]]:
                known.introduce(Mention(Look((kind,)), "a"), thing.owner, Zone.GRAVEYARD)
            return


@implications.add
def _give_it_some_size(narrator: Narrator) -> None:
    """Whether a creature gets a bonus doesn't turn on its size, unless some card cares about that."""
    known = narrator.known
    texts = " ".join(text_of(known.printed(index)) for index in range(len(known.things)))
    asked = [
        part for question in narrator.questions for part in walk(question) if isinstance(part, Whether | GetsBonus)
    ]
    if (
        len(asked) != 1
        or getattr(asked[0], "claim", "boosted") != "boosted"
        or re.search(r"(power|toughness) (\d+ or|is|less|greater)|damage to (any|target)", texts)
    ):
        return
    if all(
        isinstance(told, Cast | Activate) or getattr(told, "verb", "") in ("stolen", "borrowed", "flickered", "dies")
        for told in narrator.story
    ):
        for index in getattr(asked[0].subject, "things", ()):
            look = known.things[index].what
            if isinstance(look, Look) and "creature" in look.types and not look.size:
                known.change(index, what=replace(look, size=(4, 4)))


@implications.add
def _give_it_some_ability(narrator: Narrator) -> None:
    """Whether a creature keeps its abilities can only be seen if it has one."""
    known = narrator.known
    for asked in (part for question in narrator.questions for part in walk(question) if isinstance(part, Whether)):
        for index in (
            getattr(asked.subject, "things", ()) if asked.claim in ("keeps abilities", "lacks abilities") else ()
        ):
            look = known.things[index].what
            if (
                isinstance(look, Look)
                and "creature" in known.printed(index).types
                and not known.printed(index).abilities
            ):
                known.change(index, what=replace(look, abilities=keyword("vigilance") or ()))
                known.assume("The creature has some ability, say vigilance")
