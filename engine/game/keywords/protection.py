"""Hexproof (702.11), shroud (702.18), protection (702.16) and umbra armor (702.89)."""

from collections.abc import Iterator

from engine.abilities.ability import ActivatedAbility, Affects, Keyword, StaticAbility, TriggeredAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.combat import HasColorOf
from engine.abilities.filters import ANYTHING, HasColor, HasType
from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.multiplayer import OutsideIdentity
from engine.abilities.node import Filter, walk
from engine.abilities.patterns import DealsDamage
from engine.abilities.protection import (
    ANY_ABILITY,
    CantBeTargeted,
    ChooseProtection,
    ChosenProtection,
    IgnoresGuard,
    PlayerHas,
    StaysAttached,
    WardDoesntTrigger,
)
from engine.abilities.replacements import Prevent, Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import plural
from engine.game.attachment import unattachable
from engine.game.choices import choose_word
from engine.game.combat.blocking import RESTRICTIONS, unblockable
from engine.game.events import Damage, Event
from engine.game.meaning import fits, perform, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.replacement import CANT_WINS, inherent_replacements
from engine.game.state import Context, Game, InForce
from engine.game.targets import untargetable
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because
from engine.game.triggers import trigger_counts

HEXPROOF = Citation("702.11b", "Opponents' spells and abilities can't target a permanent with hexproof.")
PLAYER_HEXPROOF = Citation("702.11c", "Opponents' spells and abilities can't target a player with hexproof.")
SHROUD = Citation("702.18a", "Nothing can target something with shroud.")
NO_TARGETING = Citation("702.16b", "Protection stops targeting by spells and sources of that quality.")
NO_ENCHANTING = Citation("702.16c", "Protection keeps off Auras of that quality.")
NO_EQUIPPING = Citation("702.16d", "Protection keeps off Equipment of that quality.")
NO_DAMAGE = Citation("702.16e", "Protection prevents all damage from sources of that quality.")
NO_BLOCKING = Citation("702.16f", "An attacker with protection can't be blocked by creatures of that quality.")


def _grants(affects: Affects, keyword: Keyword) -> bool:
    return any(one is keyword for part in affects.parts if isinstance(part, AddAbilities) for one in part.abilities)


def _granters(game: Game, permanent: GameObject, keyword: Keyword) -> Iterator[Context]:
    """The spells and abilities that give a permanent this instance of a keyword."""
    for effect in game.lasting:
        if permanent in (effect.fixed or ()) and _grants(effect.affects, keyword):
            yield effect.context
    for source in game.battlefield:
        for ability in game.now(source).abilities:
            for affects in ability.effects if isinstance(ability, StaticAbility) else ():
                if affects.subject and _grants(affects, keyword):
                    context = game.context(source, ability)
                    yield from [context] * (permanent in refer(affects.subject, context))


def _guards(game: Game, entity: Entity, name: str) -> Iterator[tuple[Filter | None, Context]]:
    """The quality of each instance of a keyword, and the context in which to read it."""
    if isinstance(entity, Player):
        yield from (
            (one.rule.quality, one.context) for one in rules_on(game, entity, PlayerHas) if one.rule.keyword == name
        )
    elif entity.zone is Zone.BATTLEFIELD:
        for keyword in game.now(entity).keywords(name):
            # These qualities are read for whatever grants the keyword.
            is_chosen = isinstance(keyword.quality, ChosenProtection | OutsideIdentity | HasColorOf)
            granters = list(_granters(game, entity, keyword)) if is_chosen else []
            yield from ((keyword.quality, context) for context in granters or [game.context(entity)])


def guarded(game: Game, entity: Entity, keyword: str, source: GameObject) -> bool:
    """Whether a permanent or player has the keyword, with no quality or with one that the source has."""
    return any(not quality or fits(quality, source, context) for quality, context in _guards(game, entity, keyword))


def _is_ability(context: Context) -> bool:
    return isinstance(context.ability, ActivatedAbility | TriggeredAbility)


def _is_hexproof(entity: Entity, context: Context) -> bool:
    guards = _guards(context.game, entity, "hexproof")
    from_abilities = any(quality == ANY_ABILITY for quality, _ in guards) and _is_ability(context)
    return from_abilities or guarded(context.game, entity, "hexproof", context.source)


