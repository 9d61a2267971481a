"""What is true for only a moment: some rules take no notice of it, and others do."""

from dataclasses import dataclass, field

from engine.citation import Citation
from engine.game.events import Event
from engine.game.happening import after_changes
from engine.game.objects import Entity, Player
from engine.game.state import Game
from engine.game.state_based import WHEN_CHECKED, actions

NOT_MEANWHILE = Citation("704.4", "State-based actions ignore what is true only in the middle of a resolution.")


@dataclass(slots=True)
class _Doomed:
    """Those that would have died or lost, had the game checked since it last did."""

    entities: dict[Entity, str] = field(default_factory=dict)


def _doom(game: Game, entity: Entity) -> str:
    if isinstance(entity, Player):
        return f"have {entity.life} life" * (entity.life <= 0)
    now = game.now(entity)
    if now.toughness is None or "creature" not in now.types or now.toughness > entity.damage:
        return ""
    return "lethal damage" if now.toughness > 0 else f"toughness {now.toughness}"


@after_changes.add
def _watch(game: Game) -> None:
    if game.stack and not game.complete:
        for entity in list[Entity]((*game.players, *game.battlefield)):
            if doom := _doom(game, entity):
                game.kept(_Doomed).entities.setdefault(entity, doom)


@actions.add
def _explain_escapes(game: Game) -> list[Event]:
    doomed = game.kept(_Doomed).entities
    for entity, doom in doomed.items():
        if not _doom(game, entity) and (isinstance(entity, Player) or not entity.gone):
            had = entity.does(doom) if isinstance(entity, Player) else f"{game.name(entity)} has {doom}"
            game.explain(f"{had} for a moment, but not when the game next checks", WHEN_CHECKED, NOT_MEANWHILE)
    doomed.clear()
    return []
