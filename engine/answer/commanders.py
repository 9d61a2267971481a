"""Questions about commander tax, commander damage and the monarch."""

from engine.abilities.replacements import Replacement
from engine.abilities.zones import Zone
from engine.answer.copies import THE_CARD_ITSELF
from engine.answer.findings import Finding, examine
from engine.game.commander import COMMANDER_DAMAGE, LETHAL_COMMANDER_DAMAGE, LOSES_TO_COMMANDER, TAX, Commanders
from engine.game.errors import Undetermined
from engine.game.events import SpellCast
from engine.game.monarch import CROWN, Crowning, Monarchy
from engine.game.objects import Player
from engine.game.state import Game
from engine.game.story.picks import seated
from engine.situation.commanders import LethalHit, RaisesTax, ResetsDamage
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


def _worst(game: Game) -> tuple[Player, int]:
    (_, victim), dealt = max(game.kept(Commanders).damage.items(), key=lambda entry: entry[1])
    return victim, dealt


@examine.register
def _(question: ResetsDamage, game: Game) -> Finding:
    victim, dealt = _worst(game)
    text = victim.does(f"have still taken {dealt} commander damage")
    why = "it is counted for the card over the whole game"
    return Finding(not dealt, text, (COMMANDER_DAMAGE, THE_CARD_ITSELF), explains=True, why=why)


@examine.register
def _(question: LethalHit, game: Game) -> Finding:
    victim, dealt = _worst(game)
    left = LETHAL_COMMANDER_DAMAGE - dealt
    if not 0 < left <= victim.life or game.rules(Replacement) or len(game.battlefield) > 1:
        raise Undetermined("Say how hard it hits, and ask whether that is enough.")
    text = f"{victim.does(f'have taken {dealt}')}, and {LETHAL_COMMANDER_DAMAGE} from one commander loses the game"
    return Finding(left, text, (COMMANDER_DAMAGE, LOSES_TO_COMMANDER), explains=True)
