"""Whose a permanent is that is only said to be "out". It is the speaker's, unless it is there to hinder them."""

import re

from engine.abilities.ability import StaticAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import walk
from engine.situation.model import Action, Seated
from engine.situation.narrator import Narrator

_HINDERS = re.compile(r"opponent|attack you\b")
_HELPS = re.compile(r"\b[Yy]ou (control|cast|may|have|draw|gain)\b|[Ee]ach (player|other)")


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
    """Both ways, where such a card could as well be either player's."""
    known = narrator.known
    doubtful = [i for i in sorted(known.ownerless - known.touched) if any(map(_hinders, _conditions(known.printed(i))))]
    if not doubtful or known.expected:
        return [narrator]
    speaker = known.things[doubtful[0]].owner
    parts = [part for told in (*narrator.story, *narrator.questions) for part in walk(told)]
    doers = {part.player.name for part in parts if isinstance(part, Action) and isinstance(part.player, Seated)}
    doers |= {who.name for part in parts if isinstance(who := getattr(part, "subject", None), Seated)}
    doers |= {aim.name for part in parts for aim in getattr(part, "targets", ()) if isinstance(aim, Seated)}
    if (doers | {thing.controller or thing.owner for thing in known.things}) - {speaker}:
        return [narrator]
    theirs = narrator.copy()
    for index in doubtful:
        theirs.known.change(index, owner=theirs.known.rival(speaker))
    helps = any(_HELPS.search(text) for index in doubtful for text in _conditions(known.printed(index)))
    return [narrator, theirs] if helps else [theirs]
