"""What triggers on mana being made, or replaces it: "tapped for mana" (106.12)."""

from engine.abilities.ability import TriggeredAbility
from engine.abilities.effects.mana import (
    CHOSEN_COLOR,
    AddMana,
    MultiplyMana,
    ProduceInstead,
)
from engine.abilities.mana import MANA_TYPES
from engine.abilities.node import mentions
from engine.abilities.patterns import AbilityAddsMana, TappedForMana
from engine.abilities.replacements import Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import Event, ManaAdded, Tapping
from engine.game.mana.production import check_size, choose_mana, options, shown
from engine.game.meaning import alter, fits, match, near_miss
from engine.game.objects import GameObject
from engine.game.replacement import INSTEAD
from engine.game.replacement_notes import explain_change
from engine.game.state import Context, Game, InForce, Roles
from engine.game.terms.filters import chosen
from engine.game.trace import Reason, because
from engine.game.trigger_notes import cited_for
from engine.records import replace

TAP_FOR_MANA = Citation("106.12", "Tapping for mana means using a mana ability with {T} in its cost.")
TAPPED_TRIGGERS = Citation("106.12a", "“Tapped for mana” triggers only when such an ability really makes that mana.")
TAPPED_REPLACED = Citation("106.12b", "A “tapped for mana” replacement changes the mana as it is being made.")


@match.register
def _(pattern: TappedForMana, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, ManaAdded) or not event.tapped_for_mana or len(event.mana) < pattern.at_least:
        return None
    wanted = (chosen(context, "color") or "none") if pattern.mana_type == CHOSEN_COLOR else pattern.mana_type
    if wanted and wanted not in event.mana:
        return None
    found = fits(pattern.subject, event.source, context) and fits(pattern.player, event.subject, context)
    return Roles(event, (event.source,), player=(event.subject,)) if found else None


@cited_for.register
def _(pattern: TappedForMana) -> tuple[Citation, ...]:
    return (TAPPED_TRIGGERS,)


@near_miss.register
def _(pattern: TappedForMana, event: Event, context: Context) -> Reason | None:
    game = context.game
    rule = TAPPED_TRIGGERS if isinstance(context.ability, TriggeredAbility) else TAPPED_REPLACED
    is_tapped = isinstance(event, Tapping) and event.tapped and not game.memory.get("making mana")
    if is_tapped and rule is TAPPED_TRIGGERS and fits(pattern.subject, event.subject, context):
        return because(f"{game.name(event.subject)} becomes tapped, but not for mana", TAP_FOR_MANA, rule)
    if not isinstance(event, ManaAdded) or not fits(pattern.player, event.subject, context):
        return None
    name = game.name(event.source)
    if rule is TAPPED_REPLACED and game.memory.get("making mana") and event.source is not _being_used(game):
        # What a player wants to know first is what became of the mana that was tapped for.
        text = f"{game.name(context.source)} doesn't apply: {_why_not_tapped(game, event.source)}"
        game.note(text, TAP_FOR_MANA, rule, event=event)
        return None
    if not event.tapped_for_mana:
        return because(f"{_why_not_tapped(game, event.source)}, so nothing is tapped for it", TAP_FOR_MANA, rule)
    if not fits(pattern.subject, event.source, context):
        return because(f"{name} isn't the kind of permanent that it watches", rule)
    return because(f"{name} makes {'only ' if event.mana else ''}{shown(event.mana)}", rule)


def _being_used(game: Game) -> object:
    return game.memory["making mana"][-1][0]


def _why_not_tapped(game: Game, source: GameObject) -> str:
    name = game.name(source)
    if source.zone is Zone.STACK:
        return f"{name}'s mana comes from a spell"
    makers = [a for a in game.now(source).abilities if mentions(a, AddMana)]
    if makers and all(isinstance(ability, TriggeredAbility) for ability in makers):
        return f"{name}'s mana comes from a triggered ability"
    return f"{name}'s mana doesn't come from a mana ability with {{T}} in its cost"


@match.register
def _(pattern: AbilityAddsMana, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, ManaAdded) or not event.mana:
        return None
    if pattern.chosen_color and (chosen(context, "color") or "none") not in event.mana:
        return None
    found = fits(pattern.subject, event.source, context) and fits(pattern.player, event.subject, context)
    return Roles(event, (event.source,), player=(event.subject,)) if found else None


def _producing(event: ManaAdded, mana: str, effect: InForce[Replacement]) -> list[Event]:
    changed = replace(event, mana=mana)
    explain_change(effect, event, changed, shown(mana), TAPPED_REPLACED, INSTEAD)
    return [changed]


@alter.register
def _(alteration: MultiplyMana, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, ManaAdded)
    check_size(len(event.mana) * alteration.factor)
    return _producing(event, event.mana * alteration.factor, effect)


@alter.register
def _(alteration: ProduceInstead, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, ManaAdded)
    runs = options(alteration.kind, effect.context)
    run = choose_mana(runs, effect.context) if runs else ""
    kept = [old for old in MANA_TYPES if (old == "C" and alteration.keeps_colorless) or alteration.only not in old]
    each = "".join(old if old in kept else run for old in event.mana)
    return _producing(event, each if alteration.keeps_amount else run, effect)
