"""How things stand when the story begins, in plain words."""

from collections.abc import Callable, Iterator
from itertools import groupby

from engine.abilities.changes import AddAbilities
from engine.abilities.mana import COLOR_NAMES, braced
from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import counted, listed, spelled, third_person
from engine.records import replace
from engine.situation.looks import ability_words, look_words
from engine.situation.model import (
    Pick,
    Situation,
)
from engine.situation.stated import MARKS, OPPONENT, YOU, Look, Seat, Thing


def player_words(name: str) -> str:
    return {YOU: "you", OPPONENT: "your opponent"}.get(name, name)


def possessive(name: str) -> str:
    return "your" if name == YOU else f"{player_words(name)}'s"


def conjugated(name: str, predicate: str) -> str:
    return f"{player_words(name)} {predicate if name == YOU else third_person(predicate)}"


def stated(situation: Situation, ref: Callable[[Ref], str]) -> Iterator[str]:
    things, seats = situation.things, {seat.name: seat for seat in situation.seats}
    stated = [(i, thing) for i, thing in enumerate(things) if not thing.implied and thing.zone is not Zone.OUTSIDE]
    for (owner, zone, at_bottom), group in groupby((thing for _, thing in stated), _place):
        each = [indefinite(thing) for thing in group]
        if zone is Zone.LIBRARY and zone in seats[owner].listed_zones:
            yield (
                f"{possessive(owner)} library is, from the top, {', then '.join(each)}"
                + ", shuffled" * seats[owner].shuffled
            )
        elif zone is Zone.LIBRARY and at_bottom:
            yield conjugated(owner, f"have {listed(each)} on the bottom of the library")
        elif zone is Zone.LIBRARY:
            yield conjugated(owner, f"have {listed(each)} on top of the library")
        elif zone is Zone.BATTLEFIELD:
            yield conjugated(owner, f"control {listed(each)}")
        else:
            where = zone if zone in (Zone.HAND, Zone.EXILE) else f"the {zone}"
            together = "" if situation.complete or not each[1:] else ", all" if each[2:] else ", both"
            yield conjugated(owner, f"have {listed(each)}{together} in {where}")
    for index, thing in stated:
        it = f"{ref(Pick((index,), count=thing.count))} {'is' if thing.count == 1 else 'are'}"
        if thing.attached_to is not None:
            yield f"{it} attached to {ref(Pick((thing.attached_to,)))}"
        if thing.enchants:
            yield f"{it} enchanting {player_words(thing.enchants)}"
        for at, other in stated[: stated.index((index, thing))] if thing.pair else ():
            yield from [f"{it} paired with {ref(Pick((at,)))}"] if other.pair == thing.pair else ()
        for look in thing.seems:
            if look == Look(abilities=look.abilities):
                has = "has" if thing.count == 1 else "have"
                yield f"{ref(Pick((index,), count=thing.count))} {has} {ability_words(look.abilities)} as a result"
            else:
                yield f"{it} currently {claim_words(look)}"
        if thing.exiled_with is not None:
            yield f"{it} exiled with {ref(Pick((thing.exiled_with,)))}"
        if thing.copy_of is not None:
            original = things[thing.copy_of]
            is_there = original.zone is not Zone.OUTSIDE
            yield f"{it} a copy of {ref(Pick((thing.copy_of,))) if is_there else indefinite(original)}"
    for seat in seats.values():
        if Zone.LIBRARY in seat.listed_zones and not any(
            (t.owner, t.zone) == (seat.name, Zone.LIBRARY) for t in things
        ):
            yield f"{possessive(seat.name)} library is empty"
    for seat in situation.seats:
        yield from _facts_of(seat)


def _place(thing: Thing) -> tuple[str, Zone, bool]:
    return thing.controller or thing.owner, thing.zone, thing.at_bottom


def claim_words(look: Look) -> str:
    if look == Look(colors=look.colors):
        return listed([COLOR_NAMES[color] for color in sorted(look.colors or ())] or ["colorless"])
    return _with_article(look_words(look if look.types or look.size else replace(look, noun="permanent")))


def _with_article(name: str) -> str:
    return f"{'an' if name[0] in 'aeiouAEIOU8' else 'a'} {name}"


def name_words(what: NamedCard | Look, several: bool) -> str:
    return what.name if isinstance(what, NamedCard) else look_words(what, several)


def indefinite(thing: Thing) -> str:
    status = "tapped " * thing.tapped
    name = status + name_words(thing.what, thing.count > 1)
    if thing.count > 1:
        name = f"{spelled(thing.count)} {name}"
    elif status or isinstance(thing.what, Look):
        name = _with_article(name)
    facts = [f"with {counted(count, f'{kind} counter')}" for kind, count in thing.counters]
    facts += [f"with {thing.damage} damage"] * bool(thing.damage) + ["with nothing imprinted"] * thing.nothing_exiled
    facts += [f"with {ability_words(change.abilities)}" for change in thing.changes if isinstance(change, AddAbilities)]
    facts += ["that entered this turn"] * thing.new + ["that is face down"] * thing.face_down
    facts += [f"that {MARKS[mark]}" for mark in thing.marks]
    facts += [f"that was cast with X={thing.x} earlier"] * (thing.x is not None)
    facts += [f'naming "{thing.chosen}"'] * bool(thing.chosen)
    facts += [f"owned by {player_words(thing.owner)}"] * bool(thing.controller)
    if thing.commander and not (isinstance(thing.what, Look) and thing.what.noun == "commander"):
        facts.append(f"as {possessive(thing.owner)} commander")
    facts += [f"already cast {counted(thing.casts, 'time')}"] * bool(thing.casts)
    facts += [f"that has dealt {amount} commander damage to {player_words(to)}" for to, amount in thing.damage_dealt]
    return " ".join([name, *facts])


def _facts_of(seat: Seat) -> Iterator[str]:
    facts = [f"are at {seat.life} life"] * (seat.life is not None)
    facts += [f"have {counted(seat.poison, 'poison counter')}"] * bool(seat.poison)
    facts += ["have no other mana"] * seat.no_other_mana + ["are the monarch"] * seat.monarch
    facts += [f"have no other cards in {zone}" for zone in seat.listed_zones if zone is not Zone.LIBRARY]
    facts += [f"have {count} card{'s' * (count != 1)} in {zone}" for zone, count in seat.sizes]
    facts += [f"have {braced(seat.pool)} floating"] * bool(seat.pool)
    facts += [f"have {count} devotion to {COLOR_NAMES[color]}" for color, count in seat.devotion]
    facts += [f"have {counted(count, f'{kind} counter')}" for kind, count in seat.counters]
    facts += ["have the city's blessing"] * seat.blessed + [f"have speed {seat.speed}"] * bool(seat.speed)
    facts += [f"have {name}" for name in seat.abilities]
    facts += [f"have a storm count of {seat.spells_cast}"] * bool(seat.spells_cast)
    yield from (conjugated(seat.name, fact) for fact in facts)
    if seat.spells_last_turn is not None:
        yield f"{player_words(seat.name)} cast {counted(seat.spells_last_turn, 'spell')} in all last turn"
    if seat.buried_types:
        yield f"there are {seat.buried_types} card types in graveyards"
    if seat.daytime:
        yield f"it is {seat.daytime}"