@untargetable.add
def _targeting(entity: Entity, context: Context) -> Reason | None:
    game, source, player = context.game, context.source, context.controller
    waivers = rules_on(game, entity, IgnoresGuard)
    ignored = [waiver.rule.keyword for waiver in waivers if fits(waiver.rule.by, player, waiver.context)]
    if "shroud" not in ignored and guarded(game, entity, "shroud", source):
        return because(f"{_has(game, entity)} shroud", SHROUD)
    if "hexproof" not in ignored and game.controller(entity) is not player and _is_hexproof(entity, context):
        return because(f"{_has(game, entity)} hexproof", PLAYER_HEXPROOF if isinstance(entity, Player) else HEXPROOF)
    if guarded(game, entity, "protection", source):
        return because(f"{_has(game, entity)} protection from {game.name(source)}", NO_TARGETING)
    for ban in rules_on(game, entity, CantBeTargeted):
        test = ban.rule.ability_source if _is_ability(context) else ban.rule.spell
        if test and fits(ban.rule.by, player, ban.context) and fits(test, source, ban.context):
            return because(
                f"{game.name(source)} can't target {game.name(entity)}, because of {ban.context.cause}", CANT_WINS
            )
    return None


@trigger_counts.add
def _silence_ward(context: Context, times: int) -> int:
    for ban in rules_on(context.game, context.source, WardDoesntTrigger) if context.cause == "ward" else ():
        context.game.explain(f"Ward doesn't trigger, because of {ban.context.cause}", CANT_WINS)
        return 0
    return times


def _has(game: Game, entity: Entity) -> str:
    return entity.does("have") if isinstance(entity, Player) else f"{game.name(entity)} has"


def _own_share(game: Game, aura: GameObject, host: Entity) -> int:
    """How many of the host's protections from this Aura are ones that it gives and is excused from."""
    if aura.attached_to is not host or not rules_on(game, aura, StaysAttached):
        return 0
    parts = [part for ability in game.now(aura).abilities for part in walk(ability)]
    given = [one for one in parts if isinstance(one, Keyword) and one.keyword == "protection"]
    return sum(fits(one.quality or ANYTHING, aura, game.context(aura)) for one in given)


@unattachable.add
def _attaching(game: Game, attachment: GameObject, host: Entity) -> Reason | None:
    guards = _guards(game, host, "protection")
    count = sum(fits(quality or ANYTHING, attachment, context) for quality, context in guards)
    if not count or count <= _own_share(game, attachment, host):
        return None
    rule = NO_ENCHANTING if "aura" in game.now(attachment).types else NO_EQUIPPING
    return because(f"{_has(game, host)} protection from {game.name(attachment)}", rule)


@unblockable.add
def _blocking(game: Game, blocker: GameObject, attacker: GameObject) -> Reason | None:
    text = f"{game.name(attacker)} has protection from {game.name(blocker)}"
    return because(text, NO_BLOCKING, RESTRICTIONS) if guarded(game, attacker, "protection", blocker) else None


@inherent_replacements.add
def _damage(game: Game, event: Event) -> Iterator[InForce[Replacement]]:
    if isinstance(event, Damage) and guarded(game, event.subject, "protection", event.source):
        holder = event.subject if isinstance(event.subject, GameObject) else event.source
        context = game.context(holder, Keyword(keyword="protection", rule=NO_DAMAGE), game.controller(event.subject))
        yield InForce(Replacement(DealsDamage(ANYTHING), None, Prevent()), context, key=(event.subject, "protection"))


@perform.register
def _(effect: ChooseProtection, context: Context) -> list[Event]:
    qualities: dict[str, Filter] = {name: HasColor(letter) for name, letter in COLOR_LETTERS.items()}
    if effect.other:
        qualities[plural(effect.other.name) if isinstance(effect.other, HasType) else "colorless"] = effect.other
    word = choose_word(context.game, context.actor, list(qualities), "choose protection from {}")
    context.memory["protection"] = qualities[word]
    return []


@fits.register
def _(test: ChosenProtection, entity: Entity, context: Context) -> bool:
    quality = context.memory.get("protection")
    return isinstance(quality, Filter) and fits(quality, entity, context)
