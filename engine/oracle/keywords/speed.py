"""The words for a player's speed (702.179)."""

from engine.abilities.speed import HAS_MAX_SPEED, YourSpeed
from engine.oracle.grammar import KEYWORD
from engine.oracle.keywords.defining import keyword
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.numbers import MEASURE

KEYWORD.add("start your engines !", lambda: keyword("start your engines!", None))
MEASURE.means("your speed", YourSpeed())
FACT.means("you have max speed", HAS_MAX_SPEED)
