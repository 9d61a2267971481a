"""The finer points of casting, noted where they make a difference."""

from typing import NoReturn

from engine.abilities.ability import AlternativeCost
from engine.abilities.history import Tally
from engine.abilities.how_cast import Enabled
from engine.abilities.node import mentions
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import listed
from engine.game.errors import Illegal, Undetermined
from engine.game.events import Move
from engine.game.meaning import holds
from engine.game.objects import GameObject
from engine.game.state import Context, Game
from engine.game.subtleties import BLANK
from engine.game.total_cost import TOTAL_COST
from engine.game.ways import ALTERNATIVE_COST, Way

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


def refuse_way(card: GameObject, way: Way, unknown: list[str], context: Context) -> NoReturn:
    """The story names ways of casting that aren't among those open, of which `way` is one."""
    game, spell = context.game, context.source
    own = [a for a in card.printed().abilities if isinstance(a, AlternativeCost) and Zone.STACK in a.zones]
    meant = [a for a in own if set(Way(a.keyword, a.cost).answers_to).issuperset(unknown)]
    if meant and game.exhaustive and all(a.condition and not holds(a.condition, context) for a in meant):
        # With no story, what has happened this turn may have been left out.
        if any(e.subject is not card for e in game.events(Move)) or not any(
            mentions(a, (Tally, Enabled)) for a in meant
        ):
            raise Illegal(f"the condition for {game.name(spell)}'s alternative cost isn't met", ALTERNATIVE_COST)
    elif meant and way.cost is not None and not any(a.condition for a in meant):
        text = f"{listed(unknown)} can't be used along with {way.name or 'another alternative cost'}"
        raise Illegal(text, ONE_ALTERNATIVE, ALTERNATIVE_COST)
    if game.complete:
        raise Illegal(f"{game.name(spell)} can't be cast with {listed(unknown)} at that point")
    raise Undetermined(f"I don't know how to cast {game.name(spell)} with {listed(unknown)} here.")
