"""Of entering, of continuous and replacement effects, and of the numbers that they use."""

from collections.abc import Iterator

from engine.abilities.ability import Ability, Affects, SpellAbility, StaticAbility, TriggeredAbility
from engine.abilities.changes import AddTypes, ModifyPowerToughness, SetTypes
from engine.abilities.effects.permanents import Tap
from engine.abilities.node import Change, mentions, walk
from engine.abilities.patterns import GainsLife
from engine.abilities.quantities import Devotion, StatOf
from engine.abilities.references import Attached, Each
from engine.abilities.replacements import AsItEnters, EnterTapped, Prevent
from engine.abilities.restrictions import CantHappen
from engine.abilities.types import BASIC_LAND_TYPES
from engine.abilities.zones import Zone
from engine.answer.grounds.finding import Finished, finders
from engine.answer.object_claims import RESOLVING
from engine.answer.readings import MANA_VALUE
from engine.answer.shapes import DEVOTION
from engine.citation import Citation
from engine.game.casting_options import LAND_TIMING
from engine.game.effects.counters import NOT_TARGETED, ONLY_EFFECTS
from engine.game.effects.entering import ENTERING_AS_COPY, ENTERS_WITH
from engine.game.events import AbilityTriggered, CountersPut, LifeGain, LifeLoss, Move, TokenCreation
from engine.game.explaining import LOCKED_IN, NEW_LAND_TYPE, NOT_LOCKED_IN
from engine.game.looking_ahead import ENTERING
from engine.game.own_costs import ENOUGH_LIFE
from engine.game.replacement import INSTEAD, ONCE_EACH
from engine.game.replacement_notes import LOOK_AGAIN
from engine.game.subtleties import COPYING, LAST_KNOWN
from engine.game.trigger_notes import EACH_SOURCE

ENTERS_SO = Citation("614.1d", "“Enters tapped” and the like change how a permanent enters; they don't trigger.")
ENTERS_UNTAPPED = Citation("110.5b", "A permanent enters untapped and face up unless something says otherwise.")
WHILE_IT_IS_THERE = Citation("611.3b", "A static ability works only while its permanent is on the battlefield.")
INTRINSIC = Citation("305.6", "Each basic land type gives a land the ability to tap for its color.")
BASIC = Citation("205.4c", "A land is basic only if its type line says Basic, whatever land types it has.")
PREVENTION = Citation("615.1", "A prevention effect stops the damage that it describes, as it would be dealt.")
NO_GAIN = Citation("119.7", "A player who can't gain life gains none, by any means.")


@finders.add
def _of_entering(end: Finished) -> Iterator[Citation]:
    if end.arrivals and end.asks("tapped"):
        own = [ability for _, ability in end.abilities if _says_if_it_enters_tapped(ability)]
        yield from (ENTERS_SO if mentions(ability, EnterTapped) else ENTERS_WITH for ability in own)
        yield ENTERING if own else ENTERS_UNTAPPED
    copies = {move.new for move in end.arrivals if move.new.copied or move.new.token}
    if COPYING in end.cited and any(isinstance(e, AbilityTriggered) and e.subject in copies for e in end.events):
        yield ENTERING_AS_COPY
    if any(obj.copied for obj in end.objects):
        yield COPYING
    if ENTERING_AS_COPY in end.cited and any(
        a.keyword in ("hexproof", "shroud", "protection") for _, a in end.abilities
    ):
        yield NOT_TARGETED


def _says_if_it_enters_tapped(ability: Ability) -> bool:
    return isinstance(ability, StaticAbility) and any(
        isinstance(part, EnterTapped) or (isinstance(part, AsItEnters) and mentions(part, Tap))
        for part in walk(ability)
    )


@finders.add
def _of_lands(end: Finished) -> Iterator[Citation]:
    is_played = any(isinstance(event, Move) and event.verb == "play" for event in end.events)
    if is_played and end.asks("land", "play", "trig"):
        yield LAND_TIMING
    changes = [part for _, a in end.abilities if mentions(a, (AddTypes, SetTypes)) for part in walk(a)]
    typing = [c for c in changes if isinstance(c, AddTypes | SetTypes) and not c.names.isdisjoint(BASIC_LAND_TYPES)]
    if typing:
        yield from (
            (NEW_LAND_TYPE, INTRINSIC) if any(isinstance(c, SetTypes) for c in typing) else (INTRINSIC, NEW_LAND_TYPE)
        )
    if any(isinstance(c, SetTypes) for c in typing) and any("basic" in obj.printed().types for obj in end.objects):
        yield BASIC


@finders.add
def _of_continuous_effects(end: Finished) -> Iterator[Citation]:
    for obj, ability in end.abilities:
        covers_others = isinstance(ability, StaticAbility) and mentions(ability, (Each, Attached))
        if covers_others and mentions(ability, Change) and obj.zone is Zone.BATTLEFIELD:
            yield from (WHILE_IT_IS_THERE, NOT_LOCKED_IN) if obj.gone else (NOT_LOCKED_IN,)
    sweeps = {obj for obj, ability in end.abilities if isinstance(ability, SpellAbility) and _sweeps(ability)}
    resolved = [at for at, event in enumerate(end.events) if isinstance(event, Move) and event.subject in sweeps]
    if resolved and any(event in end.arrivals for event in end.events[resolved[-1] :]):
        yield LOCKED_IN
    if end.asks("power", "toughness", "damage") and _is_resized_in_response(end):
        yield LAST_KNOWN


def _sweeps(ability: Ability) -> bool:
    lasting = [part for part in walk(ability) if isinstance(part, Affects) and mentions(part, Change)]
    return any(isinstance(part.subject, Each) for part in lasting)


def _is_resized_in_response(end: Finished) -> bool:
    return RESOLVING in end.cited and end.has(StatOf) and end.has(ModifyPowerToughness)


@finders.add
def _of_replacement(end: Finished) -> Iterator[Citation]:
    if end.has(Prevent) and end.asks("damage", "life", "die", "survive"):
        yield PREVENTION
    texts = " ".join(ability.text for _, ability in end.abilities)  # 614.16 goes by the wording
    if INSTEAD in end.cited and ("an effect would" in texts or "tokens would be created" in texts):
        yield from [ONLY_EFFECTS] * any(isinstance(event, TokenCreation | CountersPut) for event in end.events)
    if ONCE_EACH in end.cited:
        yield LOOK_AGAIN
    if end.asks("life") and any(isinstance(part, CantHappen) and mentions(part, GainsLife) for part in end.parts):
        yield NO_GAIN


@finders.add
def _of_numbers(end: Finished) -> Iterator[Citation]:
    if end.has(Devotion):
        yield DEVOTION
    if any("mana value" in ability.text and not ability.keyword for _, ability in end.abilities):
        yield MANA_VALUE
    if any(isinstance(event, LifeLoss) and event.how == "payment" for event in end.events) and end.asks("damage"):
        yield ENOUGH_LIFE
    if any(isinstance(event, LifeGain) for event in end.events) and any(
        isinstance(event, AbilityTriggered)
        and isinstance(event.ability, TriggeredAbility)
        and mentions(event.ability.event, GainsLife)
        for event in end.events
    ):
        yield EACH_SOURCE
