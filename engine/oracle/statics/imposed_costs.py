"""Additional costs that one card puts on other spells and abilities."""

import re

from engine.abilities.ability import Affects, Cost
from engine.abilities.activating import ExtraActivationCost
from engine.abilities.casting import ExtraCost
from engine.abilities.filters import IN_ANY_ZONE
from engine.abilities.patterns import ANYONE, Casts
from engine.abilities.references import IS_YOU, Each
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, COST, ORACLE
from engine.oracle.statics.restrictions import everywhere
from engine.oracle.words import words_of

_QUOTED: Phrase[Cost] = ORACLE.phrase("quoted-cost")
_PER_SYMBOL = "[for each <color> mana symbol in their mana|activation costs]"


@_QUOTED.word
def _quoted_cost(word: str) -> Cost | None:
    costs = COST.read(words_of(word[1:-1])) if word[0] == '"' else []
    return costs[0] if len(costs) == 1 and costs[0] == Cost(actions=costs[0].actions) else None


CONTINUOUS.add(
    f"<nouns> cost an additional <quoted-cost> to cast {_PER_SYMBOL}",
    lambda test, cost, color: everywhere(ExtraCost(Casts(ANYONE, test), cost, color or "")),
)
CONTINUOUS.add(
    f"activated abilities [of <nouns>] cost an additional <quoted-cost> to activate {_PER_SYMBOL}",
    lambda test, cost, color: (Affects(Each(test or IN_ANY_ZONE), (ExtraActivationCost(cost, color or ""),)),),
)
_SIGNED: Phrase[int] = ORACLE.phrase("bracketed-loyalty")
_SIGNED.word(lambda word: int(word[1:-1]) if re.fullmatch(r"\[[+-]\d+\]", word) else None)
CONTINUOUS.add(
    "<nouns> 's loyalty abilities you activate cost an additional <bracketed-loyalty> to activate",
    lambda test, change: (Affects(Each(test), (ExtraActivationCost(Cost(loyalty=change), player=IS_YOU),)),),
)
