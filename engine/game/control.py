"""Changes of control, and the "summoning sickness" rule (302.6)."""

from engine.citation import Citation
from engine.game.happening import after_changes
from engine.game.objects import GameObject
from engine.game.state import Game

SUMMONING_SICKNESS = Citation("302.6", "A creature can't attack or use {T} or {Q} until you start a turn with it.")
OUT_OF_COMBAT = Citation("506.4", "A creature removed from combat is no longer attacking, blocking or blocked.")
CONTROL_LAYER = Citation("613.1b", "Effects that change control apply in layer 2.")


def is_new(game: Game, permanent: GameObject) -> bool:
    """Whether its controller has had it for less than the whole of their most recent turn."""
    return permanent.controlled_since >= max(1, game.controller(permanent).latest_turn)


def remove_from_combat(game: Game, permanent: GameObject) -> None:
    game.combat.attackers.pop(permanent, None)
    game.combat.blockers.pop(permanent, None)
    game.combat.blocked.discard(permanent)


def _leave_combat(game: Game, permanent: GameObject, why: str) -> None:
    if game.combat.parts_of(permanent):
        game.explain(f"{game.name(permanent)} {why}, so it leaves combat", OUT_OF_COMBAT)
    remove_from_combat(game, permanent)


@after_changes.add
def _notice_changes_of_control(game: Game) -> None:
    for permanent in game.battlefield:
        controller = game.controller(permanent)
        if controller is not permanent.latest_controller:
            if permanent.latest_controller:
                game.note(controller.does(f"gain control of {game.name(permanent)}"), CONTROL_LAYER)
                _leave_combat(game, permanent, "changes control")
            permanent.latest_controller = controller
            permanent.controlled_since = 0 if game.setting_up else game.turn
    for creature in [*game.combat.attackers, *game.combat.blockers]:
        if creature.gone:
            # Its last known information includes its part in combat.
            creature.memory |= dict.fromkeys(game.combat.parts_of(creature), True)
            remove_from_combat(game, creature)
        elif "creature" not in game.now(creature).types:
            _leave_combat(game, creature, "stops being a creature")
