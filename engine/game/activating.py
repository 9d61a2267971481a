"""Activating abilities (rule 602)."""

from collections.abc import Callable, Iterable

from engine.abilities.ability import ActivatedAbility
from engine.dispatch import Hooks
from engine.english import listed
from engine.game.activation_limits import ACTIVATING, LOYALTY_TIMING, not_a_mana_ability, why_not_activate
from engine.game.casting import choose_x
from engine.game.costs import has_x, pay
from engine.game.errors import Illegal
from engine.game.events import AbilityActivated
from engine.game.happening import happen, run
from engine.game.mana.activation_cost import activation_bill, with_imposed_costs
from engine.game.mana.payment import activate_mana_ability
from engine.game.objects import GameObject, Player
from engine.game.stack import announce_targets, push_ability
from engine.game.state import Game, Stacked
from engine.game.targets import choose_modes, choose_targets
from engine.game.ways import Plan

# Special actions that a story words as activating, such as turning a permanent face up (116.2b).
special_actions: Hooks[Callable[[Game, GameObject], Iterable[ActivatedAbility]]] = Hooks()


def activated_abilities(game: Game, source: GameObject) -> list[ActivatedAbility]:
    own = [a for a in game.now(source).abilities if isinstance(a, ActivatedAbility) and source.zone in a.zones]
    return own + [action for hook in special_actions for action in hook(game, source)]


def activate(game: Game, player: Player, source: GameObject, ability: ActivatedAbility, plan: Plan) -> None:
    context = game.context(source, ability, player)
    if has_x(ability.cost):
        context.x = choose_x(context, plan.x, ability.cost)
    if ability.keyword in ("turn face up", "end the effect"):
        if game.controller(source) is not player:
            raise Illegal(player.does(f"don't control {game.name(source)}"), *context.keyword_rules)
        pay(ability.cost, context)
        run(ability.effect, context)
        return
    if reason := why_not_activate(ability, context):
        raise reason.refusal()
    source.singled_out = True
    activated = AbilityActivated(source, ability, player)
    if ability.is_mana:
        if plan.targets:
            raise Illegal(f"{game.name(source)}'s mana ability has no targets")
        activate_mana_ability(ability, context)
        return
    context.memory["activation"] = activated
    obj = push_ability(game, Stacked(context, ability.effect))
    choose_modes(ability.effect, context)
    targets = choose_targets(ability.effect, context, plan.targets)
    aimed = f" targeting {listed(map(game.name, targets))}" if targets else ""
    rules = [*filter(None, [ability.rule]), *[LOYALTY_TIMING] * (ability.cost.loyalty is not None), ACTIVATING]
    rules[-1:-1] = not_a_mana_ability(ability)
    game.note(player.does(f"activate {game.name(source)}{aimed}"), *rules, event=activated)
    pay(
        with_imposed_costs(ability, context),
        context,
        activation_bill(ability, context, explain=True),
        ("activate", source),
    )
    happen(game, [activated, *announce_targets(game, obj, targets)])
