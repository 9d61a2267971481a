""" "The same is true for first strike and haste": a sentence about one keyword, repeated for others."""

from typing import TypeVar

from engine.abilities.ability import Abilities, Ability, Keyword, StaticAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import HasKeyword
from engine.abilities.node import Condition, Effect, Node, rewritten, walk
from engine.oracle.effects.sentences import Amendment
from engine.oracle.grammar import FOLLOW_UP, KEYWORD, STATIC, Effects

N = TypeVar("N", bound=Node)
KEYWORD.series("several-keywords", "and")


def _for_each_keyword(model: N, keywords: tuple[Abilities, ...]) -> list[N]:
    """Nothing, unless the model asks for just the one keyword that it gives."""
    parts = list(walk(model, skip=Ability))
    asked = {part.name for part in parts if isinstance(part, HasKeyword)}
    given = {a.keyword for part in parts if isinstance(part, AddAbilities) for a in part.abilities}
    if len(asked) != 1 or asked != given or not all(isinstance(abilities[0], Keyword) for abilities in keywords):
        return []

    def swapped(abilities: Abilities) -> N:
        others: dict[type, Node] = {HasKeyword: HasKeyword(abilities[0].keyword), AddAbilities: AddAbilities(abilities)}
        return rewritten(model, lambda part: others.get(type(part)))

    return [model, *map(swapped, keywords)]


@FOLLOW_UP.rule("the same is true for <several-keywords>")
def _(keywords: tuple[Abilities, ...]) -> Amendment:
    def repeat(before: Effect) -> Effect | None:
        each = _for_each_keyword(before, keywords)
        return in_order(*each) if each else None

    return repeat


@STATIC.rule("( as long as | if ) <condition> , <all-continuous> . the same is true for <several-keywords>")
def _(condition: Condition, effects: Effects, keywords: tuple[Abilities, ...]) -> Abilities | None:
    return tuple(_for_each_keyword(StaticAbility(condition, effects), keywords)) or None
