"""Hexproof (702.11), shroud (702.18) and protection (702.16)."""

from collections.abc import Iterator

from engine.abilities.ability import Keyword
from engine.abilities.filters import ANYTHING
from engine.abilities.patterns import DealsDamage
from engine.abilities.replacements import Prevent, Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.attachment import unattachable
from engine.game.combat.blocking import RESTRICTIONS, unblockable
from engine.game.events import Damage, Event
from engine.game.meaning import fits
from engine.game.objects import Entity, GameObject
from engine.game.replacement import inherent_replacements
from engine.game.state import Context, Game, InForce
from engine.game.targets import untargetable
from engine.game.trace import Reason, because

HEXPROOF = Citation("702.11b", "Opponents' spells and abilities can't target a permanent with hexproof.")
SHROUD = Citation("702.18a", "Nothing can target something with shroud.")
NO_TARGETING = Citation("702.16b", "Protection stops targeting by spells and sources of that quality.")
NO_ENCHANTING = Citation("702.16c", "Protection keeps off Auras of that quality.")
NO_EQUIPPING = Citation("702.16d", "Protection keeps off Equipment of that quality.")
NO_DAMAGE = Citation("702.16e", "Protection prevents all damage from sources of that quality.")
NO_BLOCKING = Citation("702.16f", "An attacker with protection can't be blocked by creatures of that quality.")


def guarded(game: Game, entity: Entity, keyword: str, source: GameObject) -> bool:
    """Whether a permanent has the keyword, with no quality or with one that the source has."""
    if not isinstance(entity, GameObject) or entity.zone is not Zone.BATTLEFIELD:
        return False
    instances = game.now(entity).keywords(keyword)
    return any(not k.quality or fits(k.quality, source, game.context(entity)) for k in instances)


@untargetable.add
def _targeting(entity: Entity, context: Context) -> Reason | None:
    game, source = context.game, context.source
    if guarded(game, entity, "shroud", source):
        return because(f"{game.name(entity)} has shroud", SHROUD)
    if guarded(game, entity, "hexproof", source) and game.controller(entity) is not context.controller:
        return because(f"{game.name(entity)} has hexproof", HEXPROOF)
    if guarded(game, entity, "protection", source):
        return because(f"{game.name(entity)} has protection from {game.name(source)}", NO_TARGETING)
    return None


@unattachable.add
def _attaching(game: Game, attachment: GameObject, host: Entity) -> Reason | None:
    rule = NO_ENCHANTING if "aura" in game.now(attachment).types else NO_EQUIPPING
    protected = guarded(game, host, "protection", attachment)
    return because(f"{game.name(host)} has protection from {game.name(attachment)}", rule) if protected else None


@unblockable.add
def _blocking(game: Game, blocker: GameObject, attacker: GameObject) -> Reason | None:
    text = f"{game.name(attacker)} has protection from {game.name(blocker)}"
    return because(text, NO_BLOCKING, RESTRICTIONS) if guarded(game, attacker, "protection", blocker) else None


@inherent_replacements.add
def _damage(game: Game, event: Event) -> Iterator[InForce[Replacement]]:
    if isinstance(event, Damage) and guarded(game, event.subject, "protection", event.source):
        assert isinstance(event.subject, GameObject)
        context = game.context(event.subject, Keyword(keyword="protection", rule=NO_DAMAGE))
        yield InForce(Replacement(DealsDamage(ANYTHING), None, Prevent()), context, key=(event.subject, "protection"))
