"""Putting abilities on the stack, and resolving what is on top (rules 405, 603.3 and 608)."""

from collections.abc import Callable
from contextlib import suppress

from engine.abilities.ability import SpellAbility, TriggeredAbility
from engine.abilities.casting import OnResolving
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.effects.flow import Choose, EvenWithoutTargets, in_order
from engine.abilities.node import Effect, mentions
from engine.abilities.references import Target, This
from engine.abilities.replacements import Prevent, Replacement
from engine.abilities.rewording import renumbered
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.errors import Undetermined
from engine.game.events import Move, Targeting, move
from engine.game.happening import happen, refresh, run
from engine.game.meaning import holds, match
from engine.game.objects import Entity, GameObject
from engine.game.state import Context, Game, InForce, Stacked
from engine.game.subtleties import remark
from engine.game.targets import NoTarget, choose_modes, choose_targets, drop_illegal_targets, targets_of
from engine.game.terms.references import matching
from engine.game.trace import Weight
from engine.game.trigger_notes import INTERVENING_IF
from engine.game.trigger_order import TRIGGER_ORDER, next_trigger
from engine.game.triggers import WAITS

TRIGGER_NEEDS_TARGET = Citation("603.3d", "A trigger with no legal target is removed from the stack.")
RECHECK = Citation("608.2b", "If every target has become illegal, the spell or ability doesn't resolve.")
IN_ORDER = Citation("608.2c", "A resolving spell or ability's instructions are followed in the order written.")
PERMANENT_SPELL = Citation("608.3a", "A permanent spell resolves by entering the battlefield.")
SOURCE_GONE = Citation("113.7a", "An ability on the stack resolves even if its source is gone.")
CHECKS_FIRST = Citation(
    "117.5", "Before anyone gets priority, state-based actions are done and then triggers are stacked."
)
LAST_OF_ALL = Citation("608.2n", "An instant or sorcery goes to the graveyard as the last step of resolving.")
STILL_CHANGED = Citation("400.7a", "An effect that changes a permanent spell goes on changing the permanent.")
STILL_PREVENTED = Citation("400.7c", "Preventing a permanent spell's damage also prevents the permanent's.")
OWN_NAME = Citation("201.5", "A card's name in its own text means only the object that has that text.")
ENCHANTED_SLOT = 0  # binding numbers slots from 1
# Each may finish a spell's resolution in a way of its own, and says whether it did.
finishes: Hooks[Callable[[Game, GameObject], bool]] = Hooks()
before_resolving: Hooks[Callable[[Game, GameObject], None]] = Hooks()


def spell_effect(characteristics: Characteristics) -> Effect | None:
    """What a spell does on resolving. An Aura spell only has a target (303.4a)."""
    parts = [ability for ability in characteristics.abilities if isinstance(ability, SpellAbility)]
    parts.sort(key=lambda ability: ability.keyword == "awaken")
    effects = [renumbered(ability.effect, position) for position, ability in enumerate(parts)]
    effects += [
        Choose(Target(k.quality, slot=ENCHANTED_SLOT)) for k in characteristics.keywords("enchant") if k.quality
    ]
    return in_order(*effects) if effects else None


def push_ability(game: Game, stacked: Stacked) -> GameObject:
    context = stacked.context
    name = f"{game.name(context.source)}'s ability"
    obj = GameObject(
        Definition(name, (Characteristics(name),), "ability"), context.controller, Zone.STACK, context.controller
    )
    game.place(obj)
    context.began = context.began or obj.timestamp
    game.stacked[obj] = stacked
    return obj


def announce_targets(game: Game, obj: GameObject, targets: list[Entity]) -> list[Targeting]:
    return [Targeting(target, obj) for target in targets]


def stack_triggers(game: Game) -> None:
    waiting, game.triggered = game.triggered, []
    if len({stacked.context.controller for stacked in waiting}) > 1:
        text = f"The active player's triggers go on the stack first, so {game.active.possessive} resolve last"
        if any(stacked.context.controller is game.active for stacked in waiting):
            game.note(text.replace("your resolve", "yours resolve"), TRIGGER_ORDER)
    for roles, source in ((stacked.context.roles, stacked.context.source) for stacked in waiting):
        if roles and not roles.looks_back and source.has_left and source.zone is Zone.BATTLEFIELD:
            remark(game, f"{game.name(source)} is gone before its trigger goes on the stack", WAITS, CHECKS_FIRST)
    for player in game.in_turn_order():
        own = [stacked for stacked in waiting if stacked.context.controller is player]
        while own:
            stacked = next_trigger(game, player, own)
            own.remove(stacked)
            _stack_trigger(game, stacked)


def _stack_trigger(game: Game, stacked: Stacked) -> None:
    assert stacked.effect
    obj = push_ability(game, stacked)
    try:
        choose_modes(stacked.effect, stacked.context)
        happen(game, announce_targets(game, obj, choose_targets(stacked.effect, stacked.context)))
    except NoTarget as none:
        game.assume(f"There is nothing else for {game.name(stacked.context.source)} to target.")
        context = stacked.context
        # With nothing that it might have targeted, it is seldom what the question is about.
        is_close = context.source.thing in game.watched or len(game.battlefield) < 3
        is_close |= any(matching(aim.filter, context) for aim in targets_of(stacked.effect, context))
        weight = Weight.SURPRISING if is_close else Weight.NOTABLE
        game.note(f"{none.reason}, so its trigger is removed", TRIGGER_NEEDS_TARGET, weight=weight)
        game.remove(obj)


