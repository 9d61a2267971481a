"""Why an object is what it is: the continuous effects on it, in the order of the layers (rule 613)."""

from contextlib import suppress

from engine.abilities.changes import AddTypes, SetTypes
from engine.abilities.node import Change, mentions
from engine.abilities.references import Each
from engine.abilities.types import BASIC_LAND_TYPES
from engine.citation import Citation
from engine.english import listed
from engine.game.change_wording import in_words
from engine.game.changes import Layer
from engine.game.control import CONTROL_LAYER
from engine.game.effects.lasting import LAYER_RULES
from engine.game.errors import Undetermined
from engine.game.layers import subjects
from engine.game.meaning import fits
from engine.game.objects import GameObject
from engine.game.state import Application, Game
from engine.game.subtleties import COPYING

LAYERS = Citation("613.1", "Start from the printed object, and apply continuous effects layer by layer.")
SIZE_LAYER = Citation("613.1g", "Effects on power and toughness apply in layer 7.")
CARRIES_ON = Citation(
    "613.6", "An effect that has begun to apply carries on in later layers, even without its ability."
)
TIMESTAMPS = Citation("613.7", "Within a layer, older effects apply before newer ones.")
DEPENDENCY = Citation("613.8", "An effect that depends on another in its layer waits for it, whatever the timestamps.")
DEPENDS = Citation("613.8a", "One effect depends on another that would change whether it exists or what it affects.")
NEW_LAND_TYPE = Citation("305.7", "A land that is set to a basic type loses its old land types and printed abilities.")
DEFINING = Citation("604.3", "An ability that defines a characteristic works in every zone.")
NOT_LOCKED_IN = Citation("611.3a", "A static ability applies to whatever fits its words at each moment.")
FACE_DOWN_VALUES = Citation("708.2", "A face-down object has only the characteristics that being face down gives it.")
DEFINING_FIRST = Citation("613.3", "In a layer, abilities that define a characteristic go first, then the rest by age.")
REATTACHED = Citation("613.7e", "An Aura or Equipment gets a new timestamp each time that it is attached.")
WAITS_FOR = Citation("613.8b", "A dependent effect applies just after the effects on which it depends.")
TYPES_REPLACED = Citation("205.1a", "Setting a type replaces the old types of that sort.")
TYPES_KEPT = Citation("205.1b", "“In addition”, “still” and “artifact creature” keep the old types.")
LOCKED_IN = Citation("611.2c", "A resolved effect covers later arrivals only if it changes the rules.")
STAYS_ON = Citation("301.5d", "Equipment stays on a creature that changes control, and keeps its own controller.")


_TYPE_RULES = {SetTypes: TYPES_REPLACED, AddTypes: TYPES_KEPT}


def explain_characteristics(game: Game, obj: GameObject) -> None:
    """Note each effect that applies to the object, and each that would but for losing its ability."""
    name, applications = game.name(obj), game.view.applications
    if obj.face_down:
        game.explain(f"{name} is a nameless 2/2 creature", FACE_DOWN_VALUES)
    elif obj.copied:
        game.explain(f"{obj.definition.name} is a copy of {name}", COPYING, LAYER_RULES[Layer.COPY])
    own = [one for one in applications if one.objects and obj in one.objects]
    for one in applications:
        if one.objects and obj in one.objects:
            in_time = ", before it loses its own ability" * (one.layer < Layer.ABILITY and _was_removed(game, one))
            game.explain(f"{_source(game, one)} {in_words(one.changes, name)}{in_time}", *_rules(game, one, own))
        elif one.objects is None and _was_removed(game, one) and _would_cover(one, obj):
            rules = [DEPENDENCY, DEPENDS] * _waited(one, applications)
            game.explain(f"{_source(game, one)} has lost its ability by then, so it doesn't apply", *rules, LAYERS)
        elif one.objects is not None and one.layer == Layer.TYPE and _was_spoiled(game, one, obj, own):
            text = f"{_source(game, one)} depends on the other effect and waits for it, and by then {name} doesn't fit"
            game.explain(text, DEPENDS, WAITS_FOR, DEPENDENCY)
    for lasting in game.lasting:
        subject, context = lasting.affects.subject, lasting.context
        if isinstance(subject, Each) and lasting.fixed is not None and obj not in lasting.fixed:
            with suppress(Undetermined):
                if mentions(lasting.affects, Change) and fits(subject.filter, obj, context):
                    game.explain(f"{context.cause} covers only what fitted as it resolved, so not {name}", LOCKED_IN)
    if "creature" in game.now(obj).types and (kinds := [kind for kind in obj.counters if "/" in kind]):
        game.explain(f"The {listed(kinds)} counters on {name} count on top", LAYER_RULES[Layer.MODIFY_SIZE])


def _source(game: Game, one: Application) -> str:
    return game.name(one.context.source)


def _rules(game: Game, one: Application, own: list[Application]) -> list[Citation]:
    rules = [LAYER_RULES.get(one.layer, CONTROL_LAYER)]
    if any(isinstance(c, SetTypes) and not c.names.isdisjoint(BASIC_LAND_TYPES) for c in one.changes):
        rules.insert(0, NEW_LAND_TYPE)
    if one.static and one.static.defining:
        rules += [*filter(None, [one.static.rule]), DEFINING]
    elif _waited(one, game.view.applications):
        rules += [DEPENDENCY, DEPENDS]
    elif one.layer != Layer.MODIFY_SIZE and sum(other.layer == one.layer for other in own) > 1:
        rivals = [other for other in own if other.layer == one.layer and other is not one]
        rules += [DEFINING_FIRST] * any(other.static and other.static.defining for other in rivals)
        rules += [TIMESTAMPS, *[REATTACHED] * bool(one.static and one.context.source.attached_to)]
    elif one.layer == Layer.TYPE:
        rules += [rule for kind, rule in _TYPE_RULES.items() if any(isinstance(c, kind) for c in one.changes)][:1]
    source = one.context.source
    if source.attached_to and game.controller(source) is not game.controller(source.attached_to):
        rules += [STAYS_ON] * ("equipment" in game.now(source).types)
    if _was_removed(game, one):
        rules.append(CARRIES_ON if one.layer >= Layer.ABILITY else LAYER_RULES[Layer.ABILITY])
    return rules + [SIZE_LAYER] * (one.layer >= Layer.DEFINE_SIZE) + [NOT_LOCKED_IN] * bool(one.static)


def _waited(one: Application, applications: list[Application]) -> bool:
    """Whether it applied after a newer effect of its layer."""
    earlier = applications[: next(i for i, other in enumerate(applications) if other is one)]
    plain = [other for other in earlier if not (other.static and other.static.defining)]
    return any(other.layer == one.layer and other.timestamp > one.timestamp for other in plain)


def _was_spoiled(game: Game, one: Application, obj: GameObject, own: list[Application]) -> bool:
    """Whether it would have covered the object but for another effect in its layer."""
    if not one.static or not any(other.layer == one.layer for other in own):
        return False
    now = game.now(obj)
    game.view.characteristics[obj] = game.copiable(obj)
    try:
        return _would_cover(one, obj)
    finally:
        game.view.characteristics[obj] = now


def _was_removed(game: Game, one: Application) -> bool:
    return bool(one.static) and not any(a is one.static for a in game.now(one.context.source).abilities)


def _would_cover(one: Application, obj: GameObject) -> bool:
    try:
        return one.subject is not None and obj in subjects(one.subject, one.context)
    except Undetermined:
        return False
