"""Questions about commander tax and the monarch."""

from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine
from engine.game.commander import TAX
from engine.game.events import SpellCast
from engine.game.monarch import CROWN, Crowning, Monarchy
from engine.game.state import Game
from engine.game.story.picks import seated
from engine.situation.commanders import RaisesTax
from engine.situation.model import Activate, Befall, Cast, Decide, Pick, Seated, Situation
from engine.situation.multiplayer import IsMonarch


def brings_back(situation: Situation, player: Seated, commander: Pick) -> bool:
    """Whether the story ends with the player getting the commander onto the battlefield some other way."""
    last = next((happening for happening in reversed(situation.story) if not isinstance(happening, Decide)), None)
    if isinstance(last, Cast | Activate):
        return last.player == player and commander in (*last.targets, *last.choosing)
    return isinstance(last, Befall) and last.verb in ("reanimated", "enters", "flickered")


@examine.register
def _(question: RaisesTax, game: Game) -> Finding:
    spells = [cast.subject for cast in game.events(SpellCast) if cast.subject.commander]
    if any(spell.casting and spell.casting.origin is Zone.COMMAND for spell in spells):
        return Finding(True, "casting it from the command zone adds {2} to the next time", (TAX,), explains=True)
    return Finding(False, "only casting a commander from the command zone adds to its tax", (TAX,), explains=True)


@examine.register
def _(question: IsMonarch, game: Game) -> Finding:
    player, crown = seated(game, question.player), game.kept(Monarchy).monarch
    text = crown.does("are the monarch") if crown else "nobody is the monarch"
    return Finding(crown is player, text, (CROWN,), lambda event: isinstance(event, Crowning))
