"""The interaction of continuous effects (rule 613): characteristics as a pure function of the state.

Every object starts as printed. In each layer the effects that have a part there are applied in
timestamp order, except that one waits for another on which it depends. Dependency is found by
trying the other effect and seeing whether this one would then differ (613.8a). While this runs, the
game's view is the half-built one, so filters see objects as the earlier layers left them.
"""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from engine.abilities.ability import Affects, StaticAbility
from engine.abilities.changes import AddAbilities, AddActivatedAbilitiesOf, RemoveAbilities
from engine.abilities.characteristics import UNKNOWN_CARD
from engine.abilities.filters import places
from engine.abilities.node import Change, Ref, Rule
from engine.abilities.references import Each, Several
from engine.abilities.zones import Zone
from engine.dispatch import Hooks
from engine.game.changes import LAYER_OF, Layer, modify, resized
from engine.game.meaning import fits, holds, refer
from engine.game.objects import GameObject
from engine.game.sifting import is_settled, sift
from engine.game.sorted_abilities import SortedAbilities, with_abilities
from engine.game.state import Application, Context, Game, InForce, LastingEffect, Listener, View

_EFFORT_OF_A_CHANGE = 20  # besides what grows with the table
_SIZE_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")
_LAYERS = tuple(Layer)
_Holders = list[tuple[GameObject, SortedAbilities]]
# Continuous effects that the rules themselves make, such as those of keyword counters.
inherent_effects: Hooks[Callable[[Game], Iterable[LastingEffect]]] = Hooks()


@dataclass(eq=False, slots=True)
class _Effect:
    changes: dict[Layer, list[Change]]
    affects: Affects
    context: Context
    timestamp: int
    ability: StaticAbility | None
    objects: list[GameObject] | None = None  # settled once it starts to apply (613.6)


def derive(game: Game, entering: GameObject | None) -> View:
    """The view of the game as it is, or as it would be with one more permanent (614.12)."""
    view = game.derived = View()
    if entering:
        entering.arriving, entering.timestamp = False, game.clock + 1
        game.battlefield.append(entering)
    try:
        lasting = [*game.lasting, *(effect for hook in inherent_effects for effect in hook(game))]
        printed = with_abilities(game)
        game.script.effort.spend(_EFFORT_OF_A_CHANGE + 6 * len(game.players) + len(game.battlefield) + len(printed))
        _apply_layers(game, view, printed, lasting, entering)
        if not entering:
            _gather_rules(game, view, with_abilities(game) if view.applications else printed, lasting)
    except BaseException:
        game.derived = None
        raise
    finally:
        if entering:
            entering.arriving = True
            game.battlefield.pop()
    return view


def _effect(
    affects: Affects, context: Context, timestamp: int, ability: StaticAbility | None, own: bool = True
) -> _Effect:
    changes: dict[Layer, list[Change]] = {}
    for part in affects.parts:
        if isinstance(part, RemoveAbilities) and part.keywords is None:
            changes.setdefault(Layer.ABILITY, []).insert(0, part)  # all but those that the same effect gives
        elif isinstance(part, Change):
            layer = LAYER_OF[type(part)]
            defines = layer is Layer.SET_SIZE and ability and ability.defining and own  # 604.3a
            changes.setdefault(Layer.DEFINE_SIZE if defines else layer, []).append(part)
    return _Effect(changes, affects, context, timestamp, ability)


def _find_static(
    game: Game, holders: _Holders, effects: dict[Hashable, _Effect], layer: Layer | None = None, granted_at: int = 0
) -> None:
    """Add the effects of static abilities that objects have now, which they may only just have gained."""
    seen: dict[Hashable, int] = {}
    own = layer is not Layer.ABILITY
    for obj, abilities in holders:
        for ability, affects in abilities.changing:
            if obj.zone in ability.zones:
                key = obj, id(affects)
                seen[key] = instance = seen.get(key, 0) + 1
                if (key, instance) not in effects:
                    timestamp = max(obj.timestamp, granted_at)  # 613.7a
                    effects[key, instance] = _effect(affects, game.context(obj, ability), timestamp, ability, own)


