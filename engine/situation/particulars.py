"""Adding what is said of a thing to what is known of it."""

import re
from collections.abc import Callable
from typing import Any

from engine.abilities.ability import Ability
from engine.abilities.changes import AddAbilities
from engine.abilities.characteristics import Characteristics
from engine.abilities.mana import COLOR_LETTERS, mana_value
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import NUMBERS
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.looks import completed, joined
from engine.situation.mentions import Fact, Who
from engine.situation.spoken import Spoken, is_creature
from engine.situation.stated import Look

_ANYWHERE = ("commander", "casts", "damage_dealt")
_ELSEWHERE = {"counters": (Zone.EXILE, Zone.GRAVEYARD), "face_down": (Zone.EXILE,), "at_bottom": (Zone.LIBRARY,)}
# What a card does as it arrives, for a while.
_LINGERS = re.compile(r"When ([^.]* enters|you cast this)[^.]*(until (your next|end of) turn|this turn|next turn)")
_OUTLASTS_THE_TURN = re.compile(r"When ([^.]* enters|you cast this)[^.]*(\. [^.]*)?next (turn|untap step)")
_DEVOTED = re.compile(r"devotion to (white|blue|black|red|green) is less than (\w+), [^.]* isn't a creature")
_WAKES = re.compile(r": (Until end of turn, t|T)his \w+ becomes a [^.]*creature")
_KEYWORD_COUNTERS = {"fading": "fade", "vanishing": "time", "modular": "+1/+1", "graft": "+1/+1"}
NOT_IN_PLAY = "I can only take such facts about what is on the battlefield when the story begins."


def _own_counter(what: Characteristics) -> str:
    """The one kind of counter that the card uses."""
    text = " ".join(ability.text for ability in what.abilities)
    kinds = set(re.findall(r"(\S+) counters? (?:on|from)", text)) - {"a", "more", "of", "no", "those"}
    kinds |= {"loyalty"} if what.loyalty else {"lore"} if "saga" in what.types else set()
    kinds = {"loyalty"} if what.loyalty else kinds or {"+1/+1"} if "creature" in what.types else kinds
    if len(kinds) != 1:
        raise NotUnderstood(f"Say what kind of counters {what.name} has.")
    return str(kinds.pop())


def is_printed(look: Look, card: Characteristics) -> bool:
    """Whether the description only repeats what the card says."""
    return (
        card.types.issuperset(look.types)
        and (card.types | card.colors).isdisjoint(look.lacks)
        and look.size in (None, (card.power, card.toughness))
        and (look.colors in (None, card.colors) or bool(look.colors and look.colors <= card.colors))
        and (not look.stat or getattr(card, look.stat[0]) == look.stat[1])
        and look.cost in ((), card.mana_cost)
        and look.mana_value in (None, mana_value(card.mana_cost))
        and all(ability.keyword and card.has(ability.keyword) for ability in look.abilities)
        and not look.token
    )


# Some facts are more, or less, than a field of the thing. Each of these returns what is left to store.
Taker = Callable[[Spoken, int, Any], Fact | None]
_TAKERS: dict[str, Taker] = {"bare": lambda *_: None}  # nothing is on a thing unless the story says so


def _takes(field: str) -> Callable[[Taker], Taker]:
    return lambda taker: _TAKERS.setdefault(field, taker)


def state(known: Spoken, index: int, fact: Fact) -> None:
    left = _TAKERS[fact.field](known, index, fact.value) if fact.field in _TAKERS else fact
    if not left:
        return
    thing = known.things[index]
    if not (known.is_in_play(index) or left.field in _ANYWHERE or thing.zone in _ELSEWHERE.get(left.field, ())):
        raise NotUnderstood(NOT_IN_PLAY)
    known.things[index] = left.added_to(thing)


