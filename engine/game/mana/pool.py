"""Mana in a pool: what it can pay for, what spending it does (106.6), and when it is lost (106.4)."""

from collections.abc import Iterable

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.effects.mana import UNRESTRICTED, KeepsMana, Rider, SpendsAsAnyColor, Unspent
from engine.abilities.mana import COLORS, MANA_TYPES
from engine.abilities.node import mentions
from engine.abilities.steps import Step
from engine.citation import Citation
from engine.game.events import SpellCast
from engine.game.happening import run
from engine.game.mana.bill import Purpose
from engine.game.meaning import evaluate, fits, match
from engine.game.objects import Mana, Player
from engine.game.state import Context, Game, Listener
from engine.game.terms.references import rules_on
from engine.game.triggers import trigger
from engine.records import replace

MANA_RIDERS = Citation("106.6", "Mana can come with limits on its use, or with effects when it is spent.")
_LAST_STEP = {"end of turn": (Step.CLEANUP,), "end of combat": (Step.END_OF_COMBAT, Step.CLEANUP)}


def pays_for(game: Game, player: Player, mana: Mana, purpose: Purpose | None) -> str:
    """The letters of the symbols that this mana can pay; empty if it can't be spent on this at all."""
    if limits := mana.restriction:
        test = purpose and (limits.spell if purpose[0] == "cast" else limits.ability_source)
        context = game.context(mana.source, None, player)
        if not (test and fits(test, purpose[1], context) if purpose else limits.other_costs):
            return ""
    return mana.type + _as_though(game, player, mana, purpose) + ("S" if "snow" in game.now(mana.source).types else "")


def _as_though(game: Game, player: Player, mana: Mana, purpose: Purpose | None) -> str:
    spell = purpose[1] if purpose and purpose[0] == "cast" else None
    allowed = [spell.memory.get("any mana")] if spell else []
    for one in rules_on(game, player, SpendsAsAnyColor):
        is_for_this = not one.rule.spell or (spell and fits(one.rule.spell, spell, one.context))
        if test := one.rule.ability_source:
            is_for_this = bool(purpose and purpose[0] == "activate" and fits(test, purpose[1], one.context))
        if is_for_this and one.rule.only in mana.type:
            allowed.append("type" if one.rule.any_type else "color")
    return MANA_TYPES if "type" in allowed else COLORS if "color" in allowed else ""


def spendable(game: Game, player: Player, pool: Iterable[Mana], purpose: Purpose | None) -> tuple[str, ...]:
    return tuple(filter(None, (pays_for(game, player, mana, purpose) for mana in pool)))


def has_rider(ability: ActivatedAbility) -> bool:
    return mentions(ability.effect, Rider)


def apply_riders(game: Game, cast: SpellCast, spent: Iterable[Mana]) -> None:
    """Each mana has its own effect, even where several were made together (106.6a)."""
    for mana in spent:
        if rider := mana.restriction and mana.restriction.rider:
            context = game.context(mana.source, None, cast.by)
            if roles := match(rider.event, cast, context):
                game.note(f"Mana from {game.name(mana.source)} is spent on {game.name(cast.subject)}", MANA_RIDERS)
                if rider.triggers:
                    trigger(game, Listener(TriggeredAbility(rider.event, None, rider.effect), context), roles)
                else:
                    run(rider.effect, replace(context, roles=roles))


def empty_pools(game: Game) -> None:
    """As a step or phase ends (500.5)."""
    for player in game.players:
        if player.pool:
            keeping = [one.rule for one in rules_on(game, player, KeepsMana)]
            player.pool[:] = filter(None, (_kept(game, mana, keeping) for mana in player.pool))
            game.changed()


def _kept(game: Game, mana: Mana, keeping: list[KeepsMana]) -> Mana | None:
    stays = (mana.restriction or UNRESTRICTED).stays
    if stays and game.step not in _LAST_STEP[stays]:
        return mana
    if any(mana.type in rule.types and not rule.becomes for rule in keeping):
        return mana
    return next((replace(mana, type=rule.becomes) for rule in keeping if rule.becomes), None)


@evaluate.register
def _(unspent: Unspent, context: Context) -> int:
    return sum(mana.type in unspent.types for mana in context.controller.pool)