def _apply_layers(
    game: Game, view: View, printed: _Holders, lasting: list[LastingEffect], entering: GameObject | None
) -> None:
    effects: dict[Hashable, _Effect] = {}
    for one in lasting:
        if any(isinstance(part, Change) for part in one.affects.parts):
            effects[one] = effect = _effect(one.affects, one.context, one.timestamp, None)
            effect.objects = [o for o in one.fixed or () if isinstance(o, GameObject) and not (o.gone or o.arriving)]
    _find_static(game, printed, effects)
    if not effects:
        _apply_counters(game, view)
        return
    for layer in _LAYERS:
        applied: set[_Effect] = set()
        while waiting := [e for e in effects.values() if layer in e.changes and e not in applied]:
            waiting.sort(key=lambda e: (not (e.ability and e.ability.defining), e.timestamp))
            # Effects on power and toughness don't depend on one another in any way that cards word.
            for effect in waiting if layer > Layer.ABILITY else [_next(game, waiting, layer, entering)]:
                applied.add(effect)
                effect.objects = _apply(game, effect, layer, entering)
                facts = effect.affects.subject, effect.context, effect.objects, effect.ability, effect.timestamp
                view.applications.append(Application(layer, effect.changes[layer], *facts))
            if layer in (Layer.COPY, Layer.ABILITY):
                _find_static(game, with_abilities(game), effects, layer, effect.timestamp)
        if layer is Layer.COPY:
            view.copiable = dict(view.characteristics)
        elif layer is Layer.MODIFY_SIZE:
            _apply_counters(game, view)