def resolve_top(game: Game) -> None:
    obj = game.stack[-1]
    for hook in before_resolving:
        hook(game, obj)
    context, effect = game.stacked[obj].context, game.stacked[obj].effect
    context.controller = context.actor = game.controller(obj)
    is_spell, replacements = obj is context.source, game.rules(Replacement)
    resolves = obj.memory["resolved"] = _still_applies(game, obj, context, effect)
    if resolves and is_spell and game.now(obj).is_permanent:
        _become_permanent(game, obj, context)
    elif resolves and effect:
        gone = [SOURCE_GONE] if context.source.gone and not is_spell else []
        game.note(f"{game.name(obj)} resolves", *gone, *_by_name(context), IN_ORDER, weight=Weight.ROUTINE)
        run(effect, context)
        _explain_waiting(game, obj, context)
    if obj.gone:
        return
    if is_spell:
        if not (resolves and any(finish(game, obj) for finish in finishes)):
            leaving = move(obj, Zone.GRAVEYARD, "resolve")
            if resolves:
                _explain_order(game, leaving, replacements)
            happen(game, [leaving])
    else:
        game.remove(obj)
        refresh(game)


def _by_name(context: Context) -> list[Citation]:
    """An ability that names its card means whatever object has the ability."""
    ability, now = context.ability, context.game.now(context.source)
    if not ability or ability.keyword or not mentions(ability, This) or "this " in ability.text.lower():
        return []
    return [OWN_NAME] * bool(ability.text and now.name and now.name.split()[0].rstrip(",") not in ability.text)


def _explain_waiting(game: Game, obj: GameObject, context: Context) -> None:
    """Triggers don't interrupt a resolution."""
    causes = [waiting.context.roles.event for waiting in game.triggered if waiting.context.roles]
    if context.last_done and any(cause in context.done and cause not in context.last_done for cause in causes):
        remark(game, f"Triggers wait until {game.name(obj)} has finished resolving", WAITS)
    if obj.gone and obj is context.source and obj.successor and obj.successor.zone is not Zone.GRAVEYARD:
        game.note(f"{game.name(obj)} is moved as it resolves, so it never goes to the graveyard", LAST_OF_ALL)


def _explain_order(game: Game, leaving: Move, replacements: list[InForce[Replacement]]) -> None:
    """What the spell got rid of, or brought in, is in time to bear on where the spell itself goes."""
    for effect in (*replacements, *game.rules(Replacement)):
        source = effect.context.source
        is_new = all(earlier.context.source is not source for earlier in replacements)
        if (source.gone or is_new) and not effect.lasting and source.zone is Zone.BATTLEFIELD:
            with suppress(Undetermined):
                if match(effect.rule.event, leaving, effect.context):
                    state = "gone" if source.gone else "there"
                    text = f"{game.name(source)} is {state} by the time {game.name(leaving.subject)} leaves the stack"
                    game.explain(text, LAST_OF_ALL)


def _still_applies(game: Game, obj: GameObject, context: Context, effect: Effect | None) -> bool:
    ability = context.ability
    if isinstance(ability, TriggeredAbility) and ability.condition and not holds(ability.condition, context):
        game.explain(f"{game.name(obj)} does nothing: its “if” is no longer true", INTERVENING_IF)
        return False
    legal, reasons = drop_illegal_targets(effect, context) if effect else (0, [])
    legal += isinstance(effect, EvenWithoutTargets)
    for reason in reasons:
        outcome = "ignores that target" if legal else "doesn't resolve"
        game.explain(f"{reason.text}, so {game.name(obj)} {outcome}", RECHECK, *reason.rules)
    return bool(legal or not reasons)


def _become_permanent(game: Game, spell: GameObject, context: Context) -> None:
    entering: Move = move(spell, Zone.BATTLEFIELD, "resolve", game.controller(spell))
    permanent = entering.new
    permanent.face, permanent.face_down, permanent.copied = spell.face, spell.face_down, spell.copied
    permanent.casting = spell.casting
    permanent.token, permanent.is_copy = spell.is_copy, False  # 608.3f
    permanent.attached_to = next(iter(context.slots.get(ENCHANTED_SLOT, ())), None)
    for effect in game.lasting:
        if effect.fixed and spell in effect.fixed:
            effect.fixed.append(permanent)
            if effect.context.source is not spell:
                game.note(f"{effect.context.cause}'s effect stays with {game.name(spell)} as it enters", STILL_CHANGED)
        elif mentions(effect.affects, Prevent) and any(spell in slot for slot in effect.context.slots.values()):
            effect.context.followed.add(spell)
            game.explain(f"{effect.context.cause} still covers {game.name(spell)} as a permanent", STILL_PREVENTED)
    game.note(f"{game.name(spell)} resolves", PERMANENT_SPELL, weight=Weight.ROUTINE)
    follow_ups = [ability for ability in game.now(spell).abilities if isinstance(ability, OnResolving)]
    happen(game, [entering])
    for ability in follow_ups if spell.successor is permanent else ():
        if holds(ability.condition, own := game.context(permanent, ability, context.controller)):
            run(ability.effect, own)
