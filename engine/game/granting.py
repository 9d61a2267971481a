"""A granted ability can refer to the object that grants it, and to what was chosen for that object."""

from dataclasses import dataclass, field

from engine.abilities.ability import Abilities, StaticAbility
from engine.abilities.changes import Granter
from engine.abilities.filters import AnyOf, HasChosen, HasColor, HasType
from engine.abilities.node import Node, Ref, mentions, node, rewritten
from engine.game.meaning import refer
from engine.game.objects import Entity, GameObject
from engine.game.state import Context
from engine.game.terms.filters import chosen
from engine.records import replace


@node
class Particular(Ref):
    entity: Entity


@refer.register
def _(ref: Particular, context: Context) -> list[Entity]:
    # Only what resolves can use last known information (608.2h).
    is_gone = isinstance(ref.entity, GameObject) and ref.entity.gone
    return [] if is_gone and isinstance(context.ability, StaticAbility) else [ref.entity]


@refer.register
def _(ref: Granter, context: Context) -> list[Entity]:
    """Where the ability wasn't given to anything else."""
    return [context.source]


@dataclass(slots=True)
class _Grants:
    """An ability must stay the same object from one view of the game to the next."""

    refers_back: dict[int, tuple[Abilities, bool]] = field(default_factory=dict)
    made: dict[tuple[int, GameObject, str | None, str | None], Abilities] = field(default_factory=dict)


def granted(abilities: Abilities, context: Context) -> Abilities:
    """The abilities as their new holder has them (201.5a, 607.5)."""
    grants = context.game.kept(_Grants)
    if id(abilities) not in grants.refers_back:
        grants.refers_back[id(abilities)] = abilities, any(mentions(a, (Granter, HasChosen)) for a in abilities)
    if not grants.refers_back[id(abilities)][1]:
        return abilities

    def exchange(part: Node) -> Node | None:
        if isinstance(part, HasChosen) and part.what in ("color", "creature type"):
            choice = chosen(context, part.what)
            return (HasColor if part.what == "color" else HasType)(choice) if choice else AnyOf(())
        return Particular(context.source) if isinstance(part, Granter) else None

    key = id(abilities), context.source, chosen(context, "color"), chosen(context, "creature type")
    if key not in grants.made:
        name = context.source.printed().name
        grants.made[key] = tuple(replace(a, text=a.text.replace("~", name)) for a in rewritten(abilities, exchange))
    return grants.made[key]
