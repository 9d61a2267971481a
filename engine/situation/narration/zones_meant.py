"""Where the first card of "I have Tarmogoyf and Shock in my graveyard" is. It may as well be on the battlefield."""

import re

from engine.abilities.ability import StaticAbility, TriggeredAbility
from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.situation import premises
from engine.situation.model import Activate, Befall, Cast, Decide, Pick, PlayLand
from engine.situation.narration.aiming import activated, face, text_of
from engine.situation.narrator import Narrator

_ON_ARRIVAL = re.compile(r"When this \w+ enters,|This \w+ enters|As this ")
_TAKES_FROM = {Zone.GRAVEYARD: "graveyard|delve|escape", Zone.HAND: "your hand|discard", Zone.EXILE: "exiled|in exile"}


def with_zones(narrator: Narrator) -> list[Narrator]:
    """Both ways, where it could matter that the first cards of a list are on the battlefield."""
    out: list[int] = []
    for listed in () if narrator.known.complete else narrator.known.placed_together:
        able = []
        for index in listed[:-1]:
            if not narrator.known.printed(index).is_permanent or _is_used_from_there(narrator, index):
                break
            able.append(index)
        while able and not _could_matter(narrator, able[-1], listed[-1]):
            able.pop()
        out += able
    if not out:
        return [narrator]
    other = narrator.copy()
    for index in out:
        other.known.change(index, zone=Zone.BATTLEFIELD)
    return [narrator, other]


def _could_matter(narrator: Narrator, index: int, last: int) -> bool:
    known = narrator.known
    parts = (part for told in (*narrator.story, *narrator.questions) for part in walk(told))
    if any(isinstance(part, Pick) and index in part.things for part in parts):
        return True
    if re.search("in your graveyard and you control", known.text(last)):
        return True
    owner = known.things[index].owner
    is_mana_counted = owner in known.all_listed or known.seats[known.names.index(owner)].no_other_mana
    if is_mana_counted and any(one.is_mana for one in activated(known.printed(index))):
        return True
    return any(
        isinstance(one, StaticAbility | TriggeredAbility)
        and not one.keyword
        and not _ON_ARRIVAL.match(one.text)
        and "this card" not in one.text.lower()
        for one in known.printed(index).abilities
    )


def _is_used_from_there(narrator: Narrator, index: int) -> bool:
    """Whether the story casts it, or takes it from where the list puts it."""
    it, zone = Pick((index,)), narrator.known.things[index].zone
    words = _TAKES_FROM.get(zone, str(zone))
    for part in (part for told in (*narrator.story, *narrator.questions) for part in walk(told)):
        if isinstance(part, Cast) and re.search(f"all [^.]*cards [^.]*{zone}", text_of(face(narrator, part.card))):
            return True
        if not any(isinstance(pick, Pick) and index in pick.things for pick in walk(part)):
            continue
        if isinstance(part, Cast | PlayLand | Activate):
            source = part.source if isinstance(part, Activate) else part.card
            printed = face(narrator, source)
            if index not in getattr(source, "things", ()):
                is_used = bool(re.search(words, text_of(printed)))
            else:
                is_used = not isinstance(part, Activate) or any(zone in one.zones for one in activated(printed))
            if is_used:
                return True
        elif isinstance(part, Befall) and part.verb in ("reanimated", "discarded", "enters"):
            return True
    return premises.takes_part(narrator, it, Decide)