@_takes("changes")
def _(known: Spoken, index: int, changes: tuple[object, ...]) -> Fact | None:
    gained = Look(abilities=tuple(a for one in changes if isinstance(one, AddAbilities) for a in one.abilities))
    is_named = isinstance(known.things[index].what, NamedCard)
    if is_named and (known.is_in_play(index) or not is_printed(gained, known.printed(index))):
        return Fact("changes", changes)
    known.strain += is_named  # "cast it with flashback" is how it is cast
    return _describe(known, index, gained)


def _describe(known: Spoken, index: int, look: Look) -> Fact | None:
    """What has no card is as it is described. Of a card, a description is a claim."""
    own, printed = known.things[index].what, known.printed(index)
    if isinstance(own, Look):
        size = None if look.size == own.size else look.size
        more = replace(look, types=tuple(name for name in look.types if name not in own.types), size=size)
        if whole := joined(own, more):
            known.change(index, what=completed(whole))
            return None
    elif is_printed(look, printed):
        if ("creature" in look.types or look.size) and "isn't a creature" in known.text(index):
            _devote(known, index)
        return None
    if (
        look == Look(("creature",))
        and not is_creature(printed)
        and (printed.has("crew") or _WAKES.search(known.text(index)))
    ):
        return _mark(known, index, ("animated",))
    is_printed_only = look.token or look.cost or "loyalty" in (look.stat or ()) or look.noun not in ("", "permanent")
    if is_printed_only or not known.is_in_play(index):
        raise NotUnderstood(f"Say what makes {printed.name} that.")
    return Fact("seems", (replace(look, noun=""),))


_takes("is")(_describe)


def _devote(known: Spoken, index: int) -> None:
    """A god that is a creature has the devotion that it needs."""
    god = _DEVOTED.search(known.text(index))
    if not god or not known.is_in_play(index):
        raise NotUnderstood(f"Say what makes {known.printed(index).name} a creature.")
    at = known.names.index(known.controller(index))
    if not known.seats[at].devotion:
        known.seats[at] = replace(known.seats[at], devotion=((COLOR_LETTERS[god[1]], NUMBERS[god[2]]),))


def _mark(known: Spoken, index: int, marks: tuple[str, ...]) -> Fact | None:
    marks = ("crewed",) if marks == ("animated",) and known.printed(index).has("crew") else marks
    return None if marks[0] in known.things[index].marks else Fact("marks", marks)


_takes("marks")(_mark)


@_takes("transformed")
def _(known: Spoken, index: int, _: bool) -> None:
    what = known.things[index].what
    if not isinstance(what, NamedCard) or what.card.layout != "transform" or not known.is_in_play(index):
        raise NotUnderstood("Name the face that is up.")
    known.change(index, what=NamedCard(what.card, 1))


@_takes("new")
def _(known: Spoken, index: int, is_new: bool) -> Fact | None:
    if known.things[index].implied and index in known.touched:
        return None  # the story has it cast
    if known.things[index].controller:
        known.strain -= 1  # "this turn" is more likely when it was taken than when something else happens
    elif _LINGERS.search(known.text(index)):
        raise NotUnderstood(f"Tell it as it happened: that {known.printed(index).name} was cast, and what came next.")
    return Fact("new", is_new)


@_takes("came last turn")
def _(known: Spoken, index: int, _: bool) -> None:
    if any(_OUTLASTS_THE_TURN.search(ability.text) for ability in known.printed(index).abilities):
        raise NotUnderstood(f"Tell it as it happened: that {known.printed(index).name} was cast, and what came next.")


@_takes("loyalty")
def _(known: Spoken, index: int, count: int) -> Fact:
    """ "It is on 3"."""
    kind = "loyalty" if "planeswalker" in known.printed(index).types else "charge"
    if kind == "charge" and "charge counter" not in known.text(index):
        raise NotUnderstood("Say what that is the number of.")
    return Fact("counters", ((kind, count),))


@_takes("counters")
def _(known: Spoken, index: int, counters: tuple[tuple[str, int], ...]) -> Fact:
    if counters[0][0]:
        return Fact("counters", counters)
    kind = _own_counter(known.printed(index))
    known.assume(f"The counters on {known.printed(index).name} are {kind} counters")
    return Fact("counters", ((kind, counters[0][1]),))