def _reach(game: Game, effect: _Effect, layer: Layer, entering: GameObject | None) -> list[GameObject] | None:
    """What the effect would apply to now; None if it doesn't exist."""
    if effect.objects is not None:
        return effect.objects
    context, ability = effect.context, effect.ability
    assert ability and effect.affects.subject
    if not any(a is ability for a in game.now(context.source).abilities):
        return None
    context.controller = context.actor = game.controller(context.source)
    if ability.condition and not _holds_without(game, ability, context, entering):
        return None
    if layer >= Layer.ABILITY and (sifted := sift(effect.affects.subject, context)) is not None:
        return sifted
    game.script.effort.spend(len(game.battlefield) // 2)
    return subjects(effect.affects.subject, context)


def subjects(ref: Ref, context: Context) -> list[GameObject]:
    """What a static ability's words cover. Cards that nobody has named stay unknown whether it does or not."""
    if isinstance(ref, Several):
        return list(dict.fromkeys(obj for part in ref.parts for obj in subjects(part, context)))
    if isinstance(ref, Each) and (zones := places(ref.filter)) - {Zone.BATTLEFIELD}:
        objects = [obj for zone in Zone if zone in zones for obj in context.game.objects(zone)]
        context.game.script.effort.spend(2 * len(objects))
        return [obj for obj in objects if obj.definition is not UNKNOWN_CARD and fits(ref.filter, obj, context)]
    return [obj for obj in refer(ref, context) if isinstance(obj, GameObject) and not obj.gone]


def _holds_without(game: Game, ability: StaticAbility, context: Context, entering: GameObject | None) -> bool:
    """A permanent that is still entering isn't counted among those on the battlefield."""
    assert ability.condition
    game.script.effort.spend(len(game.battlefield) // 8)
    if not entering:
        return holds(ability.condition, context)
    game.battlefield.pop()
    try:
        return holds(ability.condition, context)
    finally:
        game.battlefield.append(entering)


def _apply(game: Game, effect: _Effect, layer: Layer, entering: GameObject | None) -> list[GameObject] | None:
    objects = _reach(game, effect, layer, entering)
    game.script.effort.spend(5 + len(objects or ()) // 2)
    context, changes, characteristics = effect.context, effect.changes[layer], game.view.characteristics
    for obj in objects or ():
        now = game.now(obj)
        context.memory["affected"] = obj
        for change in changes:
            now = modify(change, obj, now, context)
        characteristics[obj] = now
    return objects


def _next(game: Game, waiting: list[_Effect], layer: Layer, entering: GameObject | None) -> _Effect:
    """The earliest effect that depends on no other, ignoring dependencies that form a loop (613.8b)."""
    known: dict[_Effect, list[_Effect]] = {}

    def needs(effect: _Effect) -> list[_Effect]:
        if effect not in known:
            others = waiting if effect.objects is None else []
            known[effect] = [o for o in others if o is not effect and _depends(game, effect, o, layer, entering)]
        return known[effect]

    def leads_to(start: _Effect, goal: _Effect) -> bool:
        reached = [start]
        for effect in reached:
            reached += [other for other in needs(effect) if other not in reached]
        return goal in reached

    return next(effect for effect in waiting if all(leads_to(other, effect) for other in needs(effect)))


def _bearing(game: Game, effect: _Effect, layer: Layer, entering: GameObject | None) -> object:
    """Whether the effect exists, what it applies to, and what it would do to them (613.8a)."""
    objects, context = _reach(game, effect, layer, entering), effect.context
    borrowed = [change.ref for change in effect.changes[layer] if isinstance(change, AddActivatedAbilitiesOf)]
    abilities = [game.now(donor).abilities for ref in borrowed for donor in subjects(ref, context)]
    return objects, game.controller(context.source), abilities


def _only_grants(effect: _Effect) -> bool:
    return all(isinstance(change, AddAbilities) for change in effect.changes[Layer.ABILITY])


def _is_unconditional(effect: _Effect) -> bool:
    """Whether nothing that is granted could change what it covers."""
    return not (effect.ability and effect.ability.condition) and is_settled(effect.affects.subject)


def _depends(game: Game, effect: _Effect, other: _Effect, layer: Layer, entering: GameObject | None) -> bool:
    if bool(effect.ability and effect.ability.defining) != bool(other.ability and other.ability.defining):
        return False
    if layer is Layer.ABILITY and _only_grants(effect) and _only_grants(other) and _is_unconditional(effect):
        return False
    view = game.view
    before = _bearing(game, effect, layer, entering)
    saved = dict(view.characteristics), dict(view.controllers)
    _apply(game, other, layer, entering)
    after = _bearing(game, effect, layer, entering)
    view.characteristics, view.controllers = saved
    return before != after


def _apply_counters(game: Game, view: View) -> None:
    for permanent in game.battlefield:
        for kind, count in permanent.counters.items() if permanent.counters else ():
            if size := _SIZE_COUNTER.fullmatch(kind):
                now = resized(permanent, game.now(permanent), count * int(size[1]), count * int(size[2]))
                view.characteristics[permanent] = now


def _gather_rules(game: Game, view: View, holders: _Holders, lasting: list[LastingEffect]) -> None:
    """Effects on the rules apply after all those on characteristics (613.11)."""
    for obj, abilities in holders:
        for trigger in abilities.triggered:
            if obj.zone in trigger.zones:
                view.listeners.append(Listener(trigger, game.context(obj, trigger)))
        for position, ability, rules in abilities.ruling:
            if obj.zone not in ability.zones:
                continue
            context = game.context(obj, ability)
            if not ability.condition or holds(ability.condition, context):
                for subject, rule in rules:
                    in_force = InForce(rule, context, subject, (obj, position, id(rule)))
                    view.rules.setdefault(type(rule), []).append(in_force)
    for one in lasting:
        for part in one.affects.parts:
            if isinstance(part, Rule):
                in_force = InForce(part, one.context, one.affects.subject, (one, id(part)), one)
                view.rules.setdefault(type(part), []).append(in_force)
