"""What else forbids casting a spell or activating an ability (601.3, 602.5)."""

from engine.abilities.ability import ActivatedAbility
from engine.abilities.activating import (
    Activators,
    BoastsTwice,
    CantUseAbilities,
    HasPriority,
    NeverUsed,
    OwnCostChange,
    PaysXWith,
    XIsPositive,
)
from engine.abilities.casting import CastFrom, CastLimit, CastOnly, CastsOnlyAsSorcery
from engine.abilities.conditions import During, UsedFewerThan
from engine.abilities.references import IS_YOU
from engine.abilities.steps import Step
from engine.citation import Citation
from engine.game.activation_limits import MANA_ABILITY, PROHIBITED, activation_bans, not_a_mana_ability
from engine.game.casting import casting_bans, timing_bans
from engine.game.casting_options import PERMISSION
from engine.game.errors import Illegal, Undetermined
from engine.game.events import AbilityActivated, AttackDeclared, SpellCast
from engine.game.meaning import fits, holds
from engine.game.objects import GameObject, Player
from engine.game.replacement import CANT_WINS
from engine.game.state import Context, Game
from engine.game.subtleties import remark
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because

SPLIT_SECOND = Citation("702.61a", "Split second stops all spells, and all but mana abilities.")
LEGENDARY_SPELL = Citation("205.4e", "A legendary sorcery needs a legendary creature or planeswalker.")
EXHAUST = Citation("702.177a", "An exhaust ability can be activated just once.")
FORECAST = Citation("702.57b", "Forecast works once a turn, in the card's owner's upkeep.")
BOAST = Citation("702.142a", "A boast ability works once a turn, and only if the creature has attacked.")


class OverTheLimit(Illegal):
    """The player has cast as many such spells as an effect allows in a turn."""


def _split_second(game: Game, besides: GameObject | None = None) -> Reason | None:
    waiting = next((obj for obj in game.stack if obj is not besides and game.now(obj).has("split second")), None)
    return because(f"{game.name(waiting)} has split second", SPLIT_SECOND) if waiting else None


@casting_bans.add
def _by_others(game: Game, player: Player, spell: GameObject) -> Reason | None:
    for limit in rules_on(game, player, CastLimit):
        since = limit.lasting.timestamp if limit.lasting and limit.rule.from_now else 0
        earlier = [e.subject for e in game.events(SpellCast, True) if e.by is player and e.subject.timestamp > since]
        counted = [obj for obj in (*earlier, spell) if fits(limit.rule.spell, obj, limit.context)]
        if spell in counted and len(counted) > limit.rule.most:
            text = f"{game.name(limit.context.source)} allows {player.called} no more such spells this turn"
            return because(text, PERMISSION, CANT_WINS, kind=OverTheLimit)
    return _split_second(game, spell)


@casting_bans.add
def _by_itself(game: Game, player: Player, spell: GameObject) -> Reason | None:
    now, name = game.now(spell), game.name(spell)
    for ability in now.abilities:
        context = game.context(spell, ability, player)
        if isinstance(ability, CastOnly) and not all(holds(condition, context) for condition in ability.conditions):
            return because(f"{name}'s “cast only” condition isn't met", PERMISSION)
        if (
            isinstance(ability, CastFrom)
            and ability.only
            and spell.casting
            and spell.casting.origin not in ability.zones
        ):
            return because(f"{name} can be cast only from a {ability.zones[0]}", *context.keyword_rules, PERMISSION)
    if "legendary" in now.types and not now.is_permanent:
        own = [game.now(permanent).types for permanent in game.controlled_by(player)]
        if not any("legendary" in types and types & {"creature", "planeswalker"} for types in own):
            if game.complete:
                return because(player.does("control no legendary creature or planeswalker"), LEGENDARY_SPELL)
            game.assume(player.does("control a legendary creature or planeswalker"))
    return None


@timing_bans.add
def _only_as_sorcery(game: Game, player: Player, spell: GameObject) -> Reason | None:
    for ban in rules_on(game, player, CastsOnlyAsSorcery):
        text = f"{game.name(ban.context.source)} limits {player.called} to casting spells at sorcery speed"
        return because(text, PERMISSION, CANT_WINS)
    return None


@activation_bans.add
def _on_abilities(ability: ActivatedAbility, context: Context) -> Reason | None:
    game, source, player = context.game, context.source, context.controller
    for ban in rules_on(game, player, CantUseAbilities):
        spared = (ability.is_mana and ban.rule.except_mana) or (ban.rule.only_loyalty and ability.cost.loyalty is None)
        spared |= ban.rule.except_loyalty and ability.cost.loyalty is not None
        if not spared and fits(ban.rule.source, source, ban.context):
            text = f"{game.name(ban.context.source)} stops {player.called} activating {game.name(source)}"
            return because(text, PROHIBITED, *context.keyword_rules, CANT_WINS)
    if (heading := ability.cost.heading) == "exhaust" and not holds(NeverUsed(), context):
        return because(f"{game.name(source)}'s {heading} ability has been used", EXHAUST)
    if heading == "forecast" and not (
        holds(During(IS_YOU, (Step.UPKEEP,)), context) and holds(UsedFewerThan(1), context)
    ):
        return because(f"{game.name(source)}'s forecast is for once in {player.possessive} upkeep", FORECAST)
    if ability.cost.heading == "boast":
        attacked = any(attack.subject is source for attack in game.events(AttackDeclared, this_turn=True))
        is_doubled = any(one.context.controller is game.active for one in rules_on(game, source, BoastsTwice))
        if not attacked or not holds(UsedFewerThan(1 + is_doubled), context):
            return because(f"{game.name(source)} has{' boasted' if attacked else ' not attacked'} this turn", BOAST)
    if not (reason := _split_second(game)):
        return None
    if ability.is_mana:
        remark(game, "Split second doesn't stop a mana ability", SPLIT_SECOND, MANA_ABILITY)
        return None
    return because(reason.text, *reason.rules, *context.keyword_rules, *not_a_mana_ability(ability))


@holds.register
def _(condition: NeverUsed, context: Context) -> bool:
    uses = context.game.events(AbilityActivated)
    return not any(use.subject is context.source and use.ability is context.ability for use in uses)


@holds.register
def _(condition: OwnCostChange | Activators | HasPriority, context: Context) -> bool:
    return True  # each is applied where it matters: to the cost, to who activates, to paying


@holds.register
def _(condition: XIsPositive, context: Context) -> bool:
    casting = None if isinstance(context.ability, ActivatedAbility) else context.source.casting
    return bool(casting.x if casting else context.x)


@holds.register
def _(condition: PaysXWith, context: Context) -> bool:
    if not context.controller.mana_is_assumed:
        raise Undetermined(f"I can't yet check which mana pays for the X of {context.game.name(context.source)}.")
    return True
