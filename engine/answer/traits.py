"""An object's characteristics: whether it has some, what they are, and why."""

import re

from engine.abilities.ability import Affects
from engine.abilities.changes import AddAbilities
from engine.abilities.filters import ColorCount, HasColor, HasType, IsKind
from engine.abilities.mana import COLOR_LETTERS, COLOR_NAMES, COLORS
from engine.abilities.node import Change, Filter, mentions, walk
from engine.abilities.references import Involved, Recall, Target, This
from engine.abilities.types import CARD_TYPES, CREATURE_TYPES, SUPERTYPES
from engine.abilities.zones import Zone
from engine.answer.views import Opening
from engine.citation import Citation
from engine.english import listed
from engine.game.change_wording import in_words
from engine.game.changes import Layer
from engine.game.control import CONTROL_LAYER
from engine.game.effects.lasting import LAYER_RULES
from engine.game.errors import Undetermined
from engine.game.events import NEW_OBJECT, Move
from engine.game.explaining import DEPENDS, LOCKED_IN, TIMESTAMPS, explain_characteristics
from engine.game.meaning import fits
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.story.picks import narration
from engine.game.terms.filters import known, stat
from engine.game.turns import DURATIONS
from engine.records import record

CONTROL = Citation("110.2", "A permanent is controlled by whoever it entered under, unless an effect says otherwise.")
_TRAITS: dict[str, Filter] = {
    "token": IsKind("token"),
    "colorless": ColorCount("==", 0),
    "multicolored": ColorCount(">", 1),
} | {name: HasColor(letter) for name, letter in COLOR_LETTERS.items()}


def has_traits(game: Game, obj: GameObject, traits: str) -> bool:
    """As in "3/3 green elephant token"."""

    def has(trait: str) -> bool:
        if trait[0].isdigit():
            return "creature" in game.now(obj).types and trait == size(game, obj)
        is_unnamed = "name" in obj.definition.unknown and not (obj.token or obj.copied or obj.face_down)
        if (
            trait in SUPERTYPES
            and is_unnamed
            and trait not in game.now(obj).types
            and "creature" not in game.now(obj).types
        ):
            raise Undetermined(f"That turns on which card {game.name(obj)} is. Name it.")
        if trait == "permanent":
            return game.now(obj).is_permanent
        return fits(_TRAITS.get(trait) or HasType(trait), obj, narration(game))

    return all(map(has, traits.split()))


def size(game: Game, obj: GameObject) -> str:
    return f"{stat(game, obj, 'power')}/{stat(game, obj, 'toughness')}"


def colors(game: Game, obj: GameObject) -> str:
    own = known(game, obj, "colors").colors
    return listed([COLOR_NAMES[color] for color in COLORS if color in own] or ["colorless"])


def type_line(game: Game, obj: GameObject) -> str:
    types = known(game, obj, "types").types
    is_changeling = types >= CREATURE_TYPES
    subtypes = sorted(types - CARD_TYPES - SUPERTYPES - (CREATURE_TYPES if is_changeling else frozenset()))
    line = " ".join([*sorted(types & SUPERTYPES), *map(str.title, subtypes), *sorted(types & CARD_TYPES)])
    return line + " of every creature type" * is_changeling


def abilities(game: Game, obj: GameObject) -> str:
    own = known(game, obj, "abilities").abilities
    keywords = [one.keyword for one in own if one.keyword]
    others = [f"“{one.text}”" if one.text else "an ability that it was given" for one in own if not one.keyword]
    return listed(dict.fromkeys(keywords + others)) if own else "no abilities"


def keyword_rules(game: Game, obj: GameObject, keyword: str) -> list[Citation]:
    every = (*game.now(obj).abilities, *obj.printed().abilities)
    return list(dict.fromkeys(one.rule for one in every if one.rule and one.keyword == keyword))[:1]


@record
class Influences:
    """The continuous effects on an object."""

    why: str = ""
    rules: tuple[Citation, ...] = ()
    resizers: int = 0


_LAYERS_OF = {
    "size": range(Layer.DEFINE_SIZE, max(Layer) + 1),
    "types": [Layer.TYPE],
    "colors": [Layer.COLOR],
    "abilities": [Layer.ABILITY, Layer.TYPE],
}


