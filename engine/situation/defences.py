"""Whether one play is plainly made to escape another, and so in response, though the words don't say so."""

import re
from collections.abc import Sequence

from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.situation.looks import STOCK_SPELLS
from engine.situation.model import Activate, Befall, Cast, Happening, Seated
from engine.situation.stated import Thing

_SWEEPS = r"(destroy|exile|return) (all|each)|damage to each|creatures[^.]* get -|sacrifices"
_SAVES = (
    r"indestructible|hexproof|shroud|protection|regenerate|phases? out|prevent|gets? \+\w+/\+[1-9x]"
    r"|exile [^.]*(return|\. return)|return target [^.]*(creature|permanent)[a-z ]* to its owner's hand"
)
_ESCAPES = ("granted", "regenerated", "bonus", "resized", "flickered", "bounced", "phased out", "sacrificed")


def _text(things: Sequence[Thing], play: Cast | Activate) -> str:
    whats = [
        things[index].what for index in getattr(play.card if isinstance(play, Cast) else play.source, "things", ())
    ]
    if not whats or not isinstance(what := whats[0], NamedCard):
        return STOCK_SPELLS.get(getattr(whats[0], "noun", ""), ("", ""))[1].lower() if whats else ""
    return what.card.faces[what.face or 0].oracle_text.lower()


def _holders(things: Sequence[Thing], refs: Sequence[Ref]) -> set[Ref]:
    own = [things[index] for ref in refs for index in getattr(ref, "things", ())]
    return {Seated(thing.controller or thing.owner) for thing in own}


def is_defence(things: Sequence[Thing], first: Happening, second: Happening) -> bool:
    """As in "they cast Wrath of God and I cast Heroic Intervention"."""
    if not isinstance(first, Cast | Activate):
        return False
    if isinstance(second, Befall):
        involved: tuple[Ref, ...] = (second.subject,)
        doer, saves = second.by or next(iter(_holders(things, involved)), None), second.verb in _ESCAPES
        saves &= "-" not in second.detail and not (second.verb == "sacrificed" and "sacrifice" in _text(things, first))
        saves &= second.by is not None or second.verb in ("regenerated", "sacrificed")
    elif isinstance(second, Cast | Activate):
        is_spent = isinstance(second, Activate) and second.ability == "sacrifice"
        spent = (second.source,) if isinstance(second, Activate) and is_spent else second.paying
        doer, involved = second.player, spent or second.targets
        is_fed = isinstance(second, Activate) and bool(spent)
        saves = is_fed or bool(re.search(_SAVES, _text(things, second)))
    else:
        return False
    if not saves or doer in (None, first.player) or not _holders(things, involved) <= {doer}:
        return False
    aims = (*first.targets, *first.choosing)
    if _holders(things, aims):
        return doer in _holders(things, aims) and (not involved or not set(involved).isdisjoint(aims))
    return bool(re.search(_SWEEPS, _text(things, first)))