@_takes("uncountered")
def _(known: Spoken, index: int, kind: str) -> Fact | None:
    """It has none of the counters that it would have entered with."""
    printed = known.printed(index)
    kinds = set(re.findall(r"enters [^.]*?with [^.]*?(\S+) counters?", known.text(index)))
    kinds |= {its_kind for name, its_kind in _KEYWORD_COUNTERS.items() if printed.has(name)}
    kinds |= {"lore"} if "saga" in printed.types else set()
    kinds = (kinds & {kind} if kind else kinds) - {stated for stated, _ in known.things[index].counters}
    return Fact("counters", tuple((name, 0) for name in sorted(kinds))) if kinds else None


@_takes("settled")
def _(known: Spoken, index: int, _: bool) -> None:
    if known.things[index].new or not known.is_in_play(index):
        raise NotUnderstood(f"Say why {known.printed(index).name} isn't summoning sick, or on which turn it came in.")


@_takes("damage_dealt")
def _(known: Spoken, _: int, dealt: tuple[tuple[Who, int], ...]) -> Fact:
    return Fact("damage_dealt", tuple((known.player(who), amount) for who, amount in dealt))


@_takes("enchants")
def _(known: Spoken, index: int, who: Who) -> Fact:
    what = known.things[index].what
    if not isinstance(what, NamedCard) or not re.search("Enchant (player|opponent)", what.card.faces[0].oracle_text):
        raise NotUnderstood(f"I can't tell how {known.printed(index).name} is attached to a player.")
    return Fact("enchants", known.player(who))


@_takes("rivals")
def _(known: Spoken, index: int, _: bool) -> None:
    """A curse is an opponent's of the player that it is on."""
    known.change(index, owner=known.rival(known.things[index].enchants))


@_takes("chosen")
def _(known: Spoken, _: int, option: str) -> Fact:
    known.named = getattr(option, "card", None)
    return Fact("chosen", str(option))


@_takes("loosely")
def _(known: Spoken, index: int, _: bool) -> None:
    known.strain += 1  # "with Control Magic" is more often what something is done with


@_takes("twin")
def _(known: Spoken, index: int, _: bool) -> None:
    what = known.things[index].what
    for at, other in enumerate(known.things):
        if isinstance(other.what, Look) and other.what == what:
            known.change(at, what=replace(other.what, namesake=True))


@_takes("alone")
def _(known: Spoken, index: int, _: bool) -> None:
    if any(is_creature(known.printed(i)) and known.is_in_play(i) for i in range(len(known.things)) if i != index):
        raise NotUnderstood("Say what becomes of the other creatures that you name.")
    known.rival(known.things[index].owner)
    known.lacking += tuple((name, Look(("creature",))) for name in known.names)


# These only repeat what the card says, and so are checked against it.


@_takes("back of")
def _(known: Spoken, index: int, front: NamedCard) -> None:
    if known.things[index].what != NamedCard(front.card, 1):
        raise NotUnderstood(f"That isn't the back face of {front.name}.")


@_takes("plain")
def _(known: Spoken, index: int, _: bool) -> None:
    if "legendary" in known.printed(index).types or getattr(known.things[index].what, "token", False):
        raise NotUnderstood(f"Say what makes {known.printed(index).name} otherwise.")


@_takes("costless")
def _(known: Spoken, index: int, _: bool) -> None:
    if isinstance(known.things[index].what, Look) or known.printed(index).mana_cost:
        raise NotUnderstood("Name the card that has no mana cost.")


@_takes("untargeted")
def _(known: Spoken, index: int, _: bool) -> None:
    if "target" in known.text(index).lower():
        raise NotUnderstood(f"{known.printed(index).name} does target.")


@_takes("without")
def _(known: Spoken, index: int, abilities: tuple[Ability, ...]) -> None:
    what = known.things[index].what
    if isinstance(what, NamedCard) and any(known.printed(index).has(a.keyword) for a in abilities if a.keyword):
        raise NotUnderstood(f"Say what takes that ability from {what.name}.")
