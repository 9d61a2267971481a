"""What a story plainly implies and doesn't name: a target, what pays a cost, what an Aura is on."""

from collections.abc import Callable

from engine.abilities.ability import (
    Ability,
    ActivatedAbility,
    AdditionalCost,
    AlternativeCost,
    Cost,
    SpellAbility,
    TriggeredAbility,
)
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.flow import If, Later, Modes, Upgrade
from engine.abilities.filters import (
    AllOf,
    AnyOf,
    HasColor,
    HasKeyword,
    HasStatus,
    HasType,
    Not,
    OpponentOf,
    Other,
    places,
)
from engine.abilities.node import Filter, mentions, walk
from engine.abilities.references import IS_YOU, Chosen, Target
from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import Zone
from engine.dispatch import Hooks
from engine.records import replace
from engine.situation.aims import aimed_at, is_hostile, is_kind, types_wanted
from engine.situation.looks import completed
from engine.situation.mentions import Fact, Mention
from engine.situation.model import Activate, Attack, Befall, Block, Cast, Decide, Happening, Pick, Seated
from engine.situation.narration.aiming import abilities_used, face, modes_of
from engine.situation.narrator import Narrator
from engine.situation.phrases.looks import keyword
from engine.situation.questions import Must
from engine.situation.stated import Look

implications: Hooks[Callable[[Narrator], None]] = Hooks()  # what other families take a story to imply


def supply(narrator: Narrator, asked: list[Cast | Activate]) -> None:
    for imply in implications:
        imply(narrator)
    _supply_hosts(narrator)
    told = [play for play in narrator.story if isinstance(play, Cast | Activate)]
    for play in (*told, *asked):
        if isinstance(play.player, Seated):
            is_told = any(play is one for one in told)
            if not play.targets:
                _supply_targets(narrator, play, play.player.name, is_told)
            if is_told and isinstance(play, Cast) and not play.choosing and _is_answered(narrator, play):
                _supply_targets(narrator, play, play.player.name, is_told, of_trigger=True)
            if is_told and not play.paying:
                _supply_means(narrator, play, play.player.name)
    if any(isinstance(question, Must) for question in narrator.questions) and len(narrator.known.seats) == 2:
        narrator.story[:] = [_aimed_at_the_opponent(narrator, happening) for happening in narrator.story]


def _aimed_at_the_opponent(narrator: Narrator, play: Happening) -> Happening:
    """What someone "has to" do is asked with every choice open, but nobody means to edict themselves."""
    if not isinstance(play, Cast | Activate) or play.targets or not isinstance(play.player, Seated):
        return play
    needed = _needed_targets(play, abilities_used(narrator, play))
    if len(needed) != 1 or places(needed[0][0].filter) != {None} or needed[0][1] is not False:
        return play
    return replace(play, targets=(Seated(narrator.known.rival(play.player.name)),))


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
    thing, printed = narrator.known.things[index], narrator.known.printed(index)
    is_out = thing.zone is Zone.BATTLEFIELD or (thing.implied and (printed.is_permanent or not printed.types))
    return is_out and (not types or not printed.types.isdisjoint(types))


def _conditions(test: Filter) -> list[Filter]:
    """All that must hold, taking the first of any alternatives."""
    if isinstance(test, AllOf | AnyOf):
        return [one for part in test.parts[: 1 if isinstance(test, AnyOf) else None] for one in _conditions(part)]
    return [test]


def look_for(test: Filter, zone: Zone) -> Look:
    """An unnamed object that could pass the test. What isn't plain from it stays unknown."""
    parts = _conditions(test)
    types = tuple(dict.fromkeys(part.name for part in parts if isinstance(part, HasType)))
    colors = frozenset(part.color for part in parts if isinstance(part, HasColor))
    denied = [part.part for part in parts if isinstance(part, Not)]
    lacks = [part.color for part in denied if isinstance(part, HasColor)]
    lacks += [part.name for part in denied if isinstance(part, HasType) and not CARD_TYPES.intersection(types)]
    abilities = tuple(a for part in parts if isinstance(part, HasKeyword) for a in keyword(part.name) or ())
    noun = "permanent" if zone is Zone.BATTLEFIELD else "card"
    sayable = tuple(name for name in lacks if len(name) == 1 or name in ("creature", "land", "artifact"))
    return completed(Look(types, colors or None, abilities=abilities, noun=noun, lacks=sayable))


