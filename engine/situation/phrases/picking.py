"""What is found, revealed or devoured as something resolves or enters."""

from engine.abilities.zones import Zone
from engine.situation.choosing import Opting, Picking
from engine.situation.grammar import CLAUSE, DEED
from engine.situation.mentions import SAME, Has
from engine.situation.model import Decide
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.choices import CHOOSES_NOT_TO

_THEIR = "my|your|his|her|their|the"
_TO_HAND = f"[ ( to | and ) put [it|them] into {_THEIR} hand ]"
_SEARCH = f"{verb('search', 'tutor')} [ {_THEIR} library|deck ] for"

for _verb, _pattern in {
    "find": f"{_SEARCH} <things>",
    "reveal": f"{verb('reveal')} <things> [ for amplify ] {_TO_HAND}",
    "sacrifice": f"{verb('devour', 'exploit')} <things>",
    "populate": f"{verb('populate')} <things>",
    "enchant": f"{verb('choose')} to enchant <things>",
}.items():
    DOING.add(_pattern, lambda things, how=_verb: (Picking(SAME, how, things),))
DOING.add(
    f"{verb('choose', 'make')} <thing> [as] {_THEIR} ( ring-bearer | ring bearer )",
    lambda it: (Decide(SAME, picks=(it,)),),
)
DEED.add(
    f"{CHOOSES_NOT_TO} "
    "@( draw | search | reveal | sacrifice | discard | exile | cast | return | untap | create | gain | put | attach ) "
    f"[ it | anything | a card | {_THEIR} library | the life | the|a token ]",
    lambda what: (Opting(SAME, False, verb=what),),
)
DEED.add(
    f"{verb('reveal')} the top card of {_THEIR} library|deck [ to try and|to counter <thing> ]",
    lambda _: (Opting(SAME, True, verb="reveal"),),
)
CLAUSE.add(
    "the top <number> cards of <whose> library|deck are [, in order ,] <things> [ [,] in that order ]",
    lambda n, who, cards: (Has(who, cards, Zone.LIBRARY),) if sum(card.count or 0 for card in cards) == n else None,
)
