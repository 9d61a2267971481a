"""Questions of what something is, where it ends up, and what happens."""

from engine.abilities.zones import Zone
from engine.answer import traits
from engine.answer.changes import fate
from engine.answer.findings import Finding, examine
from engine.answer.subjects import Life, involves, label, lives, not_in_play
from engine.answer.views import sameness, table_view
from engine.game.effects.zones import whereabouts
from engine.game.errors import Undetermined
from engine.game.events import CountersPut, CountersRemoved, Damage, Destruction, Move
from engine.game.explaining import LAYERS
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.terms.filters import known
from engine.records import replace
from engine.situation.questions import Describe, WhatHappens

_FATEFUL = (Move, Damage, Destruction, CountersPut, CountersRemoved)


def _with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeiouAEIOU8' else 'a'} {words}"


def _characteristics(game: Game, obj: GameObject) -> str:
    unknown = obj.definition.unknown if not obj.copied else frozenset()
    is_sized = "creature" in game.now(obj).types and not (game.now(obj).power is None and "power" in unknown)
    parts = [traits.size(game, obj) if is_sized else "", "" if "colors" in unknown else traits.colors(game, obj)]
    what = " ".join(filter(None, [*parts, traits.type_line(game, obj)]))
    return f"is {_with_article(what)} with {traits.abilities(game, obj)}"


def _aspect(aspect: str, game: Game, obj: GameObject) -> str:
    match aspect:
        case "size":
            return f"is {traits.size(game, obj)}" if "creature" in game.now(obj).types else "isn't a creature"
        case "types":
            return f"is {_with_article(traits.type_line(game, obj))}"
        case "colors":
            return f"is {traits.colors(game, obj)}"
        case "abilities":
            return f"has {traits.abilities(game, obj)}"
        case "name":
            return f"is named {name}" if (name := known(game, obj, "name").name) else "has no name"
    return _characteristics(game, obj)


def _describe(question: Describe, game: Game, life: Life) -> Finding:
    obj, aspect = life.last, question.aspect
    name = label(game, question.subject)
    where = f"{'on' if obj.zone is Zone.BATTLEFIELD else 'in'} {whereabouts(obj)}"
    if aspect == "fate":
        change = fate(game, life)
        text = f"{name} {change or f'stays as it is, {where}'}"
        return Finding(text, text, is_absence=not life.moves and not change)
    if aspect == "zone":
        text = f"{name} goes to {whereabouts(obj)}, and ceases to exist" if obj.gone else f"{name} ends up {where}"
        return Finding(text, text, is_absence=not life.moves)
    if not life.is_in_play and (life.moves or aspect == "controller"):
        raise not_in_play(game, obj)
    if aspect == "controller":
        text = game.controller(obj).does(f"control {name}")
        why, rules = traits.why_controlled(game, obj)
        return Finding(text, text, rules, why=why, explains=bool(why))
    text, how = f"{name} {_aspect(aspect, game, obj)}", traits.influences(game, obj, aspect)
    return Finding(text, text, (*how.rules, LAYERS), why=how.why, explains=True)


@examine.register
def _(question: Describe, game: Game) -> Finding:
    each = [_describe(question, game, life) for life in lives(game, question.subject)]
    if len({finding.value for finding in each}) > 1:
        if question.aspect != "fate":
            raise Undetermined("That isn't the same for each of them. Ask about one at a time.")
        return examine(WhatHappens(), game)
    return replace(
        each[0], concerns=lambda event: isinstance(event, _FATEFUL) and involves(game, question.subject, event)
    )


@examine.register
def _(question: WhatHappens, game: Game) -> Finding:
    """Its words are left until it is known which outcomes are shown."""
    return Finding(sameness(table_view(game)))
