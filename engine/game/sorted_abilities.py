"""The abilities that are at work in a game, sorted for building a view of it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.abilities.ability import Ability, Affects, StaticAbility, TriggeredAbility
from engine.abilities.node import Change, Ref, Rule
from engine.game.objects import GameObject
from engine.game.state import Game


class SortedAbilities(NamedTuple):
    """An object's abilities, by what a view needs of them."""

    abilities: tuple[Ability, ...]
    changing: list[tuple[StaticAbility, Affects]]
    ruling: list[tuple[int, StaticAbility, list[tuple[Ref | None, Rule]]]]
    triggered: list[TriggeredAbility]


@dataclass(slots=True)
class _Printed:
    """Most objects have their printed abilities in every view, so those are sorted once."""

    sorted: dict[int, SortedAbilities] = field(default_factory=dict)


def _sort(abilities: tuple[Ability, ...]) -> SortedAbilities:
    found = SortedAbilities(abilities, [], [], [a for a in abilities if isinstance(a, TriggeredAbility)])
    for position, ability in enumerate(abilities):
        if isinstance(ability, StaticAbility):
            effects = ability.effects
            found.changing.extend(
                (ability, a) for a in effects if a.subject and any(isinstance(p, Change) for p in a.parts)
            )
            if rules := [(a.subject, part) for a in effects for part in a.parts if isinstance(part, Rule)]:
                found.ruling.append((position, ability, rules))
    return found


def with_abilities(game: Game) -> list[tuple[GameObject, SortedAbilities]]:
    changed, printed, found = game.view.characteristics, game.kept(_Printed).sorted, []
    for obj in (*game.battlefield, *game.offstage):
        own = obj.printed().abilities
        abilities = changed[obj].abilities if obj in changed else own
        if abilities is not own:
            found.append((obj, _sort(abilities)))
        elif own:
            found.append((obj, printed.get(id(own)) or printed.setdefault(id(own), _sort(own))))
    return found
