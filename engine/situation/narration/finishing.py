"""From all that was heard to a Situation: what must be there besides, and one order for its things."""

from typing import Any

from engine.abilities.node import Node, walk
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.looks import STOCK_SPELLS
from engine.situation.model import NEXT, Activate, Block, Cast, Decide, Pick, Seated, Situation, When
from engine.situation.narration.supplying import supply
from engine.situation.narrator import Narrator
from engine.situation.questions import HowMany, HowManyOf, IsThatMany
from engine.situation.stated import OPPONENT, YOU, Look, Thing


def finished(narrator: Narrator) -> Situation:
    known = narrator.known
    if not narrator.questions:
        raise NotUnderstood("I don't see a question. End with one, such as “What happens?”")
    if narrator.pending not in (NEXT, When(which="precombat")) and narrator.pending.order != "triggered":
        raise NotUnderstood("The message ends with a time, but not with what happens then.")
    asked = [part for question in narrator.questions for part in walk(question)]
    if known.uncounted and any(
        isinstance(q, HowMany | HowManyOf) or (isinstance(q, IsThatMany) and q.number) for q in asked
    ):
        raise NotUnderstood("Say how many of each thing there are.")
    if known.uncounted and any(getattr(h.attacker, "count", 1) != 1 for h in narrator.story if isinstance(h, Block)):
        raise NotUnderstood("Say which one creature is blocked. If it is a card, give its full name.")
    _unseat_a_made_up_rival(narrator)
    narrator.fill_table()
    if not known.complete:
        _limit_mana(narrator)
        supply(narrator, [part for part in asked if isinstance(part, Cast | Activate)])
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


def _unseat_a_made_up_rival(narrator: Narrator) -> None:
    """In "Maya casts Shock. I ...", the opponent that she was given turns out to be someone who is named later."""
    known = narrator.known
    if known.spoken_of == known.names:
        return
    has_things = any(OPPONENT in (thing.owner, thing.controller, thing.enchants) for thing in known.things)
    if not has_things and not any(Seated(OPPONENT) in walk(told) for told in (*narrator.story, *narrator.questions)):
        known.seats = [seat for seat in known.seats if seat.name != OPPONENT]
    elif YOU in known.names:
        raise NotUnderstood("I can't tell how many are playing. Say whose each card is.")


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
