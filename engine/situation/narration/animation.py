"""What a story implies of sizes and types: an animation that is only stated, and what makes a creature so big."""

import re

from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.looks import completed
from engine.situation.mentions import Mention
from engine.situation.model import NEXT, Activate, Befall, Cast, Happening, Pick, Seated
from engine.situation.narration.aiming import activated, face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, take
from engine.situation.phrases.looks import keyword
from engine.situation.questions import HowMany, Whether
from engine.situation.reshaping import CardTypes, GetsBonus
from engine.situation.stated import Look

_ANY_TYPES = "It doesn't matter which card types are in the graveyards"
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


@take.register
def _(types: CardTypes, narrator: Narrator) -> None:
    known = narrator.known
    if types.number > len(_CARD_TYPES) or any(thing.zone is Zone.GRAVEYARD for thing in known.things):
        raise NotUnderstood("Say which cards are in the graveyards.")
    for kind in _CARD_TYPES[: types.number]:
        known.introduce(Mention(Look((kind,)), "a"), narrator.speaker, Zone.GRAVEYARD)
    known.assume(_ANY_TYPES)


def _buries_nothing(narrator: Narrator, told: Happening) -> bool:
    if isinstance(told, Cast | Activate):
        card = face(narrator, told.card if isinstance(told, Cast) else told.source)
        return card.is_permanent and not re.search("destroy|damage|mill|discard|sacrifice|-\\d/-", text_of(card))
    return isinstance(told, Befall) and told.verb in ("elked", "rebased", "silenced", "flickered")


@implications.add
def _fill_the_graveyards(narrator: Narrator) -> None:
    """A Tarmogoyf of a stated size has its card types, where it can't matter which they are."""
    known = narrator.known
    adds_nothing = all(_buries_nothing(narrator, told) for told in narrator.story)
    if _ANY_TYPES in known.assumptions and not adds_nothing:
        raise NotUnderstood("That turns on which card types are in the graveyards. Say which.")
    if not adds_nothing or any(thing.zone is Zone.GRAVEYARD for thing in known.things):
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
        isinstance(told, Cast | Activate)
        or getattr(told, "verb", "") in ("stolen", "borrowed", "flickered", "dies", "created")
        for told in narrator.story
    ):
        for index in getattr(asked[0].subject, "things", ()):
            look = known.things[index].what
            if isinstance(look, Look) and not look.size and ("creature" in look.types or look == Look(token=True)):
                known.change(index, what=completed(replace(look, size=(4, 4))))
            elif known.printed(index).power is None and isinstance(asked[0], Whether):
                _ask_by_source(narrator, asked[0])


def _ask_by_source(narrator: Narrator, asked: Whether) -> None:
    known = narrator.known
    others = [index for index in range(len(known.things)) if Pick((index,)) != asked.subject]
    sources = [index for index in others if re.search(r"gets? \+", text_of(known.printed(index)))]
    if len(sources) == 1 and narrator.questions == [asked]:
        bonus = asked.detail * ("/" in asked.detail)
        narrator.questions[0] = GetsBonus(asked.subject, (Pick((sources[0],)),), bonus, when=asked.when)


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


@implications.add
def _equip_it_once_it_is_a_creature(narrator: Narrator) -> None:
    """An Equipment would fall off a land before the story had animated it."""
    known, story = narrator.known, narrator.story
    for index, thing in enumerate(known.things):
        host = thing.attached_to
        if host is None or "equipment" not in known.printed(index).types or "land" not in known.printed(host).types:
            continue
        if "creature" not in known.printed(host).types and story and Pick((host,)) in walk(story[0]):
            known.change(index, attached_to=None)
            story.insert(
                1, Activate(Seated(known.controller(index)), Pick((index,)), "equip", targets=(Pick((host,)),))
            )


@implications.add
def _let_sizes_be_checked(narrator: Narrator) -> None:
    """With bonuses and penalties about, "does it survive?" needs nothing to happen."""
    known = narrator.known
    is_asked = all(isinstance(asked, Whether) and asked.claim in ("survives", "dies") for asked in narrator.questions)
    statics = [
        index
        for index, thing in enumerate(known.things)
        if thing.zone is Zone.BATTLEFIELD
        and re.search(r"creatures [^.:]*get [+-]\d+/[+-]\d+\.", text_of(known.printed(index)))
    ]
    is_tight = any("get -" in text_of(known.printed(index)) for index in statics) or any(
        known.printed(i).toughness == 0 for i in range(len(known.things))
    )
    if is_asked and statics and is_tight and not narrator.story and len(statics) == len(known.things) - 1:
        narrator.story.append(Befall(Seated(narrator.speaker), "waits"))


@implications.add
def _nothing_to_hit(narrator: Narrator) -> None:
    """ "How much does it hit for?" with no attack told is no question of what it has dealt."""
    known = narrator.known
    texts = " ".join(text_of(known.printed(index)) for index in range(len(known.things)))
    is_quiet = narrator.story and all(isinstance(told, Cast | Activate) for told in narrator.story)
    for asked in narrator.questions if is_quiet and not re.search("damage|fight|attack", texts) else ():
        if isinstance(asked, HowMany) and asked.tally.measure == "damage dealt" and asked.when == NEXT:
            raise NotUnderstood("Say that it attacks, or ask what its power is.")