def influences(game: Game, obj: GameObject, aspect: str = "") -> Influences:
    """Also notes each of them among the steps."""
    noted = len(game.notes)
    if not obj.gone:
        explain_characteristics(game, obj)
    missed = _arrived_too_late(game, obj)
    applied = [one for one in game.view.applications if one.objects and obj in one.objects]
    layers = _LAYERS_OF.get(aspect)
    sources = [game.name(one.context.source) for one in applied if layers is None or one.layer in layers]
    counters = [f"its {kind} counters" for kind in obj.counters if "/" in kind and aspect in ("size", "")]
    causes = list(dict.fromkeys("its own ability" if name == game.name(obj) else name for name in sources)) + counters
    notes = game.notes[noted:]
    if _waited_for(game, obj):
        game.explain("An effect that depends on another waits for it, whichever came first", DEPENDS)
    is_telling = len(notes) == 1 and len(causes) < 2 and "power and toughness" not in notes[0].text
    why = notes[0].text if is_telling else f"because of {listed(causes)}" if causes else ""
    why = why if causes or obj.copied or obj.face_down else next((n.text for n in notes if "doesn't" in n.text), missed)
    why = missed if missed and not causes else why
    # Those of the asked-about layer come first, and how effects are ordered next.
    own = [LAYER_RULES[layer] for layer in layers or () if layer in LAYER_RULES]
    cited = [note.rules for note in game.notes[noted:][::-1] if note.rules]
    bearing = [rules for rules in cited if not own or set(rules) & set(own) or rules[0] not in LAYER_RULES.values()]
    ordering = [rule for rules in cited for rule in rules if rule in (TIMESTAMPS, DEPENDS)]
    firsts = [rules[0] for rules in bearing]
    rules = dict.fromkeys([*firsts[:2], *ordering, *firsts, *(rule for rules in bearing + cited for rule in rules)])
    return Influences(why, tuple(rules), sum(one.layer >= Layer.DEFINE_SIZE for one in applied) + len(counters))


def why_keyword(game: Game, obj: GameObject, keyword: str) -> str:
    """The last effect to give it or take it away."""
    said: list[tuple[str, bool]] = []
    for one in (one for one in game.view.applications if one.objects and obj in one.objects):
        for change in one.changes if one.layer == Layer.ABILITY else ():
            if isinstance(change, AddAbilities):
                said += [(game.name(one.context.source), True)] * any(a.keyword == keyword for a in change.abilities)
            elif re.search(rf"\b{keyword}\b|all abilities", in_words([change], "it")):
                said.append((game.name(one.context.source), False))
    if not said or said[-1][1] != game.now(obj).has(keyword):
        return ""
    (last, gives), overruled = said[-1], [name for name, gives in said if gives != said[-1][1]]
    if not overruled:
        return f"because of {'its own ability' if last == game.name(obj) else last}"
    return f"{last} {'gives it' if gives else 'takes it away'}, and applies after {overruled[-1]}"


def _waited_for(game: Game, obj: GameObject) -> bool:
    """Whether an older effect applied after a newer one of its layer that changed the object."""
    applied = [one for one in game.view.applications if not (one.static and one.static.defining)]
    return any(
        obj in (newer.objects or ()) and newer.layer == older.layer and newer.timestamp > older.timestamp
        for position, newer in enumerate(applied)
        for older in applied[position + 1 :]
    )


def _arrived_too_late(game: Game, obj: GameObject) -> str:
    for resolved, stacked in game.stacked.items():
        context = stacked.context
        effects = [part for part in walk(stacked.effect) if isinstance(part, Affects)] if stacked.effect else []
        subjects = [one.subject for one in effects if any(isinstance(part, Change) for part in one.parts)]
        is_sweeping = any(subject and not mentions(subject, (Target, This, Recall, Involved)) for subject in subjects)
        is_covered = any(one.context.source is context.source and obj in (one.fixed or ()) for one in game.lasting)
        is_later = obj.timestamp > resolved.timestamp and game.controller(obj) is context.controller
        if is_sweeping and is_later and resolved.memory.get("resolved") and not is_covered and game.turn == 1:
            text = f"{game.name(context.source)} affects only what was there as it resolved"
            game.explain(text, LOCKED_IN)
            return text
    return ""


def why_controlled(game: Game, obj: GameObject) -> tuple[str, tuple[Citation, ...]]:
    found = influences(game, obj)
    takers = [
        one for one in game.view.applications if one.objects and obj in one.objects and one.layer == Layer.CONTROL
    ]
    if not takers:
        ended = [n for n in game.notes if DURATIONS in n.rules]
        if obj in game.kept(Opening).permanents or not any(
            m.subject.zone is Zone.EXILE for m in game.events(Move) if m.new is obj
        ):
            return (ended[0].text, (DURATIONS, CONTROL)) if len(ended) == 1 else ("", (CONTROL,))
        return "it came back as a new object, free of earlier effects", (NEW_OBJECT, CONTROL)
    latest = game.name(takers[-1].context.source)
    return f"the effect of {latest} {'is the newest' if takers[1:] else 'applies'}", (CONTROL_LAYER, *found.rules)
