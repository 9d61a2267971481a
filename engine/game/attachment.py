"""What an Aura or an Equipment may be attached to (rules 301.5 and 303.4)."""

from collections.abc import Callable

from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.meaning import fits
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Game
from engine.game.trace import Reason, because

CREATURE_EQUIPMENT = Citation("301.5c", "Equipment that is itself a creature can't equip anything.")
CREATURE_AURA = Citation("303.4d", "An Aura can't enchant itself, or anything at all while it is a creature.")
NEITHER = Citation("704.5p", "What is no longer an Aura or Equipment comes off, and stays on the battlefield.")
ENCHANT = Citation("702.5a", "An Aura's enchant ability says what it can be on.")
ILLEGAL_HOST = Citation("303.4c", "An Aura on something that it can't enchant goes to the graveyard.")

unattachable: Hooks[Callable[[Game, GameObject, Entity], Reason | None]] = Hooks()


def why_not_attached(game: Game, attachment: GameObject, host: Entity | None) -> Reason | None:
    now = game.now(attachment)
    if host is None or (host.lost if isinstance(host, Player) else host.gone):
        return because(f"{now.name} is no longer attached to anything")
    if "aura" in now.types:
        context = game.context(attachment)
        suits = all(enchant.quality and fits(enchant.quality, host, context) for enchant in now.keywords("enchant"))
    else:
        on_battlefield = isinstance(host, GameObject) and host.zone is Zone.BATTLEFIELD
        suits = "equipment" in now.types and isinstance(host, GameObject) and on_battlefield
        suits = suits and isinstance(host, GameObject) and "creature" in game.now(host).types
    text = f"{now.name} can't be attached to {game.name(host)}"
    if now.types.isdisjoint({"aura", "equipment"}):
        return because(f"{text}: it isn't an Aura or Equipment", NEITHER)
    if "creature" in now.types and not now.has("reconfigure"):
        return because(f"{text} while it is a creature", CREATURE_AURA if "aura" in now.types else CREATURE_EQUIPMENT)
    if not suits or host is attachment:
        return because(text, *[ILLEGAL_HOST, ENCHANT] * ("aura" in now.types))
    return next(filter(None, (hook(game, attachment, host) for hook in unattachable)), None)
