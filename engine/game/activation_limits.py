"""Whether a player may begin to activate an ability (602.5, 606.3)."""

from collections.abc import Callable

from engine.abilities.ability import ActivatedAbility, Unread
from engine.abilities.activating import Activators, EquipsAnyTime, ExtraActivationCost, LoyaltyLeeway
from engine.abilities.conditions import SorceryTiming
from engine.abilities.effects.mana import AddMana
from engine.abilities.node import mentions
from engine.abilities.quantities import Sum
from engine.abilities.restrictions import CantActivate
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.events import AbilityActivated
from engine.game.meaning import fits, holds
from engine.game.own_costs import why_unpayable
from engine.game.replacement import CANT_WINS
from engine.game.state import Context
from engine.game.subtleties import remark
from engine.game.targets import unread
from engine.game.terms.conditions import has_sorcery_timing
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because
from engine.records import replace

ACTIVATING = Citation("602.2", "Only an object's controller can activate its abilities, by paying their costs.")
PROHIBITED = Citation("602.5", "An ability can't be activated while something prohibits it.")
AS_A_SORCERY = Citation("602.5d", "“Only as a sorcery” means in your own main phase, with the stack empty.")
LOYALTY_TIMING = Citation("606.3", "One loyalty ability a turn for each permanent, at sorcery speed.")
IS_ACTIVATED = Citation("113.3b", "Anything written as “cost: effect” is an activated ability, even if it makes mana.")
MANA_ABILITY = Citation("605.1a", "A mana ability could add mana, has no target and isn't a loyalty ability.")

activation_bans: Hooks[Callable[[ActivatedAbility, Context], Reason | None]] = Hooks()


def needs_sorcery_timing(ability: ActivatedAbility) -> bool:
    return ability.cost.loyalty is not None or SorceryTiming() in ability.limits


def not_a_mana_ability(ability: ActivatedAbility) -> list[Citation]:
    """The rule, for one that adds mana and is no mana ability all the same."""
    return [MANA_ABILITY] * (not ability.is_mana and mentions(ability.effect, AddMana))


def why_not_activate(ability: ActivatedAbility, context: Context) -> Reason | None:
    game, source, player = context.game, context.source, context.controller
    name = game.name(source)
    if isinstance(ability.effect, Unread):
        raise unread(ability.effect.words, context)
    activators = next((limit.players for limit in ability.limits if isinstance(limit, Activators)), None)
    if activators and not fits(activators, player, game.context(source, ability)):
        return because(f"{name}'s ability isn't for {player.called} to activate", ACTIVATING)
    if not activators and game.controller(source) is not player:
        return because(player.does(f"don't control {name}"), ACTIVATING)
    for ban in rules_on(game, source, CantActivate):
        if ability.is_mana and ban.rule.except_mana:
            if game.imagined is None and not game.complete:
                remark(game, f"{game.name(ban.context.source)} leaves {name}'s mana ability alone", MANA_ABILITY)
        else:
            kind = [IS_ACTIVATED] if ability.is_mana else context.keyword_rules + not_a_mana_ability(ability)
            return because(
                f"{game.name(ban.context.source)} stops {name}'s abilities",
                PROHIBITED,
                *kind,
                CANT_WINS,
            )
    leeway = [one.rule for one in rules_on(game, source, LoyaltyLeeway)] if ability.cost.loyalty is not None else []
    if ability.cost.loyalty is not None:
        most = max((rule.times for rule in leeway), default=1)
        used = [e.ability for e in game.events(AbilityActivated, this_turn=True) if e.subject is source]
        if sum(isinstance(a, ActivatedAbility) and a.cost.loyalty is not None for a in used) >= most:
            return because(f"{name} has already used a loyalty ability this turn", LOYALTY_TIMING)
    if (
        needs_sorcery_timing(ability)
        and not any(rule.any_time for rule in leeway)
        and not (ability.keyword == "equip" and rules_on(game, player, EquipsAnyTime))
        and not has_sorcery_timing(game, player)
    ):
        rules = [LOYALTY_TIMING] if ability.cost.loyalty is not None else [*filter(None, [ability.rule]), AS_A_SORCERY]
        return because(f"{name}'s ability needs {player.possessive} main phase and an empty stack", *rules)
    if not all(holds(limit, context) for limit in ability.limits if limit != SorceryTiming()):
        return because(f"{name}'s “activate only” condition isn't met", PROHIBITED)
    reasons = (hook(ability, context) for hook in activation_bans)
    cost = ability.cost
    for one in rules_on(game, source, ExtraActivationCost) if cost.loyalty is not None else ():
        if cost.loyalty is not None and one.rule.cost.loyalty and fits(one.rule.player, player, one.context):
            cost = replace(cost, loyalty=Sum((cost.loyalty, one.rule.cost.loyalty)))
    return why_unpayable(cost, context) or next(filter(None, reasons), None)
