"""Of legends, commanders and the end of the game."""

import re
from collections.abc import Iterator

from engine.abilities.effects.mana import CommanderColors
from engine.answer.copies import THE_CARD_ITSELF
from engine.answer.decks import IDENTITY
from engine.answer.grounds.finding import Finished, finders
from engine.answer.players import ALL_LOSE
from engine.citation import Citation
from engine.game.commander import COMMANDER_DAMAGE
from engine.game.state_based import LEGEND_RULE

EACH_ON_ITS_OWN = Citation("702.124d", "Two commanders each have their own tax and their own commander damage.")


@finders.add
def _of_legends(end: Finished) -> Iterator[Citation]:
    game = end.line.game
    if not game.in_turn_order():
        yield ALL_LOSE
    legends = [game.controller(obj) for obj in game.battlefield if "legendary" in game.now(obj).types]
    if len(set(legends)) < len(legends) and re.search("keep|both|together|same time|legend", end.question):
        yield LEGEND_RULE
    commanders = {(obj.owner, obj.thing) for obj in end.objects if obj.commander}
    if len({owner for owner, _ in commanders}) < len(commanders):
        yield EACH_ON_ITS_OWN
    if end.has(CommanderColors):
        yield IDENTITY
    if end.asks("commander damage"):
        yield from (COMMANDER_DAMAGE, THE_CARD_ITSELF)
