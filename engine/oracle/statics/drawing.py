"""Limits on drawing cards, and draws of a size that the player picks."""

from engine.abilities.ability import Affects
from engine.abilities.drawing import DrawLimit, DrawUpTo
from engine.abilities.effects.library import DrawCards
from engine.abilities.patterns import GainsLife
from engine.abilities.references import Each
from engine.abilities.restrictions import CantHappen
from engine.oracle.grammar import ACTION, CONTINUOUS, PLAYER_PREDICATE

PLAYER_PREDICATE.means("can't draw cards", (DrawLimit(0),))
PLAYER_PREDICATE.add("can't draw more than <digits> card(s) each turn", lambda most: (DrawLimit(most),))
CONTINUOUS.add(
    "<someone> can't draw cards or gain life",
    lambda who: (Affects(Each(who), (DrawLimit(0),)), Affects(None, (CantHappen(GainsLife(who)),))),
)
ACTION.add("draw up to <number> cards", lambda most: DrawUpTo(DrawCards(most)))
