"""Whose a permanent is when the words don't say. It is the speaker's, unless a card sets the two sides apart."""

import re

from engine.abilities.ability import StaticAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import walk
from engine.situation import premises
from engine.situation.errors import NotUnderstood
from engine.situation.model import Action, Attack, Block, Pick, Seated
from engine.situation.narration.zones_meant import with_zones
from engine.situation.narrator import Narrator

_HINDERS = re.compile(r"opponent|attack you\b")
_HELPS = re.compile(r"\b[Yy]ou (control|cast|may|have|draw|gain)\b|[Ee]ach (player|other)")
_ONLY_THEIRS = re.compile(r"(?<!target )\b(?!spell|abilit|source)\w+ (your opponents|an opponent|you don't) controls?")
_ONLY_OWN = re.compile(r"\w+s you control (get|gain|have|are|enter)")


def _hinders(text: str) -> bool:
    return bool(_HINDERS.search(text)) and not re.search(r"(sources?|creatures?) you control", text)


def _conditions(card: Characteristics) -> list[str]:
    """Whom its static abilities affect, and whose doings its triggers watch."""
    statics = [
        a.text
        for a in card.abilities
        if isinstance(a, StaticAbility) and not a.keyword and "opening hand" not in a.text
    ]
    triggers = [a.text.partition(",")[0] for a in card.abilities if isinstance(a, TriggeredAbility)]
    return statics + triggers


def with_owners(narrator: Narrator) -> list[Narrator]:
    """Each way that things may stand, where the words leave open whose a card is or where."""
    _check_unclaimed(narrator)
    return [one for placed in with_zones(narrator) for one in _with_hindrances(placed)]


def _check_unclaimed(narrator: Narrator) -> None:
    """What is only named in the question is the speaker's, which is no safe guess if that spares it."""
    known = narrator.known
    for index in sorted(known.unclaimed):
        if not known.printed(index).is_permanent or premises.takes_part(narrator, Pick((index,)), Attack, Block):
            continue
        for other in set(range(len(known.things))) - known.unclaimed - known.ownerless:
            is_same_side = known.controller(other) == known.controller(index)
            if (_ONLY_THEIRS if is_same_side else _ONLY_OWN).search(known.text(other)):
                name, card = known.name_of(known.things[index].what), known.name_of(known.things[other].what)
                raise NotUnderstood(f"Say whose {name} it is, since that matters to {card}.")


def _with_hindrances(narrator: Narrator) -> list[Narrator]:
    """Both ways, where a card that is only said to be out could as well be either player's."""
    known = narrator.known
    doubtful = [i for i in sorted(known.ownerless - known.touched) if any(map(_hinders, _conditions(known.printed(i))))]
    if not doubtful or known.expected:
        return [narrator]
    speaker = known.things[doubtful[0]].owner
    parts = [part for told in (*narrator.story, *narrator.questions) for part in walk(told)]
    doers = {part.player.name for part in parts if isinstance(part, Action) and isinstance(part.player, Seated)}
    involved = doers | {who.name for part in parts if isinstance(who := getattr(part, "subject", None), Seated)}
    involved |= {aim.name for part in parts for aim in getattr(part, "targets", ()) if isinstance(aim, Seated)}
    involved |= {known.controller(i) for part in parts if isinstance(part, Pick) for i in part.things}
    if involved - {speaker} and speaker not in doers:
        return [narrator]
    theirs = narrator.copy()
    for index in doubtful:
        theirs.known.change(index, owner=theirs.known.rival(speaker))
    has_a_rival = (involved | {thing.controller or thing.owner for thing in known.things}) - {speaker}
    helps = any(_HELPS.search(text) for index in doubtful for text in _conditions(known.printed(index)))
    return [narrator, theirs] if helps or has_a_rival else [theirs]
