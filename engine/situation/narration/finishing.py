"""From all that was heard to a Situation: what must be there besides, and one order for its things."""

from dataclasses import replace
from typing import Any

from engine.abilities.ability import ActivatedAbility, SpellAbility
from engine.abilities.filters import places
from engine.abilities.node import Node, walk
from engine.abilities.references import Target
from engine.abilities.zones import Zone
from engine.situation.aims import aimed_at, is_hostile, is_kind, types_wanted
from engine.situation.errors import NotUnderstood
from engine.situation.looks import STOCK_SPELLS
from engine.situation.mentions import Mention
from engine.situation.model import NEXT, Activate, Cast, Decide, Pick, Seated, Situation
from engine.situation.narration.aiming import face
from engine.situation.narrator import Narrator
from engine.situation.questions import HowMany, IsThatMany
from engine.situation.stated import OPPONENT, YOU, Look, Thing


def finished(narrator: Narrator) -> Situation:
    known = narrator.known
    if not narrator.questions:
        raise NotUnderstood("I don't see a question. End with one, such as “What happens?”")
    if narrator.pending != NEXT and narrator.pending.order != "triggered":
        raise NotUnderstood("The message ends with a time, but not with what happens then.")
    asked = [part for question in narrator.questions for part in walk(question)]
    if known.uncounted and any(isinstance(q, HowMany) or (isinstance(q, IsThatMany) and q.number) for q in asked):
        raise NotUnderstood("Say how many of each thing there are.")
    narrator.fill_table()
    if not known.complete:
        _limit_mana(narrator)
        _supply_hosts(narrator)
        for play in [*narrator.story, *asked]:
            if isinstance(play, Cast | Activate) and not play.targets:
                _supply_target(narrator, play)
    for thing in known.things:
        if isinstance(thing.what, Look) and (stock := STOCK_SPELLS.get(thing.what.noun)):
            known.assume(f"The {thing.what.noun} says “{stock[1]}”")
    seats = sorted(known.seats, key=lambda seat: seat.name != YOU) if OPPONENT in known.names else known.seats
    is_commander = narrator.table.commander or any(thing.commander for thing in known.things)
    narrator.story = [
        replace(h, about="") if isinstance(h, Decide) and h.about == "mana" else h for h in narrator.story
    ]
    told = Situation(tuple(seats), tuple(known.things), tuple(narrator.story), tuple(narrator.questions))
    return replace(_in_order(told), commander=is_commander, complete=known.complete, assumptions=known.assumptions)


def _limit_mana(narrator: Narrator) -> None:
    """After a list that has sources of mana in it, "and nothing else" means that there are no others."""
    known = narrator.known
    for at, seat in enumerate(known.seats):
        own = [
            known.printed(i) for i, t in enumerate(known.things) if (t.owner, t.zone) == (seat.name, Zone.BATTLEFIELD)
        ]
        has_mana = any("land" in one.types or any(getattr(a, "is_mana", False) for a in one.abilities) for one in own)
        if seat.name in known.all_listed and has_mana:
            known.seats[at] = replace(seat, no_other_mana=True)


def _supply_hosts(narrator: Narrator) -> None:
    """An Aura is on something: the one thing named that it could be meant for, or else something unnamed."""
    known = narrator.known
    for index, thing in enumerate(list(known.things)):
        printed = known.printed(index)
        if "aura" not in printed.types or thing.zone is not Zone.BATTLEFIELD or thing.attached_to is not None:
            continue
        wanted = [name for test in aimed_at(printed.keywords("enchant")) for name in types_wanted(test)]
        owner = known.rival(thing.owner) if is_hostile(printed) else thing.owner
        if wanted and not any(_is_there(narrator, i, wanted) for i in range(len(known.things)) if i != index):
            host = known.introduce(Mention(Look((wanted[0],))), owner, Zone.BATTLEFIELD)
            known.change(index, attached_to=host.things[0])


def _is_there(narrator: Narrator, index: int, types: list[str]) -> bool:
    thing = narrator.known.things[index]
    is_out = thing.zone is Zone.BATTLEFIELD or thing.implied
    return is_out and not narrator.known.printed(index).types.isdisjoint(types)


def _supply_target(narrator: Narrator, play: Cast | Activate) -> None:
    """What is cast had something to target, though the story names nothing."""
    known = narrator.known
    printed = face(narrator, play.card if isinstance(play, Cast) else play.source)
    kind = SpellAbility if isinstance(play, Cast) else ActivatedAbility
    abilities = [
        a for a in printed.abilities if isinstance(a, kind) or (kind is SpellAbility and a.keyword == "enchant")
    ]
    tests = aimed_at(abilities)
    is_optional = any(isinstance(part, Target) and part.least == 0 for a in abilities for part in walk(a))
    if len(tests) != 1 or is_optional or (kind is ActivatedAbility and len(abilities) > 1) or known.makes_tokens:
        return
    wanted = types_wanted(tests[0])
    if not wanted or places(tests[0]) - {Zone.BATTLEFIELD} or not isinstance(play.player, Seated):
        return
    source = play.card if isinstance(play, Cast) else play.source
    if not any(
        _is_there(narrator, i, wanted) and i not in getattr(source, "things", ()) for i in range(len(known.things))
    ):
        is_own = not is_hostile(printed) if "aura" in printed.types else any(map(is_kind, abilities))
        owner = play.player.name if is_own else known.rival(play.player.name)
        known.introduce(Mention(Look((wanted[0],))), owner, Zone.BATTLEFIELD)
        known.assume(f"There is some {wanted[0]} for {printed.name} to target")


def _in_order(situation: Situation) -> Situation:
    """The stated things first, then the implied ones as the story comes to them, which is how it is worded."""
    things = list(situation.things)
    parts = [part for told in (*situation.story, *situation.questions) for part in walk(told)]
    used = [index for part in parts if isinstance(part, Pick) for index in part.things]
    for index, thing in enumerate(things):
        if thing.implied and (index not in used or (thing.count > 1 and thing.zone is not Zone.OUTSIDE)):
            things[index] = replace(thing, implied=False)
    order = [i for i, thing in enumerate(things) if not thing.implied and thing.zone is not Zone.OUTSIDE]
    order = list(dict.fromkeys([*order, *(i for i, t in enumerate(things) if not t.implied), *used]))
    if order == sorted(order):
        return replace(situation, things=tuple(things))
    places_now = {old: new for new, old in enumerate(order)}
    moved: Situation = _renumbered(replace(situation, things=tuple(things[index] for index in order)), places_now)
    return moved


def _renumbered(part: Any, places_now: dict[int, int]) -> Any:
    if isinstance(part, Pick):
        return replace(part, things=tuple(places_now[index] for index in part.things))
    if isinstance(part, Thing):
        ties = {name: getattr(part, name) for name in ("attached_to", "copy_of", "exiled_with")}
        return replace(part, **{name: places_now[index] for name, index in ties.items() if index is not None})  # type: ignore[arg-type]
    if isinstance(part, tuple):
        return tuple(_renumbered(item, places_now) for item in part)
    if isinstance(part, Node):
        return replace(
            part, **{name: _renumbered(getattr(part, name), places_now) for name in part.__dataclass_fields__}
        )
    return part
