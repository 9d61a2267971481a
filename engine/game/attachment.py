"""What an Aura or an Equipment may be attached to (rules 301.5 and 303.4)."""

from collections.abc import Callable

from engine.abilities.zones import Zone
from engine.dispatch import Hooks
from engine.game.meaning import fits
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Game
from engine.game.trace import Reason, because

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
    if not suits or host is attachment or ("creature" in now.types and not now.has("reconfigure")):
        return because(f"{now.name} can't be attached to {game.name(host)}")
    return next(filter(None, (hook(game, attachment, host) for hook in unattachable)), None)