def _introduce(narrator: Narrator, test: Filter, owner: str, zone: Zone, count: int) -> str:
    look, is_tapped = look_for(test, zone), HasStatus("tapped") in _conditions(test)
    mention = Mention(look, count=count, facts=(Fact("tapped", True),) * is_tapped)
    narrator.known.introduce(mention, owner, zone)
    return narrator.known.name_of(look)


def _zone_of(test: Filter) -> Zone | None:
    zones = places(test) or {Zone.BATTLEFIELD}
    return next(iter(zones)) if len(zones) == 1 else None


def _needed_targets(play: Cast | Activate, abilities: list[Ability]) -> list[tuple[Target, bool | None]]:
    """Each with whether players aim it at their own things."""
    needed: list[tuple[Target, bool | None]] = []
    for ability in abilities:
        if not isinstance(ability, SpellAbility | ActivatedAbility | TriggeredAbility):
            needed += [(Target(test), None) for test in aimed_at([ability])]
            continue
        for part in (ability, *modes_of(ability, play.options)):
            found = walk(part, skip=(Modes, Later, Ability, Upgrade) + (If,) * bool(getattr(play, "ways", ())))
            aims = [aim for aim in dict.fromkeys(found) if isinstance(aim, Target) and isinstance(aim.least, int)]
            needed += [(aim, is_kind(part) if len(aims) == 1 else None) for aim in aims if aim.least]
    return needed


def _is_answered(narrator: Narrator, cast: Cast) -> bool:
    """Whether its trigger is said to be on the stack, which it wouldn't be without a target."""
    whens = [told.when for told in narrator.story] + [question.when for question in narrator.questions]
    return any(when.order == "trigger" and when.answering in (None, cast.card) for when in whens)


def _supply_targets(
    narrator: Narrator, play: Cast | Activate, player: str, is_told: bool, of_trigger: bool = False
) -> None:
    """What is cast had something to target, though the story names nothing."""
    known, source = narrator.known, play.card if isinstance(play, Cast) else play.source
    printed, abilities = face(narrator, source), abilities_used(narrator, play)
    if of_trigger:
        abilities = [a for a in printed.abilities if isinstance(a, TriggeredAbility) and " enters" in a.text]
    if (isinstance(play, Activate) and abilities[1:]) or "overload" in getattr(play, "ways", ()):
        return
    others = [i for i in range(len(known.things)) if i not in getattr(source, "things", ())]
    pointing = [*narrator.questions, *(told for told in narrator.story if isinstance(told, Decide | Befall))]
    singled_out = {i for one in pointing for part in walk(one) if isinstance(part, Pick) for i in part.things}
    for aim, is_friendly in _needed_targets(play, abilities):
        zone, wanted, parts = _zone_of(aim.filter), types_wanted(aim.filter), _conditions(aim.filter)
        is_friendly = not is_hostile(printed) if "aura" in printed.types else is_friendly
        is_restricted = any(IS_YOU in walk(part) for part in parts)
        if is_restricted:
            is_friendly = not any(mentions(part, (Not, OpponentOf)) and IS_YOU in walk(part) for part in parts)
        owner = player if is_friendly else known.rival(player)
        if zone is Zone.BATTLEFIELD and not (known.makes_tokens and _comes_later(narrator, play)):
            there = [i for i in others if _is_there(narrator, i, wanted) and not _is_yet_to_come(narrator, i, play)]
            # A player who has only their own creature out doesn't mean to destroy it.
            is_sided = is_told and (is_restricted or (is_friendly is False and singled_out.isdisjoint(there)))
            is_missing = not any(known.controller(i) == owner or not is_sided for i in there)
            is_missing &= is_told or bool(wanted)
            is_missing &= not (isinstance(play, Activate) and is_friendly and printed.types.intersection(wanted))
        elif zone is Zone.GRAVEYARD and is_told:
            is_missing = not _could_be_buried(narrator, play, others, wanted)
        else:
            continue
        is_missing &= not (zone is Zone.BATTLEFIELD and known.lacks(owner, tuple(wanted)))
        if is_missing and zone and not any(isinstance(p, HasStatus) and p.status != "tapped" for p in parts):
            assert isinstance(aim.least, int)
            what = _introduce(narrator, aim.filter, owner, zone, aim.least)
            known.assume(f"There is some {what} for {printed.name} to target")


