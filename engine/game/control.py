"""Changes of control, and the "summoning sickness" rule (302.6)."""

from engine.citation import Citation
from engine.game.happening import after_changes
from engine.game.objects import GameObject
from engine.game.state import Game

SUMMONING_SICKNESS = Citation("302.6", "A creature can't attack or use {T} or {Q} until you start a turn with it.")
CONTROL_LAYER = Citation("613.1b", "Effects that change control apply in layer 2.")


def is_new(game: Game, permanent: GameObject) -> bool:
    """Whether its controller has had it for less than the whole of their most recent turn."""
    return permanent.controlled_since >= max(1, game.controller(permanent).latest_turn)


def remove_from_combat(game: Game, permanent: GameObject) -> None:
    game.combat.attackers.pop(permanent, None)
    game.combat.blockers.pop(permanent, None)
    game.combat.blocked.discard(permanent)


@after_changes.add
def _notice_changes_of_control(game: Game) -> None:
    for permanent in game.battlefield:
        controller = game.controller(permanent)
        if controller is not permanent.latest_controller:
            if permanent.latest_controller:
                game.note(controller.does(f"gain control of {game.name(permanent)}"), CONTROL_LAYER)
                remove_from_combat(game, permanent)  # 506.4
            permanent.latest_controller = controller
            permanent.controlled_since = 0 if game.setting_up else game.turn
    for creature in [*game.combat.attackers, *game.combat.blockers]:
        if creature.gone:
            # Its last known information includes its part in combat.
            creature.memory |= dict.fromkeys(game.combat.parts_of(creature), True)
        if creature.gone or "creature" not in game.now(creature).types:
            remove_from_combat(game, creature)
