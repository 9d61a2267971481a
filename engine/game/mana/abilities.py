"""Mana abilities resolve at once, without the stack (rule 605)."""

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.zones import Zone
from engine.game.events import ManaAdded
from engine.game.explaining import explain_characteristics
from engine.game.happening import imagine, run
from engine.game.meaning import match
from engine.game.objects import GameObject
from engine.game.script import Script
from engine.game.state import Context, Game
from engine.game.triggers import listeners


def resolve_mana_ability(ability: ActivatedAbility, context: Context) -> None:
    game = context.game
    source = context.source
    if ability not in game.copiable(source).abilities and source.zone is Zone.BATTLEFIELD:
        explain_characteristics(game, source)
    run(ability.effect, context)
    while waiting := [s for s in game.triggered if isinstance(a := s.context.ability, TriggeredAbility) and a.is_mana]:
        game.triggered.remove(waiting[0])
        assert waiting[0].effect
        run(waiting[0].effect, waiting[0].context)  # 605.4a


def yields(game: Game, source: GameObject, ability: ActivatedAbility) -> dict[tuple[ManaAdded, ...], Script]:
    """What activating the ability could add, with the mana that it triggers, and the choices that do it."""

    def play() -> None:
        run(ability.effect, game.context(source, ability))
        for event in list(game.imagined or ()):
            for listener in listeners(game):
                if listener.ability.is_mana and (roles := match(listener.ability.event, event, listener.context)):
                    context = listener.context.copy()
                    context.roles = roles
                    run(listener.ability.effect, context)

    ways = imagine(game, play)
    return {tuple(event for event in events if isinstance(event, ManaAdded)): script for script, events in ways}
