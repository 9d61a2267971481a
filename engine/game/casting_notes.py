"""The finer points of casting, noted where they make a difference."""

from engine.citation import Citation
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.subtleties import BLANK
from engine.game.total_cost import TOTAL_COST
from engine.game.ways import Way

AS_IT_WOULD_BE = Citation("601.3e", "Whether a card can be cast is judged by what it would be as that spell.")
MORPHING = Citation("702.37c", "A card is turned face down first, and is then cast as a 2/2 creature spell.")
ONE_ALTERNATIVE = Citation("118.9a", "Only one alternative cost can be used for a spell.")
ON_TOP = Citation("118.9d", "Additional costs, increases and reductions apply to an alternative cost too.")
ANNOUNCING = Citation("601.2b", "Modes, X, and alternative and additional costs are announced before paying.")
_ONE_FACE = {
    "adventure": Citation("715.3a", "Only the Adventure's characteristics count in casting a card as one."),
    "modal_dfc": Citation("712.11b", "The caster of a modal double-faced card picks a face first."),
    "split": Citation("709.3a", "Only the chosen half of a split card counts in casting it."),
}


def judged_as(spell: GameObject) -> list[Citation]:
    """The rules by which the spell isn't what its card was."""
    if spell.face_down:
        return [*[MORPHING] * spell.definition.faces[0].has("morph"), BLANK, AS_IT_WOULD_BE]
    layout = spell.definition.layout
    is_other = spell.face is not None and layout in _ONE_FACE and (spell.face > 0 or layout == "split")
    return [_ONE_FACE[layout], AS_IT_WOULD_BE] if is_other else []


def note_way(game: Game, spell: GameObject, way: Way, is_changed: bool) -> None:
    """`is_changed` if more or less is paid than the cost that the way itself has."""
    name = game.name(spell)
    if way.tests and (rules := judged_as(spell)):
        game.explain(f"{way.source or 'The permission'} looks at {name} as the spell that it will be", *rules[::-1])
    if way.cost is not None and is_changed:
        game.explain(f"{name}'s other costs apply on top of the alternative cost", ON_TOP, TOTAL_COST)
