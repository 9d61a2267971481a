"""Ascend (702.131)."""

from engine.abilities.ability import Affects, SpellAbility, StaticAbility
from engine.abilities.blessing import Ascend, Ascends, HasBlessing
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import KEYWORD
from engine.oracle.keywords.defining import keyword
from engine.oracle.phrases.conditions import FACT

ASCEND = Citation("702.131b", "With ascend, ten permanents at any time earn the city's blessing for good.")

_ON_A_PERMANENT = StaticAbility(None, (Affects(None, (Ascends(),)),))
KEYWORD.add("ascend", lambda: keyword("ascend", ASCEND, _ON_A_PERMANENT, SpellAbility(Ascend(), zones=(Zone.STACK,))))
FACT.means("you have the city 's blessing", HasBlessing())