def _is_yet_to_come(narrator: Narrator, index: int, play: Cast | Activate) -> bool:
    at = next((n for n, told in enumerate(narrator.story) if told is play), None)
    later = narrator.story[at - bool(play.when.order) :] if at else narrator.story[: 0 if at is None else None]
    return any(cast in later for cast in narrator.casts_of(index)[:1])


def _comes_later(narrator: Narrator, play: Cast | Activate) -> bool:
    """Whether something happens before it, which might have made what it needs."""
    return bool(narrator.story) and narrator.story[0] is not play


def _could_be_buried(narrator: Narrator, play: Cast | Activate, others: list[int], wanted: list[str]) -> bool:
    known = narrator.known
    earlier = narrator.story[: next((at for at, told in enumerate(narrator.story) if told is play), None)]
    is_eventful = any(isinstance(told, Cast | Activate | Befall | Attack | Block) for told in earlier)
    fitting = [i for i in others if not wanted or not known.printed(i).types.isdisjoint(wanted)]
    return any(is_eventful or known.things[i].zone is Zone.GRAVEYARD for i in fitting)


def _costs(printed: Characteristics, play: Cast | Activate, abilities: list[Ability]) -> list[Cost]:
    if isinstance(play, Activate):
        return [a.cost for a in abilities if isinstance(a, ActivatedAbility)] if len(abilities) == 1 else []
    extras = [a for a in printed.abilities if isinstance(a, AdditionalCost) and not a.others]
    paid = [a.cost for a in extras if not a.optional or a.keyword in play.ways]
    others = [a for a in printed.abilities if isinstance(a, AlternativeCost)]
    return paid + [a.cost for a in others if (a.keyword or "alternative cost") in play.ways and not a.discount]


def _supply_means(narrator: Narrator, play: Cast | Activate, player: str) -> None:
    """A cost is said to be paid, so there was something to pay it with."""
    known, source = narrator.known, play.card if isinstance(play, Cast) else play.source
    printed = face(narrator, source)
    if player in known.all_listed or (known.makes_tokens and _comes_later(narrator, play)):
        return
    own = [i for i in range(len(known.things)) if known.controller(i) == player]
    own = [i for i in own if isinstance(play, Activate) or i not in getattr(source, "things", ())]
    own = [i for i in own if not any(i in getattr(aim, "things", ()) for aim in play.targets) or Pick((i,)) == source]
    for cost in _costs(printed, play, abilities_used(narrator, play)):
        for needed in (part for part in walk(cost) if isinstance(part, Chosen) and isinstance(part.least, int)):
            zone, wanted = _zone_of(needed.filter), types_wanted(needed.filter)
            look = look_for(needed.filter, zone or Zone.HAND)
            if zone is Zone.BATTLEFIELD:
                is_other = mentions(needed.filter, Other) or HasStatus("tapped") in walk(needed.filter)
                able = [i for i in own if not (is_other and Pick((i,)) == source) and _is_there(narrator, i, wanted)]
                is_missing = not any(known.printed(i).types.issuperset(look.types) or wanted[1:] for i in able)
                is_missing &= not (able and _comes_later(narrator, play))
            elif zone is Zone.GRAVEYARD:
                is_missing = not _could_be_buried(narrator, play, [i for i in own if Pick((i,)) != source], wanted)
            else:
                seat = known.seats[known.names.index(player)]
                is_known = Zone.HAND in (*seat.listed_zones, *dict(seat.sizes))
                is_known |= any(known.things[i].zone is Zone.HAND and not known.things[i].implied for i in own)
                is_missing = zone is Zone.HAND and not is_known and bool(look.types or look.colors)
            is_missing &= not (zone is Zone.BATTLEFIELD and known.lacks(player, look.types))
            if is_missing and zone and needed.least and isinstance(needed.least, int):
                what = _introduce(narrator, needed.filter, player, zone, needed.least)
                known.assume(f"There is some {what} to pay for {printed.name} with")
